import { z } from "zod";
import { valueSchema } from "../values/value.js";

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

/** `value` is the tail's amount and unit, or its date. */
const valuedFactSchema = factSchema.extend({ value: valueSchema.optional() });
const slotSchema = z.object({ head: z.string(), relation: z.string() });
const derivedSchema = z.object({ relation: z.string(), among: z.array(z.string()) });

const chunkSchema = z.object({
  format: z.enum(["prose", "json", "table"]),
  facts: z.array(valuedFactSchema),
  gaps: z.array(slotSchema),
});

/** One thing that a long response says. docs/answers.md tells when each kind is right. */
const assertionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("fact"), fact: valuedFactSchema, rounded: valueSchema.optional() }),
  derivedSchema.extend({ kind: z.literal("count"), tail: z.string().optional(), count: z.number() }),
  derivedSchema.extend({ kind: z.literal("total"), operation: z.enum(["sum", "difference"]), value: valueSchema }),
  derivedSchema.extend({ kind: z.literal("extreme"), end: z.enum(["highest", "lowest"]), entity: z.string() }),
  derivedSchema.extend({
    kind: z.literal("all"),
    quantifier: z.enum(["all", "none", "only"]),
    tail: z.string(),
    entity: z.string().optional(),
  }),
  slotSchema.extend({ kind: z.literal("refusal") }),
]);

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
  /** A long group's source, chunk by chunk. `original` holds the same facts. */
  chunks: z.array(chunkSchema).optional(),
  /** In a long group of answers, what the reference asserts. A right answer asserts all of it. */
  asked: z.array(assertionSchema).optional(),
  /** In a long group, all that each row's response asserts. */
  responses: z.array(z.object({ id: z.string(), assertions: z.array(assertionSchema) })).optional(),
});

export type NamedFact = z.infer<typeof factSchema>;

export type NamedAssertion = z.infer<typeof assertionSchema>;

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

/** What rows of answers and claims add. A short row has a prose source and a plain response in one paragraph. */
export interface ResponseFields {
  length: "short" | "long";
  source_format: "prose" | "json" | "table" | "mixed";
  response_format: "paragraphs" | "list" | "table";
  tone: "plain" | "confident" | "hedged";
}

/** What long rows add to those. In a right response, `position` and `span` are about the counterpart of its twin's error. */
export interface LongFields extends ResponseFields {
  position: "early" | "middle" | "late";
  chunks: string[];
  source_words: number;
  /** In `sentence2`, in UTF-16 units. */
  span: [start: number, end: number];
}
