import { z } from "zod";
import { InputError } from "../base/errors.js";
import { validate } from "../base/validate.js";
import type { Manifest } from "../dataset/manifest.js";
import type { PairRow } from "../dataset/rows.js";
import { findSplitFiles } from "../dataset/split-files.js";
import { readJsonLines } from "./json-lines.js";

/** The rows of a benchmark's splits, as its files have them. */
export interface LoadedBenchmark<Row = PairRow> {
  /** Absent unless the benchmark was built with a train split. */
  train?: Row[];
  val: Row[];
  test: Row[];
  manifest: Manifest;
}

const folderSchema = z.string({ error: "Name a benchmark's folder." });
const rowSchema = z.record(z.string(), z.unknown(), { error: "expected a JSON object. Build the benchmark again." });

export async function loadBenchmark<Row = PairRow>(folder: string): Promise<LoadedBenchmark<Row>> {
  const { paths, manifest } = await findSplitFiles({ benchmark: validate(folderSchema, folder) }, []);
  if (!manifest || !paths.val || !paths.test)
    throw new InputError(`${folder} holds no whole benchmark that semkg built. Name a folder that a build wrote.`);
  // The columns depend on the task, which only the caller knows before the manifest is read.
  const read = async (path: string) => (await readJsonLines(path, rowSchema)) as Row[];
  return {
    ...(paths.train && { train: await read(paths.train) }),
    val: await read(paths.val),
    test: await read(paths.test),
    manifest,
  };
}
