import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cellAt } from "../base/formats/columns.js";
import { openTable } from "../base/formats/table.js";
import { readTripleTable } from "../tables/edges/triple-table.js";
import { filesIn, forEachRow, type GraphReader, oneByOne, SPLIT_FILE } from "../tables/reading.js";
import { readIdTriples } from "./id-triples.js";

// Its ids are bare numbers, which another file's names could equal.
const ID_PREFIX = "entity2id:";

const folderOf = (path: string) => (SPLIT_FILE.test(basename(path)) ? dirname(path) : path);

export const findkg: GraphReader = {
  recognises: ({ path }) =>
    ["entity2id.txt", "relation2id.txt"].every((name) => existsSync(join(folderOf(path), name))),
  read: oneByOne(async (path, reading) => {
    const { builder } = reading;
    const folder = folderOf(path);
    const files = folder === path ? filesIn(folder, SPLIT_FILE) : [path];
    const relations = new Map<string, string>();
    await forEachRow(await openTable(join(folder, "relation2id.txt"), reading), undefined, reading, (row) => {
      relations.set(cellAt(row, 1), cellAt(row, 0));
    });
    // Other data sets ship the same two id lists, but write their facts with names.
    const [first] = files.length > 0 ? (await openTable(files[0], { encoding: reading.encoding })).sample : [];
    if (first && !first.cells.slice(0, 3).every((cell) => /^\d+$/.test(cell.trim()))) {
      for (const file of files) await readTripleTable(file, reading);
      return;
    }
    const file = join(folder, "entity2id.txt");
    await forEachRow(await openTable(file, reading), undefined, reading, (row) => {
      const entity = { id: ID_PREFIX + cellAt(row, 1), name: cellAt(row, 0), types: [cellAt(row, 2)] };
      if (entity.name) builder.describe(entity, { file, line: row.line });
    });
    for (const triples of files) await readIdTriples(triples, relations, ID_PREFIX, reading);
  }),
};
