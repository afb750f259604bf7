import { z } from "zod";
import { InputError } from "../base/errors.js";
import { isRecord } from "../base/formats/json.js";
import type { GivenRows } from "../base/formats/records.js";

/** Rows from a program. Their cells are checked as those of a JSON file are, by the reader of their kind. */
export function rowsSchema(name: string) {
  return z.custom<readonly object[]>(Array.isArray, "give a list of rows.").transform((given, context): GivenRows => {
    const faulty = given.findIndex((row) => !isRecord(row));
    if (given.length === 0) context.addIssue("the list has no rows.");
    if (faulty >= 0) context.addIssue(`row ${faulty + 1} is no object. Give each row as { column: value }.`);
    return { name, rows: given.filter(isRecord) };
  });
}

/** A split, as a file's path or as rows. */
export function sourceSchema(name: string) {
  const rows = rowsSchema(name);
  return z.union([z.string(), rows], {
    // Left alone, a union says only "Invalid input".
    error: ({ input }) =>
      Array.isArray(input) ? rows.safeParse(input).error?.issues[0].message : "give a file's path or a list of rows.",
  });
}

/** A text that a program forgot would be taken for an empty one, and score 0. */
export function refuseMissingTexts({ name, rows }: GivenRows, keys: readonly string[]): void {
  for (const [at, row] of rows.entries()) {
    const key = keys.find((key) => row[key] === undefined || row[key] === null);
    if (key) throw new InputError(`${name}, row ${at + 1}: "${key}" is missing. Give a text, or take the row out.`);
  }
}
