import { cellAt, locateColumns, type Positions } from "../../base/formats/columns.js";
import type { Row, Table } from "../../base/formats/table.js";
import { foldLabel, wordSet } from "../../base/text.js";
import { type Header, headerOf, rowsBelow } from "../header.js";
import { EDGE_STYLES } from "../presets.js";

const MOST_NOTES = 5;

export const ROLES = ["head", "relation", "tail"] as const;
export type Role = (typeof ROLES)[number];

const endLabels = (words: readonly string[], letters: readonly string[]) => [
  ...words.slice(0, 2),
  ...words.map((word) => `${word} name`),
  ...words,
  ...["entity", "id", "node"].flatMap((noun) => words.map((word) => `${word} ${noun}`)),
  ...letters,
];
/** These labels head nothing but relations. */
const RELATION_LABELS = [
  ...["predicate", "relation", "relationship", "rel"].flatMap((word) => [word, `${word} type`, `${word} name`]),
  ...["edge type", "edge label", "relation id"],
];
/** These head relations too, and much else. */
const LOOSE_RELATION_LABELS = wordSet(`
  verb link edge effect action association connection interaction attribute prop property pred
  measure metric key field variable parameter`);

/** The usual labels of an edge's parts, the most telling first. */
export const EDGE_LABELS = {
  head: endLabels(["head", "subject", "source", "src", "from", "start", "entity1", "node1"], ["h", "s"]),
  relation: [...RELATION_LABELS, "property", "interaction", "edge", "type", "label", "r", "p"],
  tail: endLabels(["tail", "object", "target", "dst", "to", "end", "entity2", "node2"], ["t", "o"]),
  negated: ["negated", "isNegated"],
};

export const namesRelations = (label: string): boolean => RELATION_LABELS.map(foldLabel).includes(foldLabel(label));

export const mayNameRelations = (label: string): boolean =>
  LOOSE_RELATION_LABELS.has(foldLabel(label).replace(/(?<=.)(type|name|label)$/, ""));

/** The column that says whether edges are directed. It is often called `type`, and holds no relation. */
export function directionColumn(table: Table, header: Row): number | undefined {
  const rows = rowsBelow(table, header);
  const holdsStyles = (at: number) => rows.every((row) => EDGE_STYLES.has(cellAt(row, at).toLowerCase()));
  const at = header.cells.findIndex((cell, at) => ["type", "direction"].includes(foldLabel(cell)) && holdsStyles(at));
  return at < 0 ? undefined : at;
}

/** The header of a table of any shape. A note can be as wide as three columns, so the labels of a fact outrank it. */
export function headerOfAnyShape(table: Table): Header | undefined {
  const header = headerOf(table);
  const namesFact = ({ cells }: Row) => {
    const words = cells.map((cell) => (cell.trim().length > 1 ? cell : ""));
    const roles = locateColumns(words, EDGE_LABELS);
    return ROLES.every((role) => role in roles);
  };
  if (!header || header.line === 0 || namesFact(header)) return header;
  return rowsBelow(table, header).slice(0, MOST_NOTES).find(namesFact) ?? header;
}

/** The parts of an edge that a header's words name. Single letters count only as a set, as in `s,p,o`. */
export function rolesIn(table: Table, header: Row): Positions<keyof typeof EDGE_LABELS> {
  const direction = directionColumn(table, header);
  const cells = header.cells.map((cell, at) => (at === direction ? "" : cell));
  const roles = locateColumns(cells, EDGE_LABELS);
  if (ROLES.every((role) => role in roles)) return roles;
  return Object.fromEntries(Object.entries(roles).filter(([, at]) => cellAt(header, at).length > 1));
}
