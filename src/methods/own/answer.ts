import { range } from "../../base/collections.js";
import { parseNumber, parseTruth } from "../../base/formats/columns.js";
import { isRecord } from "../../base/formats/json.js";
import { randomStream, shuffled } from "../../base/random.js";
import { type Texts, textsAt } from "../method.js";

/** What a user's method is given. The id says nothing about the pair. */
export interface PairToScore {
  id: string;
  sentence1: string;
  sentence2: string;
  /** Present if the files have such a column. */
  question?: string;
  context?: string;
  /** The context, or else sentence1, in the parts that a retriever returned. Present if the files list them. */
  chunks?: string[];
}

/** A score, higher for more alike; a verdict; or null or undefined for "no score". */
type Score = number | boolean | null | undefined;

/** A score, alone or with the reason for it, which the report shows beside a mistake. */
export type Answer = Score | { score: Score; reason?: string | null };

/** A function's answer in its parts. `score` is undefined for what is no answer at all. */
export function partsOf(answer: unknown): { score?: number; reason?: unknown } {
  return isRecord(answer) && "score" in answer
    ? { score: scoreOf(answer.score), reason: answer.reason }
    : { score: scoreOf(answer) };
}

/** An answer as a score: NaN for "no score", and undefined for what is no answer at all. */
export function scoreOf(answer: unknown): number | undefined {
  if (answer === null || answer === undefined) return Number.NaN;
  if (typeof answer === "boolean") return Number(answer);
  if (typeof answer === "number") return Math.abs(answer) === Number.POSITIVE_INFINITY ? undefined : answer;
  if (typeof answer !== "string") return undefined;
  if (/^(null|none|nan|n\/?a|)$/i.test(answer.trim())) return Number.NaN;
  const number = parseNumber(answer);
  const value = Number.isNaN(number) ? parseTruth(answer) : number;
  return value === undefined ? undefined : scoreOf(value);
}

/** The pairs in a seeded order under new ids, since a file's own order and ids may give labels away. */
export function disguise(texts: Texts, seed: string) {
  const order = shuffled(randomStream(seed, "disguise"), range(texts.sentence1.length));
  const pairAt = (place: number): PairToScore => ({
    id: `p${place}`,
    ...textsAt(texts, order[place]),
  });
  return { order, pairAt };
}
