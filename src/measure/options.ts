import { z } from "zod";
import { columnsSchema } from "../base/formats/columns.js";
import { workersSchema } from "../base/thread-pool.js";
import { encodingSchema, seedSchema } from "../base/validate.js";
import { sourceSchema } from "../dataset/given-rows.js";
import { modelOptionsSchema } from "../llm/model-options.js";
import { methodChoiceSchema } from "../methods/choice.js";
import { queueSchema } from "../queue/options.js";

export const splitChoiceShape = {
  benchmark: z.string().optional(),
  train: sourceSchema("train").optional(),
  val: sourceSchema("val").optional(),
  test: sourceSchema("test").optional(),
  columns: columnsSchema.optional(),
  encoding: encodingSchema.optional(),
  labelCutoff: z.number({ error: "give a number." }).optional(),
  similarLabel: z.array(z.string()).min(1, "name at least one label.").optional(),
};

/** The options that every task takes. */
export const runShape = {
  ...splitChoiceShape,
  seed: seedSchema.default("1"),
  resamples: z.int({ error: "give a whole number." }).min(20, "give at least 20.").max(100_000).optional(),
  methods: z.array(methodChoiceSchema).min(1, "name at least one method.").optional(),
  models: modelOptionsSchema.optional(),
  queue: queueSchema.optional(),
  workers: workersSchema.optional(),
  by: z.array(z.string()).optional(),
};

export type RunOptions = z.output<z.ZodObject<typeof runShape>>;
