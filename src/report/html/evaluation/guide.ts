import { formatCount } from "../../../base/text.js";
import type { Evaluation } from "../../../measure/pairs/results.js";
import { definitions, type Section, section } from "../section.js";

const UNITS: Record<Evaluation["data"]["unit"], string> = {
  group: "whole groups",
  "pairs linked by a statement": "sets of pairs that share a statement",
  pair: "pairs",
};

export function guideSection({ data, seed, resamples, baselines }: Evaluation): Section {
  return section(
    "How to read this",
    definitions([
      [
        "Verdict",
        baselines[0].decision &&
          "A method fails if it catches significantly less than the target or raises significantly more false alarms, overall or in a blind spot (such as one kind of error, claim or relation). Otherwise it meets the target if the whole 95% interval of what it catches does, and is unclear if not. Falling significantly short on validation or on your labelled rows fails it too. The report says “Use” only if your labelled rows meet the target as well.",
      ],
      [
        "Threshold",
        baselines[0].decision &&
          "Unless you gave one, it is fitted to the target on validation or, if you gave labelled rows, on half of those. Caught and false alarms are measured at it on test, with Wilson's intervals, widened for pairs that belong together.",
      ],
      [
        "F1",
        "The leaderboard's primary figure. It has a threshold of its own, the best of 0, 0.01, … 0.99 on validation. A method that gives verdicts is scored as it answered. Exact F1 tries every validation score as the threshold.",
      ],
      [
        "Baselines",
        `always-similar calls every pair similar, and ${formatCount(data.test.positives)} of the ${formatCount(data.test.pairs)} test pairs are. content-words counts shared words, leaving out stop words. A useful method should beat both.`,
      ],
      [
        "Intervals",
        `For F1 and AUC: 95%, from ${formatCount(resamples)} bootstrap draws of ${UNITS[data.unit]} (seed ${seed}), with the threshold fitted anew in each. Whether two methods differ is decided by the paired tests, which allow for the number of comparisons, and not by whether their intervals overlap.`,
      ],
      [
        "AUC, AP, MCC",
        "AUC and average precision (AP) need no threshold, so they can show a signal that F1 misses. MCC is the correlation of answers with labels: 0 is chance.",
      ],
      [
        "Group wins",
        baselines[0].groupWins !== null &&
          "The share of groups in which every similar pair outscores every dissimilar one.",
      ],
    ]),
  );
}
