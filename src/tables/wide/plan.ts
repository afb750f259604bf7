import { groupBy, tally } from "../../base/collections.js";
import { PREPOSITIONS } from "../../base/stop-words.js";
import { readHeader } from "../../values/header.js";
import { isBlandName, stemOf } from "./labels.js";
import { hasLines, isPosition, joiningLabel, subjectOf } from "./link-tables.js";
import { keyOf, type Link, linkOf } from "./links.js";
import { type Naming, namingOf, namingOfLine } from "./naming.js";
import type { ColumnReport } from "./report.js";
import type { Column, Survey } from "./survey.js";
import { unitColumns } from "./units.js";
import { skip, type Use, useOf } from "./uses.js";

/** How a table becomes facts. Its rows are entities with a `naming`, or else speak of the entity in `subject`. */
export interface Plan {
  table: Survey;
  key?: Column;
  naming?: Naming;
  subject?: { column: Column; link: Link };
  uses: Map<Column, Use>;
}

/** A table's name gives its rows' type only among other tables, since a lone table may be saved under any name. */
function reliableNoun(table: Survey, all: readonly Survey[]): string | undefined {
  const headers = ({ columns }: Survey) => columns.map(({ label }) => label).join();
  const isPart = table.columns.length > 3 && all.some((other) => other !== table && headers(other) === headers(table));
  return all.length === 1 || isPart || isBlandName(table.noun) ? undefined : table.noun;
}

/** "date" for an order's "order date", unless the rest says too little. */
function withoutType(relation: string, type: string | undefined): string {
  const rest = type && relation.startsWith(`${type} `) ? relation.slice(type.length + 1) : relation;
  const [first] = rest.split(" ");
  return /^(count|number|no|\d+)$/.test(first) || PREPOSITIONS.has(first) ? relation : rest;
}

/** Gives each column its final label. Two columns never share one unless the config says so. */
function settleRelations({ name }: Survey, uses: Map<Column, Use>, type: string | undefined): void {
  const stated = [...uses].flatMap(([column, use]) => ("relation" in use ? [{ column, use }] : []));
  const short = stated.map(({ use }) => withoutType(use.relation, type));
  const counts = tally(short);
  for (const [at, { column, use }] of stated.entries()) {
    const { header, label, settings } = column;
    const own = settings.relation ?? ((counts.get(short[at]) === 1 && short[at]) || undefined);
    // The whole header would say "in millions" of numbers that have been multiplied already.
    if (own === undefined && use.as === "quantity" && readHeader(header).exponent) {
      const reason = `another column also gives "${use.relation}". Set tables.${name}.columns.${header}.relation`;
      uses.set(column, { as: "unclear", reason });
    } else use.relation = own ?? label;
  }
}

export function planTable(table: Survey, all: readonly Survey[], described: ReadonlyMap<Column, string>): Plan {
  const links = new Map<Column, Link>();
  for (const column of table.columns) {
    const link = linkOf(table, column, all);
    if (link) links.set(column, link);
  }
  const key = keyOf(table, all);
  const about = subjectOf(table, links, key);
  const aboutLink = about && links.get(about);
  const free = table.columns.filter((column) => !links.has(column));
  const units = unitColumns(free);
  const ownUse = (column: Column) =>
    useOf(table, column, { unitColumn: units.get(column), described: described.get(column) });
  const outward = [...links].flatMap(([column, { target }]) => (target === table ? [] : column));
  // The quantity of an order's line is true of neither the order nor the product, so the line is an entity itself.
  const isAmount = (column: Column) => column !== key && !isPosition(column) && ownUse(column).as === "quantity";
  const line = about && outward.length > 1 && free.some(isAmount) ? namingOfLine(table, key, outward) : undefined;
  const subject = aboutLink && !line ? { column: about, link: aboutLink } : undefined;
  const naming = about ? line : namingOf(table, { key, free, noun: reliableNoun(table, all) });
  const joins = subject !== undefined && outward.length > 1;
  const headers = tally(table.columns.map(({ label }) => label));

  const decide = (column: Column): Use => {
    const link = links.get(column);
    const isChosen = column.settings.as !== undefined && column.settings.as !== "skip";
    if (!subject && !naming) return skip("no column names the rows");
    if (naming?.columns.includes(column)) return { as: "name", reason: naming.reason };
    if (link && line && column === about && hasLines(link.target))
      return { as: "link", relation: "part of", link, reason: link.reason };
    if (link) {
      const own = stemOf(column.label).replace(/ name$/, "") || link.target.noun;
      const relation = joins && column !== about ? joiningLabel(table, subject.link, column, link) : own;
      return {
        as: "link",
        relation,
        link,
        reason: column === subject?.column ? "what each row is about" : link.reason,
      };
    }
    if (column === key && !isChosen) return skip("the key");
    if (joins) return skip("it describes a pair of entities");
    if (column.label !== "" && headers.get(column.label) !== 1)
      return { as: "unclear", reason: "two columns have this header. Rename one" };
    return ownUse(column);
  };
  const uses = new Map(table.columns.map((column) => [column, decide(column)]));
  const served = [...units].filter(([column]) => {
    const use = uses.get(column);
    return use?.as === "unclear" || (use?.as === "quantity" && use.unitColumn !== undefined);
  });
  for (const [unit, pairs] of groupBy(served, ([, unit]) => unit))
    uses.set(unit, skip(`the unit of ${pairs.map(([{ header }]) => header).join(", ")}`));
  settleRelations(table, uses, naming?.type);
  return { table, key, naming, subject, uses };
}

/** A relation whose tails are entities in one table has no categories in another, unless the config says so. */
export function agreeOnEntities(plans: readonly Plan[]): void {
  const uses = plans.flatMap((plan) => [...plan.uses]);
  const relations = new Set(uses.flatMap(([, use]) => (use.as === "entity" ? use.relation : [])));
  for (const [{ settings }, use] of uses)
    if (use.as === "category" && !settings.as && relations.has(use.relation))
      Object.assign(use, { as: "entity", reason: "names, as in another table" });
}

export function reportOf({ table, naming, subject, uses }: Plan): ColumnReport[] {
  return [...uses].map(([column, use]) => ({
    table: table.name,
    column: column.header,
    as: use.as,
    reason: use.reason,
    ...("relation" in use && column !== subject?.column && { relation: use.relation }),
    ...("unit" in use && use.unit && { unit: use.unit }),
    ...("link" in use && { target: use.link.target.name }),
    ...(use.as === "name" && naming?.type && { type: naming.type }),
    ...(use.as === "name" && naming?.columns[1] && { part: naming.columns.indexOf(column) + 1 }),
  }));
}
