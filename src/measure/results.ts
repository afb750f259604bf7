import { z } from "zod";
import { comparisonSchema } from "../stats/significance.js";

export const RESULTS_VERSION = 1;

/** What every task records of a method. */
export const methodRecordSchema = z.object({
  name: z.string(),
  signature: z.string(),
  /** `scored` of the `total` test rows got a score. */
  scored: z.number(),
  total: z.number(),
  complete: z.boolean(),
  /** Set on reading a folder, if a later attempt at the method did not finish. */
  outdated: z.boolean().optional(),
  error: z.string().optional(),
  warnings: z.array(z.string()),
  usage: z.record(z.string(), z.number()).optional(),
  /** The figures by stratum, for each column that has strata. */
  breakdowns: z.array(z.object({ by: z.string() })),
  /** The primary figure in each bootstrap draw, so that runs on the same data can be compared later. */
  replicates: z.array(z.number()),
});

/** What every task records of a run. */
export const runRecordSchema = z.object({
  formatVersion: z.literal(RESULTS_VERSION, {
    error: ({ input }) =>
      typeof input === "number" && input > RESULTS_VERSION
        ? "these results are from a later semkg. Upgrade it."
        : "these are not results of semkg. Name a folder that --out wrote.",
  }),
  tool: z.literal("semkg"),
  kind: z.string(),
  version: z.string(),
  data: z.object({
    name: z.string(),
    sha256: z.string(),
    /** Perturbations whose labels no template pack vouches for. */
    unverified: z.array(z.string()),
  }),
  seed: z.string(),
  resamples: z.number(),
  complete: z.boolean(),
  /** The conclusion in plain words. */
  findings: z.array(z.string()),
  methods: z.array(methodRecordSchema),
  baselines: z.array(methodRecordSchema),
  /** Of the primary figure, between every two complete methods and baselines. */
  comparisons: z.array(comparisonSchema),
  warnings: z.array(z.string()),
  /** The SHA-256 of each score file that was saved with the run. */
  files: z.record(z.string(), z.string()).optional(),
  /** The same for the files that cover all methods, such as the sheet of mistakes. They lie within the folder. */
  extracts: z.record(z.string().regex(/^[\w-]+(\.\w+|\/[^/\\]+\.\w+)$/), z.string()).optional(),
});

export type MethodRecord = z.infer<typeof methodRecordSchema>;
export type RunRecord = z.infer<typeof runRecordSchema>;

/** The methods and those baselines that are not among them, best first and incomplete ones last. */
export function boardOf<Entry extends MethodRecord>(
  { methods, baselines }: { methods: Entry[]; baselines: Entry[] },
  primary: (method: Entry) => number,
): Entry[] {
  const all = [...methods, ...baselines.filter(({ name }) => !methods.some((method) => method.name === name))];
  return all.sort((a, b) => Number(b.complete) - Number(a.complete) || primary(b) - primary(a));
}

/** Why an incomplete method is not ranked. `coverage` says which rows it scored, unless it scored them all. */
export function incompleteNote({ name, outdated }: MethodRecord, coverage: string | undefined): string {
  if (outdated)
    return `${name} is not ranked, since its latest attempt did not finish. Its figures are from an earlier one.`;
  return `${name} is incomplete and is not ranked: ${coverage ?? "it gave every score, but was stopped before its end"}.`;
}

/** Everything that a reader should know before trusting the figures. */
export function cautionsOf({ warnings, methods }: RunRecord): string[] {
  return [
    ...warnings,
    ...methods.flatMap(({ name, error, warnings }) =>
      [...(error ? [error] : []), ...warnings].map((text) => `${name}: ${text}`),
    ),
  ];
}
