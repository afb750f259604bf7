import { z } from "zod";

export const SPLITS = ["train", "val", "test"] as const;
export type Split = (typeof SPLITS)[number];

export const factSchema = z.object({
  head: z.string(),
  relation: z.string(),
  tail: z.string(),
  negated: z.boolean(),
  /** What the tail is. Benchmarks of the first release lack it, and have only entities. */
  kind: z.enum(["entity", "quantity", "date", "category"]).default("entity"),
});
const factsSchema = z.array(factSchema);

export const editSchema = z.object({ kind: z.string(), removed: factsSchema, added: factsSchema });

export const aliasesSchema = z.array(z.object({ name: z.string(), aliases: z.array(z.string()) }));

export const groupSchema = z.object({
  group: z.string(),
  split: z.enum(SPLITS),
  original: factsSchema,
  perturbed: factsSchema,
  edits: z.array(editSchema),
  /** The other names that its statements use. Benchmarks of the first release may lack it. */
  aliases: aliasesSchema.default([]),
  /** In a ranking benchmark `original` is the query's graph, and these are the candidates', in order of rank. */
  candidates: z.array(factsSchema).optional(),
});

export type NamedFact = z.infer<typeof factSchema>;

/** A row of groups.jsonl. */
export type GroupRow = z.infer<typeof groupSchema>;

/** A row of a built benchmark's split. */
export interface PairRow {
  id: string;
  group: string;
  sentence1: string;
  sentence2: string;
  label: 0 | 1;
  perturbation: string;
  surface: string;
  domain: string;
  facts: number;
  facts_changed: number;
  graph1: "original" | "perturbed";
  graph2: "original" | "perturbed";
  /** The furthest-reaching harmless difference between the two statements. */
  variation: string;
  /** The relation and the type of entity that the group's first edit is about. */
  relation: string;
  entity_type: string;
  /** Of the facts in either of the two graphs, the share that is in both. */
  similarity: number;
}
