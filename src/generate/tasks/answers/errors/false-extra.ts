import { shuffled } from "../../../../base/random.js";
import type { Fact } from "../../../../graph/fact.js";
import type { Questions } from "../../../../wording/questions.js";
import type { EditedSubgraph } from "../../../stratum.js";
import { wrongTails } from "../../directed.js";
import { isAnsweredIn } from "../../whole-answer.js";
import { type AnswerError, isOnlyTail } from "../answer-error.js";
import { type Asked, askForTail, naming } from "../ask.js";

function askBesideExtra(subgraph: EditedSubgraph, questions: Questions): Asked | undefined {
  const { site, original, netEdit, stratum, random } = subgraph;
  const isAskable = (fact: Fact) =>
    fact.head === site.head && fact.relation !== site.relation && isAnsweredIn(original, stratum.split, fact);
  const fact = shuffled(random, original).find(isAskable);
  const asked = fact && askForTail(subgraph, fact, questions, false);
  if (!asked?.context.includes(site)) return undefined;
  const { answer } = asked;
  return {
    ...asked,
    reference: naming(answer),
    right: { facts: [...answer, site], items: answer },
    wrong: { facts: [...answer, ...netEdit.added], items: answer },
  };
}

/** The answer is right, but something that it adds contradicts the context. */
export const falseExtra: AnswerError = {
  name: "false_extra",
  needs: "a relation with one value for each head",
  fewestFacts: 2,
  canEdit: isOnlyTail,
  propose: wrongTails,
  ask: askBesideExtra,
};
