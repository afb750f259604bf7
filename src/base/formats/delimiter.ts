import { maxBy } from "../collections.js";
import { commonest } from "./row.js";

const DELIMITERS = ["\t", ",", ";", "|"];

/** How many lines have the same number of cells. In a tie, more cells count for more. */
function regularity(lines: readonly string[], delimiter: string): number {
  const widths = lines.map((line) => line.split(delimiter).length).filter((width) => width > 1);
  const usual = commonest(widths);
  return widths.filter((width) => width === usual).length + usual / 1e3;
}

const isEdgeOrComment = (line: string) => /^([#%]|[^\s,;|]+ [^\s,;|]+$)/.test(line);

/**
 * The delimiter that most of a table's first lines agree on.
 * papaparse's guess is misled by titles and comments above the header, which semkg promises to pass over.
 */
export function delimiterOf(sample: readonly string[]): string {
  const lines = sample.filter((line) => line.trim() !== "");
  if (2 * lines.filter((line) => line.includes("\t")).length >= lines.length) return "\t";
  const unquoted = lines
    .join("\n")
    .replace(/"[^"]*"/g, "x")
    .split("\n");
  const score = (delimiter: string) => regularity(unquoted, delimiter);
  const hasDecimalCommas = unquoted.every((line) => line.includes(";") && !/(?<!\d),|,(?!\d)/.test(line));
  // A tilde also means "about", so it parts cells only if nearly every line has several.
  const hasTildes = unquoted.filter((line) => line.split("~").length > 2).length >= 0.8 * unquoted.length;
  const candidates = hasTildes ? [...DELIMITERS, "~"] : DELIMITERS;
  const best = hasDecimalCommas && score(";") >= unquoted.length ? ";" : maxBy(candidates, score);
  const isSpaced = lines.every((line) => /^\S+ \S+ \S+$/.test(line)) || lines.every(isEdgeOrComment);
  return isSpaced && score(best) < lines.length ? " " : best;
}
