import { basename, dirname, join } from "node:path";
import { InputError, place } from "../../base/errors.js";
import { type ColumnChoice, cellAt, findHeader, locateColumns, type Positions } from "../../base/formats/columns.js";
import { commonest, type Row, type Table } from "../../base/formats/table.js";
import { foldLabel, wordSet } from "../../base/text.js";
import { hasLetter, isValue } from "../cell-kind.js";
import { fieldsOf, positionOf } from "../fields.js";
import { filledCells, type Header, headerEvidence, rowsBelow, usualColumns } from "../header.js";
import { EDGE_PRESETS, type EdgePreset, type PresetEnd } from "../presets.js";
import { ASK_FOR_RELATION, unclearColumns } from "./edge-errors.js";
import {
  directionColumn,
  type EDGE_LABELS,
  headerOfAnyShape,
  mayNameRelations,
  namesRelations,
  ROLES,
  rolesIn,
} from "./edge-words.js";

const FILLER_WORDS = wordSet(`
  edge edges rel rels relation relations relationship relationships link links part header export import data graph all
  neoj stdin`);

/** Where a row gives one part of its fact. All columns are positions from 0. */
export interface Part {
  at: number;
  /** The column that names it where it is a code, as `itemLabel` does for `item`. */
  label?: number;
  /** Present if each row describes the entity. Its id is then a prefix and the cells of `key`. */
  entity?: { prefix: string; key: number[]; type?: number };
  /** Its ids are those of this id space. */
  space?: string;
}

/** How to read a table in which each row is one fact. */
export interface EdgePlan extends Pick<EdgePreset, "usesIds" | "negationWords"> {
  header?: Header;
  width: number;
  head: Part;
  tail: Part;
  relation?: Part;
  /** The relation of rows that give none. */
  fixedRelation?: string;
  negated?: number;
  direction?: number;
  /** Rows that fill this column are nodes. */
  nodeColumn?: number;
  /** A node table that belongs to this one, if that file exists. */
  nodeFile?: string;
  /** Says what was guessed. */
  warning?: string;
}

export interface EdgeSettings {
  columns?: ColumnChoice;
  relation?: string;
}

export function presetOf(table: Table, header: Row): EdgePreset | undefined {
  const fields = fieldsOf(header.cells);
  const isThere = ({ id, name }: PresetEnd) =>
    positionOf(fields, id) !== undefined && (!name || positionOf(fields, [name]) !== undefined);
  return EDGE_PRESETS.find(({ head, tail, relation, relationPrefix: prefix }) => {
    if (!isThere(head) || !isThere(tail)) return false;
    const at = positionOf(fields, relation);
    if (prefix === undefined) return true;
    return at !== undefined && rowsBelow(table, header).some((row) => cellAt(row, at).startsWith(prefix));
  });
}

/** The columns that the user chose. */
function chosenColumns(table: Table, header: Row, choice: ColumnChoice): Positions<keyof typeof EDGE_LABELS> {
  const none = { head: [], relation: [], tail: [], negated: [] };
  const keys = fieldsOf(header.cells).map(({ key, label }) => key || label);
  for (const cells of [header.cells, keys]) {
    const found = findHeader({ ...table, sample: [{ ...header, cells }] }, none, [], choice);
    if (found) return found.positions;
  }
  const positions = locateColumns(header.cells, none, choice);
  const [role, label] = Object.entries(choice).find(([role]) => !(role in positions)) ?? [];
  throw new InputError(
    `${place(table.path, header.line)}: no column "${label}" for the ${role}. Columns: ${filledCells(header).join(", ")}.`,
  );
}

/** An importer can be told each file's type, and such files are named after it. */
function relationOfFile(path: string): string {
  const isTelling = (word: string) => word.length > 1 && hasLetter(word) && !FILLER_WORDS.has(lettersOf(word));
  const lettersOf = (word: string) => word.toLowerCase().replace(/\d/g, "");
  return basename(path).split(".")[0].split(/[-_ ]/).filter(isTelling).join("_");
}

function presetPlan(table: Table, header: Header, preset: EdgePreset, settings: EdgeSettings): EdgePlan {
  const { path } = table;
  const fields = fieldsOf(header.cells);
  const chosen = chosenColumns(table, header, settings.columns ?? {});
  const partOf = (role: "head" | "tail"): Part => {
    const { id, name, type } = preset[role];
    const key = id.flatMap((label) => positionOf(fields, [label]) ?? []);
    const at = chosen[role] ?? positionOf(fields, [name]) ?? key[0];
    if (!name || role in chosen) return { at, space: fields[at].space };
    return { at, entity: { prefix: `${preset.name.toLowerCase()}:`, key, type: positionOf(fields, [type]) } };
  };
  const at = chosen.relation ?? positionOf(fields, preset.relation);
  const ofFile = at === undefined && !settings.relation && preset.isNamedByFile ? relationOfFile(path) : "";
  if (at === undefined && !settings.relation && !ofFile)
    throw new InputError(`${place(path, header.line || undefined)}: the edges have no labels. ${ASK_FOR_RELATION}`);
  return {
    header,
    width: fields.length,
    head: partOf("head"),
    tail: partOf("tail"),
    relation: at === undefined ? undefined : { at },
    fixedRelation: ofFile || settings.relation,
    negated: chosen.negated ?? positionOf(fields, preset.negated),
    negationWords: preset.negationWords,
    usesIds: preset.usesIds,
    nodeColumn: positionOf(fields, [preset.nodeColumn]),
    nodeFile: preset.nodeFile && join(dirname(path), basename(path).replace(...preset.nodeFile)),
    warning:
      ofFile &&
      `${path} has no ${preset.relation[0]} column, so its relation is "${ofFile}", after the file. For another, rename the file or give --relation.`,
  };
}

/** Whether a row that names no part of a fact is a header all the same. */
export function isHeaderInOwnWords(table: Table, first: Header): boolean {
  const evidence = headerEvidence(table, first);
  const below = rowsBelow(table, first);
  if (evidence !== "open" || below.length < 2) return evidence === "header";
  const labels = filledCells(first);
  const withoutNumber = (cell: string) => cell.replace(/\d$/, "");
  // col1, col2, col3 or 0, 1, 2, above relations that are words.
  const isNumbered = new Set(labels.map(withoutNumber)).size === 1;
  if (isNumbered) return below.every((row) => withoutNumber(cellAt(row, 1)) === cellAt(row, 1));
  return labels.length === 3 && mayNameRelations(labels[1]);
}

/** The column that names another's ids. Labels that many ids share are types. */
function labelColumn(rows: readonly Row[], header: Row, at: number): number | undefined {
  const own = foldLabel(cellAt(header, at)).replace(/(?<=.)(id|uri|iri)$/, "");
  const position = positionOf(fieldsOf(header.cells), [`${own}label`, `${own}name`]);
  const labelled = rows.filter((row) => cellAt(row, position) !== "");
  const distinct = (column?: number) => new Set(labelled.map((row) => cellAt(row, column))).size;
  return distinct(position) > 0.7 * distinct(at) ? position : undefined;
}

const isComment = ({ text }: Row) => text.startsWith("#") || text.startsWith("%");

function plainPlan(table: Table, first: Header, { columns = {}, relation }: EdgeSettings): EdgePlan {
  const chosen = chosenColumns(table, first, columns);
  const worded = rolesIn(table, first);
  const isNamed =
    Object.keys(worded).length > 1 ||
    first.cells.some(namesRelations) ||
    first.text.startsWith("?") ||
    Object.values(columns).some((column) => Number.isNaN(Number(column)));
  const header = isNamed || isHeaderInOwnWords(table, first) ? first : undefined;
  const rows = rowsBelow(table, header).filter((row) => !isComment(row));
  const taken = Object.values(chosen);
  const named = Object.entries(isNamed ? worded : {}).filter(([role, at]) => !(role in chosen || taken.includes(at)));
  // This refuses two columns of one name.
  findHeader(
    { ...table, sample: [first] },
    Object.fromEntries(named.map(([role, at]) => [role, [cellAt(first, at)]])),
    [],
  );
  const positions: typeof chosen = { ...Object.fromEntries(named), ...chosen };

  // Columns that nothing names go by their order.
  const direction = header && directionColumn(table, header);
  const labelled = first.cells.flatMap((cell, at) => (cell.trim() && (header || !isComment(first)) ? [at] : []));
  const used = header ? labelled : [...new Set([...labelled, ...usualColumns(rows)])].sort((a, b) => a - b);
  const free = used.filter((at) => at !== direction && !Object.values(positions).includes(at));
  const holdsNoWords = (at: number) => rows.every((row) => cellAt(row, at) === "" || isValue(cellAt(row, at)));
  const hasEnds = positions.head !== undefined && positions.tail !== undefined;
  const isEdgeList = Object.keys(positions).length === 0 && used.length > 1 && used.slice(2).every(holdsNoWords);
  if (isEdgeList && (relation || used.length !== 3)) [positions.head, positions.tail] = used;
  else if (used.length === 3 && !(hasEnds && (relation || free.every(holdsNoWords))))
    for (const role of ROLES) positions[role] ??= free.shift();

  const { head, tail, relation: at, negated } = positions;
  if (head === undefined || tail === undefined || (at === undefined && !relation))
    throw unclearColumns(table, first, header !== undefined, positions);
  if (!relation && rows.length > 0 && rows.every((row) => cellAt(row, at) === ""))
    throw new InputError(
      `${place(table.path, first.line || undefined)}: the edges have no labels. ${ASK_FOR_RELATION}`,
    );
  const partOf = (at: number): Part => ({ at, label: header && labelColumn(rows, header, at) });
  const isGuessed = header && !isNamed && header.line > 0;
  return {
    header: header ?? (isEdgeList ? table.sample.findLast(({ line }) => line < rows[0].line) : undefined),
    width: header?.cells.length ?? commonest(rows.map(({ cells }) => cells.findLastIndex((cell) => cell.trim()) + 1)),
    head: partOf(head),
    tail: partOf(tail),
    relation: at === undefined ? undefined : partOf(at),
    fixedRelation: relation,
    negated,
    direction,
    warning: isGuessed
      ? `${place(table.path, header.line)} was taken for a header. If it is a fact, put a header above it.`
      : undefined,
  };
}

/** Finds the columns of a table of facts: by the user's choice, a preset, the header's words, or their order. */
export function planEdges(
  table: Table,
  settings: EdgeSettings,
  first = headerOfAnyShape(table) ?? table.sample[0],
): EdgePlan {
  if (!first) throw new InputError(`${table.path}: the file is empty. Give rows of head, relation and tail.`);
  const preset = presetOf(table, first);
  return preset ? presetPlan(table, first, preset, settings) : plainPlan(table, first, settings);
}

/** The plan in one sentence. */
export function describeEdges({ header, head, relation, tail, fixedRelation }: EdgePlan): string {
  const column = ({ at }: Part) => (header && !isComment(header) && cellAt(header, at)) || `column ${at + 1}`;
  const middle = relation ? `relation in ${column(relation)}` : `relation "${fixedRelation}"`;
  return `Each row is one fact: head in ${column(head)}, ${middle}, tail in ${column(tail)}.`;
}
