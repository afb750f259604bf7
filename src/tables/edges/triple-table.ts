import { basename } from "node:path";
import { increment } from "../../base/collections.js";
import { place } from "../../base/errors.js";
import { cellAt, parseTruth } from "../../base/formats/columns.js";
import { hasWidth, type Row, type Table } from "../../base/formats/table.js";
import { tidy } from "../../graph/knowledge-graph.js";
import { headerRepeats, skipTitles } from "../body.js";
import { plainTerm } from "../containers/cell-terms.js";
import { openGraphTable, recordOf } from "../containers/graph-table.js";
import { headerEvidence } from "../header.js";
import { forEachRow, type Reading } from "../reading.js";
import { saysTotal } from "../totals.js";
import { describeEdges, type EdgePlan, planEdges } from "./edge-plan.js";
import { type OwnLabels, ownLabels } from "./own-labels.js";
import { RowFacts } from "./row-facts.js";
import { isRdf } from "./table-names.js";

const MANY_LONE_RELATIONS = 15;
const FEWEST_TO_STAND_APART = 5;

export function holdsNegatives(file: string): boolean {
  return /_negatives\.\w+(\.gz)?$/.test(basename(file));
}

export async function readTripleTable(
  file: string,
  reading: Reading,
  relationNames?: ReadonlyMap<string, string>,
): Promise<void> {
  const table = await openGraphTable(file, reading);
  await readEdges(table, planEdges(table, reading), reading, relationNames);
}

/** Executes a plan. `relationNames` spells out abbreviated relations. */
export async function readEdges(
  table: Table,
  plan: EdgePlan,
  reading: Reading,
  relationNames?: ReadonlyMap<string, string>,
): Promise<void> {
  const { builder } = reading;
  const { header, width, head, relation, tail, nodeColumn, direction } = plan;
  const file = table.path;
  if (plan.warning) builder.warn(plan.warning);
  reading.rowNotes.push({ table: file, text: describeEdges(plan) });
  skipTitles(table, header, reading);
  const isNegative = holdsNegatives(file);
  const needed = Math.max(head.at, relation?.at ?? 0, tail.at) + 1;
  const repeatsHeader = headerRepeats(file, header);
  const relations = new Map<string, number>();
  const facts = new RowFacts(table, plan, reading, await labelsAhead(table, plan, reading));
  await forEachRow(table, header, reading, (row) => {
    if (cellAt(row, nodeColumn) !== "" || (nodeColumn !== undefined && cellAt(row, head.at) === "")) return;
    const source = { file, line: row.line };
    const negated = isNegated(row, plan, table);
    if (saysTotal(row)) builder.skip("a row of totals", source);
    else if (!hasWidth(row, needed, width)) builder.malformed(`${row.cells.length} cells instead of ${width}`, source);
    else if (repeatsHeader(row)) builder.skip("repeats the header", source);
    else if (isNegative) builder.skip("in a file of false facts", source);
    else if (negated === undefined) builder.malformed("a negation mark that is neither true nor false", source);
    else if (negated) builder.skip("marked as negated", source);
    else {
      const label = tidy(plainTerm(cellAt(row, relation?.at))) || (plan.fixedRelation ?? "");
      if (!header) increment(relations, label);
      if (cellAt(row, direction).toLowerCase() === "undirected") builder.undirected(source);
      facts.add(row, relationNames?.get(label) ?? label, source);
    }
  });
  facts.finish();
  const doubt = header ? undefined : doubtWithoutHeader(table, plan, relations);
  if (doubt) builder.warn(doubt);
}

/** A label may stand below the facts that need it, so a file of RDF triples is read twice. */
async function labelsAhead(table: Table, plan: EdgePlan, reading: Reading): Promise<OwnLabels | undefined> {
  const term = (row: Row, at?: number) => plainTerm(cellAt(row, at));
  if (plan.usesIds || !table.sample.some((row) => isRdf(term(row, plan.head.at), term(row, plan.relation?.at)))) return;
  const isSheet = table.format === "workbook" || table.format === "sqlite";
  const again = isSheet ? { ...table, rows: [table.sample] } : await openGraphTable(table.path, reading);
  return ownLabels(again, plan, reading.language);
}

/** Nothing if the row's mark is unclear. */
function isNegated(row: Row, { negated, negationWords }: EdgePlan, { format }: Table): boolean | undefined {
  // A rare key may first appear after the records that the columns were taken from.
  const isLate = negated === undefined && format !== "delimited" && row.text.includes('"negated"');
  const mark = isLate ? String(recordOf(row).negated ?? "") : cellAt(row, negated);
  if (mark === "") return false;
  return negationWords?.find(([word]) => mark.toLowerCase().includes(word))?.[1] ?? parseTruth(mark);
}

/** Without a header, the columns' order and the first row's meaning are guesses. */
function doubtWithoutHeader(table: Table, { relation }: EdgePlan, counts: Map<string, number>): string | undefined {
  const { path, sample } = table;
  const [first] = sample;
  const advice = "If it is a header, name its columns with --columns.";
  if (!relation) return `${place(path, first.line)} was read as an edge. ${advice}`;
  const lone = [...counts.values()].filter((count) => count === 1).length;
  if (lone > MANY_LONE_RELATIONS && lone > counts.size / 3)
    return `${path}: ${lone} relations occur only once. If the columns are in another order, give it with --columns, as in head=1,tail=2,relation=3.`;
  const own = tidy(cellAt(first, relation.at));
  const standsApart =
    counts.get(own) === 1 && sample.length >= FEWEST_TO_STAND_APART && headerEvidence(table, first) !== "data";
  return standsApart
    ? `${place(path, first.line)} was read as a fact, but no other row has the relation "${own}". ${advice}`
    : undefined;
}
