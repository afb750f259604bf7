import { checkIn } from "../../base/progress.js";
import { rememberingRecent } from "../../base/structures/recent.js";
import type { Method, ScoringContext } from "../method.js";

const PAIRS_PER_CHECK_IN = 2000;

export interface Measure<Prepared> {
  prepare(text: string): Prepared;
  /** `reference` is sentence1. */
  compare(reference: Prepared, candidate: Prepared): number;
}

/** A method that prepares each statement on its own and then compares the two. */
export function lexicalMethod<Prepared>(
  name: string,
  settings: string,
  measure: Measure<Prepared> | ((context: ScoringContext) => Measure<Prepared>),
): Method {
  return {
    name,
    settings,
    async score({ sentence1, sentence2 }, context) {
      const { prepare, compare } = typeof measure === "function" ? measure(context) : measure;
      const prepared = rememberingRecent(prepare);
      const scores = new Float64Array(sentence1.length);
      for (let pair = 0; pair < scores.length; pair++) {
        scores[pair] = compare(prepared(sentence1[pair]), prepared(sentence2[pair]));
        if ((pair + 1) % PAIRS_PER_CHECK_IN === 0)
          await checkIn(context, { stage: `Scoring with ${name}`, done: pair + 1, total: scores.length });
      }
      return { scores };
    },
  };
}
