import { compareText } from "../base/text.js";
import { RESPONSE_COLUMNS } from "../dataset/response-columns.js";
import { unitsOf } from "../measure/pairs/data.js";
import { aucWithError } from "../stats/auc-error.js";
import { hasUnits, rankRows, sampleOf } from "../stats/sample.js";
import { SIGNIFICANCE_LEVEL, twoSidedP } from "../stats/significance.js";
import { dealRows, type Strata, strataOf } from "../stats/strata.js";
import type { Observation } from "./finding.js";
import { NO_LABEL } from "./labels.js";
import { type AuditedSplit, rowAt, type Subject } from "./subject.js";

const MOST_STRATA = 100;
const FEWEST_PER_LABEL = 5;
/** An error that is estimated from fewer groups than this is too unsteady to go below the one that chance gives. */
const UNITS_FOR_STEADY_ERROR = 50;
/** No audit has more probes than this that can fail it. Tested one by one, they would fail one sound small set in five. */
const FAILING_PROBES = 5;
const Z_95 = 1.96;

/** Some splits' rows as one list, cut into strata in several ways. */
export interface Population {
  splits: readonly AuditedSplit[];
  classes: Uint8Array;
  units: Uint32Array;
  /** A stratum named "" is the whole. */
  cuts: (Strata & { isNatural: boolean[] })[];
}

/** With a `surface` column every stratum is taken per surface, since only matched pairs promise to have no shortcut. */
export function populationOf(splits: readonly AuditedSplit[], columns: Subject["strata"]): Population {
  const size = splits.reduce((sum, split) => sum + split.size, 0);
  const [classes, units] = [new Uint8Array(size).fill(NO_LABEL), new Uint32Array(size)];
  let [offset, firstUnit] = [0, 0];
  for (const split of splits) {
    const own = unitsOf(split.file);
    classes.set(split.classes ?? [], offset);
    units.set(
      own.units.map((unit) => unit + firstUnit),
      offset,
    );
    offset += split.size;
    firstUnit += own.unitCount;
  }
  const valuesOf = (column: string) =>
    ([] as string[]).concat(...splits.map(({ file }) => file.columns.get(column) ?? file.lines.map(() => "")));
  const surfaces = valuesOf("surface");
  const cutBy = (names: readonly string[]) => {
    const strata = strataOf(names);
    const isNatural = strata.values.map(() => false);
    for (const [row, stratum] of strata.numbers.entries()) isNatural[stratum] ||= surfaces[row] === "natural";
    return { ...strata, isNatural };
  };
  const bySurface = cutBy(surfaces);
  // "table" alone would not say whether the source or the response is one.
  const nameOf = (column: string, value: string) =>
    RESPONSE_COLUMNS.includes(column) ? `${column}=${value || "none"}` : value;
  const finer = columns
    .filter((column) => column !== "surface")
    .map((column) =>
      cutBy(
        valuesOf(column).map(
          (value, row) => [surfaces[row], nameOf(column, value)].filter(Boolean).join("/") || `no ${column}`,
        ),
      ),
    )
    .filter(({ values }) => values.length > bySurface.values.length);
  const whole = columns.includes("surface") ? [cutBy(surfaces.map(() => ""))] : [];
  return {
    splits,
    classes,
    units,
    cuts: [...whole, bySurface, ...finer].filter(({ values }) => values.length <= MOST_STRATA),
  };
}

/** How well some scores tell the labels apart, overall and in each stratum that has enough of both. */
export function separation(
  scores: Float64Array,
  { splits, classes, units, cuts }: Population,
  what: string,
): Observation[] {
  const ranked = rankRows(scores).filter((row) => classes[row] !== NO_LABEL);
  const strata = cuts
    .flatMap((cut) =>
      dealRows(cut, ranked)
        .map((rows, stratum) => {
          const sample = sampleOf(scores, classes, units, rows);
          const hasFewUnits = !hasUnits(sample, UNITS_FOR_STEADY_ERROR);
          return {
            name: cut.values[stratum],
            rows,
            isNatural: cut.isNatural[stratum],
            hasFewUnits,
            ...aucWithError(sample),
          };
        })
        .sort((a, b) => compareText(a.name, b.name)),
    )
    .filter(({ positives, negatives }) => Math.min(positives, negatives) >= FEWEST_PER_LABEL);
  const judged = FAILING_PROBES * strata.filter(({ isNatural }) => !isNatural).length;
  return strata.map(({ name, rows, isNatural, hasFewUnits, auc, error, positives, negatives }) => {
    // The estimated error shrinks to nothing in a small, perfectly separated stratum, where luck still could be the cause.
    const underChance = Math.sqrt((positives + negatives + 1) / (12 * positives * negatives));
    const leastError = hasFewUnits ? underChance : underChance / 2;
    const isSignificant = judged * twoSidedP((auc - 0.5) / Math.max(error, leastError)) < SIGNIFICANCE_LEVEL;
    return {
      splits: splits.map((split) => split.name),
      stratum: name || undefined,
      count: 0,
      total: positives + negatives,
      value: auc,
      interval: [Math.max(0, auc - Z_95 * error), Math.min(1, auc + Z_95 * error)],
      exceeds: (limit) => Math.abs(auc - 0.5) > limit && isSignificant,
      informsOnly: isNatural,
      summary: `${what} gives AUC ${auc.toFixed(3)} on ${name || "all"} pairs`,
      *evidence() {
        const ends = (auc > 0.5 ? [1, 0] : [0, 1]).map((label, end) => {
          const isExample = (row: number) => classes[row] === label;
          return end === 0 ? rows.find(isExample) : rows.findLast(isExample);
        });
        for (const row of ends)
          if (row !== undefined)
            yield {
              ...placeOf(splits, row),
              note: `label ${classes[row]}, probe ${Number(scores[row].toPrecision(3))}`,
            };
      },
    };
  });
}

function placeOf(splits: readonly AuditedSplit[], row: number): ReturnType<typeof rowAt> {
  return row < splits[0].size ? rowAt(splits[0], row) : placeOf(splits.slice(1), row - splits[0].size);
}
