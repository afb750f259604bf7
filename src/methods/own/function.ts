import { inspect } from "node:util";
import { range } from "../../base/collections.js";
import { inTime, Overdue } from "../../base/deadline.js";
import { errorMessage } from "../../base/errors.js";
import { checkIn } from "../../base/progress.js";
import { counted } from "../../base/text.js";
import { type Method, type Scored, unscored } from "../method.js";
import { addReason } from "../reason.js";
import { type Answer, disguise, type PairToScore, partsOf } from "./answer.js";
import { DEFAULT_TIMEOUT_SECONDS } from "./program.js";

const BATCH_SIZE = 64;
const FAILURES_IN_A_ROW = 20;

export type ScorePair = (pair: PairToScore) => Answer | Promise<Answer>;
export type ScoreBatch = (pairs: PairToScore[]) => ArrayLike<Answer> | Promise<ArrayLike<Answer>>;

export function isFunction<Kind>(value: unknown): value is Kind {
  return typeof value === "function";
}

/** A method from a user's function. A call that throws leaves its pairs unscored. */
export function functionMethod(
  name: string,
  settings: string,
  given: { score?: ScorePair; scoreBatch?: ScoreBatch; timeout?: number },
): Method {
  const { timeout = DEFAULT_TIMEOUT_SECONDS } = given;
  const size = given.scoreBatch ? BATCH_SIZE : 1;
  const call: ScoreBatch = given.scoreBatch ?? (async ([pair]) => [await given.score?.(pair)]);
  return {
    name,
    settings,
    async score(texts, context) {
      const { order, pairAt } = disguise(texts, context.seed);
      const scored: Scored = { scores: unscored(order.length) };
      let [failures, inARow, firstFailure, lastCheckIn] = [0, 0, "", performance.now()];
      for (let start = 0; start < order.length && inARow < FAILURES_IN_A_ROW; start += size) {
        const pairs = range(Math.min(size, order.length - start)).map((offset) => pairAt(start + offset));
        try {
          const answers = await inTime(call(pairs), timeout, context.signal);
          if (answers?.length !== pairs.length)
            throw new Error(`scoreBatch must return one answer for each of its ${pairs.length} pairs`);
          for (const offset of pairs.keys()) {
            const { score, reason } = partsOf(answers[offset]);
            if (score === undefined)
              throw new Error(
                `it returned ${inspect(answers[offset]).slice(0, 60)}, not a finite number, a boolean or null, alone or as { score, reason }`,
              );
            scored.scores[order[start + offset]] = score;
            addReason(scored, order[start + offset], reason);
          }
          inARow = 0;
        } catch (error) {
          context.signal?.throwIfAborted();
          if (error instanceof Overdue)
            return {
              ...scored,
              error: `it gave no answer for ${timeout} s and was given up. Raise --timeout if it is just slow.`,
            };
          firstFailure ||= errorMessage(error);
          failures++;
          inARow++;
        }
        if (performance.now() - lastCheckIn < 50) continue;
        await checkIn(context, { stage: `Scoring with ${name}`, done: start, total: order.length });
        lastCheckIn = performance.now();
      }
      const stopped = inARow < FAILURES_IN_A_ROW ? "" : `, and was stopped after ${FAILURES_IN_A_ROW} in a row`;
      return {
        ...scored,
        ranToEnd: !stopped,
        error:
          failures > 0
            ? `it failed in ${counted(failures, "call")}${stopped}. The first failure: ${firstFailure}`
            : undefined,
      };
    },
  };
}
