import { bisectLeft, bisectRight } from "d3-array";
import { groupBy, sum } from "../../base/collections.js";
import { jaccard } from "../../base/words/tokens.js";
import { tokenHashes } from "../../base/words/word-hashes.js";
import type { Check } from "../finding.js";
import { separation } from "../strata.js";
import type { AuditedSplit, Subject } from "../subject.js";
import { everyRow, SHORTCUT } from "./shortcuts.js";

/** Typicality is measured against no more of a query's other candidates than this. */
const MOST_COMPARED = 30;

/** A probe that sees a query's candidates, but not the query. Its scores are ranks within the query, from 0 to 1. */
function blindToQuery(
  name: string,
  what: string,
  remedy: string,
  score: (split: AuditedSplit, rows: number[]) => number[],
): Check<Subject> {
  return {
    ...SHORTCUT,
    name,
    severity: "fail",
    remedy,
    run(subject) {
      if (!subject.isRanking) return [];
      const scores = subject.splits.flatMap((split) => {
        const ranks = new Array<number>(split.size);
        for (const rows of groupBy(ranks.keys(), (row) => split.file.queries?.[row] ?? split.sides[0][row]).values()) {
          const own = score(split, rows);
          const sorted = own.toSorted((a, b) => a - b);
          for (const [at, row] of rows.entries())
            ranks[row] = (bisectLeft(sorted, own[at]) + bisectRight(sorted, own[at])) / (2 * rows.length);
        }
        return ranks;
      });
      return separation(Float64Array.from(scores), everyRow(subject), what);
    },
  };
}

export const position = blindToQuery(
  "position",
  "A candidate's position in the file",
  "Shuffle each query's candidates, or report the `given` order as a baseline beside every result.",
  (_, rows) => rows.map((row) => -row),
);

export const typicality = blindToQuery(
  "typicality",
  "A candidate's overlap with the other candidates",
  "The relevant ones can be found without the query. Give wrong candidates as many look-alikes as right ones have.",
  ({ file }, rows) => {
    const words = rows.map((row) => new Set(tokenHashes(file.sentence2[row])));
    const firsts = words.slice(0, MOST_COMPARED + 1);
    return words.map((own) =>
      sum(
        firsts
          .filter((other) => other !== own)
          .slice(0, MOST_COMPARED)
          .map((other) => jaccard(own, other)),
      ),
    );
  },
);
