import type { ColumnUse } from "./options.js";

/** What became of one column of a wide table. */
export interface ColumnReport {
  table: string;
  column: string;
  /** "name" if it names the rows. "unclear" if it is left out until the config settles it. */
  as: ColumnUse | "name" | "unclear";
  reason: string;
  relation?: string;
  unit?: string;
  /** The table that a link leads to. */
  target?: string;
  /** On a name column: the type of the rows. */
  type?: string;
  /** Where several columns make the name: this one's place in it, from 1. */
  part?: number;
}
