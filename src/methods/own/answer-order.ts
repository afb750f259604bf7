import { getOrCreate } from "../../base/collections.js";
import { isRecord } from "../../base/formats/json.js";
import type { Texts } from "../method.js";
import type { PairToScore } from "./answer.js";

const leavesOf = (value: unknown): unknown[] =>
  Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(leavesOf) : [value];

const outOfOrder = (key: string) =>
  `its field ${JSON.stringify(key)} shows that it answered in another order than it was asked. Print each pair's id under the key "id"`;

/** Whether numbers count a list's places, though not in order. */
function isShuffledCount(numbers: readonly number[]): boolean {
  const sorted = numbers.toSorted((a, b) => a - b);
  return sorted[0] <= 1 && sorted.every((number, at) => number === sorted[0] + at) && sorted.join() !== numbers.join();
}

/** Answers without an id are matched by their order. This looks in their other fields for signs that it is wrong. */
export class AnswerOrder {
  #statements?: Set<string>;
  readonly #numbers = new Map<string, number[]>();

  constructor(private readonly texts: Texts) {}

  /** Why an answer cannot be the one for the pair that is `due`: it repeats another pair's id or text. A reason may quote any. */
  doubt({ score: _, reason: __, ...fields }: Record<string, unknown>, due: PairToScore): string | undefined {
    const isOthers = (leaf: unknown) => {
      if (typeof leaf !== "string" || Object.values(due).includes(leaf)) return false;
      this.#statements ??= new Set(this.texts.sentence1.concat(this.texts.sentence2).filter(Boolean));
      return /^p\d+$/.test(leaf) || this.#statements.has(leaf);
    };
    for (const [key, value] of Object.entries(fields)) {
      if (leavesOf(value).some(isOthers)) return outOfOrder(key);
      if (/^\d+$/.test(String(value))) getOrCreate(this.#numbers, key, (): number[] => []).push(Number(value));
    }
    return undefined;
  }

  /** The same once all have answered, when a field turns out to have numbered the pairs. */
  finalDoubt(): string | undefined {
    const count = this.texts.sentence1.length;
    const [key] = [...this.#numbers].find(([, numbers]) => numbers.length === count && isShuffledCount(numbers)) ?? [];
    return key === undefined ? undefined : outOfOrder(key);
  }
}
