import { maxBy, tally } from "../base/collections.js";
import type { Warn } from "../base/files/text-file.js";
import { parseNumber, parseTruth } from "../base/formats/columns.js";
import { NO_LABEL } from "../dataset/pair-file.js";

export { NO_LABEL };

/** A label in one spelling, so that "1", "1.0" and "true" agree. Empty if there is none. */
export function plainLabel(label: string): string {
  const grade = parseNumber(label);
  const truth = Number.isNaN(grade) ? parseTruth(label) : undefined;
  return Number.isNaN(grade) ? (truth === undefined ? label.toLowerCase() : String(Number(truth))) : String(grade);
}

/**
 * How to read any labels as 0 and 1, for the checks that need two classes. An audit should not stop for want of a
 * cut-off, so it chooses one and says so. Undefined if there are not two classes.
 */
export function twoClasses(
  labels: Iterable<string>,
  cutoff: number | undefined,
  warn: Warn,
): ((label: string) => number) | undefined {
  const counts = tally(labels);
  counts.delete("");
  if (counts.size === 0) return undefined;
  const classes = (isOne: (label: string) => boolean) => (label: string) =>
    label === "" ? NO_LABEL : Number(isOne(label));
  const grades = [...counts.keys()].map(Number).sort((a, b) => a - b);
  if (grades.some(Number.isNaN)) {
    const [commonest] = maxBy([...counts], ([, count]) => count);
    warn(
      `The labels are categories. Balance and shortcuts are measured for "${commonest}" against the rest. Choose with --similar-label.`,
    );
    return classes((label) => label === commonest);
  }
  if (cutoff !== undefined) return classes((label) => Number(label) >= cutoff);
  if (grades.every((grade) => grade === 0 || grade === 1)) return classes((label) => label === "1");
  if (grades.length === 1) return undefined;
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  let below = 0;
  const shares = grades.map((grade) => {
    below += counts.get(String(grade)) ?? 0;
    return { grade, distance: Math.abs(below / total - 0.5) };
  });
  const { grade: highestZero } = maxBy(shares.slice(0, -1), ({ distance }) => -distance);
  warn(
    `The labels are graded. Balance and shortcuts are measured for those above ${highestZero} against the rest. Choose with --label-cutoff.`,
  );
  return classes((label) => Number(label) > highestZero);
}
