import type { z } from "zod";
import { place } from "../base/errors.js";
import { readLines, type Warn } from "../base/files/text-file.js";
import { parseJsonLine } from "../base/formats/json.js";
import { validate } from "../base/validate.js";

/** The rows of a JSON Lines file, each checked. */
export async function readJsonLines<Row>(path: string, schema: z.ZodType<Row>, warn?: Warn): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const lines of readLines(path, { warn }))
    for (const line of lines.filter(({ text }) => text.trim() !== ""))
      rows.push(validate(schema, parseJsonLine(path, line), () => place(path, line.line)));
  return rows;
}
