import { counted, formatCount } from "../../base/text.js";
import { type Comparison, SIGNIFICANCE_LEVEL } from "../../stats/significance.js";
import { comparisonTable, type View } from "../view.js";
import { details } from "./details.js";
import { note, type Section, section } from "./section.js";
import { table } from "./table.js";

const MOST_UNFOLDED = 12;

export function comparisonsSection(comparisons: readonly Comparison[], measure: View["measure"]): Section {
  const significant = comparisons.filter(({ pHolm }) => pHolm < SIGNIFICANCE_LEVEL);
  const others = comparisons.filter((test) => !significant.includes(test));
  const folded = (title: string, tests: Comparison[], open: boolean) =>
    details(`${title} (${formatCount(tests.length)})`, table(comparisonTable(tests, measure)), { open });
  return section(
    "Paired tests",
    comparisons.length > 0 && [
      note(
        `The first method's ${measure.name} less the second's, on the same bootstrap draws. A difference is significant if its p, `,
        `after Holm's correction for ${counted(comparisons.length, "comparison")}, is below ${SIGNIFICANCE_LEVEL}. The intervals are not corrected.`,
      ),
      folded("Significant differences", significant, significant.length <= MOST_UNFOLDED),
      folded("Cannot be told apart", others, comparisons.length <= MOST_UNFOLDED),
    ],
  );
}
