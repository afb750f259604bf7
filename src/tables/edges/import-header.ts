import { foldLabel } from "../../base/text.js";

type Role = "id" | "labels" | "head" | "tail" | "relation" | "ignored";

const NEO4J_FIELD = /^([^:]*):(ID|LABEL|START_ID|END_ID|TYPE|IGNORE)(?:\(([^)]*)\))?(?:\{.*\})?$/i;
const VALUE_TYPE =
  /:(string|char|int|integer|long|short|byte|float|double|bool|boolean|point|duration|(local)?(date|time|datetime))(\(\w+\))?(\[\])?(\{.*\})?$/i;

const NEO4J_ROLES = new Map<string, Role>([
  ["ID", "id"],
  ["LABEL", "labels"],
  ["START_ID", "head"],
  ["END_ID", "tail"],
  ["TYPE", "relation"],
  ["IGNORE", "ignored"],
]);

/** Gremlin's columns, then those of Neo4j's APOC export. */
const FIXED_ROLES = new Map<string, Role>([
  ["~id", "id"],
  ["~label", "labels"],
  ["~from", "head"],
  ["~to", "tail"],
  ["_id", "id"],
  ["_labels", "labels"],
  ["_start", "head"],
  ["_end", "tail"],
  ["_type", "relation"],
]);

export interface Field {
  /** The property that the column holds, without its declared type. */
  key: string;
  role?: Role;
  /** Neo4j's id space: the same id in two spaces is two nodes. */
  space: string;
}

/** Reads a header as graph databases write it. In any other header, the fields have no roles. */
export function importFields(cells: readonly string[]): Field[] {
  return cells.map((cell) => {
    const label = cell.trim();
    const [, key, kind = "", space = ""] = NEO4J_FIELD.exec(label) ?? [];
    // `rdf:type` and `rdfs:label` are properties.
    if (kind && !/^rdfs?$/.test(key)) return { key, role: NEO4J_ROLES.get(kind.toUpperCase()), space };
    const role = FIXED_ROLES.get(label.toLowerCase());
    return { key: role ? "" : label.replace(VALUE_TYPE, ""), role, space: "" };
  });
}

export function positionOf(fields: readonly Field[], role: Role): number | undefined {
  const position = fields.findIndex((field) => field.role === role);
  return position < 0 ? undefined : position;
}

export const hasEnds = (fields: readonly Field[]): boolean =>
  positionOf(fields, "head") !== undefined && positionOf(fields, "tail") !== undefined;

export function positionOfKey(fields: readonly Field[], keys: readonly string[]): number | undefined {
  const folded = fields.map(({ key }) => foldLabel(key));
  return keys.map((key) => folded.indexOf(foldLabel(key))).find((position) => position >= 0);
}
