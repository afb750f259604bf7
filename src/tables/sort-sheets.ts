import { basename } from "node:path";
import { tally } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import type { Row, Table } from "../base/table.js";
import type { Sheet } from "./containers/sheet.js";
import { edgeLayout } from "./edges/edge-layout.js";
import { importFields } from "./edges/import-header.js";
import { filledCells, headerOf } from "./header.js";
import { isNodeTable, nodeHeader } from "./nodes/node-table.js";
import type { Reading } from "./reading.js";
import { settingsBySheet } from "./settings.js";
import { hasEdgeHeader, isPlainlyWide } from "./shape.js";
import type { WideSheet } from "./wide/survey.js";

export interface OpenSheet {
  sheet: Sheet;
  table: Table;
}

type Headed = OpenSheet & { header?: Row };

const NODE_FIELD = /^(id|name|label|title|types?|aliases|synonyms|article|plural)$/i;

/** Settings and ids go by a table's name, so two tables of one name get their files' names too. */
function withDistinctNames(sheets: readonly OpenSheet[]): OpenSheet[] {
  const counts = tally(sheets.map(({ sheet }) => sheet.name));
  return sheets.map(({ sheet, table }) => ({
    table,
    sheet: counts.get(sheet.name) === 1 ? sheet : { ...sheet, name: `${basename(sheet.file)}/${sheet.name}` },
  }));
}

function holdsEdges({ table }: Headed, reading: Reading): boolean {
  try {
    return table.sample.length > 0 && edgeLayout(table, reading) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Any three columns could be triples. Beside wide tables, they must look the part. */
function repeatsRelations({ sample }: Table): boolean {
  return new Set(sample.map((row) => filledCells(row)[1])).size <= sample.length / 2;
}

function shapeOf(headed: Headed, reading: Reading): "nodes" | "wide" | "other" {
  const { sheet, table, header } = headed;
  if (isNodeTable(sheet.file) || nodeHeader(table)) return "nodes";
  const isForEdges = reading.columns !== undefined || reading.relation !== undefined;
  if (!header || (isForEdges && holdsEdges(headed, reading))) return "other";
  const hasKeys = (sheet.foreignKeys?.length ?? 0) > 0 && !hasEdgeHeader(table, header);
  return hasKeys || isPlainlyWide(table, header) ? "wide" : "other";
}

/** Picks the wide tables. The `rest` are for the readers of triples and nodes. `isAlone` says that no other file has facts. */
export function sortSheets(sheets: readonly OpenSheet[], reading: Reading, isAlone: boolean) {
  const headed = withDistinctNames(sheets).map((open): Headed => ({ ...open, header: headerOf(open.table) }));
  const settings = settingsBySheet(headed, reading);
  const kept = headed.filter(({ sheet }) => settings.get(sheet) !== "skip");
  const isChosen = reading.columns !== undefined && kept.length === 1;
  const shapes = new Map(
    kept.map((one) => [one, settings.has(one.sheet) ? "wide" : isChosen ? "other" : shapeOf(one, reading)] as const),
  );
  const shaped = (shape: string) => kept.filter((one) => shapes.get(one) === shape);

  // A table with ids and names serves the edges, if there are any, and otherwise stands for itself.
  const [nodes, others] = [shaped("nodes"), shaped("other")];
  const hasWide = shaped("wide").length > 0;
  const hasEdges = ({ table, header }: Headed) => header !== undefined && hasEdgeHeader(table, header);
  const isExport = ({ header }: Headed) =>
    importFields(header?.cells ?? []).some(({ role }, at) => role && header?.cells[at] !== "_id");
  const hasValues = ({ header }: Headed) => header && filledCells(header).some((cell) => !NODE_FIELD.test(cell));
  const isGraph =
    !isAlone ||
    nodes.some(isExport) ||
    others.some((one) => hasEdges(one) || (!hasWide && holdsEdges(one, reading))) ||
    (others.length > 0 && nodes.some(({ sheet }) => isNodeTable(sheet.file)));
  if (!isGraph && (hasWide || nodes.some(hasValues))) for (const one of nodes) shapes.set(one, "wide");

  const wide = shaped("wide").map(({ sheet, table, header }): WideSheet => {
    if (!header) throw new InputError(`${table.path}: a wide table needs a header and at least two columns.`);
    const given = settings.get(sheet);
    return { sheet, table, header, settings: typeof given === "object" ? given : {} };
  });
  const rest = kept.filter((one) => {
    if (shapes.get(one) !== "other") return shapes.get(one) === "nodes";
    // Notes and summaries often lie beside the data.
    const isAside = wide.length > 0 || sheets.filter(({ sheet }) => sheet.file === one.sheet.file).length > 1;
    if (!isAside || hasEdges(one)) return true;
    if (holdsEdges(one, reading) && (wide.length === 0 || repeatsRelations(one.table))) return true;
    reading.warn(
      `Not read: ${one.table.path} has neither triples nor a plain header. To read it, give --entity TABLE.COLUMN.`,
    );
    return false;
  });
  return { wide, rest };
}
