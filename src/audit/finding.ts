import { z } from "zod";
import { SPLITS } from "../dataset/rows.js";
import { intervalSchema } from "../stats/bootstrap.js";

export const AUDIT_VERSION = 1;
export const AUDIT_FILE = "audit.json";
export const AFFECTED_FILE = "affected.jsonl";
const FAMILIES = ["integrity", "leakage", "quality", "shortcut"] as const;

const placeSchema = z.object({ file: z.string(), line: z.number(), text: z.string() });

/** An affected row, and the row that it clashes with, if any. */
const evidenceSchema = z.object({ ...placeSchema.shape, other: placeSchema.optional(), note: z.string().optional() });

const findingSchema = z.object({
  check: z.string(),
  family: z.enum(FAMILIES),
  /** The earlier and the later split for leakage; else the splits that were measured. */
  splits: z.array(z.enum(SPLITS)),
  stratum: z.string().optional(),
  /** `count` of the later split's `total` rows are affected. */
  count: z.number(),
  total: z.number(),
  /** What is held against the limit: a share of rows, or for a shortcut its AUC. */
  value: z.number(),
  interval: intervalSchema.optional(),
  limit: z.number(),
  /** Only "fail" fails the audit. "info" is a measurement that is not judged. */
  verdict: z.enum(["pass", "warn", "fail", "info"]),
  summary: z.string(),
  remedy: z.string(),
  examples: z.array(evidenceSchema),
});

const costSideSchema = z.object({
  pairs: z.number(),
  f1: z.number().nullable(),
  f1Interval: intervalSchema,
  alwaysSimilar: z.number().nullable(),
});

export const auditSchema = z.object({
  formatVersion: z.literal(AUDIT_VERSION, { error: "this audit is from a later semkg. Upgrade it." }),
  tool: z.literal("semkg"),
  kind: z.literal("audit"),
  version: z.string(),
  name: z.string(),
  passed: z.boolean(),
  splits: z.array(z.object({ split: z.enum(SPLITS), file: z.string(), rows: z.number() })),
  findings: z.array(findingSchema),
  /** Each given method's F1 on the leaked test rows and on the clean ones. */
  cost: z.array(z.object({ method: z.string(), complete: z.boolean(), leaked: costSideSchema, clean: costSideSchema })),
  warnings: z.array(z.string()),
});

export type Evidence = z.infer<typeof evidenceSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Audit = z.infer<typeof auditSchema>;

/** What a check reports, before it is judged. */
export interface Observation extends Pick<Finding, "splits" | "stratum" | "count" | "total" | "interval" | "summary"> {
  /** `count / total` if absent. */
  value?: number;
  /** Overrules `value > limit`. */
  exceeds?(limit: number): boolean;
  /** Measured but not judged, as what the declared hold-out allows. */
  informsOnly?: boolean;
  /** Every affected row. */
  evidence?(): Iterable<Evidence>;
  /** For leakage, the affected rows' positions in the later split. */
  rows?: readonly number[];
}

export interface Check<Subject> {
  name: string;
  family: Finding["family"];
  limit: number;
  /** The verdict past the default limit. A limit that the user sets always fails. */
  severity: "fail" | "warn" | "info";
  remedy: string;
  run(subject: Subject): Observation[] | Promise<Observation[]>;
}

/** Every two splits, the earlier first. */
export function splitPairs<T>(splits: readonly T[]): [T, T][] {
  return splits.flatMap((later, position) => splits.slice(0, position).map((earlier): [T, T] => [earlier, later]));
}
