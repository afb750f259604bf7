import { InputError } from "../../../base/errors.js";
import { parseTruth } from "../../../base/formats/columns.js";
import { counted } from "../../../base/text.js";
import { labelText, splitLabel } from "../../../base/words/label-words.js";
import type { ColumnOrigin } from "../../../graph/knowledge-graph.js";
import { guessValues } from "../../../values/guess-values.js";
import { itemsOf } from "../lists.js";
import type { Use } from "../plan.js";
import type { Column, Survey } from "../survey.js";
import { isProperName, isProse, isWhole, looksLikeKey, unwanted } from "./contents.js";
import { saysAddress, saysFlag, saysId, saysKey } from "./header-words.js";
import { listMarks, usualSpellings } from "./texts.js";

const MOST_CATEGORIES = 30;
export const SET_IN_CONFIG = "set in the config";

/** Where a column's unit may come from, besides its header and the config. */
export interface UnitSources {
  unitColumn?: Column;
  described?: string;
}

export const skip = (reason: string): Use => ({ as: "skip", reason });

export const originOf = (label: string): ColumnOrigin => ({
  words: labelText(label),
  header: splitLabel(label).join(" "),
});

/** Letters alone, such as N and F, may be codes, and 0 and 1 may be counts. */
function isFlag(column: Column): boolean {
  const { profile } = column;
  if (profile.share((cell) => parseTruth(cell) !== undefined) < 1) return false;
  return saysFlag(column) || profile.values.some((cell) => /^(y|t$|\p{L}{2})/iu.test(cell));
}

/** The use of a column of amounts or dates. With an empty `label`, the header gives neither a unit nor a scale. */
export function valueUse(table: Survey, column: Column, units: UnitSources, label = column.label): Use | undefined {
  const { header, profile, settings } = column;
  const { unitColumn, described } = units;
  const { dates, firstYear, decimal, scale, round, unit = described } = settings;
  const as = settings.as === "quantity" || settings.as === "date" ? settings.as : undefined;
  const cells = profile.cells();
  const hints = { as, dates, firstYear, decimal, scale, round, hasUnitColumn: unitColumn !== undefined };
  const plain = guessValues(label, cells, { ...hints, unit: settings.unit });
  const isDescribed = plain.kind === "quantity" && unit !== settings.unit;
  const guess = isDescribed ? guessValues(label, cells, { ...hints, unit }) : plain;
  const setting = `tables.${table.name}.columns.${header}`;
  if (guess.kind === "ambiguous") {
    const reason = `${guess.problem}. Set ${setting}.${guess.hint} to ${guess.choices}`;
    if (as || !guess.canStayAsWritten) return { as: "unclear", reason };
    return {
      as: "category",
      list: [],
      spellings: [],
      relation: originOf(column.label),
      reason: `as written: ${reason}`,
    };
  }
  if (guess.kind === "code" || guess.kind === "text") {
    if (as) throw new InputError(`${setting}: cells such as "${cells[0]}" cannot be read as a ${as}.`);
    return guess.kind === "code" ? skip("codes") : undefined;
  }
  const { kind, format } = guess;
  const own = kind === "quantity" ? guess.unit : undefined;
  // "$" is the sign of many currencies.
  const isOpen = kind === "quantity" && (!own || (!settings.unit && cells[0].includes("$")));
  const beside = isOpen ? unitColumn : undefined;
  const source = beside ? `, with the unit in ${beside.header}` : isDescribed ? ", with a unit from another table" : "";
  const reason = kind === "date" ? "dates" : `numbers${source}`;
  const relation = originOf(guess.relation || column.label);
  return { as: kind, format, unit: beside ? undefined : own, unitColumn: beside?.at, relation, reason };
}

/** The use of a column of texts. `as` lets in what would stay out. */
export function textUse(column: Column, as?: "category" | "entity"): Use {
  const { profile, label, settings } = column;
  const list = listMarks(column);
  const items = profile.cells().flatMap((cell) => itemsOf(cell, list));
  const relation = { ...originOf(label), ...(list.length > 0 && { isList: true }) };
  const use = (as: "category" | "entity", reason: string): Use => ({
    as,
    list,
    spellings: usualSpellings(items),
    relation,
    reason: list.length > 0 ? `lists of ${reason}` : reason,
  });
  if (as) return { ...use(as, ""), reason: SET_IN_CONFIG };
  const distinct = [...new Set(items)];
  const share = (test: (item: string) => boolean) => distinct.filter(test).length / distinct.length;
  const isSmallSet = profile.isComplete && distinct.length <= MOST_CATEGORIES;
  const repeats = distinct.length <= 0.6 * items.length;
  if (settings.codes) return use("category", "codes that the config names");
  if (share(isProse) > 0.25) return skip("free text");
  if (isSmallSet && repeats)
    return use("category", counted(distinct.length, "value that repeats", "values that repeat"));
  const areCodes = share(looksLikeKey) > 0.6;
  if (saysKey(column) || (areCodes && !repeats)) return skip("codes");
  const areNames =
    !areCodes && share((item) => /^\p{L}/u.test(item)) > 0.6 && (share(isProperName) > 0.6 || !isSmallSet);
  return areNames ? use("entity", "short names") : use("category", "short values");
}

/** What a column's cells are good for, whatever a row turns out to be. */
export function useOf(table: Survey, column: Column, units: UnitSources): Use {
  const { label, profile, settings } = column;
  const { as } = settings;
  const { rowCount } = table.hashes;
  if (as === "skip") return skip(settings.reason ?? SET_IN_CONFIG);
  if (profile.filled === 0) return skip("empty");
  if (as === "flag") return { as, relation: originOf(label), reason: SET_IN_CONFIG };
  const isSettled = (settings.dates ?? settings.firstYear ?? settings.decimal) !== undefined;
  if ((as === "category" && !isSettled) || as === "entity" || settings.codes)
    return textUse(column, as === "entity" ? as : "category");
  if (as === undefined) {
    if (label === "") return skip("no header");
    if (profile.values.length === 1 && profile.filled === rowCount && rowCount > 2)
      return skip("the same in every row");
    if (isFlag(column)) return { as: "flag", relation: originOf(label), reason: "yes or no" };
    const areWhole = profile.share(isWhole) === 1;
    const why = saysId(column) ? "ids" : saysAddress(column) ? "addresses" : unwanted(column);
    if (why) return skip(why);
    // As they stand, they are true whether they count or mean no and yes.
    if (areWhole && rowCount >= 10 && profile.values.every((cell) => Number(cell) <= 1))
      return { ...textUse(column, "category"), reason: "0 and 1" };
  }
  return valueUse(table, column, units) ?? textUse(column);
}
