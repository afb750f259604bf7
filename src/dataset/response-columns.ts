/** The columns that describe a response and its source. A row to which one does not apply leaves it empty. */
export const RESPONSE_COLUMNS = ["length", "source_format", "response_format", "tone", "position"];
const MOST_VALUES = 8;

/** Those that a file has. One with many values, such as a `length` in characters, is something else under the same name. */
export function responseColumnsOf(columns: ReadonlyMap<string, readonly string[]>): string[] {
  return RESPONSE_COLUMNS.filter((name) => columns.has(name) && new Set(columns.get(name)).size <= MOST_VALUES);
}
