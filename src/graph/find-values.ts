import { getOrCreate, tally } from "../base/collections.js";
import { compareText } from "../base/text.js";
import { valueReader } from "../values/format.js";
import { gapsIn } from "../values/gaps.js";
import { type ColumnHints, NEARLY_ALL } from "../values/guess.js";
import { guessValues } from "../values/guess-values.js";
import type { Value } from "../values/value.js";
import type { FactList } from "./fact-list.js";
import type { Entity } from "./knowledge-graph.js";
import { valueEntity, valueId } from "./value-entity.js";

const CATEGORY: Value = { kind: "category" };

type Reader = (name: string) => Value;

/** The relations whose tails could be values: none is a head, and nearly all are literals or hold a digit. */
function candidatesIn({ entities, labels, values, size }: FactList): Map<number, Set<number>> {
  const names = [...labels.keys()];
  const isHead = new Uint8Array(entities.length);
  for (let at = 0; at < 3 * size; at += 3) isHead[values[at]] = 1;
  const [facts, likely] = [new Float64Array(names.length), new Float64Array(names.length)];
  for (let at = 0; at < 3 * size; at += 3) {
    const [head, label, tail] = [entities[values[at]], values[at + 1], entities[values[at + 2]]];
    const isValueLike = () => isLiteral(tail, names[label]) || mayBeMeasure(head, tail);
    facts[label]++;
    if (isHead[values[at + 2]] || tail.value) likely[label] = Number.NEGATIVE_INFINITY;
    else if (likely[label] >= 0 && isValueLike()) likely[label]++;
  }
  const tails = new Map<number, Set<number>>();
  for (let at = 0; at < 3 * size; at += 3) {
    const label = values[at + 1];
    if (likely[label] >= NEARLY_ALL * facts[label])
      getOrCreate(tails, label, () => new Set<number>()).add(values[at + 2]);
  }
  return tails;
}

/** Where the heads are bare numbers, the tails are ids. A bare number with a type is a name, such as the book 1984. */
function mayBeMeasure(head: Entity, { name, types }: Entity): boolean {
  return /\d/.test(name) && !/^\d+$/.test(head.name) && !(types.length > 0 && /^\d+$/.test(name));
}

const isLiteral = ({ id, name }: Entity, relation: string) => id.endsWith('"') && id === valueId(relation, name);

function readerFor(
  relation: string,
  tails: readonly Entity[],
  warnings: string[],
  hints?: ColumnHints,
): Reader | undefined {
  const names = tails.map(({ name }) => name);
  const column = guessValues(relation, names, hints);
  // The unit in a label such as `lengthInFeet` is said by the relation's forms, so the number stays bare.
  const asWritten = (value: Value, name: string): Value =>
    value.kind === "quantity" && /^[\d\s.,"+-]*(e[+-]?\d+"?)?$/i.test(name) ? { ...value, unit: "" } : value;
  // Where many tails are no amounts, those that read as one are names too, such as "100 metres".
  if (column.kind === "date" || (column.kind === "quantity" && !column.format.isMixed)) {
    const read = valueReader(column.format);
    const gaps = gapsIn(tally(names));
    return (name) => (gaps.includes(name) ? CATEGORY : asWritten(read(name) ?? CATEGORY, name));
  }
  if (column.kind === "ambiguous") {
    const remedy = column.hint === "decimal" ? "numbers as in 1500 and 1.5" : "dates as in 2001-05-03";
    warnings.push(
      `The values of "${relation}" are kept as they are spelt, and not changed as errors: ${column.problem}. Write ${remedy}.`,
    );
  }
  return column.kind === "ambiguous" || tails.every((tail) => isLiteral(tail, relation)) ? () => CATEGORY : undefined;
}

/** Turns the tails that are amounts, dates or other literals into values, each of one relation. Returns warnings. */
export function findValues(list: FactList, hints: ReadonlyMap<string, ColumnHints>): string[] {
  const { entities, values, size } = list;
  const names = [...list.labels.keys()];
  const warnings: string[] = [];
  const readers = new Map<number, Reader | undefined>();
  for (const [label, tails] of candidatesIn(list))
    readers.set(
      label,
      readerFor(
        names[label],
        [...tails].map((tail) => entities[tail]),
        warnings,
        hints.get(names[label]),
      ),
    );
  // A value takes its entity's place, unless another relation needs that.
  const isTaken = new Uint8Array(entities.length);
  for (let at = 0; at < 3 * size; at += 3) if (!readers.get(values[at + 1])) isTaken[values[at + 2]] = 1;
  const numbers = new Map<string, number>();
  for (let at = 0; at < 3 * size; at += 3) {
    const [read, relation, tail] = [readers.get(values[at + 1]), names[values[at + 1]], values[at + 2]];
    if (!read) continue;
    const { name } = entities[tail];
    values[at + 2] = getOrCreate(numbers, valueId(relation, name), () => {
      const number = isTaken[tail] ? entities.length : tail;
      isTaken[tail] = 1;
      entities[number] = valueEntity(relation, name, read(name));
      return number;
    });
  }
  return warnings.sort(compareText);
}
