import { getOrCreate } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { type Decoding, readStart } from "../base/files/text-file.js";
import {
  type ColumnChoice,
  cellAt,
  findHeader,
  locateColumns,
  parseNumber,
  parseTruth,
} from "../base/formats/columns.js";
import { nameOfSource, placeOfRow, type Source } from "../base/formats/records.js";
import { hasWidth, type Table } from "../base/formats/table.js";
import { checkIn, type Watch } from "../base/progress.js";
import { foldLabel, someOf } from "../base/text.js";
import { openDataset } from "./open-dataset.js";
import { PAIR_COLUMNS } from "./pair-layout.js";
import { openLineFormat } from "./run-formats.js";
import { GRADES, isSemEvalXml, type Subtask } from "./semeval-xml.js";

const RANKING_COLUMNS = {
  query_id: ["query id", "qid", "question id"],
  query: ["query", "question", "query text", "sentence1"],
  candidate_id: ["candidate id", "doc id", "docid", "docno", "corpus id", "passage id", "pid", "id"],
  candidate: ["candidate", "passage", "document", "answer", "text", "sentence", "sentence2"],
  relevance: ["relevance", "relevant", "label", "rel", "grade", "score"],
  rank: ["rank"],
};

/** A file of ranking rows, column by column. */
export interface RankingFile extends Pick<Table, "path" | "format"> {
  /** Whose format it is in: SemEval's XML or .relevancy, qrels (TREC's, or a table of judgements alone, as BEIR's), or plain rows. */
  origin: "semeval" | "trec" | "rows";
  /** False for files of judgements alone, whose queries and candidates are all "". */
  hasText: boolean;
  header: string[];
  lines: number[];
  queryIds: string[];
  queries: string[];
  candidateIds: string[];
  candidates: string[];
  /** Above 0 is relevant. */
  relevance: number[];
  /** The set's own order, lowest first, if it gives one. */
  ranks?: number[];
  /** The other columns that were asked for and found. */
  columns: Map<string, string[]>;
}

export interface RankingFileOptions extends Watch, Decoding {
  subtask?: Subtask;
  columns?: ColumnChoice;
  keep?: readonly string[];
}

function rankingLayout(table: Table, choice: ColumnChoice = {}) {
  const layout =
    findHeader(table, RANKING_COLUMNS, ["query_id", "query", "candidate", "relevance"], choice) ??
    findHeader(table, RANKING_COLUMNS, ["query_id", "candidate_id", "relevance"], choice) ??
    findHeader(
      table,
      { ...RANKING_COLUMNS, query: ["query", "question"] },
      ["query", "candidate", "relevance"],
      choice,
    );
  if (layout) return layout;
  const [first] = table.sample;
  if (!first)
    throw new InputError(`${table.path}: the file is empty. Give rows of a query, a candidate and its relevance.`);
  const { sentence1, sentence2, query } = locateColumns(first.cells, PAIR_COLUMNS);
  const pairs =
    sentence1 !== undefined && sentence2 !== undefined && query === undefined
      ? " If these are pairs, score them with `semkg evaluate`."
      : "";
  throw new InputError(
    `${placeOfRow(table, first.line)}: cannot tell which columns hold the query, the candidate and its relevance. Columns: ${first.cells.map((cell) => cell.slice(0, 30)).join(", ")}.\nName them with --columns query_id=NAME,query=NAME,candidate=NAME,relevance=NAME.${pairs}`,
  );
}

function gradeOf(cell: string): number {
  const grade = parseNumber(cell);
  return Number.isNaN(grade) ? Number(parseTruth(cell) ?? GRADES.get(cell)) : grade;
}

/**
 * Reads ranking rows in any table format, SemEval's XML or .relevancy files, or TREC qrels. Without ids, a query is
 * known by its text and a candidate by its row's number.
 */
export async function readRankingFile(source: Source, options: RankingFileOptions = {}): Promise<RankingFile> {
  const [path, isFile] = [nameOfSource(source), typeof source === "string"];
  const lined = isFile ? await openLineFormat(path, options) : undefined;
  if (lined?.kind === "run")
    throw new InputError(
      `${path} is a TREC run, which holds no judgements. Give it with --scores, and the qrels with --test.`,
    );
  const table = lined ?? (await openDataset(source, options));
  const { header, positions } = rankingLayout(table, options.columns);
  const kept = (options.keep ?? [])
    .map((name) => ({ name, position: header.cells.findIndex((cell) => foldLabel(cell) === foldLabel(name)) }))
    .filter(({ position }) => position >= 0);
  const isSemEval = lined ? lined.kind === "semeval" : isFile && isSemEvalXml(await readStart(path, options));
  const hasText = positions.query !== undefined && positions.candidate !== undefined;
  const isQrels = !hasText && positions.rank === undefined;
  const file: RankingFile = {
    path,
    format: table.format,
    origin: isSemEval ? "semeval" : isQrels ? "trec" : "rows",
    hasText,
    header: header.cells,
    lines: [],
    queryIds: [],
    queries: [],
    candidateIds: [],
    candidates: [],
    relevance: [],
    ranks: positions.rank === undefined ? undefined : [],
    columns: new Map(kept.map(({ name }) => [name, []])),
  };
  const needed = Math.max(...Object.values(positions)) + 1;
  const reworded = new Set<string>();
  const seen = new Map<string, { id: string; text: string; line: number; candidates: Map<string, number> }>();
  for await (const rows of table.rows) {
    for (const row of rows) {
      if (row.line <= header.line || row.text === header.text) continue;
      const fault = (problem: string) => new InputError(`${placeOfRow(table, row.line)}: ${problem}`);
      const shown = (position?: number) =>
        cellAt(row, position) ? `"${cellAt(row, position).slice(0, 40)}"` : "missing";
      if (!hasWidth(row, needed, header.cells.length))
        throw fault(
          `${row.cells.length} cells instead of ${header.cells.length}. Quote a text that holds the delimiter, or take the row out.`,
        );
      const [id, text] = [cellAt(row, positions.query_id ?? positions.query), cellAt(row, positions.query)];
      const candidateId =
        positions.candidate_id === undefined ? String(file.lines.length + 1) : cellAt(row, positions.candidate_id);
      if (id === "" || candidateId === "")
        throw fault(`the ${id ? "candidate" : "query"} has no id. Give every row one.`);
      const query = getOrCreate(seen, id, () => ({ id, text, line: row.line, candidates: new Map() }));
      // SemEval's own files word a few queries in two ways, so this is no error.
      if (query.text !== text) reworded.add(`"${id}"`);
      if (query.candidates.has(candidateId))
        throw fault(
          `query "${id}" already has the candidate "${candidateId}", on line ${query.candidates.get(candidateId)}. Take one out.`,
        );
      query.candidates.set(candidateId, row.line);
      const [grade, rank] = [gradeOf(cellAt(row, positions.relevance)), parseNumber(cellAt(row, positions.rank))];
      if (!Number.isFinite(grade))
        throw fault(
          `the relevance is ${shown(positions.relevance)}. Write a number, above 0 for relevant, or true or false.`,
        );
      if (file.ranks && !Number.isFinite(rank))
        throw fault(`the rank is ${shown(positions.rank)}. Give every row a number, or leave the column out.`);
      file.lines.push(row.line);
      file.queryIds.push(query.id);
      file.queries.push(query.text === text ? query.text : text);
      file.candidateIds.push(candidateId);
      file.candidates.push(cellAt(row, positions.candidate));
      file.relevance.push(grade);
      file.ranks?.push(rank);
      for (const { name, position } of kept) file.columns.get(name)?.push(cellAt(row, position));
    }
    await checkIn(options, { stage: "Reading candidates", done: file.lines.length });
  }
  if (file.lines.length === 0) throw new InputError(`${path}: the file has no candidates.`);
  if (reworded.size > 0 && !isSemEval)
    options.warn?.(
      `${path}: the rows of one query id differ in the query's text, for ${someOf([...reworded])}. Each row keeps its own.`,
    );
  return file;
}
