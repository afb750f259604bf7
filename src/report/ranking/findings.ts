import { groupBy } from "../../base/collections.js";
import { formatCount, listed } from "../../base/text.js";
import type { Standings } from "../../measure/measurement.js";
import type { RankerResult, Ranking } from "../../measure/ranking/results.js";
import { incompleteNote } from "../../measure/results.js";

/** A perturbation fools a method if it wins this share of its comparisons, of which there must be enough. Chance is 50. */
export const FOOLED = { wins: 35, comparisons: 30 };

const names = (methods: readonly RankerResult[]) => listed(methods.map(({ name }) => name));

export function isFooledBy({ wins, comparisons }: RankerResult["outranking"][number]): boolean {
  return wins >= FOOLED.wins && comparisons >= FOOLED.comparisons;
}

function standings({ baselines, perfect, chance }: Ranking, { board, beats }: Standings<Ranking>): string[] {
  const [leader, ...others] = board;
  const level = others.filter((method) => !beats(leader, method));
  const interval = leader.mapInterval
    ? ` (95% interval ${leader.mapInterval.map((end) => end.toFixed(2)).join(" to ")})`
    : "";
  const rivals =
    level.length === 0
      ? " It is significantly ahead of every other method."
      : ` It cannot be told apart from ${names(level)}, after Holm's correction.`;
  const lines = [
    others.length === 0
      ? `${leader.name} has MAP ${leader.map.toFixed(2)}${interval}.`
      : `${leader.name} has the highest MAP, ${leader.map.toFixed(2)}${interval}.${rivals}`,
    `The perfect ranking scores ${perfect.toFixed(2)}${chance === null ? "" : `, and a random order of the judged candidates ${chance.toFixed(2)} on average`}.`,
  ];
  for (const baseline of others.length > 0 ? baselines : []) {
    const better = board.filter((method) => beats(method, baseline));
    const subject = better.length === 0 ? "No method is" : `${names(better)} ${better.length === 1 ? "is" : "are"}`;
    lines.push(`${subject} significantly better than ${baseline.name} (MAP ${baseline.map.toFixed(2)}).`);
  }
  return lines;
}

function weakSpots(methods: readonly RankerResult[]): string[] {
  const spotsOf = ({ outranking }: RankerResult) => {
    const kinds = outranking.filter(isFooledBy).map(({ perturbation }) => perturbation);
    if (kinds.length === 0) return "";
    return kinds.length > 1 && kinds.length === outranking.length ? "every kind of wrong candidate" : listed(kinds);
  };
  return [...groupBy(methods, spotsOf)]
    .filter(([spots]) => spots !== "")
    .map(
      ([spots, fooled]) =>
        `${names(fooled)} ${fooled.length === 1 ? "puts" : "put"} ${spots} above a right answer at least ${FOOLED.wins}% of the time.`,
    );
}

export function rankingFindings(ranking: Ranking, { board, beats }: Standings<Ranking>): string[] {
  const incomplete = ranking.methods.filter(({ complete }) => !complete);
  return [
    ...(board.length > 0 ? standings(ranking, { board, beats }) : []),
    ...weakSpots(board.filter((method) => ranking.methods.includes(method))),
    ...incomplete.map((method) => {
      const { scored, total } = method;
      const coverage = `${formatCount(scored)} of ${formatCount(total)} scored in test${scored === total ? ", but it was stopped or left validation rows unscored" : ""}`;
      return incompleteNote(method, coverage);
    }),
  ];
}
