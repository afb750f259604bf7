import { maxBy } from "../../base/collections.js";
import { InputError, unknownName } from "../../base/errors.js";
import { foldLabel } from "../../base/text.js";
import { startsAsNumber } from "../header.js";
import { isCode } from "./contents.js";
import { isIdLabel, isKeyLabel, isNameLabel, numberedNoun, singular, stemOf } from "./labels.js";
import { type Column, findColumn, type Survey } from "./survey.js";

/** A column whose cells name rows of `target` by its column `by`. */
export interface Link {
  target: Survey;
  by: Column;
  reason: string;
}

const OWN_KIND = /^(parent|manager|supervisor|boss|mentor|predecessor|successor|replaces)( |$)| (to|with|by)$/;

const isSame = (first: string, second: string) => foldLabel(first) === foldLabel(second);

function namesTable(label: string, { noun }: Survey): boolean {
  const stem = stemOf(label).replace(/ name$/, "");
  // Without an ending, a plural such as "orders" is a count.
  if (stem === label) return isSame(label, noun) || isSame(label, `${noun}id`);
  return isSame(singular(stem), noun) || singular(stem).endsWith(` ${noun}`);
}

/** The column that tells a table's rows apart. A lone table's declared key is passed over: its CSV would have none. */
export function keyOf(table: Survey, all: readonly Survey[]): Column | undefined {
  const declared = table.sheet.primaryKey;
  if (all.length > 1 && declared?.length === 1) return findColumn(table.columns, declared[0]);
  const unique = table.columns.filter(({ profile }) => profile.variety === 1 && profile.filled === table.rowCount);
  const isOwn = ({ label }: Column) => all.length > 1 && namesTable(label, table) && !isNameLabel(label);
  const isForeign = ({ label }: Column) => all.some((other) => other !== table && namesTable(label, other));
  const own = unique.filter((column) => !isForeign(column));
  return (
    own.find(({ label }) => label === "id") ??
    own.find((column) => isOwn(column) && isKeyLabel(column.label)) ??
    own.find(({ label }) => isIdLabel(label) || numberedNoun(label)) ??
    own.find(({ at, label }) => isKeyLabel(label) && (at === 0 || !label.endsWith(" number"))) ??
    own.find(({ at, profile }) => at === 0 && profile.share((cell) => isCode(cell) && !startsAsNumber(cell)) > 0.9)
  );
}

/** The column of `target` that has most of a column's cells. Numbers can only be its key. */
function matchIn(target: Survey, column: Column, all: readonly Survey[]): { by: Column; share: number } | undefined {
  const key = keyOf(target, all);
  const isNumeric = column.profile.share(startsAsNumber) > 0.5;
  const others = target.columns.filter(
    ({ label, profile }) => profile.variety >= 0.9 && (!isNumeric || (label === column.label && isKeyLabel(label))),
  );
  const candidates = [...(key ? [key] : []), ...others].filter((by) => by !== column);
  const matches = candidates.map((by) => ({ by, share: column.profile.shareFoundIn(by.profile) }));
  return maxBy(matches, ({ share }) => share);
}

function declaredLink(table: Survey, column: Column, all: readonly Survey[]): Link | undefined {
  const declared = table.sheet.foreignKeys?.find((key) => isSame(key.column, column.header));
  const target = declared && all.find(({ name }) => isSame(name, declared.table));
  const references = declared?.references ?? target?.sheet.primaryKey?.[0];
  const by = target && references !== undefined ? findColumn(target.columns, references) : undefined;
  return target && by && { target, by, reason: "a declared foreign key" };
}

function namedLink(table: Survey, column: Column, all: readonly Survey[]): Link | undefined {
  const { label } = column;
  if (column === keyOf(table, all)) return undefined;
  const isOwnName =
    all.length > 1 && namesTable(label, table) && isSame(stemOf(label).replace(/ name$/, ""), table.noun);
  const isTarget = (target: Survey) => {
    if (target === table)
      return OWN_KIND.test(stemOf(label)) || (all.length > 1 && !isOwnName && namesTable(label, table));
    return !isOwnName && (namesTable(label, target) || (label !== "id" && keyOf(target, all)?.label === label));
  };
  const links = all.filter(isTarget).flatMap((target) => {
    const match = matchIn(target, column, all);
    return match && match.share >= 0.5 ? [{ target, ...match }] : [];
  });
  const best = maxBy(links, ({ target, share }) => target.noun.length + share);
  return best && { target: best.target, by: best.by, reason: `its cells are in ${best.target.name}.${best.by.header}` };
}

export function linkOf(table: Survey, column: Column, all: readonly Survey[]): Link | undefined {
  const { as, table: wanted } = column.settings;
  if (as !== undefined && as !== "link") return undefined;
  const found = declaredLink(table, column, all) ?? namedLink(table, column, all);
  if (as === undefined && wanted === undefined) return found;
  if (found && (wanted === undefined || isSame(found.target.name, wanted))) return found;
  const setting = `tables.${table.name}.columns.${column.header}`;
  if (wanted === undefined) throw new InputError(`${setting}: say which table it leads to, with \`table\`.`);
  const target = all.find(({ name }) => isSame(name, wanted));
  const names = all.map(({ name }) => name);
  if (!target) throw new InputError(`${setting}: ${unknownName("table", wanted, names)}`);
  const match = matchIn(target, column, all);
  if (!match?.share) throw new InputError(`${setting}: no key or name in ${target.name} matches its cells.`);
  return { target, by: match.by, reason: "set in the config" };
}
