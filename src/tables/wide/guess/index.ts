import { tally } from "../../../base/collections.js";
import { foldLabel } from "../../../base/text.js";
import type { DecimalMark } from "../../../values/read-quantity.js";
import { type ColumnPlan, isStated, keyOf, labelOf, type RowPlan, type Use, type WidePlan } from "../plan.js";
import { type Column, positionsOf, type Survey } from "../survey.js";
import { isCounter } from "./contents.js";
import { isBland, ownerOf, saysChange, saysFirstName, saysLastName, saysName, saysValue } from "./header-words.js";
import { calendarCodes } from "./key-parts.js";
import { Links } from "./links.js";
import { findPeople, hiddenPeople, type PeopleColumns } from "./people.js";
import { settleRelations } from "./relations.js";
import { guessRow } from "./row.js";
import { unitColumns } from "./units.js";
import { skip, textUse, useOf } from "./uses.js";

/** The decimal mark that all of a table's settled amounts show. It settles a column of 1,500 and 2,250 beside them. */
function decimalMarkOf({ columns }: Survey, uses: readonly Use[]): DecimalMark | undefined {
  const marks = uses.flatMap((use, at) => {
    const showsMark = columns[at].profile.values.some((cell) => /\d[.,]\d/.test(cell));
    return use.as === "quantity" && use.format.kind === "quantity" && showsMark ? use.format.decimal : [];
  });
  return new Set(marks).size === 1 ? marks[0] : undefined;
}

/** Each column's use by its own cells, its unit and its link. */
function usesOf(table: Survey, links: Links, described: ReadonlyMap<Column, string>): Use[] {
  const linked = table.columns.map((column) => links.useOf(table, column));
  const units = unitColumns(table.columns.filter(({ at }) => !linked[at]));
  const own = (column: Column, decimal = column.settings.decimal) =>
    useOf(
      table,
      { ...column, settings: { ...column.settings, decimal } },
      { unitColumn: units.get(column), described: described.get(column) },
    );
  const first = table.columns.map((column) => linked[column.at] ?? own(column));
  const mark = decimalMarkOf(table, first);
  const uses = first.map((use, at) => (use.as === "unclear" && mark ? own(table.columns[at], mark) : use));
  for (const [{ at, header }, unit] of units) {
    const use = uses[at];
    if (use.as === "unclear" || (use.as === "quantity" && use.unitColumn !== undefined))
      uses[unit.at] = skip(`the unit of ${header}`);
  }
  for (const column of table.columns) {
    if (column.settings.as === undefined && uses[column.at].as === "date" && saysChange(column))
      uses[column.at] = skip("when the row was last changed");
  }
  return uses;
}

/** "Option 1 name" says what "Option 1 value" is a value of. */
function pairAttributes({ columns }: Survey, uses: Use[]): void {
  for (const [at, column] of columns.entries()) {
    const before = columns[at - 1];
    const stemOf = ({ words }: Column) => words.slice(0, -1).join(" ");
    if (!before || !saysValue(column) || !saysName(before) || stemOf(column) !== stemOf(before)) continue;
    if (stemOf(column) === "" || before.profile.variety > 0.5 || column.settings.as === "skip") continue;
    const use = isStated(uses[at]) ? uses[at] : textUse(column, "category");
    if (column.profile.filled > 0) uses[at] = Object.assign(use, { namedBy: before.at });
    uses[before.at] = { as: "attribute", reason: `says what "${column.header}" holds` };
  }
}

/** The use that is left to a column once it is known what a row is. */
function useInRow(table: Survey, row: RowPlan, column: Column, use: Use, joins: boolean): Use {
  const { at } = column;
  if (at === row.subject) return { ...use, reason: "what each row is about" };
  if (row.name.includes(at)) return use.as === "link" ? use : { as: "name", reason: "names the rows" };
  if (row.qualifiers.some((part) => part.at === at)) return { as: "qualifier", reason: "tells rows of one name apart" };
  if (at === row.attribute) return { as: "attribute", reason: "says what each row's value is" };
  if (at === row.variants) return { as: "variants", reason: "its rows are the variants of one product" };
  if (row.period.includes(at))
    return { as: "period", format: use.as === "date" ? use.format : undefined, reason: "says when a row's facts hold" };
  if (!isStated(use)) return use;
  if (joins)
    return use.as === "link"
      ? { ...use, relation: { ...use.relation, isList: true } }
      : skip("it describes a pair of entities");
  if (column.settings.as === undefined) {
    if (isCounter(column) && column.profile.variety === 1 && isBland(ownerOf(column))) return skip("row numbers");
    if (saysFirstName(column) || saysLastName(column)) return skip("part of a name");
  }
  const entity = keyOf({ ...row, period: [], attribute: undefined });
  if (entity.length === keyOf(row).length || table.hashes.determine(entity, at)) return use;
  const isByPeriod = row.period.length > 0;
  const isOfPeriod = isByPeriod && column.settings.as === undefined && table.hashes.determine(row.period, at);
  if (isOfPeriod && table.hashes.count(entity) > 2) return skip("it follows from the period alone");
  if (row.attribute === undefined) return { ...use, isByPeriod };
  if (saysValue(column) || use.as === "quantity") return { ...use, isByPeriod, namedBy: row.attribute };
  return skip("it describes a value");
}

/** A relation whose tails are entities in one table has no categories in another, unless the config says so. */
function agreeOnEntities(plans: readonly WidePlan[], tables: readonly Survey[]): void {
  const columns = plans.flatMap((plan) => plan.columns).filter(isStated);
  const relations = new Set(columns.filter(({ as }) => as === "entity").map(({ relation }) => labelOf(relation)));
  for (const [number, plan] of plans.entries())
    for (const [at, use] of plan.columns.entries())
      if (use.as === "category" && !tables[number].columns[at].settings.as && relations.has(labelOf(use.relation)))
        Object.assign(use, { as: "entity", reason: "names, as in another table" });
}

/** Of two columns with one name, the one that names the rows gets the stand-in. */
function peopleAt(at: number, row: RowPlan, hidden: readonly PeopleColumns[]): ColumnPlan["people"] {
  const found = hidden.find(({ columns }) => positionsOf(columns).includes(at));
  const positions = positionsOf(found?.columns ?? []);
  const main = positions.find((position) => row.name.includes(position)) ?? positions[0];
  return found && at === main ? { isId: found.isId, rest: positions.filter((other) => other !== at) } : undefined;
}

/** Rows that tell of people through a link are personal too, and must not be called by those people's ids. */
function followPeople(plans: readonly WidePlan[]): void {
  const personal = new Set(plans.filter(({ isPersonal }) => isPersonal).map(({ table }) => table));
  for (const plan of plans) {
    const links = plan.columns.flatMap((column, at) =>
      column.as === "link" && personal.has(column.link.table) ? at : [],
    );
    plan.isPersonal ||= links.length > 0;
    if (plan.row.name.some((at) => links.includes(at))) plan.row.name = [];
  }
}

/** The one step that guesses. `described` has the units that other tables give to columns. */
export function guessPlans(tables: readonly Survey[], described: ReadonlyMap<Column, string>): WidePlan[] {
  const links = new Links(tables);
  const layoutOf = ({ columns }: Survey) => columns.map(({ header }) => foldLabel(header)).join();
  const layouts = tally(tables.map(layoutOf));
  const plans = tables.map((table): WidePlan => {
    const { columns } = table;
    // A lone table may be saved under any name, and the names of like tables say which part each is.
    const isNamedFreely = tables.length === 1 || (columns.length > 3 && layouts.get(layoutOf(table)) !== 1);
    const noun = isNamedFreely || isBland(table.noun) ? undefined : table.noun;
    const own = usesOf(table, links, described);
    pairAttributes(table, own);
    const people = findPeople(table, own, noun);
    const [row, open] = guessRow(table, own, { noun, id: links.idOf(table), people });
    const hidden = hiddenPeople(row, people);
    const outward = own.filter((use) => use.as === "link" && use.link.table !== table.name);
    const joins = row.subject !== undefined && row.period.length === 0 && columns[row.subject].profile.variety < 1;
    const uses = columns.map((column) => useInRow(table, row, column, open[column.at], joins && outward.length > 1));
    for (const { columns: parts } of people)
      for (const { at } of parts) if (parts.length > 1 && isStated(uses[at])) uses[at] = skip("part of a name");
    settleRelations(table, uses, row.type);
    return {
      table: table.name,
      row,
      isPersonal: hidden.length > 0,
      columns: columns.map(({ at, header, profile, settings }) => ({
        ...uses[at],
        header,
        people: peopleAt(at, row, hidden),
        gaps: [...profile.gaps, ...(settings.gaps ?? [])],
        codes: settings.codes ?? (isStated(uses[at]) ? undefined : calendarCodes(columns[at])),
      })),
    };
  });
  agreeOnEntities(plans, tables);
  followPeople(plans);
  return plans;
}
