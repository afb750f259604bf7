import { range } from "../../base/collections.js";
import { hashText, joinHashes } from "../../base/hash.js";
import { pick, type Random } from "../../base/random.js";
import type { Edit, Fact } from "../../graph/fact.js";
import { isMeasure, measureOf } from "../../graph/graph-index.js";
import { valueEntity } from "../../graph/value-entity.js";
import { mayBeSame, valueKey, valueName } from "../../values/compare.js";
import type { Measure } from "../../values/value.js";
import type { SplitGraph } from "../holdout/split-graph.js";
import type { Editing } from "./perturbation.js";

/** Enough to show a relation's range and precision. */
const VALUES_SAMPLED = 24;

/** Some of the values that a fact's column has in the split, in any period. */
export function otherValues({ domain, byColumn }: SplitGraph, { relation }: Fact, random: Random): Measure[] {
  const column = byColumn.get(domain.columns.columnOf(relation));
  const tails = range(VALUES_SAMPLED).map(() => domain.fact(pick(random, column)));
  return tails.flatMap((fact) => measureOf(domain.index, fact) ?? []);
}

/** Edits that give a fact each of these values, but for those that the statement would then hold twice. */
export function* withValues(
  fact: Fact,
  values: Iterable<Measure>,
  { split, original, facts }: Editing,
): Generator<Edit> {
  const { index } = split.domain;
  const held = [...original, ...facts]
    .filter(({ tail }) => isMeasure(index, tail))
    .map((other) => measureOf(index, other));
  for (const value of values) {
    if (held.some((other) => other && mayBeSame(other, value))) continue;
    const key = valueKey(value);
    const invented = valueEntity(index.labels[fact.label], valueName(value), value);
    yield {
      removed: [fact],
      added: [{ ...fact, tail: -1 - joinHashes(hashText(key, 1), hashText(key, 2)), invented }],
    };
  }
}
