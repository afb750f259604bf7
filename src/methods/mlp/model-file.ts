import { existsSync, statSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.js";
import type { Claim } from "../../base/files/claim.js";
import { checkFolder, writeFolder } from "../../base/files/output-folder.js";
import { readText } from "../../base/files/text-file.js";
import { isRecord, parseJson } from "../../base/formats/json.js";
import { compareText } from "../../base/text.js";
import { validate } from "../../base/validate.js";
import { type Frequencies, featureNames, WEIGHTINGS } from "./features.js";

export const MODEL_FORMAT = "semkg-ranker";
export const MODEL_VERSION = 1;

const frequenciesSchema = z.object({
  documents: z.int().min(0),
  counts: z.array(z.tuple([z.string(), z.int().positive()])),
});

const fieldsSchema = z.object({
  format: z.literal(MODEL_FORMAT),
  formatVersion: z.literal(MODEL_VERSION),
  toolVersion: z.string(),
  features: z.array(z.string()),
  settings: z.object({ weighting: z.enum(WEIGHTINGS), dropStopWords: z.boolean(), searchRank: z.boolean() }),
  /** The path is relative to the model. */
  vectors: z.object({ path: z.string(), sha256: z.string() }).optional(),
  /** `folder` is set, relative to the model, if the embedding model was one. */
  embedding: z.object({ model: z.string(), folder: z.string().optional(), dimensions: z.int() }).optional(),
  /** `probe` is its log-odds for one fixed pair. */
  crossEncoder: z.object({ model: z.string(), folder: z.string().optional(), probe: z.number() }).optional(),
  training: z.object({
    seed: z.string(),
    rows: z.int(),
    epochs: z.int(),
    rate: z.number(),
    epoch: z.int(),
    validationMap: z.number(),
    auxiliary: z.array(z.object({ name: z.string(), rows: z.int() })),
  }),
  scaling: z.object({ means: z.array(z.number()), deviations: z.array(z.number().positive()) }),
  layers: z.array(z.object({ inputs: z.int().positive(), outputs: z.int().positive(), values: z.array(z.number()) })),
  frequencies: z.object({ word: frequenciesSchema, trigram: frequenciesSchema }),
});

export type RankerModel = z.infer<typeof fieldsSchema>;

function isCoherent({ features, settings, vectors, embedding, crossEncoder, scaling, layers }: RankerModel): boolean {
  const spaces = [...(vectors ? ["vector" as const] : []), ...(embedding ? ["embedding" as const] : [])];
  const widths = [features.length, ...layers.map(({ outputs }) => outputs)];
  return (
    features.join() === featureNames(settings, spaces, Boolean(crossEncoder)).join() &&
    [scaling.means, scaling.deviations].every(({ length }) => length === features.length) &&
    layers.every(
      ({ inputs, outputs, values }, at) => inputs === widths[at] && values.length === (inputs + 1) * outputs,
    ) &&
    widths.at(-1) === 1
  );
}

export async function readModel(path: string): Promise<RankerModel> {
  const value = parseJson(await readText(path), () => path);
  if (!isRecord(value) || value.format !== MODEL_FORMAT)
    throw new InputError(`${path} is not a ranker's model. Make one with \`semkg train\`.`);
  if (typeof value.formatVersion === "number" && value.formatVersion > MODEL_VERSION)
    throw new InputError(
      `${path} has format ${value.formatVersion}, and this semkg reads up to ${MODEL_VERSION}. Upgrade semkg.`,
    );
  const model = validate(fieldsSchema, value, () => path);
  if (!isCoherent(model))
    throw new InputError(`${path}: its features and weights do not fit together. Train it again.`);
  return model;
}

export function packFrequencies({ word, trigram }: Frequencies): RankerModel["frequencies"] {
  const pack = ({ documents, counts }: Frequencies["word"]) => ({
    documents,
    counts: [...counts].sort(([first], [second]) => compareText(first, second)),
  });
  return { word: pack(word), trigram: pack(trigram) };
}

export function unpackFrequencies({ word, trigram }: RankerModel["frequencies"]): Frequencies {
  return { word: { ...word, counts: new Map(word.counts) }, trigram: { ...trigram, counts: new Map(trigram.counts) } };
}

export function pathFromModel(model: string, target: string): string {
  return relative(dirname(resolve(model)), resolve(target)).replaceAll(sep, "/");
}

function claimOn(path: string, force: boolean): Claim {
  const survey = () => {
    if (path.endsWith("/") || statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new InputError(`${path} is a folder. Name a file, such as model.json.`);
    if (existsSync(path) && !force) throw new InputError(`${path} exists already. Name a new file, or add --force.`);
    return { names: [] };
  };
  return { marker: basename(path), survey };
}

/** Refuses now what `writeModel` would refuse after training. */
export function checkModelPath(path: string, force: boolean): void {
  checkFolder(dirname(path), claimOn(path, force));
}

export async function writeModel(path: string, model: RankerModel, force: boolean): Promise<void> {
  const fields = Object.entries(model).filter(([, value]) => value !== undefined);
  const lines = fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  await writeFolder(dirname(path), claimOn(path, force), async (create) => {
    create(basename(path)).write(`{\n${lines.join(",\n")}\n}\n`);
  });
}
