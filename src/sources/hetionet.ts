import { statSync } from "node:fs";
import { dirname } from "node:path";
import { cellAt, findHeader } from "../base/formats/columns.js";
import { openTable } from "../base/formats/table.js";
import { readTripleTable } from "../tables/edges/triple-table.js";
import { readNodeTable } from "../tables/nodes/node-table.js";
import { filesIn, forEachRow, type GraphReader, oneByOne, type Reading } from "../tables/reading.js";

const EDGES = /edges.*\.sif(\.gz)?$/;
const NODES = /nodes\.tsv(\.gz)?$/;
const METAEDGES = /metaedges\.tsv(\.gz)?$/;

async function readRelationNames(folder: string, reading: Reading): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const file of filesIn(folder, METAEDGES)) {
    const table = await openTable(file, reading);
    const layout = findHeader(table, { name: ["metaedge"], short: ["abbreviation"] }, ["name", "short"]);
    if (!layout) continue;
    await forEachRow(table, layout.header, reading, (row) => {
      names.set(cellAt(row, layout.positions.short), cellAt(row, layout.positions.name));
    });
  }
  return names;
}

export const hetionet: GraphReader = {
  recognises: ({ path, isFolder }) =>
    isFolder ? filesIn(path, EDGES).length > 0 : EDGES.test(path) || METAEDGES.test(path),
  read: oneByOne(async (path, reading) => {
    // The list of relations is read along with the edges beside it.
    if (METAEDGES.test(path)) return;
    const isFolder = statSync(path).isDirectory();
    const folder = isFolder ? path : dirname(path);
    for (const file of filesIn(folder, NODES)) await readNodeTable(file, reading);
    const names = await readRelationNames(folder, reading);
    for (const file of isFolder ? filesIn(folder, EDGES) : [path]) await readTripleTable(file, reading, names);
  }),
};
