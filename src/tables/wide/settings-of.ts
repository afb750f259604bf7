import type { ColumnSettings, TableSettings } from "./options.js";
import { type ColumnPlan, isStated, labelOf, type WidePlan } from "./plan.js";

function columnSettings(column: ColumnPlan): ColumnSettings {
  if (!isStated(column)) return column.as === "skip" ? { as: "skip" } : {};
  return {
    as: column.as,
    relation: column.namedBy === undefined ? labelOf(column.relation) : undefined,
    unit: "unit" in column ? column.unit : undefined,
    decimal:
      column.as === "quantity" && column.format.kind === "quantity" && column.format.decimal === "," ? "," : undefined,
    table: column.as === "link" ? column.link.table : undefined,
    list: "list" in column && column.list.length > 0 ? column.list : undefined,
  };
}

/** A plan as the settings that lead to it, each column's with the reason. */
export function settingsOf({ row, columns }: WidePlan) {
  const headers = (positions: readonly number[]) => positions.map((at) => columns[at].header);
  const oneOrList = (names: string[]) => (names.length === 1 ? names[0] : names);
  const isNamed = row.name.length > 0 && !headers(row.name).includes("");
  const rowSettings: TableSettings = {
    ...(isNamed && {
      entity: oneOrList(headers(row.name)),
      qualifiers: headers(row.qualifiers.map(({ at }) => at)),
      period: row.period.length > 0 ? oneOrList(headers(row.period)) : undefined,
      attribute: columns[row.attribute ?? -1]?.header,
    }),
    numbered: (row.name.length === 0 && row.subject === undefined) || undefined,
    variants: columns[row.variants ?? -1]?.header,
    type: row.type,
  };
  return {
    row: rowSettings,
    columns: columns.map((column) => ({
      header: column.header,
      settings: columnSettings(column),
      reason: column.reason,
    })),
  };
}
