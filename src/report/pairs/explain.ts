import { groupBy, range } from "../../base/collections.js";
import { compareText } from "../../base/text.js";
import type { LabelledSplit, PairData } from "../../measure/pairs/data.js";
import type { Decision } from "../../measure/pairs/decision.js";
import type { Explanation, Mistake } from "../../measure/pairs/results.js";
import { gatheringsOf, outcomesOf, VARIATION_COLUMN } from "../../measure/pairs/spots.js";
import { rightStratumName, variationName } from "../../measure/pairs/stratum-names.js";
import { shareInterval } from "../../stats/share.js";
import { errorName, stratumName } from "./plain-names.js";

const MOST_KINDS = 20;
const OMISSIONS = ["edge_deletion", "node_removal"];
/** Data with a single kind of error gets more examples of it. */
const EXAMPLES = { ofEach: 2, ofOnly: 6 };

/** Some test pairs, and those of them that the method got wrong. */
interface Kind {
  name: string;
  pairs: number;
  mistaken: number[];
  /** Named for a blind spot's column, which is less plain than a kind of error. */
  isStratum?: boolean;
}

/** The fewest digits, from three, at which a threshold decides every pair as it did. */
export function shortThreshold(threshold: number, scores: Float64Array): number {
  const roundings = range(3, 17).flatMap((digits) => {
    // A threshold that is itself a score, such as 2/3, can only be rounded down.
    const step = 10 ** (Math.floor(Math.log10(Math.abs(threshold))) + 1 - digits);
    return [threshold, threshold - step / 2].map((near) => Number(near.toPrecision(digits)));
  });
  return roundings.find((rounded) => scores.every((score) => score < rounded === score < threshold)) ?? threshold;
}

/** By the least share that the counts support, so that 2 of 2 does not come before 90 of 100. */
function worstFirst(kinds: readonly Kind[]): Kind[] {
  const least = ({ pairs, mistaken }: Kind) =>
    shareInterval({ value: mistaken.length / pairs, rows: pairs, effectiveRows: pairs })[0];
  const byPlainness = (a: Kind, b: Kind) => Number(a.isStratum ?? false) - Number(b.isStratum ?? false);
  return kinds
    .toSorted((a, b) => least(b) - least(a) || byPlainness(a, b) || compareText(a.name, b.name))
    .slice(0, MOST_KINDS);
}

/**
 * Short pairs are the quickest to read, and a change is easier to see than an omission. Each comes from another group, and
 * one has a source in chunks if any does.
 */
function shortest(rows: readonly number[], count: number, test: LabelledSplit): number[] {
  const length = (row: number) =>
    test.sentence1[row].length +
    test.sentence2[row].length +
    (test.chunks?.[row] ? (test.contexts?.[row].length ?? 0) : 0);
  const omits = (row: number) => Number(OMISSIONS.includes(test.columns.get("perturbation")?.[row] ?? ""));
  const chosen: number[] = [];
  const sorted = rows.toSorted(
    (a, b) => omits(a) - omits(b) || length(a) - length(b) || compareText(test.ids[a], test.ids[b]),
  );
  const firstLong = sorted.find((row) => test.chunks?.[row]);
  for (const row of firstLong === undefined ? sorted : [sorted[0], firstLong, ...sorted]) {
    if (chosen.length === count) break;
    if (!chosen.some((other) => test.units[other] === test.units[row])) chosen.push(row);
  }
  return chosen;
}

/** What a method gets wrong at its working threshold. `scores` holds the validation pairs and then the test pairs. */
export function explain(
  { threshold, basis, caught, blindSpots }: Decision,
  scores: Float64Array,
  { val, test, strata }: PairData,
  mistakeAt: (row: number) => Mistake,
): Explanation {
  const testScores = scores.subarray(val.truth.length);
  const cell = (column: string, row: number) => test.columns.get(column)?.[row];
  const [wrong, right] = [0, 1].map((label) =>
    range(testScores.length).filter((row) => test.truth[row] === label && !Number.isNaN(testScores[row])),
  );
  const kindOf = ([name, rows]: readonly [string, number[]]): Kind => ({
    name,
    pairs: rows.length,
    mistaken: rows.filter((row) => Number(testScores[row] >= threshold) !== test.truth[row]),
  });
  const described = ({ name, pairs, mistaken }: Kind, kinds: number) => ({
    name,
    pairs,
    mistaken: mistaken.length,
    examples: shortest(mistaken, kinds > 1 ? EXAMPLES.ofEach : EXAMPLES.ofOnly, test).map(mistakeAt),
  });

  const errors = groupBy(wrong, (row) => errorName(cell("perturbation", row), cell("relation", row)));
  // To a method that lets most errors pass nearly everything is a blind spot, and naming one would mislead.
  const causes = (caught ?? 0) >= 0.5 ? blindSpots.filter(({ explained }) => !explained) : [];
  const spots = new Map(
    causes
      .slice(0, MOST_KINDS)
      .map(({ by, value }) => [stratumName(by, value), wrong.filter((row) => cell(by, row) === value)]),
  );
  const kinds = [...new Map([...errors, ...spots])].map((each) => ({
    ...kindOf(each),
    isStratum: !errors.has(each[0]),
  }));
  const told = new Set<number>();
  const slips = worstFirst(kinds.filter(({ mistaken }) => mistaken.length > 0)).map((kind) => {
    const repeated = 2 * kind.mistaken.filter((row) => told.has(row)).length > kind.mistaken.length;
    if (!repeated) for (const row of kind.mistaken) told.add(row);
    return { ...described(kind, kinds.length), repeated };
  });
  const gatherings = gatheringsOf(outcomesOf(1, testScores, threshold, test, strata)).slice(0, MOST_KINDS);
  const isGathered = new Set(gatherings.flatMap(({ rows }) => [...rows]));
  // Beside a cause, the variations that happen to share its pairs would take the blame.
  const others = groupBy(
    right.filter((row) => !isGathered.has(row)),
    (row) => variationName(gatherings.length > 0 ? "" : cell(VARIATION_COLUMN, row)),
  );
  const alarms = [
    ...gatherings.map(({ by, value, rows }) => kindOf([rightStratumName(by, value), [...rows]])),
    ...worstFirst([...others].map(kindOf)),
  ];
  return {
    threshold: basis === "fitted" ? shortThreshold(threshold, scores) : threshold,
    slips,
    alarms: alarms.map((kind) => described(kind, alarms.length)),
  };
}
