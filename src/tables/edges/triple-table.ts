import { basename } from "node:path";
import { increment, tally } from "../../base/collections.js";
import { cellAt, parseTruth } from "../../base/columns.js";
import { InputError, place } from "../../base/errors.js";
import { hasWidth, type Row, type Table } from "../../base/table.js";
import type { Warn } from "../../base/text-file.js";
import { tidy } from "../../graph/knowledge-graph.js";
import { plainTerm } from "../containers/cell-terms.js";
import { openGraphTable, recordOf } from "../containers/graph-table.js";
import { forEachRow, type Reading } from "../reading.js";
import { saysTotal } from "../totals.js";
import { type EdgeLayout, edgeLayout } from "./edge-layout.js";
import { type OwnLabels, ownLabels } from "./own-labels.js";
import { RowFacts } from "./row-facts.js";
import { headerRepeats } from "./stray-rows.js";
import { isRdf } from "./table-names.js";

const ROWS_TO_JUDGE_BY = 30;

export function holdsNegatives(file: string): boolean {
  return /_negatives\.\w+(\.gz)?$/.test(basename(file));
}

/** GloBI marks a denial either as `isNegated` or by an argument type that refutes. */
function isNegated(cell: string): boolean | undefined {
  if (cell === "" || /support/i.test(cell)) return false;
  return /refute/i.test(cell) || parseTruth(cell);
}

export async function readTripleTable(
  file: string,
  reading: Reading,
  relationNames?: ReadonlyMap<string, string>,
): Promise<void> {
  await readEdges(await openGraphTable(file, reading), reading, relationNames);
}

/** `relationNames` spells out abbreviated relations. */
export async function readEdges(
  table: Table,
  reading: Reading,
  relationNames?: ReadonlyMap<string, string>,
): Promise<void> {
  const { builder } = reading;
  const file = table.path;
  if (table.sample.length === 0)
    throw new InputError(`${file}: the file is empty. Give rows of head, relation and tail.`);
  const layout = edgeLayout(table, reading);
  const { header, positions, width, spaces, guess } = layout;
  if (guess) builder.warn(guess);
  for (const { line } of table.sample) if (line < (header?.line ?? 0)) builder.skip("above the header", { file, line });
  const isNegative = holdsNegatives(file);
  const needed = Math.max(positions.head ?? 0, positions.relation ?? 0, positions.tail ?? 0) + 1;
  const repeatsHeader = headerRepeats(file, header);
  const nodeAt = spaces && header?.cells.includes("_labels") ? header.cells.indexOf("_id") : undefined;
  // A rare key may first appear after the records that the columns were taken from.
  const hasLateMarks = table.format !== "delimited" && positions.negated === undefined;
  const directionAt = header?.cells.findIndex((cell) => /^(type|direction)$/i.test(cell.trim())) ?? -1;
  const relations = new Map<string, number>();
  const facts = new RowFacts(table, layout, reading, await labelsAhead(table, layout, reading));
  await forEachRow(table, header, reading, (row) => {
    if (nodeAt !== undefined && cellAt(row, nodeAt) !== "") return;
    const source = { file, line: row.line };
    const negated = isNegated(hasLateMarks ? lateMark(row) : cellAt(row, positions.negated));
    if (saysTotal(row)) builder.skip("a row of totals", source);
    else if (!hasWidth(row, needed, width)) builder.malformed(`${row.cells.length} cells instead of ${width}`, source);
    else if (repeatsHeader(row)) builder.skip("repeats the header", source);
    else if (isNegative) builder.skip("in a file of false facts", source);
    else if (negated === undefined) builder.malformed("a negation mark that is neither true nor false", source);
    else if (negated) builder.skip("marked as negated", source);
    else {
      const label = tidy(plainTerm(cellAt(row, positions.relation))) || (reading.relation ?? layout.relation ?? "");
      increment(relations, label);
      if (directionAt >= 0 && /^undirected$/i.test(cellAt(row, directionAt))) builder.undirected(source);
      facts.add(row, relationNames?.get(label) ?? label, source);
    }
  });
  facts.finish();
  if (!header) warnOfGuesses(table, positions.relation, relations, builder.warn);
}

/** A label may stand below the facts that need it, so a file of RDF triples is read twice. */
async function labelsAhead(table: Table, layout: EdgeLayout, reading: Reading): Promise<OwnLabels | undefined> {
  const { head, relation } = layout.positions;
  const isSheet = table.format === "workbook" || table.format === "sqlite";
  const isLinked = table.sample.some((row) => isRdf(plainTerm(cellAt(row, head)), plainTerm(cellAt(row, relation))));
  if (!isLinked || layout.spaces) return undefined;
  const again = isSheet ? { ...table, rows: [table.sample] } : await openGraphTable(table.path, reading);
  return ownLabels(again, layout, reading.language);
}

function lateMark(row: Row): string {
  const mark = row.text.includes('"negated"') ? (recordOf(row).negated ?? "") : "";
  return typeof mark === "string" ? mark : JSON.stringify(mark);
}

/** Whether the first row shares no cell with the others, though they each share some. */
function standsApart(rows: readonly Row[]): boolean {
  const counts = tally(rows.flatMap(({ cells }) => cells));
  const [isFirstTied, ...areTied] = rows.map(({ cells }) => cells.some((cell) => counts.get(cell) !== 1));
  return !isFirstTied && areTied.length >= 4 && areTied.every(Boolean);
}

/** Without a header, the columns' order and the first row's meaning are guesses. */
function warnOfGuesses(table: Table, relationAt: number | undefined, relations: Map<string, number>, warn: Warn) {
  const { path: file, sample } = table;
  if (relationAt === undefined) {
    warn(`${place(file, sample[0].line)} was read as an edge. If it is a header, name its columns with --columns.`);
    return;
  }
  const [first] = sample;
  const relationOfFirst = tidy(cellAt(first, relationAt));
  const lone = [...relations.values()].filter((count) => count === 1).length;
  if (lone > ROWS_TO_JUDGE_BY / 2 && lone > relations.size / 3) {
    warn(
      `${file}: ${lone} relations occur only once. If the columns are in another order, give it with --columns, as in head=1,tail=2,relation=3.`,
    );
  } else if (relations.get(relationOfFirst) === 1 && (sample.length >= ROWS_TO_JUDGE_BY || standsApart(sample))) {
    warn(
      `${place(file, first.line)} was read as a fact, but no other row has the relation "${relationOfFirst}". If it is a header, name its columns with --columns.`,
    );
  }
}
