import { getOrCreate } from "../../../base/collections.js";
import { labelText } from "../../../base/words/label-words.js";
import type { GraphBuilder } from "../../../graph/graph-builder.js";
import { valueReader } from "../../../values/format.js";
import { dayPhrase, writtenPhrase } from "../periods.js";
import { type ColumnPlan, labelOf, type Stated, type WidePlan } from "../plan.js";
import { cellOf } from "./cells.js";

/** Gives the function that says when a row's facts hold, as in "in May 2031". It is empty where that is missing. */
export function periodReader({ row, columns }: WidePlan): (cells: readonly string[]) => string {
  const [first] = row.period.map((at) => columns[at]);
  const format = row.period.length === 1 && first.as === "period" ? first.format : undefined;
  const read = format && valueReader(format);
  const phrases = new Map<string, string>();
  return (cells) => {
    const parts = row.period.map((at) => cellOf(columns[at], cells[at]));
    if (parts.length === 0 || parts.includes("")) return "";
    return getOrCreate(phrases, parts.join(" "), () => {
      const day = read?.(parts[0]);
      return day?.kind === "date" ? dayPhrase(day) : writtenPhrase(parts.join(" "));
    });
  };
}

/**
 * Gives the function that finds the label of a column's fact in one row, and declares it. The label is empty where the
 * row lacks a part of it.
 */
export function labeller(
  column: ColumnPlan & Stated,
  { columns }: WidePlan,
  isOfRealPeople: boolean,
  builder: GraphBuilder,
) {
  const { relation, namedBy, isByPeriod } = column;
  // No list of delicate headers could be complete, so only amounts and dates are taken to be harmless.
  const isDelicate = isOfRealPeople && !("format" in column);
  const labels = new Map<string, string>();
  return (cells: readonly string[], rowPeriod: string): string => {
    const named = namedBy === undefined ? undefined : cellOf(columns[namedBy], cells[namedBy]);
    const period = isByPeriod ? rowPeriod : relation.period;
    if (named === "" || period === "") return "";
    return getOrCreate(labels, named === undefined ? (period ?? "") : `${named}\t${period}`, () => {
      const origin = {
        ...relation,
        period,
        ...(isDelicate && { isDelicate }),
        ...(named && { words: labelText(named), header: named }),
      };
      builder.declare(labelOf(origin), { column: origin });
      return labelOf(origin);
    });
  };
}
