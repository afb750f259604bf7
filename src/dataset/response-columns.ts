/** The columns that describe a response and its source. A row to which one does not apply leaves it empty. */
export const RESPONSE_COLUMNS = ["length", "source_format", "response_format", "tone", "position"];
const MOST_VALUES = 8;

/** Whether a column's value is a stratum. A short row has no `position`, and so is in none of its strata. */
export const isStratum = (column: string, value: string) => value !== "" || !RESPONSE_COLUMNS.includes(column);

/** Those that a file has. One with many values, such as a `length` in characters, is something else under the same name. */
export function responseColumnsOf(columns: ReadonlyMap<string, readonly string[]>): string[] {
  return RESPONSE_COLUMNS.filter((name) => columns.has(name) && new Set(columns.get(name)).size <= MOST_VALUES);
}
