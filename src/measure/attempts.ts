import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { explainFileError } from "../base/errors.js";
import { readJsonIfValid } from "../base/validate.js";
import { fileNameOf } from "../methods/choice.js";
import { measurementOfKind } from "./index.js";
import type { RunRecord } from "./results.js";

const ENDING = ".unfinished";
const NO_RESULT = "it was stopped, could not start, or is still running.";

const attemptSchema = z.object({ name: z.string(), cause: z.string() });

/** The latest attempt at a method, where it did not finish. */
export interface Attempt {
  name: string;
  /** What to tell the user. */
  problem: string;
}

/**
 * The attempts in a run's folder that have not finished. Each is a file that is written before its method starts, so
 * it outlasts a kill, and two runs at once do not share one.
 */
export class Attempts {
  readonly #folder: string;

  constructor(runFolder: string, kind: string) {
    this.#folder = join(runFolder, measurementOfKind(kind).scoresFolder);
  }

  record(name: string, cause = NO_RESULT): void {
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(this.#fileOf(name), `${JSON.stringify({ name, cause })}\n`);
    } catch (error) {
      throw explainFileError(error, this.#folder);
    }
  }

  clear(name: string): void {
    rmSync(this.#fileOf(name), { force: true });
  }

  unfinished(): Attempt[] {
    const files = existsSync(this.#folder) ? readdirSync(this.#folder).filter((file) => file.endsWith(ENDING)) : [];
    return files.sort().map((file) => {
      // A kill may have left the file empty.
      const { name = file.slice(0, -ENDING.length), cause = NO_RESULT } =
        readJsonIfValid(join(this.#folder, file), attemptSchema) ?? {};
      const remedy = `Evaluate it again, or delete ${file} beside the scores to take the attempt back.`;
      return { name, problem: `Its latest attempt did not finish: ${cause} ${remedy}` };
    });
  }

  #fileOf(name: string): string {
    return join(this.#folder, fileNameOf(name) + ENDING);
  }
}

/** A saved run as it stands now: a result that was kept from before an unfinished attempt no longer counts as complete. */
export function afterAttempts<Run extends RunRecord>(run: Run, attempts: readonly Attempt[]): Run {
  const methods = run.methods.map((method) => {
    const attempt = attempts.find(({ name }) => fileNameOf(name) === fileNameOf(method.name));
    return attempt ? { ...method, complete: false, outdated: true, error: attempt.problem } : method;
  });
  const warnings = attemptsWithoutResult(run, attempts).map(({ name, problem }) => `${name}: ${problem}`);
  return { ...run, methods, warnings: [...run.warnings, ...warnings] };
}

export function attemptsWithoutResult({ methods }: RunRecord, attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter((attempt) => !methods.some(({ name }) => fileNameOf(name) === fileNameOf(attempt.name)));
}
