import type { Fact } from "../../../graph/fact.js";
import type { Questions } from "../../../wording/questions.js";
import type { SplitGraph } from "../../holdout/split-graph.js";
import type { Perturbation } from "../../perturb/perturbation.js";
import type { EditedSubgraph } from "../../stratum.js";
import { isExclusive } from "../directed.js";
import { isAnsweredIn, wholeAnswer } from "../whole-answer.js";
import type { Asked } from "./ask.js";

/** An edit that makes an answer wrong, with the question that it is the wrong answer to. */
export interface AnswerError extends Perturbation {
  /** Without it, the question asks for the edited fact's tail. */
  ask?(subgraph: EditedSubgraph, questions: Questions): Asked | undefined;
  /** What the right answer says where the wrong one says `wrong`. Without it, that is the fact that the edit removed. */
  rightFact?(removed: Fact, wrong: Fact): Fact;
}

type Outline = Pick<AnswerError, "name" | "needs" | "propose"> & Partial<AnswerError>;

/** An error in the answer to a question about the fact's tail, for which the subgraph must hold the whole answer. A fact that leads to the head allows two hops. */
export function inAnswer(error: Outline, fewestTails = 1): AnswerError {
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
