import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../base/errors.js";
import type { Table } from "../base/table.js";
import { someOf } from "../base/text.js";
import { firstFullRow, headerFileOf, isHeaderFile, openGraphTable } from "./containers/graph-table.js";
import { sheetsIn } from "./containers/sheet.js";
import { hasEnds, importFields } from "./edges/import-header.js";
import { readEdges } from "./edges/triple-table.js";
import { isNodeTable, nodeHeader, readNodes, readNodeTable } from "./nodes/node-table.js";
import type { GraphReader, Reading } from "./reading.js";
import { type OpenSheet, sortSheets } from "./sort-sheets.js";

/** KGX keeps the names for `x_edges.tsv` in `x_nodes.tsv`, and its edges mean nothing without them. */
async function readKgxNodes({ path, sample }: Table, reading: Reading): Promise<void> {
  const nodes = join(dirname(path), basename(path).replace(/edges(?=\.)/, "nodes"));
  const isKgx = sample.some(({ text }) => text.includes("biolink:"));
  if (isKgx && resolve(nodes) !== resolve(path) && existsSync(nodes)) await readNodeTable(nodes, reading);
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
      opened.push({ sheet, table: await sheet.open() });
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
    const { wide, rest } = sortSheets(sheets, reading, isAlone);
    const edgeTables: Table[] = [];
    let hasNodes = reading.nodes !== undefined;
    for (const { sheet, table } of rest) {
      const isChosen = reading.columns !== undefined && rest.length === 1;
      if (isChosen || !(isNodeTable(sheet.file) || nodeHeader(table))) edgeTables.push(table);
      else {
        hasNodes = true;
        await readNodes(table, reading);
        if (hasEnds(importFields(firstFullRow(table)?.cells ?? []))) edgeTables.push(await sheet.open());
      }
    }
    if (rest.length > 0 && edgeTables.length + wide.length === 0 && isAlone && !paths.some(isNodeTable)) {
      throw new InputError(
        `${someOf(paths)}: found nodes but no edges. Add the table of facts or, if this is it, name its columns with --columns head=…,relation=…,tail=…. If each row is an entity with its values, name the rows with --entity COLUMN.`,
      );
    }
    if (!hasNodes) for (const table of edgeTables) await readKgxNodes(table, reading);
    for (const table of edgeTables) await readEdges(table, reading);
    if (wide.length > 0) await (await import("./wide/read-wide.js")).readWideTables(wide, reading);
  },
};
