import { tally } from "../../base/collections.js";
import { parseTruth } from "../../base/columns.js";
import { fold } from "../../base/text.js";
import { valueName } from "../../values/compare.js";
import { mayBeGap } from "../../values/gaps.js";
import type { Value } from "../../values/value.js";
import { LONGEST_ITEM, listReader } from "./contents.js";
import { flagName, genderOf, isGenderLabel, spaced } from "./labels.js";
import type { Column } from "./survey.js";
import type { Use } from "./uses.js";

const MOST_REMEMBERED = 20_000;

/** What a cell says. Without a value, it names an entity. */
export interface Tail {
  relation: string;
  name: string;
  value?: Value;
}

/** Gives undefined for a cell that cannot be read. */
export type CellReader = (cells: readonly string[]) => Tail[] | undefined;

const CATEGORY: Value = { kind: "category" };

const folded = (item: string) => fold(item).replace(/\.$/, "");

/** Gives a cell's items in the column's usual spelling, such as "oral" for "Oral.". Otherwise they would count as different. */
function itemReader(column: Column): (cell: string) => string[] {
  const { label, profile } = column;
  const itemsOf = listReader(column);
  const counts = [...tally(profile.cells().flatMap(itemsOf))].sort(([, first], [, second]) => first - second);
  const usual = new Map(counts.map(([item]) => [folded(item), item]));
  const spell = (item: string) => (isGenderLabel(label) && genderOf(item)) || (usual.get(folded(item)) ?? item);
  return (cell) =>
    itemsOf(cell)
      .filter((item) => item === cell || !mayBeGap(item))
      .map(spell);
}

function tailsOf(use: Use, itemsOf: (cell: string) => string[], cell: string, unitCell?: string): Tail[] | undefined {
  if (!("relation" in use)) return [];
  const { relation } = use;
  if ("read" in use) {
    const value = use.read(cell, unitCell);
    return value && [{ relation, name: valueName(value), value }];
  }
  if (use.as === "flag") {
    const isTrue = parseTruth(cell);
    if (isTrue === undefined) return undefined;
    return [{ relation, name: flagName(spaced(relation)), value: { kind: "flag", isTrue } }];
  }
  const items = itemsOf(cell);
  if (items.some((item) => item.length > 2 * LONGEST_ITEM)) return undefined;
  return items.map((name) => ({ relation, name, value: use.as === "category" ? CATEGORY : undefined }));
}

export function cellReader(column: Column, use: Use): CellReader {
  const { at, profile } = column;
  const itemsOf = itemReader(column);
  const unitColumn = "unitColumn" in use ? use.unitColumn : undefined;
  const remembered = new Map<string, Tail[] | undefined>();
  return (cells) => {
    if (profile.isEmpty(cells[at])) return [];
    const unit = unitColumn && cells[unitColumn.at];
    const text = unit === undefined ? cells[at] : `${cells[at]}\t${unit}`;
    if (remembered.has(text)) return remembered.get(text);
    // A copy does not keep the file's chunk alive.
    const tails = tailsOf(use, itemsOf, structuredClone(cells[at]), unit);
    if (remembered.size < MOST_REMEMBERED) remembered.set(structuredClone(text), tails);
    return tails;
  };
}
