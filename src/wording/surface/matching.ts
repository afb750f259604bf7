import { hasUnspacedScript } from "../../base/words/tokens.js";
import { tokenHashes, wordHashes } from "../../base/words/word-hashes.js";
import { Overlaps } from "./overlaps.js";

/** The most by which positives and negatives may differ in mean length ratio, and in mean word overlap. */
const TOLERANCE = 0.015;
/** A changed name is several letters, so what gap is allowed there nearly always favours the positives. */
const LETTER_TOLERANCE = 0.008;
/** Length ratios are skewed, so with equal means but unequal spreads one label would still rank higher. */
const SPREAD_TOLERANCE = 0.08;
const SPREAD_WEIGHT = 0.15;
const ROUNDING = 1e-9;

/** Two wordings of the original graph, then two of the perturbed one. The negatives are (a1, b2) and (b1, a2). */
export type Statements = [a1: string, a2: string, b1: string, b2: string];

/** Finds four wordings whose positives and negatives match. If none do, it can be asked again once the pools have grown. */
export class Matcher {
  readonly #byWord = new Overlaps(wordHashes);
  /** Where a script has no blanks, tools differ on whether a run of it is one word or many, so both must match. */
  #byLetter?: Overlaps;
  /** All wordings in the order in which they came, and the positions of each graph's among them. */
  readonly #texts: string[] = [];
  readonly #original: number[] = [];
  readonly #perturbed: number[] = [];

  match(original: readonly string[], perturbed: readonly string[]): Statements | undefined {
    const [texts, as, bs] = [this.#texts, this.#original, this.#perturbed];
    const [tried, triedPerturbed] = [texts.length, bs.length];
    while (as.length < original.length) as.push(texts.push(original[as.length]) - 1);
    while (bs.length < perturbed.length) bs.push(texts.push(perturbed[bs.length]) - 1);
    if (hasUnspacedScript(original[0]) || hasUnspacedScript(perturbed[0])) this.#byLetter ??= new Overlaps(tokenHashes);
    const tables = {
      overlaps: this.#byWord.extend(texts),
      letters: this.#byLetter?.extend(texts),
      texts,
      lengths: texts.map(({ length }) => length),
    };
    return closestFour(tables, as, bs, (a1, b1) => (a1 < tried && b1 < tried ? triedPerturbed : 0));
  }
}

interface Tables {
  texts: readonly string[];
  lengths: readonly number[];
  overlaps: number[][];
  letters?: number[][];
}

/** `firstUntried` gives the place in `bs` from which b2 makes a choice that no earlier search has refused. */
function closestFour(
  tables: Tables,
  as: readonly number[],
  bs: readonly number[],
  firstUntried: (a1: number, b1: number) => number,
): Statements | undefined {
  const { texts, overlaps } = tables;
  let best: Statements | undefined;
  let lowestCost = Number.POSITIVE_INFINITY;
  // For an a1 and each b1, the least that any b2 adds to the gap in overlap. Most choices of a2 are hopeless by that.
  const least = bs.map(() => Number.POSITIVE_INFINITY);
  for (let first = 1; first < as.length; first++) {
    const a1 = as[first];
    for (let third = 0; third < bs.length; third++) {
      const b1 = bs[third];
      let added = Number.POSITIVE_INFINITY;
      for (let at = firstUntried(a1, b1); at < bs.length; at++)
        if (at !== third) added = Math.min(added, overlaps[b1][bs[at]] - overlaps[a1][bs[at]]);
      least[third] = added;
    }
    for (let second = 0; second < first; second++) {
      const a2 = as[second];
      for (let third = 0; third < bs.length; third++) {
        const b1 = bs[third];
        const soFar = overlaps[a1][a2] - overlaps[b1][a2];
        if (soFar + least[third] > 2 * TOLERANCE + ROUNDING) continue;
        for (let at = firstUntried(a1, b1); at < bs.length; at++) {
          const b2 = bs[at];
          const overlapGap = Math.abs(soFar + overlaps[b1][b2] - overlaps[a1][b2]) / 2;
          if (overlapGap > TOLERANCE || overlapGap >= lowestCost || b1 === b2) continue;
          const cost = costOf(tables, overlapGap, a1, a2, b1, b2);
          if (cost >= lowestCost) continue;
          lowestCost = cost;
          best = [texts[a1], texts[a2], texts[b1], texts[b2]];
        }
      }
    }
  }
  return best;
}

const ratio = (first: number, second: number) => Math.min(first, second) / Math.max(first, second);

/** How far four wordings are from matching, or infinity if too far. */
function costOf(
  { lengths, letters }: Tables,
  overlapGap: number,
  a1: number,
  a2: number,
  b1: number,
  b2: number,
): number {
  const letterGap = letters ? Math.abs(letters[a1][a2] + letters[b1][b2] - letters[a1][b2] - letters[a2][b1]) / 2 : 0;
  const positive1 = ratio(lengths[a1], lengths[a2]);
  const positive2 = ratio(lengths[b1], lengths[b2]);
  const negative1 = ratio(lengths[a1], lengths[b2]);
  const negative2 = ratio(lengths[b1], lengths[a2]);
  const lengthGap = Math.abs(positive1 + positive2 - negative1 - negative2) / 2;
  const spreadGap = Math.abs(Math.abs(positive1 - positive2) - Math.abs(negative1 - negative2));
  if (letterGap > LETTER_TOLERANCE || lengthGap > TOLERANCE || spreadGap > SPREAD_TOLERANCE)
    return Number.POSITIVE_INFINITY;
  return overlapGap + letterGap + lengthGap + SPREAD_WEIGHT * spreadGap;
}
