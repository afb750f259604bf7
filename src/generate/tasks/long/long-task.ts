import type { Assertion } from "../../../wording/responses/structure.js";
import type { LongError, Mistake } from "./long-error.js";
import type { Extent } from "./response.js";

/** A long row, as far as a task needs it to fill in its own fields. */
export interface LongRow {
  label: 0 | 1;
  mistake: Mistake;
  /** The source as one text. */
  context: string;
  /** Absent in claims. */
  question?: { text: string; asked: Assertion };
}

/** How a kind of benchmark makes long groups. */
export interface LongTask {
  errors: readonly LongError[];
  /** Whether its responses answer a question. */
  isAsked: boolean;
  extent: Extent;
  fieldsOf(row: LongRow): object;
}
