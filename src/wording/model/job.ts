import { z } from "zod";
import { factSchema } from "../../dataset/rows.js";
import { SURFACES } from "../surface/surface.js";

/** All that a model needs to word or check one group. It is plain data, so that another machine can do the work. */
export const writingTaskSchema = z.object({
  /** The model that writes. Without one, `statements` holds template text to check. */
  writer: z.string().optional(),
  /** The text of the user's prompt for the writer, since a worker cannot read the file. */
  prompt: z.string().optional(),
  checker: z.string(),
  attempts: z.number(),
  surface: z.enum(SURFACES),
  original: z.array(factSchema),
  perturbed: z.array(factSchema),
  statements: z.tuple([z.string(), z.string(), z.string(), z.string()]).optional(),
  /** If set, the task is only to check this against `original`, which tries the checker. */
  trial: z.string().optional(),
  aliases: z.array(z.object({ name: z.string(), aliases: z.array(z.string()) })),
  types: z.array(z.string()),
  relations: z.array(
    z.object({
      label: z.string(),
      /** A form, with the words HEAD and TAIL for the names. */
      meaning: z.string(),
      /** Facts are the same if they have the same `key`, with their ends as given (1), exchanged (-1) or either way (0). */
      key: z.number(),
      order: z.number(),
    }),
  ),
});

const rejectionSchema = z.object({ rejected: z.enum(["failedRoundTrip", "noMatchingWordings", "failedRequest"]) });

const writtenSchema = z.object({
  /** The group's four statements, or why there are none. */
  outcome: z.union([writingTaskSchema.shape.statements.unwrap(), rejectionSchema]),
  checked: z.number(),
  /** The models that the server says it used, which may not be those that were asked for. */
  answeredBy: z.object({ writer: z.string().optional(), checker: z.string().optional() }).optional(),
  /** Set if the cache answered without the server confirming its model. */
  caveat: z.string().optional(),
  rejects: z.array(z.object({ graph: z.enum(["original", "perturbed"]), statement: z.string(), reason: z.string() })),
});

export type WritingJob = z.infer<typeof writingTaskSchema>;
export type Written = z.infer<typeof writtenSchema>;

/** What a queue's worker answers to a writing task. */
export const writtenGroupSchema = z.object({ written: writtenSchema, usage: z.record(z.string(), z.number()) });
export type WrittenGroup = z.infer<typeof writtenGroupSchema>;
