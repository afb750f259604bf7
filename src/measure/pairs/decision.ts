import { z } from "zod";
import { intervalSchema } from "../../stats/bootstrap.js";
import { roomyThreshold } from "../../stats/roomy-threshold.js";
import { sampleOf } from "../../stats/sample.js";
import { shareInterval, timesToSettle } from "../../stats/share.js";
import type { Strata } from "../../stats/strata.js";
import { areVerdicts, VERDICT_THRESHOLD } from "../../stats/threshold.js";
import { outcomesOf, rejectedAmong, type Stratum, spotsOf, VARIATION_COLUMN } from "./spots.js";
import { areMostlyScored, countedTestScores } from "./unscored.js";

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

/** A spot is `explained` if it is one only for the pairs that it shares with earlier spots. Earlier results do not say. */
const spotShape = { by: z.string(), explained: z.boolean().optional() };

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
  blindSpots: z.array(caughtSchema.extend(spotShape)),
  /** The strata with significantly too many false alarms. Earlier results lack it. */
  falseAlarmSpots: z.array(alarmsSchema.extend(spotShape)).optional(),
  caughtBy: z.array(z.object({ by: z.string(), strata: z.array(caughtSchema) })),
  falseAlarmsByVariation: z.array(alarmsSchema),
  /** By every other column. Earlier results lack it. */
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

/** Can a team rely on a method? `scores` holds the validation pairs and then the test pairs. */
export function decide(scores: Float64Array, { val, test, strata }: DecisionLabels, policy: Policy): Decision {
  const { threshold, basis } = thresholdOf(scores, val, policy);
  const testScores = countedTestScores(scores, test.truth);
  const [wrong, right] = [0, 1].map((label) => outcomesOf(label, testScores, threshold, test, strata));
  const asCaught = ({ value, rows }: Stratum) => {
    const share = rejectedAmong(rows, wrong);
    return { value, wrong: share.rows, caught: share.value, interval: shareInterval(share) };
  };
  const asAlarms = ({ value, rows }: Stratum) => {
    const share = rejectedAmong(rows, right);
    return { value, right: share.rows, falseAlarms: share.value, interval: shareInterval(share) };
  };

  const [caught, alarms] = [wrong, right].map((own) =>
    own.rows.length > 0 ? rejectedAmong(own.rows, own) : undefined,
  );
  const [caughtInterval, falseAlarmsInterval] = [caught, alarms].map((share) => (share ? shareInterval(share) : null));
  const [blind, alarming] = [spotsOf(wrong, policy.minCaught), spotsOf(right, policy.falseAlarms)];
  const alarmColumns = right.columns.map((column) => ({ by: column[0].by, strata: column.map(asAlarms) }));
  const hasSpot = blind.length > 0 || alarming.length > 0;
  const [low, high] = caughtInterval ?? [0, 1];
  const fails = high < policy.minCaught || hasSpot || (falseAlarmsInterval?.[0] ?? 0) > policy.falseAlarms;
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
    blindSpots: blind.map((spot) => ({ by: spot.by, ...asCaught(spot), explained: spot.explained })),
    falseAlarmSpots: alarming.map((spot) => ({ by: spot.by, ...asAlarms(spot), explained: spot.explained })),
    caughtBy: wrong.columns.map((column) => ({ by: column[0].by, strata: column.map(asCaught) })),
    falseAlarmsByVariation: alarmColumns.find(({ by }) => by === VARIATION_COLUMN)?.strata ?? [],
    falseAlarmsBy: alarmColumns.filter(({ by }) => by !== VARIATION_COLUMN),
  };
}

/**
 * The blind spots that are worth naming. Where the whole falls short, so does nearly every stratum, and only those that
 * are clearly worse than the whole say something more. To a method that lets most errors pass, none does.
 */
export function tellingSpots({ blindSpots, caught, caughtInterval, limits }: Decision): Decision["blindSpots"] {
  const [low, high] = caughtInterval ?? [0, 1];
  const causes = blindSpots.filter(({ explained }) => !explained);
  if (high >= limits.minCaught) return causes;
  return (caught ?? 0) < 0.5 ? [] : causes.filter(({ interval }) => (interval?.[1] ?? 1) < low);
}

/** Likewise for false alarms. */
export function tellingAlarmSpots(decision: Decision): NonNullable<Decision["falseAlarmSpots"]> {
  const { falseAlarmSpots = [], falseAlarms, falseAlarmsInterval, limits } = decision;
  const [low, high] = falseAlarmsInterval ?? [0, 1];
  const causes = falseAlarmSpots.filter(({ explained }) => !explained);
  if (low <= limits.falseAlarms) return causes;
  return (falseAlarms ?? 0) > 0.5 ? [] : causes.filter(({ interval }) => (interval?.[0] ?? 0) > high);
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
