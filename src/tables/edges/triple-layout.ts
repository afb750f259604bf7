import { type ColumnChoice, cellAt, findHeader, type Layout, locateColumns } from "../../base/columns.js";
import { InputError, place } from "../../base/errors.js";
import { commonest, type Row, type Table } from "../../base/table.js";
import { foldLabel } from "../../base/text.js";

const ROLES = ["head", "relation", "tail"] as const;
const RELATION_WORDS = ["predicate", "relation", "relationship", "rel", "metaedge", "relation type", "edge type"];

// GloBI's labels come first: its tables also have a "source" column, which holds a citation.
const COLUMNS = {
  head: [
    "sourceTaxonName",
    "head",
    "subject",
    "head name",
    "subject name",
    "source name",
    "head entity",
    "source",
    "src",
    "from",
    "start",
    "entity1",
    "node1",
    "head id",
    "subject id",
    "source id",
    "start id",
    "from id",
    "source node",
    "start node",
    "from node",
    "x_index",
    "h",
    "s",
  ],
  relation: [
    "interpretedInteractionTypeName",
    "interactionTypeName",
    "display_relation",
    ...RELATION_WORDS,
    "relationship type",
    "rel type",
    "edge label",
    "relation name",
    "property",
    "interaction",
    "edge",
    "type",
    "label",
    "r",
    "p",
  ],
  tail: [
    "targetTaxonName",
    "tail",
    "object",
    "tail name",
    "object name",
    "target name",
    "tail entity",
    "target",
    "dst",
    "to",
    "end",
    "entity2",
    "node2",
    "tail id",
    "object id",
    "target id",
    "end id",
    "to id",
    "target node",
    "end node",
    "to node",
    "y_index",
    "t",
    "o",
  ],
  negated: ["negated", "isNegated", "argumentTypeName", "argumentTypeId"],
};

export type TripleLayout = Layout<keyof typeof COLUMNS> & { width: number };

const filled = ({ cells }: Row) => cells.flatMap((cell, position) => (cell.trim() === "" ? [] : [position]));
const isNumber = (cell: string) => /^[-+]?\d*[.,]?\d+$/.test(cell);

/** Finds the columns of a triple table, by its header or, with exactly three columns, by their order. */
export function tripleLayout(table: Table, choice: ColumnChoice = {}): TripleLayout {
  const chosen = Object.values(choice);
  const byPosition = chosen.length > 0 && chosen.every((column) => /^\d+$/.test(String(column)));
  const named = findHeader(table, COLUMNS, ROLES, choice);
  const width = commonest(table.sample.map((row) => (filled(row).at(-1) ?? 0) + 1));
  if (named && byPosition) {
    const header = looksLikeHeader(named.header) ? named.header : undefined;
    return { header, positions: named.positions, width: Math.max(width, named.header.cells.length) };
  }
  // One-letter labels are also plausible names, so below the first full row they make no header.
  const first = table.sample.find((row) => filled(row).length >= Math.min(width, 3)) ?? table.sample[0];
  const isLate = named && named.header.line > first.line && named.header.cells.some((cell) => cell.trim().length === 1);
  if (named && !isLate) return { ...named, width: named.header.cells.length };

  const positions = locateColumns(first.cells, COLUMNS, choice);
  const used = filled(first);
  if (chosen.length === 0 && used.length === 3 && width === used[2] + 1) {
    if (!looksLikeHeader(first)) return { positions: { head: used[0], relation: used[1], tail: used[2] }, width };
    const free = used.filter((position) => !Object.values(positions).includes(position));
    for (const role of ROLES) positions[role] ??= free.shift();
    const isWeight = table.sample.every((row) => row.line <= first.line || isNumber(cellAt(row, positions.relation)));
    if (!isWeight && positions.negated === undefined) return { header: first, positions, width };
    positions.relation = undefined;
  }
  throw unclearColumns(table, first, positions, choice);
}

/** The columns of head and tail, where a header or the user names them, with the relation's if it is named too. */
export function endsLayout(table: Table, choice: ColumnChoice): TripleLayout | undefined {
  const named = findHeader(table, COLUMNS, ROLES, choice) ?? findHeader(table, COLUMNS, ["head", "tail"], choice);
  if (!named) return undefined;
  const width = named.header.cells.length;
  const isByName = Object.values(choice).some((column) => !/^\d+$/.test(String(column)));
  const isFirst = table.sample.every((row) => row.line >= named.header.line || filled(row).length < width);
  if (isByName || (isFirst && looksLikeHeader(named.header))) return { ...named, width };
  return "head" in choice ? { positions: named.positions, width } : undefined;
}

/** Whether a header names both ends of an edge, or a relation. */
export function namesAnEdge({ cells }: Row): boolean {
  const { head, tail } = locateColumns(cells, COLUMNS);
  const ends = [head, tail].map((position) => (position === undefined ? "" : cells[position].trim()));
  // In a node table, `start` and `end` are dates or places in a genome.
  const hasEnds = ends.every(Boolean) && !(/^end$/i.test(ends[1]) && cells.some((cell) => /^name$/i.test(cell)));
  return hasEnds || locateColumns(cells, { relation: RELATION_WORDS }).relation !== undefined;
}

function looksLikeHeader({ cells }: Row): boolean {
  const known = Object.values(locateColumns(cells, COLUMNS)).filter((position) => cells[position].trim().length > 1);
  return known.length >= 2 || cells.some((cell) => RELATION_WORDS.map(foldLabel).includes(foldLabel(cell)));
}

function unclearColumns({ path, sample }: Table, row: Row, positions: TripleLayout["positions"], choice: ColumnChoice) {
  const where = place(path, row.line);
  const labels = row.cells.map((cell) => cell.trim().slice(0, 40));
  const absent = Object.entries(choice).find(([role]) => !(role in positions));
  if (absent)
    return new InputError(`${where}: no column "${absent[1]}" for the ${absent[0]}. Columns: ${labels.join(", ")}.`);
  if (labels.length < 3) {
    return new InputError(
      `${where}: found ${labels.length} of the 3 columns needed. Give head, relation and tail, separated by tabs or commas.`,
    );
  }
  const hasHeader = looksLikeHeader(row);
  const missing = ROLES.filter((role) => positions[role] === undefined);
  const rows = sample.filter(({ line }) => line > row.line || (line === row.line && !hasHeader));
  const free = filled(row).filter((position) => !Object.values(positions).includes(position));
  const columnAt = (at: number) => rows.map((below) => cellAt(below, at));
  const columns = ROLES.map((role, order) => {
    // Without labels, only the usual order is worth suggesting.
    if (!hasHeader) return ROLES.every((each, at) => couldHold(each, columnAt(at))) ? order : undefined;
    const fitting = free.findIndex((at) => couldHold(role, columnAt(at)));
    return positions[role] ?? (fitting < 0 ? undefined : free.splice(fitting, 1)[0]);
  });
  const example = columns.map(
    (at, order) => `${ROLES[order]}=${at === undefined ? "COLUMN" : hasHeader ? labels[at] : at + 1}`,
  );
  const cells =
    rows[0]?.cells.map((cell, at) => `\n  ${hasHeader ? labels[at] : at + 1}: ${cell.trim().slice(0, 60)}`) ?? [];
  const shown = columns.includes(undefined) ? ` The first row has:${cells.join("")}` : "";
  return new InputError(
    `${where}: cannot tell which column holds the ${missing.join(" or the ") || "relation"}. Columns: ${labels.join(", ")}.\nName it with --columns ${example.join(",")}.${shown}`,
  );
}

/** Whether a column is worth suggesting. Relations are a few words, which repeat. No part of a fact is a JSON object. */
function couldHold(role: (typeof ROLES)[number], cells: readonly string[]): boolean {
  if (cells.some((cell) => /^\{|\[/.test(cell))) return false;
  if (role !== "relation") return true;
  const isUnique = new Set(cells).size === cells.length;
  const isLabel = (cell: string) =>
    /\p{L}/u.test(cell) && !/\d{3}|^\p{L}\d+$/u.test(cell) && cell.split(" ").length < 4;
  if (isUnique) return cells.length < 10 && cells.every(isLabel);
  return cells.some((cell) => /\p{L}/u.test(cell)) && (cells.length < 10 || new Set(cells).size <= cells.length / 2);
}
