import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { explainFileError, InputError } from "../base/errors.js";
import type { Warn } from "../base/files/text-file.js";
import type { Source } from "../base/formats/records.js";
import { type Manifest, readManifest } from "./manifest.js";
import { SPLITS, type Split } from "./rows.js";

const DATA_FILE = /\.(jsonl|ndjson|json|csv|tsv|txt|parquet|xml)(\.gz)?$/i;
const SPLIT_WORDS: Record<Split, RegExp> = {
  train: /(^|[-_.])train(ing)?[-_.]/i,
  val: /(^|[-_.])(val|valid|validation|dev)[-_.]/i,
  test: /(^|[-_.])test[-_.]/i,
};
/** SemEval's name for the data that is given out to tune on. */
const TRIAL = /(^|[-_.])trial[-_.]/i;

/** A benchmark's folder, or its splits' files or rows. */
export type SplitChoice<Given = Source> = { benchmark?: string; encoding?: string } & Partial<Record<Split, Given>>;

export interface SplitFiles<Given = Source> {
  paths: Partial<Record<Split, string | Given>>;
  /** Present if semkg built the benchmark. */
  manifest?: Manifest;
  /** The encoding that was asked for, unless semkg wrote the files itself. */
  encoding?: string;
}

export const isDataFile = (name: string) => DATA_FILE.test(name);

/** The split that a file's name speaks of, if any. */
export const splitNamedIn = (name: string) => SPLITS.find((split) => SPLIT_WORDS[split].test(name));

function splitsIn(folder: string, warn?: Warn): SplitFiles<string>["paths"] {
  const names = readdirSync(folder)
    .filter((name) => DATA_FILE.test(name) && !/_negatives\./.test(name))
    .sort();
  const paths: SplitFiles<string>["paths"] = {};
  for (const split of SPLITS) {
    const found = names.includes(`${split}.jsonl`)
      ? [`${split}.jsonl`]
      : names.filter((name) => SPLIT_WORDS[split].test(name));
    if (found.length > 1)
      throw new InputError(
        `${folder}: several files could be the ${split} split (${found.join(", ")}). Name the files with --val and --test.`,
      );
    if (found.length === 1) paths[split] = join(folder, found[0]);
  }
  const trials = names.filter((name) => TRIAL.test(name) && !splitNamedIn(name));
  if (trials.length === 1 && !paths.val && (paths.train || paths.test)) {
    paths.val = join(folder, trials[0]);
    warn?.(`${folder}: ${trials[0]} is read as the val split.`);
  } else if (trials.length > 0)
    warn?.(`${folder}: passed over ${trials.join(", ")}. To read one, name the files with --val and --test.`);
  return paths;
}

export async function findSplitFiles<Given extends Source = string>(
  { benchmark, train, val, test, encoding, warn }: SplitChoice<Given> & { warn?: Warn },
  required: readonly Split[],
): Promise<SplitFiles<Given>> {
  const flags = required.map((split) => `--${split} FILE`).join(" and ");
  if (benchmark === undefined) {
    const paths = { train, val, test };
    if (required.some((split) => !paths[split])) throw new InputError(`Name a benchmark's folder, or give ${flags}.`);
    return { paths, encoding };
  }
  if (train ?? val ?? test) throw new InputError("Give either a folder or the splits' files, not both.");
  try {
    if (existsSync(benchmark) && !statSync(benchmark).isDirectory())
      throw new InputError(`${benchmark} is a file. Name a folder, or give ${flags}.`);
    const manifest = await readManifest(benchmark);
    const paths = splitsIn(benchmark, warn);
    const missing = required.find((split) => !paths[split]);
    if (missing)
      throw new InputError(`${benchmark}: found no ${missing} split, such as ${missing}.jsonl. Give ${flags}.`);
    return { paths, manifest, encoding: manifest ? undefined : encoding };
  } catch (error) {
    throw explainFileError(error, benchmark);
  }
}
