import { z } from "zod";
import { InputError, unknownName } from "../../base/errors.js";
import { oneOf, shareSchema, strictObject } from "../../base/validate.js";
import { sourceSchema } from "../../dataset/given-rows.js";
import { chunksOf } from "../../dataset/pair-file.js";
import { PAIR_TASKS } from "../../dataset/pair-task.js";
import { LEXICAL_METHODS, TEXT_METHODS } from "../../methods/index.js";
import { contentWords } from "../../methods/lexical/overlap.js";
import { type Method, statementsOf } from "../../methods/method.js";
import type { Benchmark, Measurement } from "../measurement.js";
import { runShape } from "../options.js";
import { fixedMethod, readScoreFile, refuseMisfit } from "../score-file.js";
import { dataCautions } from "./cautions.js";
import { type DataOptions, describeData, type LabelledSplit, loadPairData, type PairData } from "./data.js";
import { DEFAULT_LIMITS, policyOf } from "./decision.js";
import { type Labels, measurePairs } from "./measure.js";
import { decideRun, withTestAsReal } from "./real.js";
import { ALWAYS_SIMILAR, type Evaluation, evaluationSchema } from "./results.js";
import { SAVED_PAIRS_FILE, savedPairsText } from "./saved-pairs.js";

const optionsSchema = strictObject("option", {
  ...runShape,
  real: sourceSchema("real").optional(),
  task: oneOf("task", PAIR_TASKS).optional(),
  falseAlarms: shareSchema.optional(),
  minCaught: shareSchema.optional(),
  /** About how many pairs to score, of validation, test and the real rows together. */
  sample: z
    .union([z.number(), z.string().transform((text) => Number(text.replace(/[_,](?=\d{3}\b)/g, "")))])
    .pipe(z.int({ error: "give a whole number of pairs." }).min(1, "give at least 1."))
    .optional(),
  /** The team's own thresholds, by the method's name. */
  thresholds: z.record(z.string(), z.number({ error: "give a number." })).optional(),
});

type PairOptions = z.output<typeof optionsSchema>;
type Asked = Partial<Pick<PairOptions, "falseAlarms" | "minCaught" | "thresholds" | "methods">>;

export type EvaluationConfig = z.input<typeof optionsSchema>;

const alwaysSimilar: Method = {
  name: ALWAYS_SIMILAR,
  settings: "constant:1",
  isFixed: true,
  score: async ({ sentence1 }) => ({ scores: new Float64Array(sentence1.length).fill(1) }),
};

/** Scores for the training split and for pairs without a label or outside the sample may be in the file too, to no effect. */
async function pairScoreFile(
  name: string,
  path: string,
  ids: readonly string[],
  unscoredIds: readonly string[],
): Promise<Method> {
  const places = new Map(ids.map((id, place) => [id, place]));
  const ignored = new Set(unscoredIds);
  const { scores, reasons, absent, warnings, ...misfits } = await readScoreFile(path, {
    keys: { id: ["id", "pair id", "idx"] },
    count: ids.length,
    locate: ({ split, id }) =>
      places.get(`${split}-${id}`) ??
      places.get(id) ??
      (ignored.has(id) || ignored.has(`${split}-${id}`) ? "ignored" : undefined),
  });
  refuseMisfit(
    `${path} does not fit the pairs.`,
    { ...misfits, missing: ids.filter((_, place) => absent[place]) },
    "Give each pair of every scored split once, with null for no score. --write-pairs lists them.",
  );
  return fixedMethod(name, { scores, reasons, warnings });
}

/** A threshold for a method that is not run would be dropped silently. */
function ownThresholds({ thresholds = {} }: Asked, methods: readonly (string | { name: string })[]) {
  const names = [...methods.map((method) => (typeof method === "string" ? method : method.name)), contentWords.name];
  const stray = Object.keys(thresholds).find((name) => !names.includes(name));
  if (stray !== undefined)
    throw new InputError(`--threshold: ${unknownName("method of this run", stray, [...new Set(names)])}`);
  return new Map(Object.entries(thresholds));
}

/** A threshold that was fitted without a column would not suit the scores that were made with it. */
function joinedColumn({ val, test, real }: PairData, column: "questions" | "contexts"): string[] | undefined {
  const splits = [val, test];
  const [having, lacking] = [splits.find((split) => split[column]), splits.find((split) => !split[column])];
  if (having && lacking)
    throw new InputError(`${having.path} has ${column}, but ${lacking.path} has none. Give both the same columns.`);
  if (!having && !real?.[column]) return undefined;
  return [...splits, real ?? []].flat().flatMap((split) => split[column] ?? split.ids.map(() => ""));
}

export async function openPairs(
  options: DataOptions & Asked,
): Promise<Benchmark<Evaluation, Labels> & { data: PairData }> {
  const data = await loadPairData(options);
  const defaultMethods = data.task === "answers" ? TEXT_METHODS : LEXICAL_METHODS;
  const thresholds = ownThresholds(options, options.methods ?? defaultMethods);
  const { train, val, test, real, breakdowns } = data;
  const splits: LabelledSplit[] = real ? [val, test, real] : [val, test];
  const described = describeData(data);
  const ids = splits.flatMap((split) => split.ids);
  const withoutText = ({ truth, units, unitCount, unit }: LabelledSplit) => ({ truth, units, unitCount, unit });
  return {
    description: { data: described },
    cautions: dataCautions(described),
    texts: {
      sentence1: val.sentence1.concat(test.sentence1, real?.sentence1 ?? []),
      sentence2: val.sentence2.concat(test.sentence2, real?.sentence2 ?? []),
      question: joinedColumn(data, "questions"),
      context: joinedColumn(data, "contexts"),
      chunks: splits.some(({ chunks }) => chunks) ? splits.flatMap(chunksOf) : undefined,
    },
    pairTask: data.task,
    testRows: test.truth.length,
    data,
    corpus: () => statementsOf([train, val]),
    labels: { val: withoutText(val), test: withoutText(test), breakdowns },
    baselines: [alwaysSimilar, contentWords],
    defaultMethods: () => defaultMethods,
    ownMethod: (choice) =>
      typeof choice !== "string" && choice.scores
        ? pairScoreFile(
            choice.name,
            choice.scores,
            ids,
            val.leftOutIds.concat(test.leftOutIds, real?.leftOutIds ?? [], train?.ids ?? []),
          )
        : undefined,
    keyOf: (row) => ({ id: ids[row] }),
    legend: { name: SAVED_PAIRS_FILE, text: () => savedPairsText(data) },
    async elaborate(outcome, earlier) {
      const { minCaught = DEFAULT_LIMITS.minCaught, falseAlarms = DEFAULT_LIMITS.falseAlarms } = options;
      const policy = policyOf(earlier?.decision) ?? {
        minCaught,
        falseAlarms,
        threshold: thresholds.get(outcome.result.name),
      };
      const { scored, result } = outcome;
      const decision = decideRun(scored.scores, data, policy);
      if (decision.basis === "fitted" && val.truth.length === 0 && !decision.real?.fittedOn) {
        if (outcome.method === contentWords && !options.methods?.includes(contentWords.name)) return;
        throw new InputError(
          `${result.name} gives scores, and there are no pairs to fit its threshold on. Give yours with --threshold ${result.name}=SCORE, or add a benchmark's folder or --val FILE.`,
        );
      }
      result.decision = data.testIsReal ? withTestAsReal(decision, scored.scores, test) : decision;
    },
  };
}

/** Is a pair similar or not? Measured by F1, with groups of pairs as the unit of resampling. */
export const pairsMeasurement: Measurement<Evaluation, PairOptions, Labels> = {
  kind: "evaluation",
  optionsSchema,
  runSchema: evaluationSchema,
  open: openPairs,
  measure: measurePairs,
  primaryFigure: ({ f1 }) => f1,
  unitCount: ({ data }) => data.test.groups,
};
