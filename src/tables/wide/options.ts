import { z } from "zod";
import { oneOf, strictObject } from "../../base/validate.js";

const COLUMN_USES = ["quantity", "date", "category", "flag", "entity", "link", "skip"] as const;

const text = z.string().min(1);
const use = oneOf("use of a column", COLUMN_USES);
const asNames = { error: "give a column's name, or a list of them." };
const columnNames = z.union([text, z.array(text).min(1)], asNames);
const someColumns = z.union([text, z.array(text)], asNames);

const columnSchema = strictObject("key", {
  as: use.optional(),
  unit: text.optional(),
  dates: oneOf("order of dates", ["day-first", "month-first"]).optional(),
  /** The earliest year that one of two digits may mean. */
  firstYear: z.int().min(1000).max(2900).optional(),
  decimal: oneOf("decimal mark", [".", ","]).optional(),
  /** What its numbers are multiplied by: 100, with the unit "%", gives 1.22% for 0.0122. */
  scale: z.number().positive().optional(),
  /** How many decimal places are kept. */
  round: z.int().min(0).max(15).optional(),
  /** What its codes stand for. */
  codes: z.record(z.string(), text).optional(),
  /** Whether a cell holds several items, or the marks that part them. */
  list: z.union([z.boolean(), text, z.array(text).min(1)], { error: "give true, false or a mark." }).optional(),
  /** Further cells that mean "no value". */
  gaps: z.array(z.coerce.string()).optional(),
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
  /** Columns whose cells go with the name, in brackets. */
  qualifiers: someColumns.optional(),
  /** Columns that say when a row's facts hold. */
  period: someColumns.optional(),
  /** The column that says what a row's value is a value of. */
  attribute: text.optional(),
  /** The column whose rows are the variants of one product, or false if there is none. */
  variants: z.union([text, z.literal(false)], { error: "give a column's name, or false." }).optional(),
  /** Calls the rows "Record 1", "Record 2" and so on. */
  numbered: z.boolean().optional(),
  /** Whether the rows are people, where semkg has guessed wrongly. */
  people: z.boolean().optional(),
  type: text.optional(),
  columns: z.record(z.string(), wordOr(use, columnSchema)).optional(),
});

export const wideShape = {
  /** Keeps the names and ids of the people in tables, which are otherwise replaced by invented ones. */
  realNames: z.boolean().optional(),
  /** The column that names each row of a wide table, as COLUMN or TABLE.COLUMN. */
  entity: columnNames.optional(),
  /** How to read wide tables, by their names. */
  tables: z.record(z.string(), wordOr(oneOf("use of a table", ["skip"]), tableSchema)).optional(),
};

export type ColumnSettings = z.output<typeof columnSchema>;
export type TableSettings = z.output<typeof tableSchema>;
export type TableOptions = z.input<typeof tableSchema>;
