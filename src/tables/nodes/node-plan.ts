import { basename } from "node:path";
import { InputError, place } from "../../base/errors.js";
import { type ColumnChoice, cellAt, findHeader } from "../../base/formats/columns.js";
import { hasWidth, type Row, type Table } from "../../base/formats/table.js";
import { splitLabel } from "../../base/words/label-words.js";
import { isCode } from "../../graph/coded-names.js";
import { isCounter, isIdentifier } from "../../graph/names.js";
import { type Field, fieldsOf, positionOf } from "../fields.js";
import { type Header, headerOf } from "../header.js";
import { NODE_PRESETS } from "../presets.js";

const LABELS = {
  // Where there is an index, the ids may repeat between sources.
  id: ["node index", "id", "node id", "entity id", "identifier", "key", "curie", "uri", "iri"],
  name: ["name", "node name", "entity name", "label", "title", "entity", "node"],
  type: ["type", "types", "node type", "entity type", "kind", "category", "class", "labels"],
};
const NAME_LIKE = /name$|^(name|label|title)([_:@. -][a-z]{2})?$/i;
const NODE_FILE =
  /(^|[-_.])(nodes?|entities|vertices|entity2(text|name|label))\.(tsv|csv|txt|jsonl|ndjson|parquet)(\.gz)?$/i;

/** How to read a table in which each row describes an entity. All columns are positions from 0. */
export interface NodePlan {
  header?: Header;
  width: number;
  /** Without it, facts call an entity by its name. */
  id?: number;
  space: string;
  /** A database's columns of types. */
  types: number[];
  properties: [key: string, at: number][];
  /** Whether a database wrote it. If so, rows without an id are its edges. */
  isExport: boolean;
}

export const isNodeTable = (path: string): boolean => NODE_FILE.test(basename(path));

export function nodePresetOf({ cells }: Row): (typeof NODE_PRESETS)[number] | undefined {
  const has = (label: string) => positionOf(fieldsOf(cells), [label]) !== undefined;
  return NODE_PRESETS.find(({ id, types, needsTypes }) => has(id) && (!needsTypes || has(types)));
}

const endsInId = ({ key }: Field) => splitLabel(key).at(-1)?.toLowerCase() === "id";

function idPosition(fields: readonly Field[]): number | undefined {
  return positionOf(fields, LABELS.id) ?? (endsInId(fields[0]) ? 0 : undefined);
}

/** Whether a header could be that of a node table: it has one id and a name or a type, or a name and a type. */
export function listsNodes({ cells }: Row): boolean {
  const fields = fieldsOf(cells);
  const has = (labels: string[]) => positionOf(fields, labels) !== undefined;
  const hasId =
    idPosition(fields) !== undefined && (has([...LABELS.id, "_id"]) || fields.filter(endsInId).length === 1);
  if (hasId) return fields.some(({ key }) => NAME_LIKE.test(key)) || has(LABELS.type);
  return has(LABELS.name.slice(0, 3)) && has([...LABELS.type, "aliases"]);
}

function unclearColumns({ path, sample: [first] }: Table, problem: string): InputError {
  const columns = first?.cells.map((cell) => cell.trim().slice(0, 40)).join(", ") ?? "none";
  return new InputError(
    `${place(path, first?.line || undefined)}: ${problem}. Columns: ${columns}.\nName them with --node-columns id=COLUMN,name=COLUMN, and type=COLUMN if there is one, by label or by position from 1.`,
  );
}

/** The labels of two columns that have none: ids, which have no blanks, and names, in either order. */
function impliedLabels({ sample, format }: Table): string[] | undefined {
  const rows = sample.filter((row) => hasWidth(row, 2, 2));
  if (format !== "delimited" || rows.length < 0.9 * sample.length || rows.length === 0) return undefined;
  const likeness = (at: number) => {
    const cells = rows.map((row) => cellAt(row, at));
    const areIds = new Set(cells).size >= 0.9 * cells.length && !cells.some((cell) => cell.includes(" "));
    return areIds ? cells.filter((cell) => isCode(cell) || isIdentifier(cell) || isCounter(cell)).length : 0;
  };
  if (Math.max(likeness(0), likeness(1)) < rows.length / 2) return undefined;
  return likeness(0) >= likeness(1) ? ["id", "name"] : ["name", "id"];
}

/** The header, if there is one, and the label that each column goes by. */
function labelsOf(table: Table, choice: ColumnChoice = {}): { header?: Header; labels: string[] } {
  const header = headerOf(table) ?? table.sample[0];
  const found = header && findHeader({ ...table, sample: [header] }, LABELS, [], choice);
  const chosen = Object.values(choice);
  if (chosen.length === 0) {
    const isLabelled = found && (Object.keys(found.positions).some((role) => role !== "type") || listsNodes(header));
    if (isLabelled || (header && nodePresetOf(header))) return { header, labels: header.cells };
    const labels = impliedLabels(table);
    if (labels) return { labels };
    throw unclearColumns(table, "cannot tell which columns hold the nodes' ids and names");
  }
  if (!found) throw unclearColumns(table, "not all the columns of --node-columns are there");
  // Columns chosen by position need no header.
  const isByPosition = chosen.every((column) => !Number.isNaN(Number(column)));
  const roles = new Map(Object.entries(found.positions).map(([role, at]) => [at, role]));
  const isOutranked = (cell: string) =>
    Object.entries(LABELS).some(([role, labels]) => role in choice && positionOf(fieldsOf([cell]), labels) === 0);
  const labels = header.cells.map((cell, at) => {
    const role = roles.get(at) ?? "";
    return role in choice ? role : isByPosition || isOutranked(cell) ? "" : cell;
  });
  return { header: isByPosition && header.line > 0 ? undefined : header, labels };
}

export function planNodes(table: Table, choice?: ColumnChoice): NodePlan {
  const { header, labels } = labelsOf(table, choice);
  const fields = fieldsOf(labels);
  const preset = nodePresetOf({ line: 0, text: "", cells: labels });
  const id = positionOf(fields, [preset?.id, "_id"]) ?? idPosition(fields);
  const types = fields.flatMap(({ label }, at) => ([preset?.types, ":LABEL"].includes(label) ? [at] : []));
  const isProperty = ({ key, label }: Field, at: number) =>
    key !== "" && label !== ":IGNORE" && !(preset && "~_".includes(key[0])) && (at !== id || NAME_LIKE.test(key));
  return {
    header,
    width: fields.length,
    id,
    space: id === undefined ? "" : fields[id].space,
    types,
    properties: fields.flatMap((field, at): NodePlan["properties"] => (isProperty(field, at) ? [[field.key, at]] : [])),
    isExport: preset !== undefined,
  };
}

/** The plan in one sentence. */
export function describeNodes({ header, id }: NodePlan): string {
  if (id === undefined) return "Each row describes one entity, which the facts call by its name.";
  return `Each row describes one entity, with its id in ${(header && cellAt(header, id)) || `column ${id + 1}`}.`;
}
