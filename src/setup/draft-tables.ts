import { Document, YAMLMap } from "yaml";
import { groupBy } from "../base/collections.js";
import type { ReadSettings } from "../tables/read-options.js";
import type { ColumnSettings, TableSettings } from "../tables/wide/options.js";
import type { ColumnReport } from "../tables/wide/report.js";

const INTRODUCTION = `
# What became of each column. \`as\` is quantity, date, category, flag, entity, link or skip. A column may also have
# a unit, a relation, the table that it links to, dates (day-first or month-first) and decimal ("." or ",").
`;

function columnSettings({ as, relation, unit, target }: ColumnReport, given?: ColumnSettings | string) {
  if (as === "skip") return as;
  const { dates, firstYear, decimal } = typeof given === "object" ? given : {};
  return { as: as === "unclear" ? undefined : as, relation, unit, table: target, dates, firstYear, decimal };
}

function tableNode(document: Document, reports: readonly ColumnReport[], given: TableSettings = {}) {
  const names = reports.filter(({ as }) => as === "name");
  const columns = new YAMLMap();
  for (const report of reports) {
    if (report.as === "name" || report.column === "") continue;
    const node = document.createNode(columnSettings(report, given.columns?.[report.column]), { flow: true });
    node.comment = ` ${report.reason}`;
    columns.set(report.column, node);
  }
  const headers = names.toSorted((first, second) => (first.part ?? 0) - (second.part ?? 0)).map(({ column }) => column);
  const entity = headers.length > 1 ? document.createNode(headers, { flow: true }) : headers[0];
  return { entity, type: names[0]?.type, columns };
}

/** The `tables` part of a config, with which wide tables are read as the reports say that they were. */
export function draftTables(reports: readonly ColumnReport[], given: ReadSettings["tables"] = {}): string {
  const document = new Document();
  const tables = new Map<string, unknown>(Object.entries(given));
  for (const [name, own] of groupBy(reports, ({ table }) => table)) {
    const settings = Object.hasOwn(given, name) ? given[name] : undefined;
    tables.set(name, tableNode(document, own, settings === "skip" ? undefined : settings));
  }
  if (tables.size === 0) return "";
  document.contents = document.createNode({ tables });
  return INTRODUCTION + document.toString({ lineWidth: 0 });
}
