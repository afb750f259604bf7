import type { Fact } from "../../../graph/fact.js";
import { isMeasure } from "../../../graph/graph-index.js";
import type { SplitGraph } from "../../holdout/split-graph.js";
import { dateChange } from "../../perturb/date-change.js";
import { edgeNegation } from "../../perturb/edge-negation.js";
import { hasNamedTail } from "../../perturb/nodes.js";
import { numberChange } from "../../perturb/number-change.js";
import type { Perturbation } from "../../perturb/perturbation.js";
import { unitChange } from "../../perturb/unit-change.js";
import { valueSwap } from "../../perturb/value-swap.js";
import { BORROWING, isExclusive, isFlag, withOtherEntities, wrongTails } from "../directed.js";
import { isAnsweredIn, wholeAnswer } from "./whole-answer.js";

type AnswerError = Pick<Perturbation, "name" | "needs" | "propose" | "weight"> & Partial<Perturbation>;

/** An error in the answer to a question about the fact's tail, for which the subgraph must hold the whole answer. A fact that leads to the head allows two hops. */
function inAnswer(error: AnswerError, fewestTails = 1): Perturbation {
  return {
    fewestFacts: fewestTails,
    ...error,
    canEdit: (fact, split) => (error.canEdit?.(fact, split) ?? true) && wholeAnswer(split, fact).length >= fewestTails,
    prepare(fact, subgraph) {
      for (const other of wholeAnswer(subgraph.split, fact)) subgraph.add(other);
      subgraph.leadTo(fact.head, (other) => wholeAnswer(subgraph.split, other).length === 1);
    },
    propose: (fact, editing) => (isAnsweredIn(editing.facts, editing.split, fact) ? error.propose(fact, editing) : []),
  };
}

export const isOnlyTail = (fact: Fact, split: SplitGraph) =>
  isExclusive(split.domain, fact) && wholeAnswer(split, fact).length === 1;

const wrongEntity = inAnswer({
  name: "wrong_entity",
  needs: "a question whose whole answer is known to be in one split, and other entities that can take its role",
  // Most wrong answers of real systems simply name something else.
  weight: 6,
  canEdit: (fact, { domain }) => hasNamedTail(domain, fact),
  *propose(fact, editing) {
    for (const added of withOtherEntities(fact, editing)) yield { removed: [fact], added: [added] };
  },
});

const missingItem = inAnswer(
  {
    name: "missing_item",
    needs: "a head with two to five tails",
    // To name one thing that something is a kind or a part of is an answer.
    canEdit: ({ relation }, { domain }) => domain.vocabulary.relations[relation].nests === undefined,
    propose: (fact) => [{ removed: [fact], added: [] }],
  },
  2,
);

const falseItem = inAnswer(
  {
    name: "false_item",
    needs: "a head with two to five tails",
    *propose(fact, editing) {
      for (const added of withOtherEntities(fact, editing)) yield { removed: [], added: [added] };
    },
  },
  2,
);

export const neighbouringAnswer = inAnswer({
  name: "neighbouring_answer",
  needs: "a head with two relations that have one value each",
  fewestFacts: 2,
  canEdit: isOnlyTail,
  propose: (fact) => [{ removed: [fact], added: [] }],
});

/** Half of these ask about a wrong tail, so that "no" is right as often as "yes". */
export const wrongYesNo: Perturbation = {
  name: "wrong_yes_no",
  needs: "a yes/no column, or a relation with one value for each head",
  fewestFacts: 1,
  canEdit: (fact, split) => edgeNegation.canEdit(fact, split) && (isFlag(fact, split) || isOnlyTail(fact, split)),
  propose: (fact, editing) =>
    (isFlag(fact, editing.split) || editing.random() < 0.5 ? edgeNegation.propose : wrongTails)(fact, editing),
};

/** The answer is right, but something that it adds contradicts the context. */
export const falseExtra: Perturbation = {
  name: "false_extra",
  needs: "a relation with one value for each head",
  fewestFacts: 2,
  canEdit: isOnlyTail,
  propose: wrongTails,
};

export const wrongComparison: Perturbation = {
  ...valueSwap,
  name: "wrong_comparison",
  needs: "two entities with different amounts or dates of one relation",
  canEdit: (fact, split) =>
    isMeasure(split.domain.index, fact.tail) && isOnlyTail(fact, split) && valueSwap.canEdit(fact, split),
};

export const ANSWER_ERRORS: readonly Perturbation[] = [
  wrongEntity,
  missingItem,
  falseItem,
  neighbouringAnswer,
  wrongYesNo,
  falseExtra,
  ...[numberChange, unitChange, dateChange].map((change) => inAnswer(BORROWING.get(change) ?? change)),
  wrongComparison,
];
