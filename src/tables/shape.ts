import { groupBy } from "../base/collections.js";
import { cellAt, type Positions } from "../base/formats/columns.js";
import type { Row, Table } from "../base/formats/table.js";
import { foldLabel, wordSet } from "../base/text.js";
import { splitLabel } from "../base/words/label-words.js";
import { hasLetter, isValue, kindOf } from "./cell-kind.js";
import { isHeaderInOwnWords, presetOf } from "./edges/edge-plan.js";
import { directionColumn, mayNameRelations, namesRelations, rolesIn } from "./edges/edge-words.js";
import { casingOf, filledCells, type Header, headerEvidence, mostAre, rowsBelow, usualColumns } from "./header.js";
import { Profile } from "./profile.js";

/**
 * "edges" has a header that names the parts of a fact, and "triples" is told by its cells. A table that is "unclear"
 * has no plain header, and too few rows to show what it is.
 */
export type Shape = "edges" | "triples" | "wide" | "unclear";

/** With fewer rows, it tells nothing that cells do not recur. */
const FEWEST_TO_JUDGE = 4;
const MOST_REMARKS = 2;

// These words only break ties.
const EVERYDAY_ENDS = wordSet("from start");
const EDGE_DETAILS = wordSet("id key index weight score confidence type label");
const NAMING_WORDS = wordSet("name id title code column field variable");

interface Column {
  at: number;
  label: string;
  profile: Profile;
}

function columnsOf(table: Table, header: Row): Column[] {
  const rows = rowsBelow(table, header);
  return header.cells.map((cell, at) => {
    const profile = new Profile();
    for (const row of rows) profile.add(cellAt(row, at));
    profile.finish();
    return { at, label: cell.trim(), profile };
  });
}

const holds = ({ profile }: Column, test: (cell: string) => boolean) => mostAre(profile.cells(), test);
const holdsValues = (column: Column) => holds(column, isValue);
const recurs = ({ profile }: Column, most = 0.8) => profile.filled > 0 && profile.variety <= most;
const wordsOf = ({ label }: Column) => splitLabel(label).map((word) => word.toLowerCase());
const isCalledName = (column: Column) => NAMING_WORDS.has(wordsOf(column).at(-1) ?? "");

/** Relations are written as `treats`, `ACTED_IN` or `P31`, whereas categories and names are written as `Sales`. */
const isWrittenAsRelation = (cell: string) =>
  hasLetter(cell) && !isValue(cell) && (casingOf(cell) !== "capital" || cell.includes("_") || cell.includes(":"));

/** Whether a column holds a small set of relations. */
const holdsRelations = (column: Column) =>
  holds(column, isWrittenAsRelation) && (column.profile.filled < 3 * FEWEST_TO_JUDGE || recurs(column));

/** Whether the columns that a header calls the ends of an edge are that, and not two facts about a flight or a task. */
function linksEnds(columns: readonly Column[], roles: Positions<string>, hasNodes: boolean): boolean {
  const [head, tail, relation] = [roles.head, roles.tail, roles.relation].map((at) => columns[at ?? -1]);
  const isAmountOrTime = (cell: string) =>
    kindOf(cell) === "period" || (kindOf(cell) === "number" && !Number.isInteger(Number(cell)));
  if (holds(head, isAmountOrTime)) return false;
  if (hasNodes || (relation && namesRelations(relation.label))) return true;
  const hasRelations = relation !== undefined && holdsRelations(relation);
  if (holdsValues(tail) && !holdsValues(head) && !hasRelations) return false;

  const isEveryday = EVERYDAY_ENDS.has(foldLabel(head.label));
  const isDetail = (column: Column) =>
    (EDGE_DETAILS.has(foldLabel(column.label)) && (!isEveryday || !relation || hasRelations)) ||
    (!isEveryday && [head, tail, relation].some((part) => part && wordsOf(part)[0] === wordsOf(column)[0])) ||
    [head, tail, relation].some((part) => foldLabel(column.label) === foldLabel(`${part?.label} label`));
  const others = columns.filter(
    (column) =>
      column.label && column.profile.filled > 0 && !Object.values(roles).includes(column.at) && !isDetail(column),
  );
  if (others.length === 0) return true;
  const namesRows = (column: Column) => column.at < head.at && !recurs(column) && !holdsValues(column);
  if (others.some(namesRows)) return false;
  if (hasRelations && !isEveryday) return true;
  if (others.length > MOST_REMARKS || others.some(holdsValues) || (isEveryday && holdsValues(head))) return false;
  return relation ? hasRelations : others.some(holdsRelations) || (!isEveryday && others.length === 1);
}

/** Whether tails recur as heads, as they do in a graph. */
const leadsOn = (head: Column, tail: Column) => tail.profile.shareFoundIn(head.profile) >= 0.2 && !holdsValues(tail);

/** Whether the cells of three columns are facts: heads recur under several relations, with tails that differ by them. */
function holdsFacts(rows: readonly Row[], [head, relation, tail]: readonly Column[]): boolean {
  if (holdsValues(relation) || !recurs(relation)) return false;
  const isLinked = leadsOn(head, tail);
  if (!recurs(head)) return isLinked && holdsRelations(relation);
  const cellsBy = (key: Column, { at }: Column) =>
    [...groupBy(rows, (row) => cellAt(row, key.at)).values()].map((own) => own.map((row) => cellAt(row, at)));
  const tails = cellsBy(relation, tail).filter((cells) => cells.length > 1);
  const isMixed = tails.some((cells) => cells.every(isValue)) && tails.some((cells) => !cells.some(isValue));
  // A column that follows from the head is a category of it.
  const varies = cellsBy(head, relation).some((cells) => new Set(cells).size > 1);
  return (varies && isMixed) || (holdsRelations(relation) && !holdsValues(tail) && (varies || isLinked));
}

/** Whether three labels speak of relations or attributes, and the cells do not speak against that. */
function namesFacts(columns: readonly Column[]): boolean {
  const relation = columns.find(({ label }) => namesRelations(label)) ?? columns[1];
  const [head, tail] = columns.filter((column) => column !== relation);
  const isTelling = namesRelations(relation.label);
  if (!isTelling && !mayNameRelations(relation.label)) return false;
  if (wordsOf(tail).at(-1) === "value") return true;
  // In `name,relationship,age`, it is the last label that says what the numbers are.
  if (holdsValues(tail) && !holdsValues(head) && !(isTelling && recurs(head))) return false;
  return holdsRelations(relation) || (isTelling && (recurs(head) || !isCalledName(head)));
}

function shapeOfThree(table: Table, header: Header, columns: readonly Column[]): Shape {
  const evidence = headerEvidence(table, header);
  const [head, relation, tail] = columns;
  if ((evidence !== "data" || header.cells.some(namesRelations)) && namesFacts(columns)) return "edges";
  if (evidence === "data") return recurs(relation, 0.5) && !holdsValues(relation) ? "triples" : "unclear";
  const rows = rowsBelow(table, header);
  if (holdsFacts(rows, columns)) return "triples";
  if (evidence === "header") return header.text.startsWith("?") ? "edges" : "wide";
  if (isCalledName(head) || isCalledName(tail)) return "wide";
  if (rows.length < FEWEST_TO_JUDGE) return "unclear";
  if (recurs(head) && leadsOn(head, tail)) return "triples";
  const isWrittenAlike = new Set(columns.map(({ label }) => casingOf(label))).size === 1;
  const hasFewRows = rows.length < 2 * FEWEST_TO_JUDGE;
  const mayBeFact =
    holds(relation, isWrittenAsRelation) && (hasFewRows || !isWrittenAlike || relation.label.includes("_"));
  if (!mayBeFact) return "wide";
  return isHeaderInOwnWords(table, header) && !holdsRelations(relation) ? "wide" : "unclear";
}

/** What a table's rows are, to judge by its opening rows. `hasNodes` says that a node table was given with it. */
export function shapeOf(table: Table, header: Header | undefined, hasNodes: boolean): Shape {
  if (!header) return "unclear";
  if (presetOf(table, header)) return "edges";
  const all = columnsOf(table, header);
  const roles = rolesIn(table, header);
  if (roles.head !== undefined && roles.tail !== undefined)
    return linksEnds(all, { ...roles, direction: directionColumn(table, header) }, hasNodes) ? "edges" : "wide";
  const columns = all.filter(({ label, profile }) => label !== "" || profile.filled > 0);
  const labelled = columns.filter(({ label }) => label !== "");
  const rows = rowsBelow(table, header);
  // A first column without a label names the rows, unless it only counts them.
  const isIndexed = labelled.length < columns.length && holdsValues(columns[0]);
  if (columns.length === 3 && labelled.length === 3 && (rows.length === 0 || usualColumns(rows).length > 2))
    return shapeOfThree(table, header, columns);
  if (isIndexed && labelled.length === 3) return shapeOfThree(table, header, labelled);

  const evidence = headerEvidence(table, header);
  const hasName = labelled.some(isCalledName);
  const relation = labelled.find(({ label }) => namesRelations(label));
  if (relation && holdsRelations(relation) && !hasName && !labelled.some(holdsValues)) return "edges";
  if (rows.length === 0) return "unclear";
  if (evidence === "header" || (hasName && (evidence === "open" || columns.length > 3))) return "wide";
  if (evidence === "data") return "unclear";
  if (filledCells(header).length > 3) return "wide";
  const isLinked = columns[1].profile.shareFoundIn(columns[0].profile) > 0;
  return rows.length >= FEWEST_TO_JUDGE && !isLinked ? "wide" : "unclear";
}
