import { between, type Random } from "../../base/random.js";
import type { Fact } from "../../graph/fact.js";
import type { SplitGraph } from "../holdout/split-graph.js";

/** An entity with more facts than this is a hub and no row, so it is not gone through. */
const MOST_SCANNED = 5000;
/** Nobody lists a column for more periods than this in running text. */
const FEW_PERIODS = 4;

/** How many periods a subgraph should tell of, and how many it may. */
export interface PeriodCount {
  wanted: number;
  most: number;
}

/** Leaves room for a second column in each period. */
export function drawPeriodCount(facts: number, random: Random): PeriodCount {
  return { wanted: between(random, 1, Math.max(1, Math.min(FEW_PERIODS - 1, facts >> 1))), most: FEW_PERIODS };
}

/**
 * The facts of a row by period that go with those told so far, as lists in order of preference. Together they make a small
 * table: its gaps are filled first, then it gains periods until it has `wanted`, then columns, then periods up to `most`.
 * Undefined where periods play no part.
 */
export function factsAlongside(
  { domain, incident }: SplitGraph,
  entity: number,
  told: readonly Fact[],
  { wanted, most }: PeriodCount,
): number[][] | undefined {
  const { columns } = domain;
  if (!columns.hasPeriods || incident.size(entity) > MOST_SCANNED) return undefined;
  const dated = told.filter(({ relation }) => columns.periodOf(relation));
  if (dated.length === 0) return undefined;
  const periods = new Set(dated.map(({ relation }) => columns.periodOf(relation)));
  const toldColumns = new Set(dated.map(({ relation }) => columns.columnOf(relation)));
  const [gaps, otherColumns, otherPeriods]: number[][] = [[], [], []];
  for (const fact of incident.get(entity)) {
    const relation = domain.relationAt(fact);
    const period = columns.periodOf(relation);
    const isToldColumn = toldColumns.has(columns.columnOf(relation));
    if (!period || periods.has(period)) (isToldColumn ? gaps : otherColumns).push(fact);
    else if (isToldColumn) otherPeriods.push(fact);
  }
  const untold = gaps.filter(
    (fact) => !dated.some(({ head, relation }) => head === entity && relation === domain.relationAt(fact)),
  );
  const periodsUpTo = (count: number) => (periods.size < count ? otherPeriods : []);
  return [untold, periodsUpTo(wanted), otherColumns, periodsUpTo(most)];
}
