import { parseTruth } from "../../base/columns.js";
import { InputError } from "../../base/errors.js";
import { counted } from "../../base/text.js";
import { valueReader } from "../../values/format.js";
import { guessValues } from "../../values/guess-values.js";
import { readUnit } from "../../values/units.js";
import type { Day, Quantity } from "../../values/value.js";
import { isYear, startsAsNumber } from "../header.js";
import { isCode, isProperName, isProse, listReader, unwanted } from "./contents.js";
import {
  FIRST_NAME,
  flagRelation,
  isIdLabel,
  isKeyLabel,
  LAST_NAME,
  ownerOfName,
  spaced,
  suggestsFlag,
} from "./labels.js";
import type { Link } from "./links.js";
import type { Column, Survey } from "./survey.js";

const MOST_CATEGORIES = 30;

/** What is done with a column. */
export type Use = { reason: string } & (
  | { as: "name" | "skip" | "unclear" }
  | { as: "category" | "entity" | "flag"; relation: string }
  | { as: "link"; relation: string; link: Link }
  | {
      as: "quantity" | "date";
      relation: string;
      unit?: string;
      unitColumn?: Column;
      read(cell: string, unitCell?: string): Quantity | Day | undefined;
    }
);

/** Where a column's unit may come from, besides its header and the config. */
export interface UnitSources {
  unitColumn?: Column;
  described?: string;
}

export const skip = (reason: string): Use => ({ as: "skip", reason });

function isFlag({ label, profile }: Column): boolean {
  if (profile.share((cell) => parseTruth(cell) !== undefined) < 1) return false;
  return suggestsFlag(label) || profile.values.some((cell) => /^(y|t$|\p{L}{2})/iu.test(cell));
}

/** "hours per week" for "Hours/Week", "rating" for "Rating (1-5)", and "value in 2021" for "2021". */
function valueRelation(header: string): string {
  if (isYear(header)) return `value in ${header}`;
  const withoutScale = header.replace(/(?<=\S) ?[([]\d+ ?(-|–|to) ?\d+[)\]]$/, "");
  return spaced(withoutScale.replace(/ ?\/ ?(\p{L}{2,})$/u, (all, word) => (readUnit(word) ? ` per ${word}` : all)));
}

function valueUse(table: Survey, column: Column, { unitColumn, described }: UnitSources): Use | undefined {
  const { header, profile, settings } = column;
  const { dates, firstYear, decimal } = settings;
  const as = settings.as === "quantity" || settings.as === "date" ? settings.as : undefined;
  const cells = profile.cells();
  const label = /^([A-Z]+|[a-z]+)$/.test(header) ? column.label : header;
  const withUnit = (unit?: string) =>
    guessValues(label, cells, { as, unit, dates, firstYear, decimal, hasUnitColumn: unitColumn !== undefined });
  const plain = withUnit(settings.unit);
  const isDescribed = described !== undefined && plain.kind === "quantity" && !settings.unit;
  const reading = isDescribed ? withUnit(described) : plain;
  const setting = `tables.${table.name}.columns.${header}`;
  if (reading.kind === "ambiguous") {
    const problem = reading.problem.replace(/\.$/, "");
    return { as: "unclear", reason: `${problem}. Set ${setting}.${reading.hint} to ${reading.choices}` };
  }
  if (reading.kind === "code" || reading.kind === "text") {
    if (as) throw new InputError(`${setting}: cells such as "${cells[0]}" cannot be read as a ${as}.`);
    return reading.kind === "code" ? skip("codes") : undefined;
  }
  const { kind } = reading;
  const unit = kind === "quantity" ? reading.unit : undefined;
  const read = valueReader(reading.format);
  // "$" is the sign of many currencies.
  const isOpen = !unit || (!settings.unit && cells[0].includes("$"));
  const beside = kind === "quantity" && isOpen ? unitColumn : undefined;
  const source = beside ? `, with the unit in ${beside.header}` : isDescribed ? ", with a unit from another table" : "";
  const reason = kind === "date" ? "dates" : `numbers${source}`;
  return {
    as: kind,
    relation: valueRelation(reading.relation),
    unit: beside ? undefined : unit,
    unitColumn: beside,
    read,
    reason,
  };
}

/** "customer" for "customer name", but not "ship" for a "ship name" beside a "ship city". */
function textRelation({ columns }: Survey, { label }: Column): string {
  const owner = label.endsWith(" name") ? ownerOfName(label) : "";
  const isShared = columns.some(
    (other) => other.label !== label && other.label.startsWith(`${owner} `) && !isKeyLabel(other.label),
  );
  return owner === "" || isShared ? label : owner;
}

function textUse(table: Survey, column: Column): Use {
  const { label, header, profile } = column;
  const relation = textRelation(table, column);
  // As categories, "1 g" and "1000 mg" would count as different.
  if (profile.share((cell) => startsAsNumber(cell) && !/^\d+(st|nd|rd|th)\b/.test(cell)) > 0.4) {
    if (profile.share((cell) => /^\d{4,}-\d+$|^\d+[a-z]\S*\d\S*$/i.test(cell) || /^\S{12,}$/.test(cell)) > 0.9)
      return skip("codes");
    const setting = `tables.${table.name}.columns.${header}`;
    return { as: "unclear", reason: `numbers mixed with other text. Set ${setting} to quantity, category or skip` };
  }
  const items = profile.cells().flatMap(listReader(column));
  const distinct = [...new Set(items)];
  const share = (test: (item: string) => boolean) => distinct.filter(test).length / distinct.length;
  const isSmallSet = profile.isComplete && distinct.length <= MOST_CATEGORIES;
  const repeats = distinct.length <= 0.6 * items.length;
  if (share(isProse) > 0.25) return skip("free text");
  if (/ code$|^(code|sku)$/.test(label)) return skip("codes");
  if (FIRST_NAME.test(label) || LAST_NAME.test(label)) return skip("part of a name");
  if (label === "name") return skip("another column names the rows");
  if (isSmallSet && repeats)
    return { as: "category", relation, reason: counted(distinct.length, "value that repeats", "values that repeat") };
  if (share(isCode) > 0.6) return skip("codes");
  if (share(isProperName) > 0.6 || !isSmallSet) return { as: "entity", relation, reason: "short names" };
  return { as: "category", relation, reason: `${distinct.length} short values` };
}

/** Decides the use of a column that is no name, key, link or unit. */
export function useOf(table: Survey, column: Column, units: UnitSources): Use {
  const { label, profile, settings } = column;
  const { as } = settings;
  const reason = "set in the config";
  if (as === "skip") return skip(reason);
  if (as === "flag") return { as, relation: flagRelation(label), reason };
  if (as === "category" || as === "entity") return { as, relation: textRelation(table, column), reason };
  if (profile.filled === 0) return skip("empty");
  if (as === undefined) {
    const isConstant = profile.values.length === 1 && table.rowCount > 2;
    if (isConstant && profile.filled === table.rowCount) return skip("the same in every row");
    if (isFlag(column) && label !== "") return { as: "flag", relation: flagRelation(label), reason: "yes or no" };
    const why = isIdLabel(label) ? "ids that lead to no table" : unwanted(column);
    if (why) return skip(why);
    const areWhole = profile.share((cell) => /^\d+(\.0)?$/.test(cell)) === 1;
    if (areWhole && / (to|by|via)$/.test(label) && profile.share(isYear) < 0.5)
      return skip("ids that lead to no table");
    if (areWhole && table.rowCount >= 10 && profile.share((cell) => Number(cell) <= 1) === 1) {
      const setting = `tables.${table.name}.columns.${column.header}`;
      return { as: "unclear", reason: `0 and 1 may be counts, or no and yes. Set ${setting} to quantity or flag` };
    }
  }
  return valueUse(table, column, units) ?? textUse(table, column);
}
