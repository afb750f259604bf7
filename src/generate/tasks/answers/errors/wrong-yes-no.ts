import type { Questions } from "../../../../wording/questions.js";
import { edgeNegation } from "../../../perturb/edge-negation.js";
import type { EditedSubgraph } from "../../../stratum.js";
import { isFlag, wrongTails } from "../../directed.js";
import { withoutRivals } from "../../whole-answer.js";
import { type AnswerError, isOnlyTail } from "../answer-error.js";
import type { Asked } from "../ask.js";

function askWhether({ site, original, netEdit, stratum }: EditedSubgraph, questions: Questions): Asked {
  const [changed] = netEdit.added;
  const fact = changed.negated ? site : changed;
  const [yes, no] = [
    { bare: "Yes", facts: [fact] },
    { bare: "No", facts: [{ ...fact, negated: true }] },
  ];
  const context = withoutRivals(stratum.split.domain, original, [site]);
  return {
    question: questions.whether(fact),
    type: "yes_no",
    context,
    ...(changed.negated ? { right: yes, wrong: no } : { right: no, wrong: yes }),
  };
}

/** Half of these ask about a wrong tail, so that "no" is right as often as "yes". */
export const wrongYesNo: AnswerError = {
  name: "wrong_yes_no",
  needs: "a yes/no column, or a relation with one value for each head",
  fewestFacts: 1,
  canEdit: (fact, split) => edgeNegation.canEdit(fact, split) && (isFlag(fact, split) || isOnlyTail(fact, split)),
  propose: (fact, editing) =>
    (isFlag(fact, editing.split) || editing.random() < 0.5 ? edgeNegation.propose : wrongTails)(fact, editing),
  ask: askWhether,
  // Asked whether a wrong tail holds, the right answer denies it.
  rightFact: (removed, wrong) => (wrong.negated ? removed : { ...wrong, negated: true }),
};
