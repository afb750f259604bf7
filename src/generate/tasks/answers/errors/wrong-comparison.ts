import { shuffled } from "../../../../base/random.js";
import { isMeasure, measureOf } from "../../../../graph/graph-index.js";
import { mayBeSame } from "../../../../values/compare.js";
import { baseAmount, isCalendarUnit, unitOf } from "../../../../values/units.js";
import type { Measure } from "../../../../values/value.js";
import type { Questions } from "../../../../wording/questions.js";
import { valueSwap } from "../../../perturb/value-swap.js";
import type { EditedSubgraph } from "../../../stratum.js";
import { wholeAnswer, withoutRivals } from "../../whole-answer.js";
import { type AnswerError, isOnlyTail } from "../answer-error.js";
import type { Asked } from "../ask.js";

/** Undefined if the two cannot be compared, as dollars and euros cannot. */
function isGreater(first: Measure | undefined, second: Measure | undefined): boolean | undefined {
  if (!first || !second || mayBeSame(first, second)) return undefined;
  if (first.kind === "date" && second.kind === "date") return first.date > second.date;
  if (first.kind !== "quantity" || second.kind !== "quantity") return undefined;
  const areComparable =
    first.unit === second.unit || (unitOf(first.unit).neighbours.includes(second.unit) && !/°|^K$/.test(first.unit));
  return areComparable ? baseAmount(first).gt(baseAmount(second)) : undefined;
}

function comparativesFor(value: Measure | undefined): [less: string, more: string] {
  if (value?.kind === "date") return ["earlier", "later"];
  const unit = value?.unit ?? "";
  const { dimension } = unitOf(unit);
  // Years may be an age, which is not "longer".
  if (dimension === "time" && !isCalendarUnit(unit)) return ["shorter", "longer"];
  return /^(area|volume|data)$/.test(dimension) ? ["smaller", "larger"] : ["lower", "higher"];
}

function askWhich({ original, netEdit, stratum, random }: EditedSubgraph, questions: Questions): Asked | undefined {
  const { split } = stratum;
  const facts = shuffled(random, netEdit.removed);
  const values = facts.map((fact) => measureOf(split.domain.index, fact));
  const isFirstGreater = isGreater(values[0], values[1]);
  const wantsGreater = random() < 0.5;
  const question = questions.which(facts, comparativesFor(values[0])[Number(wantsGreater)]);
  if (!question || isFirstGreater === undefined || facts.some((fact) => wholeAnswer(split, fact).length !== 1))
    return undefined;
  const [winner, loser] = isFirstGreater === wantsGreater ? facts : facts.toReversed();
  return {
    question,
    type: "comparison",
    context: withoutRivals(split.domain, original, facts),
    right: { bare: [winner.head], facts },
    wrong: {
      bare: [loser.head],
      facts: facts.flatMap(({ head }) => netEdit.added.filter((fact) => fact.head === head)),
    },
  };
}

export const wrongComparison: AnswerError = {
  ...valueSwap,
  name: "wrong_comparison",
  needs: "two entities with different amounts or dates of one relation",
  canEdit: (fact, split) =>
    isMeasure(split.domain.index, fact.tail) && isOnlyTail(fact, split) && valueSwap.canEdit(fact, split),
  ask: askWhich,
};
