import { foldLabel } from "../../base/text.js";
import { mayBeGap } from "../../values/gaps.js";
import { readUnit } from "../../values/units.js";
import { forEachRecord } from "../body.js";
import { startsAsNumber } from "../header.js";
import type { Reading } from "../reading.js";
import { COLUMN_LABEL, isIdLabel, MONEY } from "./labels.js";
import { type Column, findColumn, type Survey } from "./survey.js";

const UNIT_LABEL = /(^| )(units?|uom|unit of measure(ment)?|currency|currency code|ccy)$/;
const isCurrency = ({ label }: Column) => /currency|ccy/.test(label);

/** For each column of numbers that has one, the column that holds its unit or currency. */
export function unitColumns(columns: readonly Column[]): Map<Column, Column> {
  const numbers = columns.filter(({ label, profile }) => !isIdLabel(label) && profile.share(startsAsNumber) > 0.5);
  const units = columns.filter(
    (column) => UNIT_LABEL.test(column.label) && column.profile.filled > 0 && !numbers.includes(column),
  );
  const found = new Map<Column, Column>();
  const ownerOf = (unit: Column) => unit.label.replace(UNIT_LABEL, "");
  // A column that says whose unit it holds comes first.
  for (const unit of units.toSorted((first, second) => ownerOf(second).length - ownerOf(first).length)) {
    const free = numbers.filter((column) => !found.has(column));
    const owner = ownerOf(unit);
    const named = free.filter(({ label }) => owner !== "" && label.replace(/ (value|amount)$/, "") === owner);
    const isMoney = ({ label }: Column) =>
      MONEY.test(label) && !/ (rate|pct|percent|count|weight|items?|days?)$/.test(label);
    // "kg" beside a price says what the price is for.
    const beside = [unit.at - 1, unit.at + 1].flatMap((position) =>
      free.filter(({ at, label }) => at === position && !/price|cost/.test(label)),
    );
    const unnamed = isCurrency(unit) ? free.filter(isMoney) : beside.slice(0, 1);
    for (const column of named.length > 0 ? named : unnamed) found.set(column, unit);
  }
  return found;
}

/** A unit such as "bohr^3", as against a remark such as "none" or "see notes". */
const isFormula = (text: string) => /^\S{1,20}$/.test(text) && /[/^]|^\p{Lu}\p{Ll}?$/u.test(text) && !mayBeGap(text);

/** If a table describes the columns of others, its column that lists them. */
export function listedColumns(table: Survey, all: readonly Survey[]): Column | undefined {
  const describes = ({ profile }: Column, other: Survey) => {
    const listed = new Set(profile.values.map(foldLabel));
    const count = other.columns.filter(({ header }) => listed.has(foldLabel(header))).length;
    return count >= 2 && (count >= other.columns.length / 2 || count >= listed.size / 2);
  };
  return table.columns.find(
    (column) => COLUMN_LABEL.test(column.label) && all.some((other) => other !== table && describes(column, other)),
  );
}

/** The units that such a table gives to the columns of others. */
export async function describedUnits(
  table: Survey,
  listing: Column,
  all: readonly Survey[],
  reading: Reading,
): Promise<Map<Column, string>> {
  const unitAt = table.columns.find(({ label }) => /^(units?|uom|unit of measure(ment)?)$/.test(label))?.at;
  const tableAt = table.columns.find(({ label }) => /^(table|sheet|file)( name)?$/.test(label))?.at;
  const units = new Map<Column, string>();
  if (unitAt === undefined) return units;
  const disputed = new Set<Column>();
  await forEachRecord(await table.sheet.open(), table.header, reading, (cells) => {
    const unit = readUnit(cells[unitAt]) ?? (isFormula(cells[unitAt]) ? cells[unitAt] : undefined);
    for (const { name, columns } of all) {
      if (tableAt !== undefined && foldLabel(cells[tableAt].replace(/\.\w+$/, "")) !== foldLabel(name)) continue;
      const column = findColumn(columns, cells[listing.at]);
      if (!column || !unit) continue;
      if ((units.get(column) ?? unit) !== unit) disputed.add(column);
      units.set(column, unit);
    }
  });
  for (const column of disputed) units.delete(column);
  return units;
}
