import { InputError } from "../base/errors.js";
import type { Warn } from "../base/files/text-file.js";
import { parseNumber } from "../base/formats/columns.js";
import { someOf } from "../base/text.js";

/** SNLI writes "-" where its annotators did not agree, and its copies with numbered labels write -1. */
const NO_GOLD = ["-", "-1"];

function spelling(label: string): string {
  const grade = parseNumber(label);
  return Number.isNaN(grade) ? label.toLowerCase() : String(grade);
}

const isCategory = (label: string) => label !== "" && !NO_GOLD.includes(label);

/** The categories that labels fall in, for a message. */
export function categoriesIn(labels: readonly string[]): string {
  return someOf([...new Set(labels)].filter(isCategory).map((label) => `"${label.slice(0, 40)}"`));
}

/** Rewrites labels as "1" for the similar categories, "0" for the others and "-1" for no gold label. Blanks stay. */
export function labelsByCategory(
  { path, labels }: { path: string; labels: readonly string[] },
  similarLabel: readonly string[],
  warn?: Warn,
): string[] {
  const similar = similarLabel.map(spelling);
  const spelt = labels.map(spelling);
  const present = new Set(spelt);
  const categories = [...present].filter(isCategory);
  const absent = similarLabel.filter((label) => !present.has(spelling(label)));
  if (absent.length > 0 && categories.length > 0) {
    const problem = `${path}: --similar-label: no row is labelled ${absent.join(" or ")}. The labels are ${categoriesIn(labels)}.`;
    if (absent.length === similar.length) throw new InputError(problem);
    warn?.(problem);
  }
  // With labels of only -1 and 1, or - and +, the first is the dissimilar one.
  const areSigns = categories.length === 1 && ["1", "+"].includes(categories[0]);
  return spelt.map((label) => {
    if (similar.includes(label)) return "1";
    if (label === "") return "";
    return isCategory(label) || areSigns ? "0" : "-1";
  });
}
