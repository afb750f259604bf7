import type { Fact } from "../../graph/fact.js";
import type { SplitGraph } from "../holdout/split-graph.js";

/** An entity with more facts than this is a hub and no row, so it is not gone through. */
const MOST_SCANNED = 5000;

/**
 * The facts of a row by period that go with those told so far, as two lists: the same periods in other columns, with what
 * has no period; and the same columns in other periods. Undefined where periods play no part.
 */
export function factsAlongside(
  { domain, incident }: SplitGraph,
  entity: number,
  told: readonly Fact[],
): [samePeriods: Uint32Array, sameColumns: Uint32Array] | undefined {
  const { columns } = domain;
  if (!columns.hasPeriods || incident.size(entity) > MOST_SCANNED) return undefined;
  const dated = told.map(({ relation }) => relation).filter((relation) => columns.periodOf(relation));
  if (dated.length === 0) return undefined;
  const periods = new Set([undefined, ...dated.map((relation) => columns.periodOf(relation))]);
  const toldColumns = new Set(dated.map((relation) => columns.columnOf(relation)));
  const facts = incident.get(entity);
  return [
    facts.filter((number) => periods.has(columns.periodOf(domain.relationAt(number)))),
    facts.filter((number) => toldColumns.has(columns.columnOf(domain.relationAt(number)))),
  ];
}
