import { formatCount } from "../../base/text.js";
import type { Evaluation, Mistake } from "../../measure/pairs/results.js";
import { type Answer, type Example, MOST_UNFOLDED } from "../view.js";
import { contendersOf, thresholdOf } from "./answer.js";
import { exampleOf } from "./example.js";

/** A response shares few words with its reference or source, so marking those that differ would mark nearly all. */
function shownExample(mistake: Mistake, threshold: number): Example {
  const example = exampleOf(mistake, threshold);
  return mistake.task ? { ...example, sides: example.sides.map((side) => ({ ...side, marks: [] })) } : example;
}

/** The real rows on which the best methods and the team's labels differ. */
export function disagreementsOf(evaluation: Evaluation): Answer["disagreements"] {
  return contendersOf(evaluation)
    .slice(0, MOST_UNFOLDED)
    .flatMap((method) =>
      (method.explanation?.disagreements ?? []).map(({ name, mistaken, pairs, examples }) => ({
        method: method.name,
        name,
        amount: `${formatCount(mistaken)} of ${formatCount(pairs)}${examples.length < mistaken ? `, of which ${examples.length} are shown` : ""}`,
        examples: examples.map((mistake) => shownExample(mistake, thresholdOf(method))),
      })),
    );
}
