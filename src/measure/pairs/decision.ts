import { z } from "zod";
import { getOrCreate, range } from "../../base/collections.js";
import { isStratum, RESPONSE_COLUMNS } from "../../dataset/response-columns.js";
import { intervalSchema } from "../../stats/bootstrap.js";
import { roomyThreshold } from "../../stats/roomy-threshold.js";
import { sampleOf } from "../../stats/sample.js";
import { type Count, chanceOfSoFew, type Share, shareInterval, shareOf, timesToSettle } from "../../stats/share.js";
import { holm, SIGNIFICANCE_LEVEL } from "../../stats/significance.js";
import { dealRows, type Strata } from "../../stats/strata.js";
import { areVerdicts, VERDICT_THRESHOLD } from "../../stats/threshold.js";
import { SOURCE_LENGTH } from "../source-length.js";
import { areMostlyScored, countedTestScores } from "./unscored.js";

/** The columns that say what went wrong in a dissimilar pair, and what differs harmlessly in a similar one. */
export const ERROR_COLUMNS = [
  "perturbation",
  "relation",
  "entity_type",
  "domain",
  "question_type",
  "claim_type",
  "support",
  ...RESPONSE_COLUMNS,
  SOURCE_LENGTH,
];
export const VARIATION_COLUMN = "variation";
export const DEFAULT_LIMITS = { minCaught: 0.9, falseAlarms: 0.1 };

/** Beyond this, "how many pairs" is no advice: the method is simply at the limit. */
const MOST_TIMES_TO_SETTLE = 1000;

const caughtSchema = z.object({
  value: z.string(),
  /** How many dissimilar test pairs it has. */
  wrong: z.number(),
  caught: z.number(),
  interval: intervalSchema,
});

const alarmsSchema = z.object({
  value: z.string(),
  right: z.number(),
  falseAlarms: z.number(),
  interval: intervalSchema,
});

/** How a method does on other rows than the test split's, at the same threshold. `right` and `wrong` count them. */
const ratesSchema = z.object({
  right: z.number(),
  wrong: z.number(),
  caught: z.number().nullable(),
  caughtInterval: intervalSchema,
  falseAlarms: z.number().nullable(),
  falseAlarmsInterval: intervalSchema,
  verdict: z.enum(["meets", "unclear", "fails"]),
});

export type Rates = z.infer<typeof ratesSchema>;

export const decisionSchema = z.object({
  /** A pair that scores below it is rejected. */
  threshold: z.number(),
  /** Fitted on validation, given by the user, or the method answers only yes or no. */
  basis: z.enum(["fitted", "given", "verdicts"]),
  limits: z.object({ minCaught: z.number(), falseAlarms: z.number() }),
  /** The share of dissimilar test pairs that are rejected. Null if none was scored, as for the next. */
  caught: z.number().nullable(),
  caughtInterval: intervalSchema,
  /** The share of similar test pairs that are rejected. */
  falseAlarms: z.number().nullable(),
  falseAlarmsInterval: intervalSchema,
  verdict: z.enum(["meets", "unclear", "fails"]),
  /** For an unclear verdict, about how many pairs, in validation and test together, would settle it. */
  pairsToSettle: z.number().nullable(),
  /** On the team's own labelled rows, less the `fittedOn` rows that the threshold was fitted on. */
  real: ratesSchema.extend({ fittedOn: z.number() }).optional(),
  /** Only if the method falls significantly short on validation. */
  validation: ratesSchema.optional(),
  blindSpots: z.array(caughtSchema.extend({ by: z.string() })),
  caughtBy: z.array(z.object({ by: z.string(), strata: z.array(caughtSchema) })),
  falseAlarmsByVariation: z.array(alarmsSchema),
  /** By what describes a response and its source. Earlier results lack it. */
  falseAlarmsBy: z.array(z.object({ by: z.string(), strata: z.array(alarmsSchema) })).optional(),
});

export type Decision = z.infer<typeof decisionSchema>;

/** What a team asks of a method, and its own threshold if it has one. */
export type Policy = Decision["limits"] & { threshold?: number };

/** The policy under which a decision was made. */
export function policyOf(decision: Decision | undefined): Policy | undefined {
  return decision && { ...decision.limits, threshold: decision.basis === "given" ? decision.threshold : undefined };
}

/** All that a decision needs of the pairs. `strata` are the test pairs'. */
export interface DecisionLabels {
  val: { truth: Uint8Array; units: Uint32Array };
  test: { truth: Uint8Array; units: Uint32Array };
  strata: ReadonlyMap<string, Strata>;
}

function thresholdOf(
  scores: Float64Array,
  { truth }: DecisionLabels["val"],
  policy: Policy,
): Pick<Decision, "threshold" | "basis"> {
  if (policy.threshold !== undefined) return { threshold: policy.threshold, basis: "given" };
  if (areVerdicts(scores)) return { threshold: VERDICT_THRESHOLD, basis: "verdicts" };
  return {
    threshold: roomyThreshold(sampleOf(scores.subarray(0, truth.length), truth), policy),
    basis: "fitted",
  };
}

/** Strata that fall significantly short of the minimum, allowing for how many were looked at. */
function blindAmong<Stratum extends { share: Share }>(strata: readonly Stratum[], minCaught: number): Stratum[] {
  const chances = holm(strata.map(({ share }) => chanceOfSoFew(share, minCaught)));
  // Halved, so that the test is as strict as one end of a 95% interval.
  return strata.filter((_, at) => chances[at] < SIGNIFICANCE_LEVEL / 2).sort((a, b) => a.share.value - b.share.value);
}

/** Can a team rely on a method? `scores` holds the validation pairs and then the test pairs. */
export function decide(scores: Float64Array, { val, test, strata }: DecisionLabels, policy: Policy): Decision {
  const { threshold, basis } = thresholdOf(scores, val, policy);
  const testScores = countedTestScores(scores, test.truth);
  const rowsWith = (label: number) =>
    Uint32Array.from(range(testScores.length)).filter(
      (row) => test.truth[row] === label && !Number.isNaN(testScores[row]),
    );
  const rejectedAmong = (rows: Uint32Array): Share | undefined => {
    const counts = new Map<number, Count>();
    for (const row of rows) {
      const count = getOrCreate(counts, test.units[row], () => ({ hits: 0, rows: 0 }));
      count.rows++;
      if (testScores[row] < threshold) count.hits++;
    }
    return rows.length > 0 ? shareOf([...counts.values()]) : undefined;
  };
  const rejectedBy = (by: string, rows: Uint32Array) => {
    const column = strata.get(by);
    return (column ? dealRows(column, rows) : []).flatMap((own, at) => {
      const [value, share] = [column?.values[at] ?? "", rejectedAmong(own)];
      return share && isStratum(by, value) ? { by, value, share } : [];
    });
  };
  const asCaught = ({ value, share }: { value: string; share: Share }) => ({
    value,
    wrong: share.rows,
    caught: share.value,
    interval: shareInterval(share),
  });

  const [wrong, right] = [rowsWith(0), rowsWith(1)];
  const alarmsIn = (by: string) =>
    rejectedBy(by, right).map(({ value, share }) => ({
      value,
      right: share.rows,
      falseAlarms: share.value,
      interval: shareInterval(share),
    }));
  const [caught, alarms] = [rejectedAmong(wrong), rejectedAmong(right)];
  const [caughtInterval, falseAlarmsInterval] = [caught, alarms].map((share) => (share ? shareInterval(share) : null));
  const columns = ERROR_COLUMNS.map((by) => rejectedBy(by, wrong)).filter(({ length }) => length > 0);
  // A lone stratum is the whole, and no spot.
  const blind = blindAmong(columns.filter(({ length }) => length > 1).flat(), policy.minCaught);
  const [low, high] = caughtInterval ?? [0, 1];
  const fails = high < policy.minCaught || blind.length > 0 || (falseAlarmsInterval?.[0] ?? 0) > policy.falseAlarms;
  const isWhole = alarms !== undefined && areMostlyScored(scores);
  const verdict = fails ? "fails" : isWhole && low >= policy.minCaught ? "meets" : "unclear";
  const times = verdict === "unclear" && caught && isWhole ? timesToSettle(caught, policy.minCaught) : Number.NaN;
  return {
    threshold,
    basis,
    limits: { minCaught: policy.minCaught, falseAlarms: policy.falseAlarms },
    caught: caught?.value ?? null,
    caughtInterval,
    falseAlarms: alarms?.value ?? null,
    falseAlarmsInterval,
    verdict,
    pairsToSettle: times > 1 && times <= MOST_TIMES_TO_SETTLE ? roundedUp(times * scores.length) : null,
    blindSpots: blind.map((stratum) => ({ by: stratum.by, ...asCaught(stratum) })),
    caughtBy: columns.map((column) => ({ by: column[0].by, strata: column.map(asCaught) })),
    falseAlarmsByVariation: alarmsIn(VARIATION_COLUMN),
    falseAlarmsBy: [...RESPONSE_COLUMNS, SOURCE_LENGTH]
      .map((by) => ({ by, strata: alarmsIn(by) }))
      .filter(({ strata }) => strata.length > 0),
  };
}

/**
 * The blind spots that are worth naming. Where the whole falls short, so does nearly every stratum, and only those that
 * are clearly worse than the whole say something more. To a method that lets most errors pass, none does.
 */
export function tellingSpots({ blindSpots, caught, caughtInterval, limits }: Decision): Decision["blindSpots"] {
  const [low, high] = caughtInterval ?? [0, 1];
  if (high >= limits.minCaught) return blindSpots;
  return (caught ?? 0) < 0.5 ? [] : blindSpots.filter(({ interval }) => (interval?.[1] ?? 1) < low);
}

/** The false alarms in each stratum of a column. */
export function alarmsBy(
  { falseAlarmsBy, falseAlarmsByVariation }: Decision,
  column: string,
): z.infer<typeof alarmsSchema>[] {
  if (column === VARIATION_COLUMN) return falseAlarmsByVariation;
  return falseAlarmsBy?.find(({ by }) => by === column)?.strata ?? [];
}

/** To two digits. */
export function roundedUp(count: number): number {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(count)) - 1);
  return Math.ceil(count / step) * step;
}
