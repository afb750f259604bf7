import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, place } from "../base/errors.js";
import { readLines } from "../base/files/text-file.js";
import { type Row, SAMPLE_LINES } from "../base/formats/table.js";
import type { EdgePlan } from "../tables/edges/edge-plan.js";
import { readEdges } from "../tables/edges/triple-table.js";
import { filesIn, type GraphReader, oneByOne, type Reading } from "../tables/reading.js";

const SPLIT_FILE = /^(train|valid|test)2id\.txt$/;
const HEADER: Row = { line: 0, text: "", cells: ["head", "relation", "tail"] };
const PLAN: EdgePlan = { header: HEADER, width: 3, head: { at: 0 }, relation: { at: 1 }, tail: { at: 2 } };

const folderOf = (path: string) => (SPLIT_FILE.test(basename(path)) ? dirname(path) : path);

/** The lines of a file, without the first if it only counts the others. */
async function entriesOf(file: string, reading: Reading) {
  const entries: { line: number; text: string }[] = [];
  for await (const lines of readLines(file, reading))
    for (const { line, text } of lines) if (text.trim() !== "") entries.push({ line, text: text.trim() });
  if (!/^\d+$/.test(entries[0]?.text ?? "")) return entries;
  const [{ text: count }, ...rest] = entries;
  if (Number(count) !== rest.length) reading.warn(`${file} announces ${count} rows, but has ${rest.length}.`);
  return rest;
}

async function namesById(file: string, reading: Reading): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const { line, text } of await entriesOf(file, reading)) {
    const [, name, id] = /^(.+)\s(\d+)$/s.exec(text) ?? [];
    if (!id) throw new InputError(`${place(file, line)}: expected a name and then its number, as OpenKE lists them.`);
    names.set(id, name);
  }
  return names;
}

/** OpenKE's rows are the numbers of head, tail and relation, in that order. */
export const openke: GraphReader = {
  recognises: ({ path }) =>
    ["entity2id.txt", "relation2id.txt", "train2id.txt"].every((name) => existsSync(join(folderOf(path), name))),
  read: oneByOne(async (path, reading) => {
    const folder = folderOf(path);
    const entities = await namesById(join(folder, "entity2id.txt"), reading);
    const relations = await namesById(join(folder, "relation2id.txt"), reading);
    for (const file of folder === path ? filesIn(folder, SPLIT_FILE) : [path]) {
      const rows: Row[] = [];
      for (const { line, text } of await entriesOf(file, reading)) {
        const [head, tail, relation] = text.split(/\s+/);
        const cells = [entities.get(head) ?? "", relations.get(relation) ?? "", entities.get(tail) ?? ""];
        if (cells.includes("")) reading.builder.malformed("a number without a name", { file, line });
        else rows.push({ line, text, cells });
      }
      await readEdges(
        { path: file, format: "delimited", sample: rows.slice(0, SAMPLE_LINES), rows: [rows] },
        PLAN,
        reading,
      );
    }
  }),
};
