import { z } from "zod";
import { columnsSchema } from "../base/formats/columns.js";
import type { Watch } from "../base/progress.js";
import { encodingSchema, seedSchema } from "../base/validate.js";
import { selectionShape } from "../graph/selection.js";
import { wideShape } from "./wide/options.js";

export const readShape = {
  /** A table of the entities' names and types. */
  nodes: z.string().optional(),
  /** Which columns of a node table hold `id`, `name` and `type`. */
  nodeColumns: columnsSchema.optional(),
  /** Which columns hold `head`, `relation` and `tail`, by label or by position from 1. */
  columns: columnsSchema.optional(),
  /** The files' encoding, such as "shift_jis", if it is not UTF-8, UTF-16 or Windows-1252. */
  encoding: encodingSchema.optional(),
  /** The language of the names to use, such as "en" (the default) or "pt". */
  language: z.string().min(1).optional(),
  /** Lets short literals, such as dates and amounts, be the tails of facts. */
  literals: z.boolean().optional(),
  /** The relation of edges that have no label. */
  relation: z.string().min(1).optional(),
  /** Local copies of remote JSON-LD contexts, by their address. */
  contexts: z.record(z.string(), z.string()).optional(),
  /** Lets a JSON-LD file's remote contexts be downloaded. */
  remoteContexts: z.boolean().optional(),
  ...wideShape,
  ...selectionShape,
};

/** `seed` draws the names that stand in for people. */
export const seededReadShape = { ...readShape, seed: seedSchema.optional() };

export type ReadOptions = z.input<z.ZodObject<typeof seededReadShape>> & Watch;
export type ReadSettings = z.output<z.ZodObject<typeof seededReadShape>> & Watch;
