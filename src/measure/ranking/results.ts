import { z } from "zod";
import { intervalSchema } from "../../stats/bootstrap.js";
import { CONVENTIONS } from "../../stats/ranking.js";
import { boardOf, methodRecordSchema, runRecordSchema } from "../results.js";

const stratumShape = { queries: z.number(), map: z.number(), mapInterval: intervalSchema };

/** Every measure is from 0 to 100. */
const rankerSchema = methodRecordSchema.extend({
  map: z.number(),
  mapInterval: intervalSchema,
  /** The share of test candidates classified correctly. Null with neither verdicts nor validation scores. */
  accuracy: z.number().nullable(),
  accuracyInterval: intervalSchema,
  accuracyFrom: z.enum(["verdicts", "threshold"]).nullable(),
  /** The lowest score that counts as relevant, fitted on validation. The largest number if calling none relevant is best. */
  threshold: z.number().nullable(),
  mrr: z.number(),
  /** Of the top 10. */
  ndcg: z.number(),
  /** By depth. */
  precision: z.record(z.string(), z.number()),
  /** The share of queries in which two candidates have one score. */
  tied: z.number(),
  domains: z.array(z.object({ domain: z.string(), ...stratumShape })),
  /** By the columns that the user named. */
  breakdowns: z
    .array(z.object({ by: z.string(), strata: z.array(z.object({ value: z.string(), ...stratumShape })) }))
    .default([]),
  /** For each kind of wrong candidate: the share of its comparisons with a relevant one that it wins, ties half. */
  outranking: z.array(z.object({ perturbation: z.string(), comparisons: z.number(), wins: z.number() })),
});

const splitSchema = z.object({
  queries: z.number(),
  candidates: z.number(),
  relevant: z.number(),
  nothingRelevant: z.number(),
});

export const rankingSchema = runRecordSchema.extend({
  kind: z.literal("ranking"),
  convention: z.enum(CONVENTIONS),
  data: runRecordSchema.shape.data.extend({ val: splitSchema.nullable(), test: splitSchema }),
  /** The test queries that the convention counts. */
  queries: z.number(),
  /** The MAP of the perfect ranking. */
  perfect: z.number(),
  /** The mean MAP of all orders. Null where the convention's cut-off falls among the candidates, or few are irrelevant. */
  chance: z.number().nullable(),
  methods: z.array(rankerSchema),
  /** given if the set has ranks, and content-words if it has text. */
  baselines: z.array(rankerSchema),
});

export type RankerResult = z.infer<typeof rankerSchema>;
export type Ranking = z.infer<typeof rankingSchema>;

export const rankingBoard = (ranking: Ranking) => boardOf(ranking, ({ map }) => map);
