import { realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { explainFileError, InputError } from "../../base/errors.js";
import { openRecords } from "../../base/formats/records.js";
import { type PairFile, type PairFileOptions, readPairFile } from "../../dataset/pair-file.js";
import { type PairLayout, pairLayout } from "../../dataset/pair-layout.js";
import { SPLITS, type Split } from "../../dataset/rows.js";
import { findSplitFiles, splitNamedIn } from "../../dataset/split-files.js";

/** What files can be when their names do not say, the likeliest first. */
const ORDERS: readonly (readonly Split[])[] = [["train", "test"], ["val", "test"], ["train", "val"], SPLITS];
export const STRATUM_COLUMNS = ["domain", "perturbation", "surface"] as const;

export interface Input {
  path: string;
  /** Absent if the inputs are one pool of rows. */
  split?: Split;
}

export interface InputFile extends PairFile, Input {
  /** Where the columns stand, if there is no header to say. */
  layout?: PairLayout;
}

/** The rows of all inputs, numbered through. */
export interface Pool {
  files: InputFile[];
  fileOf: number[];
  texts: string[];
  sentence1: string[];
  sentence2: string[];
  /** A column's cells, which are empty for a file that lacks it. */
  column(of: (file: PairFile) => readonly string[] | undefined): string[];
}

function splitsOf(paths: readonly string[]): readonly Split[] {
  const named = paths.map((path) => splitNamedIn(basename(path)));
  if (named.every((split) => split !== undefined)) return new Set(named).size > 1 ? named : [];
  const fits = (order: readonly Split[]) =>
    order.length === paths.length && named.every((split, at) => split === undefined || split === order[at]);
  const order = ORDERS.find(fits);
  if (order) return order;
  const free = SPLITS.filter((split) => !named.includes(split));
  return paths.length > 1 && paths.length <= SPLITS.length
    ? named.map((split) => split ?? free.shift() ?? "train")
    : [];
}

export async function findInputs(paths: readonly string[]): Promise<Input[]> {
  const seen = new Set<string>();
  for (const path of paths) {
    try {
      const stats = statSync(path);
      const real = stats.isFile() ? realpathSync(path) : path;
      if (seen.has(real)) throw new InputError(`${path} is named twice. Name each file once.`);
      seen.add(real);
      if (!stats.isDirectory()) continue;
    } catch (error) {
      throw explainFileError(error, path);
    }
    if (paths.length > 1) throw new InputError(`${path} is a folder. Give either one folder or files.`);
    const found = (await findSplitFiles({ benchmark: path }, [])).paths;
    const inputs = SPLITS.flatMap((split) => (found[split] ? { path: found[split], split } : []));
    if (inputs.length === 0)
      throw new InputError(`${path}: found no split, such as train.jsonl or test.tsv. Name the files.`);
    return inputs.length > 1 ? inputs : [{ path: inputs[0].path }];
  }
  const splits = splitsOf(paths);
  return paths.map((path, at) => ({ path, split: splits[at] }));
}

export async function readPool(inputs: readonly Input[], options: PairFileOptions): Promise<Pool> {
  const files: InputFile[] = [];
  for (const { path, split } of inputs) {
    const file = await readPairFile(path, { ...options, keep: STRATUM_COLUMNS, keepTexts: true });
    const layout = file.header
      ? undefined
      : pairLayout(await openRecords(path, { encoding: options.encoding }), options.columns);
    files.push({ ...file, split, layout });
  }
  const column: Pool["column"] = (of) => files.flatMap((file) => of(file) ?? file.lines.map(() => ""));
  return {
    files,
    fileOf: files.flatMap(({ lines }, position) => lines.map(() => position)),
    texts: column(({ texts }) => texts),
    sentence1: column(({ sentence1 }) => sentence1),
    sentence2: column(({ sentence2 }) => sentence2),
    column,
  };
}
