import { InputError } from "../base/errors.js";
import { cellAt, findHeader, type Positions, parseTruth } from "../base/formats/columns.js";
import { openRecords, placeOfRow } from "../base/formats/records.js";
import { hasWidth, type Row, type Table } from "../base/formats/table.js";
import { sha256 } from "../base/hash.js";
import { counted, someOf } from "../base/text.js";
import { openJsonRun, openLineFormat } from "../dataset/run-formats.js";
import { type Method, type Scored, unscored } from "../methods/method.js";
import { scoreOf } from "../methods/own/answer.js";
import { addReason, type Reasons } from "../methods/reason.js";
import { type MethodWarning, note } from "../methods/warnings.js";

const COLUMNS = {
  score: ["score", "scores", "similarity", "prediction", "verdict"],
  split: ["split"],
  reason: ["reason"],
};

/** The labels of the columns that name a task's rows and, if it takes them, of a run's own verdicts. */
export interface KeyColumns {
  id: readonly string[];
  queryId?: readonly string[];
  verdict?: readonly string[];
}

type Role = keyof KeyColumns | keyof typeof COLUMNS;

/** One row of a score file. `queryId` and `split` are "" where it gives none. */
export interface ScoreRow {
  line: number;
  split: string;
  queryId: string;
  id: string;
  score: number;
  reason?: string;
  verdict?: boolean;
}

function layoutOf(
  table: Table,
  { id, queryId = [], verdict = [] }: KeyColumns,
): { header?: Row; positions: Positions<Role> } {
  const named = findHeader(table, { queryId, id, ...COLUMNS, verdict }, ["id", "score"]);
  if (named) return named;
  const cells = table.sample[0]?.cells ?? [];
  const score = cells.length - 1;
  const hasQuery = cells.length === 3 && queryId.length > 0;
  if (table.format === "delimited" && (cells.length === 2 || hasQuery) && scoreOf(cells[score]) !== undefined)
    return { positions: { queryId: hasQuery ? 0 : undefined, id: score - 1, score } };
  const others = queryId.length > 0 ? ", unless it is a SemEval prediction file or a TREC run" : "";
  const found = cells.length > 0 ? `Columns: ${cells.join(", ")}` : "The file is empty";
  throw new InputError(`${table.path}: a score file needs the columns id and score${others}. ${found}.`);
}

async function* rowsOf(table: Table, keys: KeyColumns): AsyncGenerator<ScoreRow[]> {
  const { header, positions } = layoutOf(table, keys);
  const width = (header ?? table.sample[0]).cells.length;
  const parse = (row: Row): ScoreRow => {
    const fault = (problem: string) => new InputError(`${placeOfRow(table, row.line)}: ${problem}`);
    const cell = (role: Role) => cellAt(row, positions[role]);
    if (!hasWidth(row, Math.max(positions.id ?? 0, positions.score ?? 0) + 1, width))
      throw fault(
        `the row has ${counted(row.cells.length, "cell")}. Is the file cut short, or a decimal comma not in quotes?`,
      );
    const [score, verdict] = [scoreOf(cell("score")), parseTruth(cell("verdict"))];
    if (score === undefined)
      throw fault(`"${cell("score").slice(0, 40)}" is no score. Give a number, true, false or null.`);
    if (positions.verdict !== undefined && verdict === undefined)
      throw fault(`"${cell("verdict").slice(0, 40)}" is no verdict. Give true or false.`);
    return {
      line: row.line,
      split: cell("split"),
      queryId: cell("queryId"),
      id: cell("id"),
      score,
      reason: cell("reason"),
      verdict,
    };
  };
  for await (const rows of table.rows)
    yield rows.filter((row) => !header || (row.line > header.line && row.text !== header.text)).map(parse);
}

/** A score file, matched with a benchmark's rows. */
export interface ScoreFile {
  isTrecRun: boolean;
  scores: Float64Array;
  reasons?: Reasons;
  /** 1 where the file calls the row relevant. Absent if it gives no verdicts. */
  verdicts?: Uint8Array;
  /** 1 for each of the benchmark's rows that the file lacks. */
  absent: Uint8Array;
  /** The file's rows that match none of the benchmark's, and those that repeat an earlier one. */
  unknown: ScoreRow[];
  repeated: ScoreRow[];
  warnings: MethodWarning[];
}

/**
 * Reads a table of ids and scores or, where rows have queries, a SemEval prediction file or a TREC run.
 * `locate` gives a score's place among the benchmark's `count` rows.
 */
export async function readScoreFile(
  path: string,
  { keys, count, locate }: { keys: KeyColumns; count: number; locate(row: ScoreRow): number | "ignored" | undefined },
): Promise<ScoreFile> {
  const warnings: MethodWarning[] = [];
  const warn = (text: string) => warnings.push(note(text));
  const lined = keys.queryId && ((await openLineFormat(path, { warn })) ?? (await openJsonRun(path, { warn })));
  const file: ScoreFile = {
    isTrecRun: lined?.kind === "run",
    scores: unscored(count),
    absent: new Uint8Array(count).fill(1),
    unknown: [],
    repeated: [],
    warnings,
  };
  const unknownKeys = new Set<string>();
  for await (const rows of rowsOf(lined ?? (await openRecords(path, { warn })), keys)) {
    for (const row of rows) {
      const place = locate(row);
      if (place === "ignored") continue;
      if (place === undefined) {
        const key = `${row.queryId}\0${row.id}`;
        (unknownKeys.has(key) ? file.repeated : file.unknown).push(row);
        unknownKeys.add(key);
      } else if (!file.absent[place]) file.repeated.push(row);
      else {
        file.absent[place] = 0;
        file.scores[place] = row.score;
        addReason(file, place, row.reason);
        if (row.verdict === undefined) continue;
        file.verdicts ??= new Uint8Array(count);
        file.verdicts[place] = Number(row.verdict);
      }
    }
  }
  return file;
}

/** Refuses a file that does not hold each row once, so that a cut or stale one cannot pass. */
export function refuseMisfit(
  complaint: string,
  { missing, unknown, repeated }: Pick<ScoreFile, "unknown" | "repeated"> & { missing: readonly string[] },
  remedy: string,
): void {
  const withLine = ({ id, line }: ScoreRow) => `"${id}" (line ${line})`;
  const ids = {
    missing: missing.map((id) => `"${id}"`),
    unknown: unknown.map(withLine),
    repeated: repeated.map(withLine),
  };
  const problems = Object.entries(ids)
    .filter(([, found]) => found.length > 0)
    .map(([kind, found]) => `  ${counted(found.length, `${kind} id`)}: ${someOf(found)}`);
  if (problems.length > 0) throw new InputError([complaint, ...problems, remedy].join("\n"));
}

/** A method whose scores were computed elsewhere. `more` is whatever else its figures depend on. */
export function fixedMethod(name: string, scored: Scored, more: readonly (string | Uint8Array)[] = []): Method {
  const hash = sha256([new Uint8Array(scored.scores.buffer), ...more]);
  return { name, settings: `scores:${hash.slice(0, 12)}`, isFixed: true, score: async () => scored };
}
