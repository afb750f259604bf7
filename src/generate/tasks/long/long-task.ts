import type { Assertion } from "../../../wording/responses/structure.js";
import type { Range } from "../../settings.js";
import type { LongError, Mistake } from "./long-error.js";

/** A long row, as far as a task needs it to fill in its own fields. */
interface LongRow {
  label: 0 | 1;
  mistake: Mistake;
  /** The source as one text. */
  context: string;
  /** Absent in claims. */
  question?: { text: string; asked: Assertion };
}

/** How much a response says, as far as its source allows. */
export interface Extent {
  assertions: Range;
  /** With more of these, a response keeps to fewer subjects. */
  relationsPerSubject: Range;
  /** Counts, totals and the like, besides any at issue. */
  mostDerived: number;
}

/** How a kind of benchmark makes long groups. */
export interface LongTask {
  errors: readonly LongError[];
  /** Whether its responses answer a question. */
  isAsked: boolean;
  extent: Extent;
  fieldsOf(row: LongRow): object;
}
