import { z } from "zod";
import { tally } from "../../base/collections.js";
import { renamedWarnings } from "../../base/files/claim.js";
import { checkFolder, writeFolder } from "../../base/files/output-folder.js";
import { columnsSchema } from "../../base/formats/columns.js";
import { VERSION } from "../../base/package.js";
import { checkIn, type Watch } from "../../base/progress.js";
import { percent } from "../../base/text.js";
import { encodingSchema, oneOf, seedSchema, strictObject, validate } from "../../base/validate.js";
import { weights } from "../../base/weights.js";
import { PAIR_TASKS } from "../../dataset/pair-task.js";
import { SPLITS, type Split } from "../../dataset/rows.js";
import { modelOptionsSchema } from "../../llm/model-options.js";
import { DEFAULT_SIMILARITY } from "../../stats/near-duplicates/index.js";
import { type Assignment, chooseAssignment } from "./assignment.js";
import { SPLIT_RECORD, splitClaim } from "./claim.js";
import { findClusters, seededOrder } from "./clusters.js";
import type { Shares } from "./deal.js";
import { sharedFormat } from "./format.js";
import { findInputs, type Pool, readPool } from "./inputs.js";
import { labelClasses, labelShares } from "./labels.js";
import { findLinks } from "./links.js";
import { findOrigin, groupsOf } from "./origin.js";
import { fileName, writeOrigin, writeRows } from "./write.js";

const DEFAULT_SHARES: Shares = { train: 0.8, val: 0.1, test: 0.1 };
const LABEL_TOLERANCE = 0.05;

const inputsError = "name a benchmark's folder, or one or more files.";
const outError = "name the output folder with --out DIR.";
const similarityError = "give a number above 0 and at most 1.";

const optionsSchema = strictObject("option", {
  inputs: z.array(z.string().min(1, inputsError), { error: inputsError }).min(1, inputsError),
  out: z.string({ error: outError }).min(1, outError),
  splits: weights("split", SPLITS)
    .refine((shares) => Object.keys(shares).length > 1, "give at least two splits a share, as in train=0.8,test=0.2.")
    .optional(),
  seed: seedSchema.optional(),
  columns: columnsSchema.optional(),
  encoding: encodingSchema.optional(),
  task: oneOf("task", PAIR_TASKS).optional(),
  questionModel: z.string().optional(),
  models: modelOptionsSchema.optional(),
  labelCutoff: z.number({ error: "give a number." }).optional(),
  similarity: z.number({ error: similarityError }).gt(0, similarityError).max(1, similarityError).optional(),
  drop: z.boolean().optional(),
  accept: z.boolean().optional(),
  force: z.boolean().optional(),
});

export type SplitOptions = z.input<typeof optionsSchema> & Watch;

export interface SplitResult {
  out: string;
  mode: Assignment["mode"];
  seed: string;
  similarity: number;
  inputs: { file: string; split?: Split; rows: number }[];
  /** Each label's share of all rows. Graded labels come in bands. */
  labels: Record<string, number>;
  splits: (Assignment["sizes"][number] & { file: string; droppedFile?: string; labels: Record<string, number> })[];
  warnings: string[];
}

function givenSplits({ files, fileOf }: Pool): Split[] | undefined {
  const splits = files.map(({ split }) => split);
  return splits.every((split) => split !== undefined) ? fileOf.map((file) => splits[file]) : undefined;
}

function sharesOf(splitOf: readonly Split[]): Shares {
  return Object.fromEntries([...tally(splitOf)].map(([split, rows]) => [split, rows / splitOf.length]));
}

function balanceWarnings({ labels, splits }: Pick<SplitResult, "labels" | "splits">): string[] {
  return splits.flatMap((split) => {
    const own = new Map(Object.entries(split.labels));
    const isOff = ([name, share]: [string, number]) =>
      Math.abs((own.get(name) ?? 0) - share) > Math.max(LABEL_TOLERANCE, 1 / split.rows);
    const [name, share = 0] = Object.entries(labels).find(isOff) ?? [];
    return name === undefined || own.size === 0
      ? []
      : `Label ${name} has ${percent(own.get(name) ?? 0)} of ${split.split}, against ${percent(share)} of all rows.`;
  });
}

/** Writes splits that share nothing into the folder `out`, by dealing linked rows together or by dropping rows. */
export async function splitDataset({ onProgress, signal, ...config }: SplitOptions): Promise<SplitResult> {
  const watch = { onProgress, signal };
  const options = validate(optionsSchema, config);
  const { out, task, questionModel, models, seed = "1", similarity = DEFAULT_SIMILARITY } = options;
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const inputs = await findInputs(options.inputs);
  const beside = await findOrigin(inputs, warn);
  const claim = splitClaim(inputs, beside, options.force === true);
  checkFolder(out, claim);

  // Files with groups beside them were written by semkg, in UTF-8.
  const encoding = beside ? undefined : options.encoding;
  const pool = await readPool(inputs, { ...watch, columns: options.columns, encoding, warn });
  const origin = pool.files.some(groupsOf) ? beside : undefined;
  const given = options.splits ? undefined : givenSplits(pool);
  const common = options.drop && given ? undefined : sharedFormat(pool.files);
  const formatOf = (split: Split) => common ?? sharedFormat(pool.files.filter((file) => file.split === split));
  const classes = labelClasses(pool, options.labelCutoff);
  const links = await findLinks(pool, origin, {
    ...watch,
    warn,
    task,
    questionModel,
    models,
    mixesFiles: common !== undefined,
  });
  let clusters: Promise<number[][]> | undefined;
  const assignment = await chooseAssignment(
    {
      ...watch,
      similarity,
      links,
      classes,
      given,
      shares: options.splits ?? (given ? sharesOf(given) : DEFAULT_SHARES),
      groups: origin && pool.column(groupsOf),
      clusters: () => (clusters ??= findClusters(links, seededOrder(pool, seed), { ...watch, similarity })),
    },
    options,
  );

  const kept = [...classes.keys()].filter((row) => !assignment.dropped.has(row));
  const summary = {
    mode: assignment.mode,
    seed,
    similarity,
    labels: labelShares(classes, classes.keys()),
    splits: assignment.sizes.map((size) => ({
      ...size,
      file: fileName(size.split, formatOf(size.split), false),
      droppedFile: size.dropped > 0 ? fileName(size.split, formatOf(size.split), true) : undefined,
      labels: labelShares(
        classes,
        kept.filter((row) => assignment.splitOf[row] === size.split),
      ),
    })),
  };
  await checkIn(watch, { stage: "Writing the splits", done: 0 });
  const { renamed } = await writeFolder(out, claim, async (create) => {
    const hashes = writeRows(create, pool, assignment, formatOf);
    const files = { ...hashes, ...(origin && (await writeOrigin(create, origin, pool, assignment, hashes))) };
    const record = { tool: "semkg", kind: "split", version: VERSION, ...summary, files };
    create(SPLIT_RECORD).write(`${JSON.stringify(record, null, 2)}\n`);
  });
  return {
    out,
    inputs: pool.files.map(({ path, split, lines }) => ({ file: path, split, rows: lines.length })),
    ...summary,
    warnings: [...warnings, ...balanceWarnings(summary), ...renamedWarnings(renamed)],
  };
}
