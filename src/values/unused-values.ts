import { getOrCreate } from "../base/collections.js";
import { compareText, counted, someOf } from "../base/text.js";
import { mayBeGap } from "./gaps.js";
import { NEARLY_ALL } from "./guess.js";
import { guessValues } from "./guess-values.js";

const SAMPLE_SIZE = 200;

interface Tally {
  count: number;
  withDigits: number;
  sample: Set<string>;
}

/** The same texts in whatever order they came. */
const firstOf = (texts: Set<string>) => [...texts].sort(compareText).slice(0, SAMPLE_SIZE);

function holdsMeasures(relation: string, { count, withDigits, sample }: Tally): boolean {
  if (withDigits < NEARLY_ALL * count) return false;
  const { kind } = guessValues(relation, firstOf(sample));
  return kind !== "code" && kind !== "text";
}

/** Watches the literals that are left out, to tell the user if amounts or dates are among them. */
export class UnusedValues {
  readonly #relations = new Map<string, Tally>();

  add(relation: string, text: string): void {
    if (mayBeGap(text.trim())) return;
    const tally = getOrCreate(this.#relations, relation, (): Tally => ({ count: 0, withDigits: 0, sample: new Set() }));
    tally.count++;
    if (!/\d/.test(text)) return;
    tally.withDigits++;
    if (tally.sample.add(text).size > 10 * SAMPLE_SIZE) tally.sample = new Set(firstOf(tally.sample));
  }

  /** Names the relations with the most values first. */
  warning(): string | undefined {
    const names = [...this.#relations]
      .filter(([relation, tally]) => holdsMeasures(relation, tally))
      .sort(([a, few], [b, many]) => many.count - few.count || compareText(a, b))
      .map(([relation]) => relation);
    if (names.length === 0) return undefined;
    return `The amounts or dates of ${counted(names.length, "relation")} go unused: ${someOf(names)}. Add --literals to test for wrong ones.`;
  }
}
