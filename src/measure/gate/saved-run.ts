import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/errors.js";
import { readText } from "../../base/files/text-file.js";
import { sha256 } from "../../base/hash.js";
import { readJson } from "../../base/validate.js";
import { fileNameOf } from "../../methods/choice.js";
import { type Attempt, Attempts, afterAttempts, attemptsWithoutResult } from "../attempts.js";
import { pairsCommand } from "../pairs/command.js";
import { type Evaluation, evaluationSchema } from "../pairs/results.js";
import { SAVED_PAIRS_FILE, type SavedPairs, savedPairsSchema } from "../pairs/saved-pairs.js";
import { readSavedScores } from "../saved-scores.js";

/** A folder that `evaluate --out` wrote. */
export class SavedRun {
  private constructor(
    readonly folder: string,
    readonly results: Evaluation,
    /** Methods that were begun here, and have no result. */
    readonly unfinished: readonly Attempt[],
  ) {}

  static async open(folder: string): Promise<SavedRun> {
    const path = join(folder, pairsCommand.resultsFile);
    if (!existsSync(path))
      throw new InputError(
        `${folder}: no ${pairsCommand.resultsFile} here. Name a folder that \`semkg evaluate --out\` wrote.`,
      );
    const results = await readJson(path, evaluationSchema);
    const attempts = new Attempts(folder, results.kind).unfinished();
    return new SavedRun(folder, afterAttempts(results, attempts), attemptsWithoutResult(results, attempts));
  }

  async pairs(): Promise<SavedPairs> {
    return readJson(await this.#intact(SAVED_PAIRS_FILE), savedPairsSchema);
  }

  /** The validation pairs', the test pairs' and any real rows'. */
  async scoresOf(method: string): ReturnType<typeof readSavedScores> {
    const path = await this.#intact(`${pairsCommand.scoresFolder}/${fileNameOf(method)}.jsonl`);
    const scored = await readSavedScores(path);
    const { val, test, real } = this.results.data;
    if (scored.scores.length !== val.pairs + test.pairs + (real?.pairs ?? 0))
      throw this.#damaged(path, "it does not have a score for each pair");
    return scored;
  }

  async #intact(name: string): Promise<string> {
    const [path, recorded] = [join(this.folder, name), this.results.files?.[name]];
    if (!existsSync(path)) throw this.#damaged(path, "it is missing");
    // Git may have changed the line endings of a baseline.
    if (recorded && sha256([(await readText(path)).replaceAll("\r\n", "\n")]) !== recorded)
      throw this.#damaged(path, "it was changed after the run");
    return path;
  }

  #damaged(path: string, problem: string): InputError {
    return new InputError(`${path}: ${problem}. Run \`semkg evaluate --out ${this.folder}\` again.`);
  }
}
