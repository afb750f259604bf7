import { groupBy } from "../../base/collections.js";
import { isRecord } from "../../base/formats/json.js";
import { listed } from "../../base/text.js";
import type { Measurement } from "../measurement.js";
import type { MethodRecord, RunRecord } from "../results.js";
import { conclude } from "./conclude.js";

const OTHER_DRAWS =
  "Runs on the same data are shown apart, since they differ in --seed or --resamples. Give all the same to compare them.";

/** The methods of several runs. One that was run twice counts once; two that only share a name get a number. */
function mergeMethods(runs: readonly RunRecord[]): MethodRecord[] {
  const distinct = groupBy(
    runs.flatMap(({ methods }) => methods),
    ({ signature, replicates }) => `${signature} ${replicates}`,
  );
  const byName = groupBy(
    [...distinct.values()].map((same) => same[same.length - 1]),
    ({ name }) => name,
  );
  return [...byName.values()].flatMap((namesakes) =>
    namesakes.map((method, at) => (at === 0 ? method : { ...method, name: `${method.name} (${at + 1})` })),
  );
}

/** One method's results from several runs, which may have been broken down by different columns. */
function withAllBreakdowns(results: readonly MethodRecord[]): MethodRecord {
  const breakdowns = new Map(
    results.flatMap((result) => result.breakdowns).map((breakdown) => [breakdown.by, breakdown]),
  );
  // The latest has the decision that was last asked for.
  return { ...results[results.length - 1], breakdowns: [...breakdowns.values()] };
}

export function mergeBaselines(runs: readonly RunRecord[]): MethodRecord[] {
  return runs[0].baselines.map((_, at) => withAllBreakdowns(runs.map(({ baselines }) => baselines[at])));
}

/** Saved figures come back with their keys in another order. */
const strataKey = (breakdown: object) =>
  JSON.stringify(breakdown, (_, value) => (isRecord(value) ? Object.entries(value).sort() : value));

/** The columns that were edited between runs on the same data and draws, as the baselines' figures show. */
export function editedColumns(runs: readonly RunRecord[]): string[] {
  const breakdowns = runs.flatMap(({ baselines }) => baselines.at(-1)?.breakdowns ?? []);
  return [...groupBy(breakdowns, ({ by }) => by)]
    .filter(([, [first, ...others]]) => others.some((other) => strataKey(other) !== strataKey(first)))
    .map(([column]) => column);
}

/** Equal for runs whose figures measure the same thing, and for runs with the same bootstrap draws. */
export const dataKey = <Run extends RunRecord>(measurement: Measurement<Run>, run: Run) =>
  `${run.data.sha256} ${measurement.variant?.(run)}`;
export const drawsKey = ({ seed, resamples }: RunRecord) => `${resamples} ${seed}`;

/** Runs on the same data with the same bootstrap draws share one leaderboard, and get paired tests across them. */
export function mergeRuns<Run extends RunRecord>(measurement: Measurement<Run>, all: readonly Run[]): Run[] {
  return [...groupBy(all, (run) => dataKey(measurement, run)).values()].flatMap((onSameData) => {
    const boards = [...groupBy(onSameData, drawsKey).values()];
    return boards.map((runs) => {
      const edited = editedColumns(runs);
      const sound = (method: MethodRecord) => ({
        ...method,
        breakdowns: method.breakdowns.filter(({ by }) => !edited.includes(by)),
      });
      return conclude(measurement, {
        ...runs[0],
        methods: mergeMethods(runs).map(sound),
        baselines: mergeBaselines(runs).map(sound),
        warnings: [
          ...new Set(runs.flatMap(({ warnings }) => warnings)),
          ...(boards.length > 1 ? [OTHER_DRAWS] : []),
          ...(edited.length > 0
            ? [`The figures by ${listed(edited)} are left out, since the runs had other values there.`]
            : []),
        ],
      });
    });
  });
}
