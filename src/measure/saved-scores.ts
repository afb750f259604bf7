import { z } from "zod";
import { readLines } from "../base/files/text-file.js";
import { parseJsonLine } from "../base/formats/json.js";
import { validate } from "../base/validate.js";
import type { Scored } from "../methods/method.js";

const rowSchema = z.object({ score: z.number().nullable(), reason: z.string().optional() });

/** The scores and reasons in a score file that a run wrote, in the order of its rows. */
export async function readSavedScores(path: string): Promise<Pick<Scored, "scores" | "reasons">> {
  const rows: z.infer<typeof rowSchema>[] = [];
  for await (const lines of readLines(path)) {
    for (const line of lines.filter(({ text }) => text !== ""))
      rows.push(validate(rowSchema, parseJsonLine(path, line), () => path));
  }
  return {
    scores: Float64Array.from(rows, ({ score }) => score ?? Number.NaN),
    reasons: rows.some(({ reason }) => reason) ? rows.map(({ reason }) => reason) : undefined,
  };
}
