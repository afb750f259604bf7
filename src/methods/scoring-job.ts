import { z } from "zod";
import { PAIR_TASKS } from "../dataset/pair-task.js";
import { modelOptionsSchema } from "../llm/model-options.js";
import { usageSchema } from "../queue/jobs.js";
import { judgeFileSchema } from "./served/judge-file.js";
import { methodWarningSchema } from "./warnings.js";

export const scoringJobSchema = z
  .strictObject({
    method: z.strictObject({
      name: z.string(),
      /** The worker's method must have the same. For a program or a module this is a hash, and all that is told of it. */
      settings: z.string(),
      own: z.enum(["program", "module"]).optional(),
      task: z.enum(PAIR_TASKS).optional(),
      promptText: z.string().optional(),
      judge: judgeFileSchema.optional(),
      repeats: modelOptionsSchema.shape.repeats,
      bothOrders: z.boolean().optional(),
      entailmentLabel: z.string().optional(),
    }),
    seed: z.string(),
    sentence1: z.array(z.string()),
    sentence2: z.array(z.string()),
    question: z.array(z.string()).optional(),
    context: z.array(z.string()).optional(),
    chunks: z.array(z.array(z.string())).optional(),
  })
  .refine(
    ({ sentence1, sentence2, question = sentence1, context = sentence1, chunks = sentence1 }) =>
      [sentence2, question, context, chunks].every(({ length }) => length === sentence1.length),
    "the pairs' two sides differ in number.",
  );

export function scoredChunkSchema(pairs: number) {
  return z.object({
    /** JSON has no NaN, so "no score" is null. */
    scores: z.array(z.number().nullable()).length(pairs),
    reasons: z.array(z.string().nullish()).length(pairs).optional(),
    error: z.string().optional(),
    ranToEnd: z.boolean().optional(),
    warnings: z.array(methodWarningSchema).optional(),
    marks: z.record(z.string(), z.array(z.number()).length(pairs)).optional(),
    answeredBy: z.string().optional(),
    settingsUsed: z.array(z.string()).optional(),
    usage: usageSchema.optional(),
  });
}

export type ScoringJob = z.infer<typeof scoringJobSchema>;
export type ScoredChunk = z.infer<ReturnType<typeof scoredChunkSchema>>;
