import { basename } from "node:path";
import { cellAt, parseNumber } from "../../base/columns.js";
import { InputError, place } from "../../base/errors.js";
import { commonest, type Table } from "../../base/table.js";
import { wordSet } from "../../base/text.js";
import { firstFullRow } from "../containers/graph-table.js";
import type { Reading } from "../reading.js";
import { hasEnds, importFields, positionOf, positionOfKey } from "./import-header.js";
import { unknownHeader } from "./stray-rows.js";
import { endsLayout, type TripleLayout, tripleLayout } from "./triple-layout.js";

/** What drawing tools put in an edge's `type`. */
export const EDGE_STYLES = wordSet("directed undirected mutual mixed arrow line curve curved curvedarrow");

export const ASK_FOR_RELATION = 'Say what they mean with --relation LABEL, as in --relation "is linked to".';

export interface EdgeLayout extends TripleLayout {
  /** The id spaces of head and tail. Present if the format calls nodes by ids. */
  spaces?: [string, string];
  /** The relation of all its edges, if its file's name gives one. */
  relation?: string;
  /** A warning about what was guessed. */
  guess?: string;
}

const FILLER_WORD =
  /^(edges?|rel(ation(ship)?)?s?|links?|part\d*|header|export|import|data|graph|all|neo4j|stdin|\d+|.)$/i;

/** Neo4j's importer can be told each file's type, and such files are named after it. */
function withRelationOfFile(layout: EdgeLayout, { path }: Table): EdgeLayout {
  const words = basename(path)
    .replace(/\..*/, "")
    .split(/[-_ ]+/);
  const relation = words.filter((word) => !FILLER_WORD.test(word)).join("_");
  if (!relation) return layout;
  const guess = `${path} has no :TYPE column, so its relation is "${relation}", after the file. For another, rename the file or give --relation.`;
  return { ...layout, relation, guess };
}

function withUnknownHeader(layout: EdgeLayout, table: Table): EdgeLayout {
  const header = layout.header ? undefined : unknownHeader(table, layout);
  if (!header) return layout;
  if (header.text.startsWith("?")) return { ...layout, header };
  const guess = `${place(table.path, header.line)} was taken for a header. If it is a fact, put a header above it.`;
  return { ...layout, header, guess };
}

function databaseLayout(table: Table): EdgeLayout | undefined {
  const header = firstFullRow(table);
  const fields = importFields(header?.cells ?? []);
  if (!header || !hasEnds(fields)) return undefined;
  const [head = 0, tail = 0] = [positionOf(fields, "head"), positionOf(fields, "tail")];
  const relation =
    positionOf(fields, "relation") ??
    positionOf(fields, "labels") ??
    positionOfKey(fields, ["relation", "type", "label"]);
  const positions = { head, tail, relation, negated: positionOfKey(fields, ["negated"]) };
  return { header, positions, width: fields.length, spaces: [fields[head].space, fields[tail].space] };
}

/** Gephi's `Type` column gives the direction. The relation, if there is one, is in another. */
function withoutDirections(table: Table): Table {
  const header = firstFullRow(table);
  const at = header?.cells.findIndex((cell) => /^type$/i.test(cell.trim())) ?? -1;
  const below = table.sample.filter(({ line }) => line > (header?.line ?? 0));
  if (!header || at < 0 || !below.every((row) => EDGE_STYLES.has(cellAt(row, at).toLowerCase()))) return table;
  const cells = header.cells.map((cell, position) => (position === at ? "direction" : cell));
  return { ...table, sample: table.sample.map((row) => (row === header ? { ...row, cells } : row)) };
}

/** Two columns, perhaps with weights or times after them. */
function bareEdgeList(table: Table): EdgeLayout | undefined {
  const rows = table.sample.filter(({ text }) => !/^[#%]/.test(text));
  const width = commonest(rows.map(({ cells }) => cells.length));
  const isExtra = (cell: string) => cell.trim() === "" || !Number.isNaN(parseNumber(cell));
  if (width < 2 || !rows.every(({ cells }) => cells.slice(2).every(isExtra))) return undefined;
  const header = table.sample.findLast(({ line }) => line < rows[0].line);
  return { header, positions: { head: 0, tail: 1 }, width };
}

function plainLayout(table: Table, { columns = {}, relation }: Reading): EdgeLayout {
  const ends = endsLayout(table, columns);
  const rows = table.sample.filter(({ line }) => line > (ends?.header?.line ?? 0));
  const isLabel = (cell: string) =>
    cell !== "" && Number.isNaN(parseNumber(cell)) && !EDGE_STYLES.has(cell.toLowerCase());
  const taken = [ends?.positions.head, ends?.positions.tail];
  const hasWords = rows.some(({ cells }) => cells.some((cell, at) => !taken.includes(at) && isLabel(cell.trim())));
  const isUnlabelled = ends && ends.positions.relation === undefined && (relation !== undefined || !hasWords);
  if (isUnlabelled && relation) return ends;
  const bare = ends || Object.keys(columns).length > 0 ? undefined : bareEdgeList(table);
  if (bare && relation) return bare;
  try {
    const layout = tripleLayout(table, columns);
    if (!isUnlabelled) return layout;
    return ends;
  } catch (error) {
    if (!(error instanceof InputError) || !(ends || bare)) throw error;
    throw new InputError(`${error.message}\nIf the edges have no labels, say what they mean with --relation LABEL.`);
  }
}

/** Finds the columns of any table of edges. Without a relation column, `reading.relation` must stand in. */
export function edgeLayout(table: Table, reading: Reading): EdgeLayout {
  const known = databaseLayout(table);
  const chosen = known && reading.columns?.relation !== undefined && String(reading.columns.relation);
  if (chosen) {
    const cells = known.header?.cells ?? [];
    const at = /^\d+$/.test(chosen) ? Number(chosen) - 1 : positionOfKey(importFields(cells), [chosen]);
    if (at === undefined || at >= cells.length)
      throw new InputError(`${table.path}: no column "${chosen}" for the relation. Columns: ${cells.join(", ")}.`);
    known.positions.relation = at;
  }
  if (known && known.positions.relation === undefined && !reading.relation) {
    const named = withRelationOfFile(known, table);
    if (named.relation) return named;
  }
  const layout = known ?? withUnknownHeader(plainLayout(withoutDirections(table), reading), table);
  const rows = table.sample.filter(({ line }) => line > (layout.header?.line ?? 0));
  const isBlank = !known && rows.length > 0 && rows.every((row) => cellAt(row, layout.positions.relation) === "");
  if (!reading.relation && (layout.positions.relation === undefined || isBlank))
    throw new InputError(
      `${place(table.path, layout.header?.line || undefined)}: the edges have no labels. ${ASK_FOR_RELATION}`,
    );
  const isKgx = rows.some((row) => cellAt(row, layout.positions.relation).startsWith("biolink:"));
  const isIndexed = layout.header && cellAt(layout.header, layout.positions.head) === "x_index";
  return isKgx || isIndexed ? { spaces: ["", ""], ...layout } : layout;
}
