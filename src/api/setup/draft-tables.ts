import { Document, YAMLMap } from "yaml";
import type { ReadSettings } from "../../tables/read-options.js";
import type { TableSettings } from "../../tables/wide/options.js";
import type { WidePlan } from "../../tables/wide/plan.js";
import { settingsOf } from "../../tables/wide/settings-of.js";

const INTRODUCTION = `
# How each table was read. A row is named by \`entity\`, with its \`qualifiers\` in brackets, and \`period\` says when
# its facts hold. A column's \`as\` is quantity, date, category, flag, entity, link or skip. It may also have a relation,
# unit, scale, round, codes, list, gaps, dates (day-first or month-first), decimal ("." or ",") or the table that it links to.
`;

function tableNode(document: Document, plan: WidePlan, given: TableSettings = {}) {
  const { row, columns } = settingsOf(plan);
  const nodes = new YAMLMap();
  for (const [at, { header, settings, reason }] of columns.entries()) {
    const own = given.columns && Object.hasOwn(given.columns, header) ? given.columns[header] : undefined;
    const merged = typeof own === "object" ? { ...settings, ...own } : settings;
    const isOpen = plan.columns[at].as === "unclear";
    if (header === "" || (Object.keys(merged).length === 0 && !isOpen)) continue;
    const node = document.createNode(merged.as === "skip" ? "skip" : merged, { flow: true });
    node.comment = ` ${reason}`;
    nodes.set(header, node);
  }
  const inLine = (value: unknown) => (Array.isArray(value) ? document.createNode(value, { flow: true }) : value);
  const keys = Object.entries({ ...row, variants: row.variants ?? given.variants, people: given.people });
  return { ...Object.fromEntries(keys.map(([key, value]) => [key, inLine(value)])), columns: nodes };
}

/** The `tables` part of a config, with which wide tables are read as their plans say. */
export function draftTables(plans: readonly WidePlan[], given: ReadSettings["tables"] = {}): string {
  const document = new Document();
  const tables = new Map<string, unknown>(Object.entries(given));
  for (const plan of plans) {
    const settings = Object.hasOwn(given, plan.table) ? given[plan.table] : undefined;
    tables.set(plan.table, tableNode(document, plan, settings === "skip" ? undefined : settings));
  }
  if (tables.size === 0) return "";
  document.contents = document.createNode({ tables });
  return INTRODUCTION + document.toString({ lineWidth: 0 });
}
