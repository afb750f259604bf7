import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { AUDIT_FILE, type Audit, auditSchema } from "../audit/finding.js";
import { InputError } from "../base/errors.js";
import { readJson, validate } from "../base/validate.js";
import { UNVERIFIED_NOTE } from "../dataset/card.js";
import { Attempts, afterAttempts } from "../measure/attempts.js";
import { MEASUREMENTS, measurementOfKind } from "../measure/index.js";
import { cautionsOf, type RunRecord } from "../measure/results.js";
import { mergeRuns } from "../measure/runner/merge.js";
import { presentedOfKind } from "./presented.js";
import type { Presented, View } from "./view.js";

export type SavedRun = RunRecord | Audit;

/** The runs of one task on the same data, merged into one. */
export interface Board {
  run: RunRecord;
  view: View;
  cautions: string[];
}

/** What a report shows. */
export interface ReportContent {
  boards: Board[];
  audits: Audit[];
}

const KINDS = [...MEASUREMENTS.map(({ kind }) => kind), "audit"];

const isAudit = (run: SavedRun): run is Audit => run.kind === "audit";

export const runFileOf = (kind: string) => (kind === "audit" ? AUDIT_FILE : measurementOfKind(kind).resultsFile);

/** The saved runs in a folder, but for those of one kind. */
export function runFilesIn(folder: string, except?: string): string[] {
  const files = KINDS.filter((kind) => kind !== except).map((kind) => join(folder, runFileOf(kind)));
  return files.filter((file) => existsSync(file));
}

export async function readRun(file: string): Promise<SavedRun> {
  const error = "these are not semkg's results.";
  const saved = await readJson(file, z.looseObject({ kind: z.enum(KINDS, { error }) }, { error }));
  const schema = saved.kind === "audit" ? auditSchema : (await measurementOfKind(saved.kind).load()).runSchema;
  const run = validate<SavedRun>(schema, saved, () => file);
  return isAudit(run) ? run : afterAttempts(run, new Attempts(dirname(file), run.kind).unfinished());
}

/** Reads saved results, from their folders or their files. */
export async function loadRuns(paths: readonly string[]): Promise<SavedRun[]> {
  const runs: SavedRun[] = [];
  for (const path of paths) {
    const files = existsSync(path) && statSync(path).isFile() ? [path] : runFilesIn(path);
    if (files.length === 0)
      throw new InputError(`${path}: no results here. Make them with \`semkg evaluate … --out ${path}\`.`);
    for (const file of files) runs.push(await readRun(file));
  }
  return runs;
}

export function boardFor(task: Presented, run: RunRecord): Board {
  const unverified = run.data.unverified.length > 0 ? [UNVERIFIED_NOTE] : [];
  return { run, view: task.view(run), cautions: [...cautionsOf(run), ...unverified] };
}

export async function contentOf(runs: readonly SavedRun[]): Promise<ReportContent> {
  const boards: Board[] = [];
  for (const { kind } of MEASUREMENTS) {
    const task = await presentedOfKind(kind);
    const own = runs.filter((run): run is RunRecord => run.kind === kind);
    boards.push(...mergeRuns(task, own).map((run) => boardFor(task, run)));
  }
  return { boards, audits: runs.filter(isAudit) };
}
