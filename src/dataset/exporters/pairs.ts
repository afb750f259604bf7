import { join } from "node:path";
import { z } from "zod";
import { InputError, place } from "../../base/errors.js";
import { readLines } from "../../base/files/text-file.js";
import { parseJson } from "../../base/formats/json.js";
import { checkIn } from "../../base/progress.js";
import { counted, formatCount } from "../../base/text.js";
import { validate } from "../../base/validate.js";
import { MANIFEST_FILE } from "../manifest.js";
import { type PairTask, pairTaskOf } from "../pair-task.js";
import { type PairRow, SPLITS, type Split } from "../rows.js";
import type { ExportSource } from "./exporter.js";

/** A "label" is 0 or 1. "texts" and "integers" are lists. */
export type ColumnType = "text" | "integer" | "number" | "label" | "texts" | "integers";
export type Columns<Row> = { [Field in keyof Row]: ColumnType };

/** Benchmarks of the first release lack these. */
const LATER_FIELDS = ["variation", "relation", "entity_type", "similarity"] as const;
type Later = (typeof LATER_FIELDS)[number];
/** Only answers or claims have these. */
const TASK_FIELDS = ["question", "context", "question_type", "answer_style", "claim_type", "support"] as const;
/** Only benchmarks with long rows have these, and their short rows may lack them. */
const longSchema = z
  .object({
    length: z.string(),
    source_format: z.string(),
    response_format: z.string(),
    tone: z.string(),
    position: z.string(),
    source_words: z.int32(),
    chunks: z.array(z.string()),
    span: z.array(z.int32()),
  })
  .partial();
export type SavedPair = Omit<PairRow, Later> &
  Partial<Pick<PairRow, Later> & Record<(typeof TASK_FIELDS)[number], string>> &
  z.infer<typeof longSchema>;

const PAIR_FIELDS: Columns<SavedPair> = {
  id: "text",
  group: "text",
  sentence1: "text",
  sentence2: "text",
  label: "label",
  perturbation: "text",
  surface: "text",
  domain: "text",
  facts: "integer",
  facts_changed: "integer",
  graph1: "text",
  graph2: "text",
  variation: "text",
  relation: "text",
  entity_type: "text",
  similarity: "number",
  question: "text",
  context: "text",
  question_type: "text",
  answer_style: "text",
  claim_type: "text",
  support: "text",
  length: "text",
  source_format: "text",
  response_format: "text",
  tone: "text",
  position: "text",
  source_words: "integer",
  chunks: "texts",
  span: "integers",
};

const graphSchema = z.enum(["original", "perturbed"]);

const pairSchema: z.ZodType<SavedPair> = z.object({
  id: z.string(),
  group: z.string(),
  sentence1: z.string(),
  sentence2: z.string(),
  label: z.literal([0, 1]),
  perturbation: z.string(),
  surface: z.string(),
  domain: z.string(),
  facts: z.int32(),
  facts_changed: z.int32(),
  graph1: graphSchema,
  graph2: graphSchema,
  variation: z.string().optional(),
  relation: z.string().optional(),
  entity_type: z.string().optional(),
  similarity: z.number().optional(),
  question: z.string().optional(),
  context: z.string().optional(),
  question_type: z.string().optional(),
  answer_style: z.string().optional(),
  claim_type: z.string().optional(),
  support: z.string().optional(),
  ...longSchema.shape,
});

export const taskOf = ({ manifest }: ExportSource): PairTask => pairTaskOf(undefined, manifest, { task: "pairs" });

/** What a row is, for a card. `label` is that column's name. */
export function aboutRows(source: ExportSource, label = "label"): string {
  return {
    pairs: `Each row is a pair of statements. \`${label}\` is 1 if both give exactly the same facts, and 0 if not.`,
    answers: `Each row has a reference answer, \`sentence1\`, and a candidate, \`sentence2\`. \`${label}\` is 1 if the candidate gives all that \`question\` asks and nothing false, and 0 if not.`,
    claims: `Each row has a passage, \`sentence1\`, and a claim, \`sentence2\`. \`${label}\` is 1 if the passage supports all of the claim, and 0 if not.`,
  }[taskOf(source)];
}

/** The columns that a benchmark's rows have. */
export async function pairColumns(source: ExportSource): Promise<Columns<SavedPair>> {
  const columns = { ...PAIR_FIELDS };
  const fullest = await fullestRow(source);
  for (const field of [...LATER_FIELDS, ...TASK_FIELDS, ...longSchema.keyof().options])
    if (fullest?.[field] === undefined) delete columns[field];
  return columns;
}

/** A row with every field: a long one if there is any. */
async function fullestRow(source: ExportSource): Promise<SavedPair | undefined> {
  const quietly = { ...source, warn: () => {}, onProgress: undefined };
  let last: SavedPair | undefined;
  for (const split of SPLITS.filter((name) => source.manifest.counts.splits[name] > 0))
    for await (const row of readPairs(quietly, split)) {
      if (row.chunks || taskOf(source) === "pairs") return row;
      last = row;
    }
  return last;
}

/** A split's rows. Where `columns` has chunks, a short row's source is its only chunk. */
export async function* rowsWith(
  columns: Columns<SavedPair>,
  source: ExportSource,
  split: Split,
): AsyncGenerator<SavedPair> {
  for await (const row of readPairs(source, split))
    yield columns.chunks ? { ...row, chunks: row.chunks ?? [row.context ?? row.sentence1] } : row;
}

/** Streams a built benchmark's split. */
export async function* readPairs(source: ExportSource, split: Split): AsyncGenerator<SavedPair> {
  const path = join(source.folder, `${split}.jsonl`);
  const total = source.manifest.counts.splits[split];
  let done = 0;
  for await (const lines of readLines(path, source)) {
    for (const { line, text } of lines) {
      if (text.trim() === "") continue;
      const where = () => place(path, line);
      yield validate(pairSchema, parseJson(text, where), where);
      done++;
    }
    await checkIn(source, { stage: `Exporting ${split}`, done, total });
  }
  if (done === 0) throw new InputError(`${path}: the file has no pairs. Build the benchmark again.`);
  if (done !== total) {
    source.warn(
      `${path} has ${counted(done, "pair")}, but ${MANIFEST_FILE} says ${formatCount(total)}. The card's strata describe the benchmark as it was built.`,
    );
  }
}
