import { listed } from "../../base/text.js";
import { type ColumnPlan, isStated, labelOf, type WidePlan } from "./plan.js";

/** What became of one column of a wide table. */
export interface ColumnReport {
  table: string;
  column: string;
  /** "name" if it names the rows. "unclear" if it is left out until the config settles it. */
  as: ColumnPlan["as"];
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

export function columnReports({ table, row, columns }: WidePlan): ColumnReport[] {
  return columns.map((column, at) => ({
    table,
    column: column.header,
    as: column.as,
    reason: column.reason,
    ...(isStated(column) &&
      at !== row.subject &&
      column.namedBy === undefined && { relation: labelOf(column.relation) }),
    ...("unit" in column && column.unit && { unit: column.unit }),
    ...(column.as === "link" && { target: column.link.table }),
    ...(row.name.includes(at) && row.type && { type: row.type }),
    ...(row.name.includes(at) && row.name.length > 1 && { part: row.name.indexOf(at) + 1 }),
  }));
}

/** Says what a row was taken to be. */
export function rowNote({ row, columns }: WidePlan): string {
  const quoted = (positions: readonly number[]) => listed(positions.map((at) => `"${columns[at].header}"`));
  const parts = row.qualifiers.map(({ at }) => at);
  const main =
    row.subject !== undefined
      ? `Each row tells of the entity in ${quoted([row.subject])}.`
      : row.name.length === 0
        ? `No column names the rows, so they are numbered by their content, not by their order: ${row.prefix}1, ${row.prefix}2 and so on.`
        : `Each row is named by ${quoted(row.name)}${parts.length > 0 ? `, with ${quoted(parts)} in brackets` : ""}.`;
  return [
    main,
    row.hasNamesakes &&
      `Namesakes are told apart by ${row.tieBreaker ? `${quoted([row.tieBreaker.at])}, or else by ` : ""}a number, as in "(record 2)".`,
    row.period.length > 0 && `Its facts hold for the period in ${quoted(row.period)}.`,
    row.attribute !== undefined && `${quoted([row.attribute])} says what its value is.`,
  ]
    .filter(Boolean)
    .join(" ");
}
