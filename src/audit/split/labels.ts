import { getOrCreate, increment } from "../../base/collections.js";
import { parseNumber, parseTruth } from "../../base/formats/columns.js";
import { compareText } from "../../base/text.js";
import { binaryLabels, NO_LABEL } from "../../dataset/pair-file.js";
import type { Pool } from "./inputs.js";

const MOST_CLASSES = 12;
const BANDS = 5;

/** Joins many grades into a few bands of about equal size. */
function inBands(labels: readonly string[]): string[] {
  const grades = labels.map(parseNumber);
  const sorted = Float64Array.from(grades.filter((grade) => !Number.isNaN(grade))).sort();
  const floors = Array.from(
    { length: BANDS },
    (_, band) => sorted[Math.floor((band * sorted.length) / BANDS)],
  ).reverse();
  return grades.map((grade) => (Number.isNaN(grade) ? "" : `from ${floors.find((floor) => grade >= floor)}`));
}

/** Each row's class, of which every split should get its share. It is "" for a row without a label. */
export function labelClasses(pool: Pool, cutoff?: number): string[] {
  if (cutoff !== undefined)
    return pool.column(
      (file) =>
        file.labels && Array.from(binaryLabels(file, cutoff), (label) => (label === NO_LABEL ? "" : String(label))),
    );
  const spellings = new Map<string, string>();
  const labels = pool
    .column((file) => file.labels)
    .map((label) =>
      getOrCreate(spellings, label, () => {
        const grade = Number(parseTruth(label) ?? parseNumber(label));
        return Number.isNaN(grade) ? label : String(grade);
      }),
    );
  return new Set(spellings.values()).size > MOST_CLASSES ? inBands(labels) : labels;
}

/** Each class's share of some rows' labels. */
export function labelShares(classes: readonly string[], rows: Iterable<number>): Record<string, number> {
  const counts = new Map<string, number>();
  let total = 0;
  for (const row of rows) {
    if (classes[row] === "") continue;
    increment(counts, classes[row]);
    total++;
  }
  return Object.fromEntries(
    [...counts].sort(([a], [b]) => compareText(a, b)).map(([name, count]) => [name, count / total]),
  );
}
