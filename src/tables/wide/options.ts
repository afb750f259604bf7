import { z } from "zod";
import { oneOf, strictObject } from "../../base/validate.js";

const COLUMN_USES = ["quantity", "date", "category", "flag", "entity", "link", "skip"] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

const text = z.string().min(1);
const use = oneOf("use of a column", COLUMN_USES);
const columnNames = z.union([text, z.array(text).min(1)], { error: "give a column's name, or a list of them." });

const columnSchema = strictObject("key", {
  as: use.optional(),
  unit: text.optional(),
  dates: oneOf("order of dates", ["day-first", "month-first"]).optional(),
  /** The earliest year that one of two digits may mean. */
  firstYear: z.int().min(1000).max(2900).optional(),
  decimal: oneOf("decimal mark", [".", ","]).optional(),
  relation: text.optional(),
  /** The table whose rows a link names. */
  table: text.optional(),
});

/** Takes a word or an object, and reports the fault of the form that was meant. */
function wordOr<Word extends z.ZodType, Long extends z.ZodType>(word: Word, long: Long) {
  return z.union([word, long], {
    error: (issue) => {
      if (issue.code !== "invalid_union") return undefined;
      const [{ path, message }] = issue.errors[typeof issue.input === "string" ? 0 : 1];
      return [path.join("."), message].filter(Boolean).join(": ");
    },
  });
}

const tableSchema = strictObject("key", {
  /** The column that names each row, or several whose cells are joined. */
  entity: columnNames.optional(),
  type: text.optional(),
  columns: z.record(z.string(), wordOr(use, columnSchema)).optional(),
});

export const wideShape = {
  /** The column that names each row of a wide table, as COLUMN or TABLE.COLUMN. */
  entity: columnNames.optional(),
  /** How to read wide tables, by their names. */
  tables: z.record(z.string(), wordOr(oneOf("use of a table", ["skip"]), tableSchema)).optional(),
};

export type ColumnSettings = z.output<typeof columnSchema>;
export type TableSettings = z.output<typeof tableSchema>;
