/** What a cell looks like, before its column is known. A measure is a number with letters, such as "168 g". */
export type CellKind = "period" | "number" | "measure" | "text";

const NUMBER_START = /^[-+−(~<>≤≥]?\s?\p{Sc}?\s?[-.,]?\d/u;
/** A year, a span of years such as 2019/20, or a date. */
const PERIOD = /^(?:(?:19|20)\d\d(?:[-–/]\d{2,4})?$|\d{1,4}([-/.])\d\d?\1\d{2,4}\b|\p{L}{3,9}\.? \d\d?, \d{4}$)/u;

export const hasLetter = (cell: string): boolean => /\p{L}/u.test(cell);

export function kindOf(cell: string): CellKind {
  if (PERIOD.test(cell)) return "period";
  if (!NUMBER_START.test(cell)) return "text";
  return hasLetter(cell) ? "measure" : "number";
}

export const isValue = (cell: string): boolean => kindOf(cell) !== "text";
