import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../base/errors.js";
import type { Decoding } from "../base/files/text-file.js";
import { cellAt, findHeader } from "../base/formats/columns.js";
import { openRecords } from "../base/formats/records.js";
import { checkIn, type Watch } from "../base/progress.js";
import { counted, someOf } from "../base/text.js";
import type { RankingFile } from "./ranking-file.js";

const TEXT_COLUMNS = { id: ["_id", "id"], title: ["title"], text: ["text"] };

/** The folder that holds a BEIR data set's judgements, one file for each split. Undefined for any other folder. */
export function qrelsFolderIn(folder: string): string | undefined {
  const qrels = join(folder, "qrels");
  return existsSync(join(qrels, "test.tsv")) || existsSync(join(qrels, "dev.tsv")) ? qrels : undefined;
}

/** Streams queries.jsonl or corpus.jsonl, and keeps only the texts that are asked for. */
async function textsOf(ids: readonly string[], path: string, options: Watch & Decoding): Promise<string[]> {
  const table = await openRecords(path, options);
  const layout = findHeader(table, TEXT_COLUMNS, ["id", "text"]);
  if (!layout) throw new InputError(`${path}: expected rows with _id and text.`);
  const { header, positions } = layout;
  const wanted = new Set(ids);
  const texts = new Map<string, string>();
  for await (const rows of table.rows) {
    for (const row of rows) {
      const id = cellAt(row, positions.id);
      if (row.line > header.line && wanted.has(id))
        texts.set(id, `${cellAt(row, positions.title)} ${cellAt(row, positions.text)}`.trim());
    }
    await checkIn(options, { stage: "Reading texts", done: texts.size, total: wanted.size });
  }
  const missing = [...wanted].filter((id) => !texts.has(id)).map((id) => `"${id}"`);
  if (missing.length > 0)
    throw new InputError(
      `${path} lacks ${counted(missing.length, "judged id")}: ${someOf(missing)}. Add them, or take their rows out of the qrels.`,
    );
  return ids.map((id) => texts.get(id) ?? "");
}

/** A BEIR folder's judgements with their texts. They stay as they are if the folder has no texts. */
export async function withBeirTexts(qrels: RankingFile, options: Watch & Decoding): Promise<RankingFile> {
  const [queries, corpus] = ["queries", "corpus"].map((name) =>
    [".jsonl", ".jsonl.gz"].map((ending) => join(dirname(qrels.path), "..", name + ending)).find(existsSync),
  );
  if (!queries || !corpus) return qrels;
  return {
    ...qrels,
    hasText: true,
    queries: await textsOf(qrels.queryIds, queries, options),
    candidates: await textsOf(qrels.candidateIds, corpus, options),
  };
}
