import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../base/errors.js";
import { type Row, type Table, takeStart } from "../base/formats/table.js";
import { someOf } from "../base/text.js";
import { headerFileOf, isHeaderFile, openGraphTable } from "./containers/graph-table.js";
import { sheetsIn } from "./containers/sheet.js";
import { readEdges } from "./edges/triple-table.js";
import { headerOf, usualColumns } from "./header.js";
import { readNodes, readNodeTable } from "./nodes/node-table.js";
import type { GraphReader, Reading } from "./reading.js";
import { shapeOf } from "./shape.js";
import { type OpenSheet, sortSheets } from "./sort-sheets.js";

const ROWS_TO_JUDGE_BY = 1000;
const WIDEST_TRIPLES = 4;

/** Triples show what they are only when their heads and relations recur, so a narrow table's sample is made longer. */
async function withLongerSample(table: Table): Promise<Table> {
  const { format, sample } = table;
  if (format !== "delimited" || sample[0]?.line === 0 || usualColumns(sample).length > WIDEST_TRIPLES) return table;
  // Rows that live long make V8 put all later ones in its old space, so they are kept only where they are needed.
  if (["edges", "triples"].includes(shapeOf(table, headerOf(table), false))) return table;
  async function* after(start: Row[][], rest: Table["rows"]) {
    yield* start;
    yield* rest;
  }
  const batches = after([], table.rows);
  const start = await takeStart(batches, ROWS_TO_JUDGE_BY);
  return { ...table, sample: start.slice(0, ROWS_TO_JUDGE_BY), rows: after([start], batches) };
}

/** Opens each table of each file. A file that only holds another's header is opened with that one. */
async function openSheets(paths: readonly string[], reading: Reading): Promise<OpenSheet[]> {
  const headerFiles = paths.some(isHeaderFile) ? paths.map((path) => !isHeaderFile(path) && headerFileOf(path)) : [];
  const opened: OpenSheet[] = [];
  for (const [at, path] of paths.entries()) {
    if (headerFiles.some((file) => file && resolve(file) === resolve(path))) continue;
    const headerFile = headerFiles[at];
    for (const own of await sheetsIn(path, reading)) {
      const sheet = headerFile ? { ...own, open: () => openGraphTable(path, reading, headerFile) } : own;
      opened.push({ sheet, table: await withLongerSample(await sheet.open()) });
    }
  }
  return opened;
}

/** Tables of facts, the node tables among them, which are read first, and wide tables. */
export const tables: GraphReader = {
  recognises: ({ isFolder }) => !isFolder,
  async read(paths, reading) {
    const isAlone = reading.rows === 0;
    const sheets = await openSheets(paths, reading);
    const { nodes, edges, wide } = sortSheets(sheets, reading, isAlone);
    if (nodes.length > 0 && edges.length + wide.length === 0 && isAlone) {
      throw new InputError(
        `${someOf(paths)}: found nodes but no edges. Add the table of facts or, if this is it, name its columns with --columns head=…,relation=…,tail=…. If each row is an entity with its values, name the rows with --entity COLUMN.`,
      );
    }
    for (const { sheet, table } of nodes)
      await readNodes(edges.some((other) => other.table === table) ? await sheet.open() : table, reading);
    if (nodes.length === 0 && !reading.nodes)
      for (const { sheet, plan } of edges)
        if (plan.nodeFile && resolve(plan.nodeFile) !== resolve(sheet.file) && existsSync(plan.nodeFile))
          await readNodeTable(plan.nodeFile, reading);
    for (const { table, plan } of edges) await readEdges(table, plan, reading);
    if (wide.length > 0) await (await import("./wide/read-wide.js")).readWideTables(wide, reading);
  },
};
