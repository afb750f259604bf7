import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { columnsSchema } from "../../base/formats/columns.js";
import { VERSION } from "../../base/package.js";
import type { Watch } from "../../base/progress.js";
import { counted, percent } from "../../base/text.js";
import { encodingSchema, oneOf, seedSchema, strictObject, validate } from "../../base/validate.js";
import { SUBTASKS } from "../../dataset/semeval-xml.js";
import { modelOptionsSchema } from "../../llm/model-options.js";
import { crossFeature } from "../mlp/cross-feature.js";
import { distinctTexts, featureNames, WEIGHTINGS } from "../mlp/features.js";
import {
  checkModelPath,
  MODEL_FORMAT,
  MODEL_VERSION,
  packFrequencies,
  pathFromModel,
  type RankerModel,
  writeModel,
} from "../mlp/model-file.js";
import { embeddingSpace, wordSpace } from "../mlp/vector-spaces.js";
import { wordWarning } from "../warnings.js";
import { readAuxiliary, sampleExamples } from "./auxiliary.js";
import { checkBothLabels, type Examples, readExamples } from "./examples.js";
import { DEFAULT_EPOCHS, DEFAULT_RATE, fit, type Objective } from "./fit.js";
import { mapJudge, prepareTask } from "./prepare.js";

const LOW_COVERAGE = 0.5;
const file = z.string({ error: "name a file." }).min(1, "name a file.");

const optionsSchema = strictObject("option", {
  train: file,
  val: file,
  out: file,
  force: z.boolean().default(false),
  /** Each auxiliary task's file or benchmark folder, by a name of your choice. */
  aux: z.record(z.string(), file).default({}),
  vectors: file.optional(),
  /** A local model's name or folder, or "api:" and the name of a served one. */
  embedding: z.string().min(1).optional(),
  /** A local cross-encoder's name or folder. */
  crossEncoder: z.string().min(1).optional(),
  weighting: oneOf("weighting", WEIGHTINGS).default("tfidf"),
  dropStopWords: z.boolean().default(false),
  searchRank: z.boolean().default(false),
  subtask: oneOf("subtask", SUBTASKS).optional(),
  auxSubtask: oneOf("subtask", SUBTASKS).optional(),
  columns: columnsSchema.optional(),
  encoding: encodingSchema.optional(),
  epochs: z.int({ error: "give a whole number." }).min(1).default(DEFAULT_EPOCHS),
  rate: z.number({ error: "give a number." }).positive().default(DEFAULT_RATE),
  seed: seedSchema.default("1"),
  models: modelOptionsSchema.default({}),
});

export type TrainOptions = z.input<typeof optionsSchema> & Watch;
export type TrainResult = RankerModel["training"] & { out: string; features: string[]; warnings: string[] };
type Settings = z.output<typeof optionsSchema>;

async function readData(options: Settings, watch: Watch, warn: (message: string) => void) {
  const { subtask, columns, encoding, seed } = options;
  const train = await readExamples(options.train, { ...watch, encoding, warn, subtask, columns });
  const val = await readExamples(options.val, { ...watch, encoding, warn, subtask, columns });
  checkBothLabels(options.train, train);
  checkBothLabels(options.val, val);
  if (options.searchRank && !(train.ranks && val.ranks))
    throw new InputError(`${train.ranks ? options.val : options.train}: --search-rank needs a "rank" column.`);
  const auxiliary = new Map<string, Examples>();
  for (const [name, path] of Object.entries(options.aux)) {
    const all = await readAuxiliary(path, { ...watch, encoding, warn, subtask: options.auxSubtask });
    checkBothLabels(path, all);
    auxiliary.set(name, sampleExamples(all, train.labels.length, seed));
  }
  const trained = new Set([train, ...auxiliary.values()].flatMap(({ sentence1 }) => sentence1));
  const seen = val.queryIds ? [...new Set(val.sentence1)].filter((query) => trained.has(query)).length : 0;
  if (seen > 0)
    warn(
      `Training includes ${counted(seen, "query", "queries")} of ${options.val}, so validation MAP may be too high.`,
    );
  return { train, val, auxiliary };
}

/** Trains the multi-task ranker and writes its model, which the method `mlp:FILE` reads. */
export async function trainRanker({ onProgress, signal, ...given }: TrainOptions): Promise<TrainResult> {
  const options = validate(optionsSchema, given);
  const { out, force, vectors, embedding, crossEncoder, weighting, dropStopWords, searchRank, seed, epochs, rate } =
    options;
  const inputs = [options.train, options.val, vectors, ...Object.values(options.aux)];
  if (inputs.some((path) => path && resolve(path) === resolve(out)))
    throw new InputError(`${out} is one of the inputs. Give --out another file.`);
  checkModelPath(out, force);
  const watch = { onProgress, signal };
  const warnings = new Set<string>();
  const { train, val, auxiliary } = await readData(options, watch, (message) => warnings.add(message));

  const settings = { weighting, dropStopWords, searchRank };
  const cross = crossEncoder ? await crossFeature(crossEncoder, options.models, watch) : undefined;
  const texts = distinctTexts([train, val, ...auxiliary.values()]);
  const words = vectors ? await wordSpace(vectors, texts, settings, watch) : undefined;
  const sentences = embedding ? await embeddingSpace(embedding, texts, options.models, watch) : undefined;
  const spaces = [words, sentences].flatMap((source) => source?.space ?? []);
  if (spaces.length === 0 && !cross)
    warnings.add(
      "With neither --vectors nor --embedding, the four vector features are left out and the other ten used.",
    );
  if (words && words.coverage < LOW_COVERAGE)
    warnings.add(`${vectors} has vectors for only ${percent(words.coverage)} of the distinct words.`);

  const withCrossScores = async (examples: Examples, path: string): Promise<Examples> => {
    const scored = await cross?.score(examples);
    for (const warning of scored?.warnings ?? []) warnings.add(`${path}: ${wordWarning(warning)}`);
    return { ...examples, crossScores: scored?.scores };
  };
  const main = await prepareTask(await withCrossScores(train, options.train), settings, spaces, watch);
  const tasks: Objective[] = [main];
  for (const examples of auxiliary.values())
    tasks.push(await prepareTask(examples, { ...settings, searchRank: false }, spaces, watch));
  const judge = mapJudge(val, await main.rowsOf(await withCrossScores(val, options.val)));
  const { network, epoch, figure } = await fit(tasks, { ...watch, seed, epochs, rate, judge });

  const located = (name: string) => ({ model: name, folder: existsSync(name) ? pathFromModel(out, name) : undefined });
  const model: RankerModel = {
    format: MODEL_FORMAT,
    formatVersion: MODEL_VERSION,
    toolVersion: VERSION,
    features: featureNames(
      settings,
      spaces.map(({ name }) => name),
      Boolean(cross),
    ),
    settings,
    training: {
      seed,
      rows: train.labels.length,
      epochs,
      rate,
      epoch,
      validationMap: figure,
      auxiliary: [...auxiliary].map(([name, { labels }]) => ({ name, rows: labels.length })),
    },
    vectors: vectors && words ? { path: pathFromModel(out, vectors), sha256: words.sha256 } : undefined,
    embedding: embedding && sentences ? { ...located(embedding), dimensions: sentences.dimensions } : undefined,
    crossEncoder: crossEncoder && cross ? { ...located(crossEncoder), probe: cross.probe } : undefined,
    scaling: main.scaling,
    layers: network.map((layer) => ({ ...layer, values: [...layer.values] })),
    frequencies: packFrequencies(main.frequencies),
  };
  await writeModel(out, model, force);
  return { out, features: model.features, ...model.training, warnings: [...warnings] };
}
