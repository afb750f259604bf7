import { z } from "zod";
import { InputError, place } from "../base/errors.js";
import { type Decoding, readLines, readStart } from "../base/files/text-file.js";
import { readJsonFile } from "../base/formats/json.js";
import { type Row, SAMPLE_LINES, type Table } from "../base/formats/table.js";

/** The field's files without a header, whose cells blanks keep apart. Each is told from its first line. */
const LINE_FORMATS = {
  /** SemEval's gold files and its prediction files look alike: the last cell is the truth or the run's verdict. */
  semeval: {
    pattern: /^\S+\s+\S+\s+[-+\d.]+\s+[-+\d.e]+\s+(true|false)$/i,
    columns: ["query_id", "candidate_id", "rank", "score", "relevant"],
  },
  qrels: {
    pattern: /^[^\s,]+\s+Q?[\d.]+\s+\S+\s+-?\d+$/i,
    columns: ["query_id", "iteration", "candidate_id", "relevance"],
  },
  run: {
    pattern: /^[^\s,{]+\s+Q?\d+\s+\S+\s+\d+\s+[-+\d.e]+\s+\S+$/i,
    columns: ["query_id", "iteration", "candidate_id", "rank", "score", "tag"],
  },
};

export type LineFormat = keyof typeof LINE_FORMATS;

/** Opens a SemEval .relevancy or prediction file, TREC qrels or a TREC run as a table. Undefined for any other file. */
export async function openLineFormat(
  path: string,
  decoding?: Decoding,
): Promise<(Table & { kind: LineFormat }) | undefined> {
  const first = (await readStart(path, decoding))
    .trimStart()
    .split(/[\r\n]/, 1)[0]
    .trim();
  const kind = (Object.keys(LINE_FORMATS) as LineFormat[]).find((name) => LINE_FORMATS[name].pattern.test(first));
  if (!kind) return undefined;
  const { columns } = LINE_FORMATS[kind];
  const rows: Row[] = [{ line: 0, text: "", cells: columns }];
  for await (const lines of readLines(path, decoding)) {
    for (const { line, text } of lines) {
      if (text.trim() === "") continue;
      const cells = text.trim().split(/\s+/);
      if (cells.length !== columns.length) {
        throw new InputError(
          `${place(path, line)}: expected ${columns.length} cells (${columns.join(", ")}), and found ${cells.length}. Is the file cut short, or does an id hold a blank?`,
        );
      }
      rows.push({ line, text, cells });
    }
  }
  return { path, kind, format: "delimited", sample: rows.slice(0, SAMPLE_LINES), rows: [rows] };
}

const scoresByQuery = z.record(z.string(), z.record(z.string(), z.number()));

/** Opens a run as BEIR, ranx and pytrec_eval save it: `{"query": {"document": score}}`. Undefined for any other file. */
export async function openJsonRun(path: string, decoding?: Decoding): Promise<(Table & { kind: "run" }) | undefined> {
  const start = await readStart(path, decoding);
  const isLines = /\}\s*\n\{/.test(start);
  if (isLines || !/^\s*\{\s*"[^"]*"\s*:\s*\{/.test(start)) return undefined;
  const run = scoresByQuery.safeParse(await readJsonFile(path, decoding)).data;
  // pandas writes a table in the same shape, with a column where a run has a query.
  if (!run || Object.keys(run).some((key) => /^(scores?|id)$/i.test(key))) return undefined;
  const scored = Object.entries(run).flatMap(([query, scores]) =>
    Object.entries(scores).map(([id, score]) => [query, id, String(score)]),
  );
  const rows = [["query_id", "candidate_id", "score"], ...scored].map(
    (cells, line): Row => ({ line, text: cells.join(), cells }),
  );
  return { path, kind: "run", format: "json", sample: rows.slice(0, SAMPLE_LINES), rows: [rows] };
}
