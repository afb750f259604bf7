import { errorMessage, InputError } from "../base/errors.js";
import { QueueStop } from "../queue/options.js";
import { type Method, type Scored, type ScoringContext, type Texts, textsOf, unscored } from "./method.js";
import type { Reasons } from "./reason.js";

/** The pairs without a blank statement, and a way back from their scores to those of all pairs. */
function withoutBlanks(texts: Texts): { shown: Texts; restore(scored: Scored): Scored } {
  const count = texts.sentence1.length;
  const pairs = [...texts.sentence1.keys()].filter(
    (pair) => texts.sentence1[pair].trim() !== "" && texts.sentence2[pair].trim() !== "",
  );
  if (pairs.length === count) return { shown: texts, restore: (scored) => scored };
  const ofShown = <Value>(values: readonly Value[]) => pairs.map((pair) => values[pair]);
  const spread = <Values extends Float64Array | Uint8Array | Reasons>(values: Values, all: Values) => {
    for (const [place, pair] of pairs.entries()) all[pair] = values[place];
    return all;
  };
  return {
    shown: {
      ...textsOf(texts, pairs),
      queryIds: texts.queryIds && ofShown(texts.queryIds),
      ranks: texts.ranks && ofShown(texts.ranks),
    },
    restore: (scored) => ({
      ...scored,
      scores: spread(scored.scores, new Float64Array(count)),
      reasons: scored.reasons && spread(scored.reasons, new Array(count).fill(undefined)),
      marks: Object.fromEntries(
        Object.entries(scored.marks ?? {}).map(([mark, values]) => [mark, spread(values, new Uint8Array(count))]),
      ),
      warnings: [...(scored.warnings ?? []), { kind: "blank", count: count - pairs.length }],
    }),
  };
}

/**
 * Runs a method. A pair with a blank statement scores 0 without being shown to it, and a method that fails is recorded
 * as failed, so that the others' results are kept.
 */
export async function runMethod(method: Method, texts: Texts, context: ScoringContext): Promise<Scored> {
  try {
    if (method.isFixed) return await method.score(texts, context);
    const { shown, restore } = withoutBlanks(texts);
    return restore(await method.score(shown, context));
  } catch (error) {
    if (context.signal?.aborted || error instanceof QueueStop) throw error;
    return {
      scores: unscored(texts.sentence1.length),
      error: error instanceof InputError ? error.message : `it failed: ${errorMessage(error)}`,
    };
  }
}
