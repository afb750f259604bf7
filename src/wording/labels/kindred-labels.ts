import { getOrCreate, maxBy } from "../../base/collections.js";
import { labelStems } from "./fallback-forms.js";

/** A stem this long also counts at the end of a longer word, as "regulat" does in "upregulates". */
const MIN_ENDING = 5;

/** The positions of each two labels of which the second holds every stem of the first. */
export function* kindredLabels(labels: readonly string[]): Generator<[number, number]> {
  const stems = labels.map(labelStems);
  const lengths = new Set(stems.flat().map(({ length }) => length));
  const endings = [...lengths].filter((length) => length >= MIN_ENDING);
  const holders = new Map<string, Set<number>>();
  const holdersOf = (stem: string) => getOrCreate(holders, stem, () => new Set<number>());
  stems.forEach((own, label) => {
    for (const stem of own) {
      holdersOf(stem).add(label);
      for (const length of endings) holdersOf(stem.slice(-length)).add(label);
    }
  });
  for (const [label, own] of stems.entries()) {
    if (own.length === 0) continue;
    const wanted = own.map(holdersOf);
    for (const other of maxBy(wanted, ({ size }) => -size))
      if (other !== label && wanted.every((holding) => holding.has(other))) yield [label, other];
  }
}
