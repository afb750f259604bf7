import { getOrCreate } from "../../base/collections.js";
import { isStratum, RESPONSE_COLUMNS } from "../../dataset/response-columns.js";
import { causesAmong } from "../../stats/causes.js";
import { type Count, chanceOfSoFew, type Share, shareOf } from "../../stats/share.js";
import { holm, SIGNIFICANCE_LEVEL, twoSidedP } from "../../stats/significance.js";
import { dealRows, type Strata } from "../../stats/strata.js";
import { SOURCE_LENGTH } from "../source-length.js";

/** The columns that say what went wrong in a dissimilar pair, and what differs harmlessly in a similar one. */
export const ERROR_COLUMNS = [
  "perturbation",
  "relation",
  "entity_type",
  "domain",
  "question_type",
  "claim_type",
  "support",
  ...RESPONSE_COLUMNS,
  SOURCE_LENGTH,
];
export const VARIATION_COLUMN = "variation";
export const STRATUM_COLUMNS = [...ERROR_COLUMNS, "answer_style", VARIATION_COLUMN];

/** By label, the columns that describe a statement best. Of two strata with the same rows, theirs is named. */
const PLAINEST_COLUMNS = [ERROR_COLUMNS, ["claim_type", "question_type", "answer_style", VARIATION_COLUMN, "relation"]];
/** Halved, so that the test is as strict as one end of a 95% interval, and both kinds of spot together keep the level. */
const SPOT_LEVEL = SIGNIFICANCE_LEVEL / 2;

export interface Stratum {
  by: string;
  value: string;
  rows: Uint32Array;
}

/** What a method did with the test pairs of one label. */
export interface Outcomes {
  rows: Uint32Array;
  /** The strata of each column. */
  columns: Stratum[][];
  /** For every test pair, as is the next. */
  mistaken: Uint8Array;
  units: Uint32Array;
  label: number;
}

export function outcomesOf(
  label: number,
  testScores: Float64Array,
  threshold: number,
  { truth, units }: { truth: Uint8Array; units: Uint32Array },
  strata: ReadonlyMap<string, Strata>,
): Outcomes {
  const rows = Uint32Array.from(truth.keys()).filter((row) => truth[row] === label && !Number.isNaN(testScores[row]));
  const columns = [...new Set([...PLAINEST_COLUMNS[label], ...strata.keys()])].map((by) => {
    const column = strata.get(by);
    return (column ? dealRows(column, rows) : [])
      .map((own, at) => ({ by, value: column?.values[at] ?? "", rows: own }))
      .filter((stratum) => stratum.rows.length > 0 && isStratum(by, stratum.value));
  });
  return {
    rows,
    columns: columns.filter(({ length }) => length > 0),
    mistaken: truth.map((own, row) => Number(Number(testScores[row] >= threshold) !== own)),
    units,
    label,
  };
}

/** The share of some rows that were rejected: what is caught of wrong statements, and the false alarms of right ones. */
export function rejectedAmong(rows: Uint32Array, { mistaken, units, label }: Outcomes): Share {
  const counts = new Map<number, Count>();
  for (const row of rows) {
    const count = getOrCreate(counts, units[row], () => ({ hits: 0, rows: 0 }));
    count.rows++;
    if (mistaken[row] === label) count.hits++;
  }
  return shareOf([...counts.values()]);
}

/** A stratum that has all the rows is the whole, and no spot. */
const partsOf = ({ columns, rows }: Outcomes) => columns.flat().filter((own) => own.rows.length < rows.length);

/**
 * The strata that are significantly on the wrong side of the limit for what is rejected, allowing for how many were looked
 * at. The causes come first. The others are `explained`: without the causes' rows, they are not over the limit.
 */
export function spotsOf(outcomes: Outcomes, limit: number): (Stratum & { explained: boolean })[] {
  const chanceOf = (rows: Uint32Array) => {
    const share = rejectedAmong(rows, outcomes);
    return outcomes.label === 0
      ? chanceOfSoFew(share, limit)
      : chanceOfSoFew({ ...share, value: 1 - share.value }, 1 - limit);
  };
  const strata = partsOf(outcomes);
  const chances = holm(strata.map(({ rows }) => chanceOf(rows)));
  const spots = strata.filter((_, at) => chances[at] < SPOT_LEVEL);
  const causes = new Set(causesAmong(spots, outcomes.rows, outcomes.mistaken, (rows) => chanceOf(rows) < SPOT_LEVEL));
  return [...new Set([...causes, ...spots])].map((spot) => ({ ...spot, explained: !causes.has(spot) }));
}

/** The strata in which mistakes gather, whatever the limit. This counts pairs and not groups, so it describes and never decides. */
export function gatheringsOf(outcomes: Outcomes): Stratum[] {
  const strata = partsOf(outcomes);
  const standsOut = (contrast: number) => contrast > 0 && twoSidedP(contrast) * strata.length < SIGNIFICANCE_LEVEL;
  return causesAmong(strata, outcomes.rows, outcomes.mistaken, (_, contrast) => standsOut(contrast));
}
