import { foldLabel } from "../../../base/text.js";
import { mayBeGap } from "../../../values/gaps.js";
import { isCurrency, readUnit } from "../../../values/units.js";
import { isValue } from "../../cell-kind.js";
import { type Column, findColumn, type Survey } from "../survey.js";
import { saysAttribute, saysId, saysUnit } from "./header-words.js";

/** A unit of goods beside one of these says what the money buys, and a currency anywhere is theirs. */
const SUMS = /(^| )(price|cost|amount|total|subtotal|fee|salary|wage|revenue|sales|profit|balance|budget|rate)s?$/;

const isSum = ({ words }: Column) => SUMS.test(words.join(" "));

/** For each column of numbers that has one, the column that holds its unit or currency. */
export function unitColumns(columns: readonly Column[]): Map<Column, Column> {
  const numbers = columns.filter((column) => !saysId(column) && column.profile.share(isValue) > 0.5);
  const units = columns.filter(
    (column) => saysUnit(column) && column.profile.filled > 0 && column.profile.share(isValue) <= 0.5,
  );
  const ownerOf = ({ words }: Column) =>
    words.filter((word) => word !== "value" && !saysUnit({ words: [word] })).join();
  const found = new Map<Column, Column>();
  // A column that says whose unit it holds comes first.
  for (const unit of units.toSorted((first, second) => ownerOf(second).length - ownerOf(first).length)) {
    if (unit.settings.as === "category" || unit.settings.as === "entity") continue;
    const free = numbers.filter((column) => !found.has(column));
    const named = free.filter((column) => ownerOf(column) === ownerOf(unit));
    const symbols = unit.profile.values.map(readUnit).filter(Boolean);
    const beside = [unit.at - 1, unit.at + 1].flatMap((at) =>
      free.filter((column) => column.at === at && !isSum(column)),
    );
    const areCurrencies = symbols.length > 0 && symbols.every(isCurrency);
    // A "business unit" holds no units.
    const unnamed = areCurrencies ? free.filter(isSum) : symbols.length > 0 ? beside.slice(0, 1) : [];
    for (const column of named.length > 0 ? named : unnamed) found.set(column, unit);
  }
  return found;
}

/** If a table describes the columns of others, its column that lists them. */
export function listedColumns(table: Survey, all: readonly Survey[]): Column | undefined {
  const describes = ({ profile }: Column, other: Survey) => {
    const listed = new Set(profile.values.map(foldLabel));
    const count = other.columns.filter(({ header }) => listed.has(foldLabel(header))).length;
    return count >= 2 && (count >= other.columns.length / 2 || count >= listed.size / 2);
  };
  return table.columns.find(
    (column) => saysAttribute(column) && all.some((other) => other !== table && describes(column, other)),
  );
}

/** A unit such as "bohr^3", as against a remark such as "none" or "see notes". */
const isFormula = (text: string) => /^\S{1,20}$/.test(text) && /[/^]|^\p{Lu}\p{Ll}?$/u.test(text) && !mayBeGap(text);

/** The units that such a table gives to the columns of others. */
export async function describedUnits(table: Survey, listing: Column, all: readonly Survey[]) {
  const unitAt = table.columns.find(saysUnit)?.at;
  const namesOf = ({ profile }: Column) => profile.values.map((cell) => foldLabel(cell.replace(/\.\w+$/, "")));
  const tables = table.columns.find((column) => all.some(({ name }) => namesOf(column).includes(foldLabel(name))));
  const units = new Map<Column, string>();
  if (unitAt === undefined) return units;
  const disputed = new Set<Column>();
  await table.rows((cells) => {
    const unit = readUnit(cells[unitAt]) ?? (isFormula(cells[unitAt]) ? cells[unitAt] : undefined);
    for (const { name, columns } of all) {
      if (tables && !foldLabel(cells[tables.at]).startsWith(foldLabel(name))) continue;
      const column = findColumn(columns, cells[listing.at]);
      if (!column || !unit) continue;
      if ((units.get(column) ?? unit) !== unit) disputed.add(column);
      units.set(column, unit);
    }
  });
  for (const column of disputed) units.delete(column);
  return units;
}
