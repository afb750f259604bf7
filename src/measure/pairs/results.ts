import { z } from "zod";
import { groupBy } from "../../base/collections.js";
import { PAIR_TASKS } from "../../dataset/pair-task.js";
import { aliasesSchema, editSchema } from "../../dataset/rows.js";
import { intervalSchema } from "../../stats/bootstrap.js";
import { VERDICT_THRESHOLD } from "../../stats/threshold.js";
import { boardOf, methodRecordSchema, runRecordSchema } from "../results.js";
import { decisionSchema } from "./decision.js";

export const ALWAYS_SIMILAR = "always-similar";
export const CONTENT_WORDS = "content-words";

/** Figures on the scored test pairs of one stratum, or of all. Those that cannot be computed are null. */
const figuresSchema = z.object({
  scored: z.number(),
  total: z.number(),
  f1: z.number(),
  f1Interval: intervalSchema,
  precision: z.number(),
  recall: z.number(),
  accuracy: z.number(),
  mcc: z.number(),
  auc: z.number().nullable(),
  aucInterval: intervalSchema,
  averagePrecision: z.number().nullable(),
  /** F1 at the best of all validation scores, rather than of the 0.01 grid. */
  exactF1: z.number(),
  /** The share of groups in which both positives outscore both negatives. */
  groupWins: z.number().nullable(),
  /** Counts of pairs that the method marked, such as "truncated". */
  marks: z.record(z.string(), z.number()),
});

const mistakeSchema = z.object({
  id: z.string(),
  label: z.number(),
  score: z.number(),
  /** Why the method gave this score, in its own words. */
  reason: z.string().optional(),
  sentence1: z.string(),
  sentence2: z.string(),
  question: z.string().optional(),
  /** Absent where the two statements have the same standing. */
  task: z.enum(["answers", "claims"]).optional(),
  perturbation: z.string().optional(),
  /** For a dissimilar pair of a built benchmark: which statement tells the perturbed graph, and what was changed. */
  perturbedSide: z.union([z.literal(1), z.literal(2)]).optional(),
  edits: z.array(editSchema).optional(),
  aliases: aliasesSchema.optional(),
  /** The source of an answer or claim, if it is long. */
  source: z.object({ words: z.number(), chunks: z.array(z.string()) }).optional(),
  /** Where in sentence2 the error is or, in a right response, its counterpart. */
  span: z.tuple([z.number(), z.number()]).optional(),
  /** What a right response to the same source has in the error's place. */
  counterpart: z.string().optional(),
});

/** A kind of test pair in plain words, and how many of its `pairs` the method got wrong at its working threshold. */
const weaknessSchema = z.object({
  name: z.string(),
  pairs: z.number(),
  mistaken: z.number(),
  examples: z.array(mistakeSchema),
});

const explanationSchema = z.object({
  /** The working threshold, rounded as far as leaves every pair on the same side of it. */
  threshold: z.number(),
  /** Wrong statements that pass, worst first. One is `repeated` if most of its pairs are among those of earlier ones. */
  slips: z.array(weaknessSchema.extend({ repeated: z.boolean() })),
  /** Right statements that are rejected: by the strata in which they gather or, failing those, by harmless variation. */
  alarms: z.array(weaknessSchema),
  /** Real rows on which the method and the team's label differ: those that it passes, and those that it rejects. */
  disagreements: z.array(weaknessSchema).optional(),
});

const methodSchema = methodRecordSchema.extend({
  /** Null for a method that gives only verdicts: it is scored as it answered. */
  threshold: z.number().nullable(),
  exactThreshold: z.number().nullable(),
  ...figuresSchema.shape,
  validation: z.object({ scored: z.number(), total: z.number(), f1: z.number() }),
  realRows: z.object({ scored: z.number(), total: z.number() }).optional(),
  breakdowns: z.array(
    z.object({ by: z.string(), strata: z.array(z.object({ value: z.string(), ...figuresSchema.shape })) }),
  ),
  /** AUC on natural pairs less AUC on matched ones. */
  surfaceDrop: z
    .object({ natural: z.number(), matched: z.number(), drop: z.number(), interval: intervalSchema })
    .nullable(),
  /** Test F1 at thresholds 0, 0.01, … 0.99. It is for looking at: choosing by it would be tuning on test. */
  curve: z.array(z.number()),

  /** Results of the first release have none. */
  decision: decisionSchema.optional(),
  explanation: explanationSchema.optional(),
});

/** The first release saved no explanation, only a few `mistakes` at F1's threshold. They become its examples. */
const savedMethodSchema = methodSchema
  .extend({ mistakes: z.array(mistakeSchema).default([]) })
  .transform(({ mistakes, ...method }): MethodResult => {
    if (method.explanation || mistakes.length === 0) return method;
    const weaknesses = (label: number, nameOf: (mistake: Mistake) => string) =>
      [
        ...groupBy(
          mistakes.filter((mistake) => mistake.label === label),
          nameOf,
        ),
      ].map(([name, examples]) => ({
        name,
        pairs: examples.length,
        mistaken: examples.length,
        examples,
      }));
    const slips = weaknesses(0, ({ perturbation = "wrong statement" }) => perturbation.replaceAll("_", " "));
    const explanation = {
      threshold: method.threshold ?? VERDICT_THRESHOLD,
      // Their counts are only of the examples, and no summary quotes a repeated slip.
      slips: slips.map((slip) => ({ ...slip, repeated: true })),
      alarms: weaknesses(1, () => "right statement"),
    };
    return { ...method, explanation };
  });

const splitSchema = z.object({ pairs: z.number(), positives: z.number(), groups: z.number() });

const wordsSchema = z.object({ usual: z.number(), most: z.number() });

const coverageSchema = z.object({
  task: z.enum(PAIR_TASKS),
  sourceWords: wordsSchema,
  responseWords: wordsSchema,
  /** The kinds of error that the rows name, the most frequent first. */
  errors: z.array(z.string()),
});

export const evaluationSchema = runRecordSchema.extend({
  kind: z.literal("evaluation"),
  data: runRecordSchema.shape.data.extend({
    /** It has a `name` if it was given as a file or rows of its own. */
    val: splitSchema.extend({ name: z.string().optional() }),
    test: splitSchema,
    /** What the test split puts to the test. Earlier results lack it. */
    covers: coverageSchema.optional(),
    /** The team's own labelled rows, which follow the test split's in a score file. */
    real: splitSchema.extend({ name: z.string(), covers: coverageSchema }).optional(),
    /** There was no benchmark, and the real rows stand in the test split's place. */
    testIsReal: z.boolean().optional(),
    /** What the bootstrap draws. */
    unit: z.enum(["group", "pairs linked by a statement", "pair"]),
    /** Test pairs with a statement that validation has too. */
    sharedStatements: z.number(),
  }),
  methods: z.array(savedMethodSchema),
  /** always-similar, then content-words. */
  baselines: z.array(savedMethodSchema),
});

export type Coverage = z.infer<typeof coverageSchema>;
export type Figures = z.infer<typeof figuresSchema>;
export type Mistake = z.infer<typeof mistakeSchema>;
export type Explanation = z.infer<typeof explanationSchema>;
export type MethodResult = z.infer<typeof methodSchema>;
export type Evaluation = z.infer<typeof evaluationSchema>;

export const unscoredCount = ({ scored, total, validation, realRows }: MethodResult) =>
  total - scored + validation.total - validation.scored + (realRows ? realRows.total - realRows.scored : 0);

export const leaderboard = (evaluation: Evaluation) => boardOf(evaluation, ({ f1 }) => f1);
