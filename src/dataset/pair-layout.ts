import { InputError } from "../base/errors.js";
import {
  type ColumnChoice,
  cellAt,
  findHeader,
  type Layout,
  locateColumns,
  parseNumber,
  parseTruth,
} from "../base/formats/columns.js";
import { placeOfRow } from "../base/formats/records.js";
import { commonest, type Row, type Table } from "../base/formats/table.js";
import { foldLabel } from "../base/text.js";
import type { PairTask } from "./pair-task.js";

const sides = (digit: number, letter: string, ...others: string[]) => [
  ...["sentence", "text", "response", "question", "statement", "sent", "string", "s", "q"].flatMap((stem) => [
    stem + digit,
    stem + letter,
  ]),
  `${digit} string`,
  ...others,
];

// These include the names that ragas and DeepEval give their columns.
const REFERENCES = ["expected output", "ground truth", "reference answer", "gold answer"];
const PASSAGES = ["retrieved contexts", "retrieval context", "contexts"];
const QUESTIONS = ["question", "user input", "input", "query"];
const ANSWERS = ["answer", "response", "actual output"];

export const PAIR_COLUMNS = {
  sentence1: [
    ...sides(1, "a", "premise", "reference", ...REFERENCES, ...PASSAGES),
    ...["query", "anchor", "first", "left", "question", "context", "passage"],
  ],
  sentence2: sides(
    2,
    "b",
    "hypothesis",
    "candidate",
    "prediction",
    "positive",
    "second",
    "right",
    "answer",
    "sentence",
    "passage",
    "claim",
    ...ANSWERS,
  ),
  label: [
    "label",
    "labels",
    "quality",
    "is duplicate",
    "gold label",
    "is paraphrase",
    "similar",
    "relevance",
    "similarity",
    "similarity score",
    "relatedness score",
    "score",
    "gold",
  ],
  id: ["id", "pair id", "idx", "index", "uid"],
  group: ["group", "group id"],
  query: ["query id", "qid"],
  question: QUESTIONS,
  context: [...PASSAGES, "context", "reference contexts"],
};

export type PairLayout = Layout<keyof typeof PAIR_COLUMNS> & { width: number };

const isProse = (cell: string) => /\p{L}\S*\s+\S/u.test(cell) || /\p{Lo}{4}/u.test(cell);
const isLabelLike = (cell: string) => parseTruth(cell) !== undefined || !Number.isNaN(parseNumber(cell));

/** Without a header: the only two columns of prose, and the label if just one column could be it. */
function guessPositions(rows: readonly Row[], width: number): PairLayout["positions"] | undefined {
  const columns = Array.from({ length: width }, (_, position) => rows.map((row) => cellAt(row, position)));
  const where = (test: (cells: string[]) => boolean) =>
    [...columns.keys()].filter((position) => test(columns[position]));
  const prose = width === 2 ? [0, 1] : where((cells) => 2 * cells.filter(isProse).length > cells.length);
  if (prose.length !== 2) return undefined;
  const isCounter = (cells: string[]) =>
    cells.length > 2 && cells.every((cell) => /^\d+$/.test(cell)) && new Set(cells).size === cells.length;
  const labels = where(
    (cells) =>
      cells.every(isLabelLike) && !isCounter(cells) && cells.every((cell) => !(Math.abs(parseNumber(cell)) > 100)),
  );
  const words = where(
    (cells) =>
      cells.every((cell) => /^[\p{L}_-]+$/u.test(cell)) &&
      new Set(cells).size > 1 &&
      new Set(cells).size <= Math.min(5, cells.length / 2),
  );
  const candidates = (labels.length > 0 ? labels : words).filter((position) => !prose.includes(position));
  return { sentence1: prose[0], sentence2: prose[1], label: candidates.length === 1 ? candidates[0] : undefined };
}

/** Whether the first row reads like names for the columns below it. */
function headsColumns([first, ...rest]: readonly Row[]): boolean {
  if (Object.keys(locateColumns(first.cells, PAIR_COLUMNS)).length > 0) return true;
  const changesKind = (cell: string, position: number) =>
    !isLabelLike(cell) && rest.every((row) => isLabelLike(cellAt(row, position)));
  return (
    rest.length > 0 &&
    (first.cells.some(changesKind) || (!first.cells.some(isProse) && rest.every((row) => row.cells.some(isProse))))
  );
}

/** Without a reference, which DeepEval saves as an empty column, an answer is set against its context or its question. */
function namedLayout(table: Table, choice: ColumnChoice) {
  const named = findHeader(table, PAIR_COLUMNS, ["sentence1", "sentence2"], choice);
  if (named) {
    const { sentence1, context, ...others } = named.positions;
    const isEmpty = (position?: number) => table.sample.every((row) => row === named.header || !cellAt(row, position));
    const lacksReference = !("sentence1" in choice) && isEmpty(sentence1) && !isEmpty(context);
    return lacksReference ? { ...named, positions: { ...others, sentence1: context } } : named;
  }
  const asking =
    findHeader(table, PAIR_COLUMNS, ["question", "sentence2"], choice) ??
    findHeader(table, { ...PAIR_COLUMNS, sentence1: [], sentence2: REFERENCES }, ["question", "sentence2"], choice);
  return asking && { ...asking, positions: { ...asking.positions, sentence1: asking.positions.question } };
}

/** What a file's columns say that its rows are. */
export function meaningOf({ header, positions }: PairLayout): { task: PairTask; startsWithQuestion: boolean } {
  const isAmong = (names: readonly string[], cell = "") => names.map(foldLabel).includes(foldLabel(cell));
  const [first, second] = [positions.sentence1, positions.sentence2].map((position) => header?.cells[position ?? -1]);
  if (positions.question === positions.sentence1 || (isAmong(QUESTIONS, first) && isAmong(ANSWERS, second)))
    return { task: "pairs", startsWithQuestion: true };
  const hasClaims =
    isAmong(PAIR_COLUMNS.context, first) ||
    isAmong(["claim"], second) ||
    header?.cells.some((cell) => isAmong(["claim type"], cell));
  const hasAnswers = positions.question !== undefined || isAmong(REFERENCES, first);
  return { task: hasClaims ? "claims" : hasAnswers ? "answers" : "pairs", startsWithQuestion: false };
}

export function pairLayout(table: Table, choice: ColumnChoice = {}): PairLayout {
  if (table.sample.length === 0)
    throw new InputError(`${table.path}: the file is empty. Give rows of two statements and a label.`);
  const width = commonest(table.sample.map(({ cells }) => cells.length));
  const body = table.sample.filter(({ cells }) => cells.length === width);
  const hasHeader = table.format !== "delimited" || headsColumns(body);
  const named = namedLayout(table, choice);
  const isByPosition = [choice.sentence1 ?? choice.question, choice.sentence2].every((column) =>
    /^\d+$/.test(String(column)),
  );
  if (named && isByPosition && !hasHeader) return { positions: named.positions, width };
  if (named) return { ...named, width: named.header.cells.length };
  const guessed = hasHeader ? undefined : guessPositions(body, width);
  if (guessed) return { positions: { ...guessed, ...locateColumns(body[0].cells, PAIR_COLUMNS, choice) }, width };
  const labels = body[0].cells.map((cell) => cell.trim().slice(0, 30));
  const found = locateColumns(body[0].cells, PAIR_COLUMNS, choice);
  const absent = Object.entries(choice).find(([role]) => !(role in found));
  const problem = absent
    ? `no column "${absent[1]}" for ${absent[0]}`
    : "cannot tell which columns hold the two statements";
  throw new InputError(
    `${placeOfRow(table, body[0].line)}: ${problem}. Columns: ${labels.join(", ")}.\nName them with --columns sentence1=NAME,sentence2=NAME,label=NAME, or by position from 1.`,
  );
}
