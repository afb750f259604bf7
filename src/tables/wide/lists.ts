import { itemsIn } from "../containers/cell-terms.js";

/** The mark of lists that are written as in JSON or Python. */
export const BRACKETS = "[]";

/** The comma of 2,700 parts nothing. */
const LIST_COMMA = /(?<!\d),|,(?!\d{3}(?!\d))/;

/** A cell's items, where any of `marks` parts them. */
export function itemsOf(cell: string, marks: readonly string[]): string[] {
  if (marks.includes(BRACKETS)) return itemsIn(cell, true, false).filter(Boolean);
  let items = [cell];
  for (const mark of marks) items = items.flatMap((item) => item.split(mark === "," ? LIST_COMMA : mark));
  return items.map((item) => item.trim()).filter(Boolean);
}
