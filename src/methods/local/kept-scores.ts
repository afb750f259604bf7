import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { range } from "../../base/collections.js";
import { sha256 } from "../../base/hash.js";
import { AnswerCache } from "../../llm/answer-cache.js";
import type { ModelOptions } from "../../llm/model-options.js";
import { type Method, unscored } from "../method.js";
import { joinWarnings, note } from "../warnings.js";
import { truncationReport } from "./batches.js";
import type { Source } from "./source.js";

/** Scores are kept after each run of this many pairs, so an interruption costs no more. */
const PAIRS_PER_SAVE = 512;

const entrySchema = z.object({
  score: z.number(),
  /** The model's limit of tokens, if the pair ran over it. */
  cutAt: z.number().optional(),
  unseen: z.number().optional(),
  notes: z.array(z.string()),
});

/** Changes when a file of the model does. */
function versionOf(folder: string): string {
  const names = [".", "onnx"]
    .map((part) => join(folder, part))
    .filter((part) => existsSync(part))
    .flatMap((part) => readdirSync(part).map((name) => join(part, name)));
  const files = names.sort().filter((path) => /\.(onnx\w*|json)$/.test(path));
  return JSON.stringify(files.map((path) => [path, statSync(path).size, statSync(path).mtimeMs]));
}

/** Has a local model's method keep its scores between runs, as a server's answers are kept. */
export function keepingScores(method: Method, { id, isFolder }: Source, { cache, keepAnswers }: ModelOptions): Method {
  if (!cache || keepAnswers === false) return method;
  // A hub model's scores lie with its files, and go when those are deleted to get a newer version.
  const kept = new AnswerCache(isFolder ? cache : join(cache, "models", id), entrySchema);
  const identity = [method.name, method.settings, isFolder && versionOf(id)];
  return {
    ...method,
    async score({ sentence1, sentence2 }, context) {
      const keyOf = (pair: number) => sha256([JSON.stringify([...identity, sentence1[pair], sentence2[pair]])]);
      const entries = sentence1.map((_, pair) => kept.get(keyOf(pair)));
      const missing = range(entries.length).filter((pair) => !entries[pair]);
      for (let done = 0; done < missing.length; done += PAIRS_PER_SAVE) {
        const pairs = missing.slice(done, done + PAIRS_PER_SAVE);
        const texts = {
          sentence1: pairs.map((pair) => sentence1[pair]),
          sentence2: pairs.map((pair) => sentence2[pair]),
        };
        context.onProgress?.({ stage: `Scoring with ${method.name}`, done, total: missing.length });
        // The first pairs also show the download of the weights.
        const {
          scores,
          marks,
          unseen,
          warnings = [],
        } = await method.score(texts, done === 0 ? context : { ...context, onProgress: undefined });
        const notes = warnings.flatMap((warning) => (warning.kind === "note" ? warning.text : []));
        const limit = warnings.find((warning) => warning.kind === "truncated")?.limit;
        for (const [at, pair] of pairs.entries()) {
          entries[pair] = {
            score: scores[at],
            cutAt: marks?.truncated[at] ? limit : undefined,
            unseen: unseen?.[at] || undefined,
            notes,
          };
          kept.set(keyOf(pair), entries[pair]);
        }
      }
      const truncated = Uint8Array.from(entries, (entry) => Number(entry?.cutAt !== undefined));
      const limit = entries.find((entry) => entry?.cutAt)?.cutAt ?? 0;
      const cut = truncationReport(
        truncated,
        limit,
        Float64Array.from(entries, (entry) => entry?.unseen ?? 0),
      );
      return {
        scores: unscored(entries.length).map((none, pair) => entries[pair]?.score ?? none),
        marks: cut.marks,
        warnings: [...joinWarnings(entries.flatMap((entry) => entry?.notes.map(note) ?? [])), ...cut.warnings],
      };
    },
  };
}
