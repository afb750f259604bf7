import { foldLabel } from "../base/text.js";

const ROLE = /^(?!rdfs?:)([^:]*)(:(?:ID|LABEL|START_ID|END_ID|TYPE|IGNORE))(?:\(([^)]*)\))?(?:\{.*\})?$/i;
const VALUE_TYPE =
  /:(string|char|int|integer|long|short|byte|float|double|bool|boolean|point|duration|(local)?(date|time|datetime))(\(\w+\))?(\[\])?(\{.*\})?$/i;

/** A header's cell, as graph databases write it: `personId:ID(Person)`, `born:int` or `~from`. */
export interface Field {
  /** What the column is found by: its role if it has one, as in `:ID`, or else its key. */
  label: string;
  /** The property that the column holds, without its declared type. */
  key: string;
  /** The same id in two spaces is two nodes. */
  space: string;
}

export function fieldsOf(cells: readonly string[]): Field[] {
  return cells.map((cell) => {
    const text = cell.trim().replace(/^#/, "");
    const [, key = text.replace(VALUE_TYPE, ""), role, space = ""] = ROLE.exec(text) ?? [];
    return { label: role?.toUpperCase() ?? key, key, space };
  });
}

/** A leading underscore counts: `_start` is a database's own column, and `start` a property. */
const folded = (label: string) => (label.startsWith("_") ? "_" : "") + foldLabel(label);

/** The position of the first of some labels that a header has. */
export function positionOf(fields: readonly Field[], labels: readonly (string | undefined)[] = []): number | undefined {
  const own = fields.map(({ label }) => folded(label));
  return labels.map((label) => (label ? own.indexOf(folded(label)) : -1)).find((position) => position >= 0);
}
