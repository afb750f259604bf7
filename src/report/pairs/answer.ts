import { counted, formatCount, listed } from "../../base/text.js";
import { unscoredNotes } from "../../measure/pairs/cautions.js";
import { type Decision, tellingAlarmSpots, tellingSpots } from "../../measure/pairs/decision.js";
import {
  ALWAYS_SIMILAR,
  type Evaluation,
  type Explanation,
  leaderboard,
  type MethodResult,
  unscoredCount,
} from "../../measure/pairs/results.js";
import { rightStratumName } from "../../measure/pairs/stratum-names.js";
import { incompleteNote } from "../../measure/results.js";
import { TEXT_METHODS } from "../../methods/index.js";
import {
  confirmationStep,
  coverageNote,
  isConfirmed,
  mismatchNotes,
  otherFault,
  realFigures,
  validationNote,
} from "./answer-evidence.js";
import { errorName, shareText, stratumName } from "./plain-names.js";

const VERDICTS = ["meets", "unclear", "fails"];
const MOST_SLIPS = 3;
const MOST_SPOTS_EXPLAINED = 2;

export type Decided = MethodResult & { decision: Decision };

export const isDecided = (method: MethodResult): method is Decided => method.decision !== undefined;

const names = (methods: readonly MethodResult[]) => listed(methods.map(({ name }) => name));
export const rejectsMost = ({ falseAlarms }: Decision) => (falseAlarms ?? 0) > 0.5;

/** By verdict, then by what is caught less the false alarms: rejecting everything catches all, and is worth nothing. */
export function bestFirst(methods: readonly MethodResult[]): Decided[] {
  const gain = ({ caught, falseAlarms, real }: Decision) =>
    (caught ?? 0) - (falseAlarms ?? 0) + (real?.caught ?? 0) - (real?.falseAlarms ?? 0);
  return methods
    .filter(isDecided)
    .sort(
      (a, b) =>
        Number(b.complete) - Number(a.complete) ||
        VERDICTS.indexOf(a.decision.verdict) - VERDICTS.indexOf(b.decision.verdict) ||
        Number(isConfirmed(b.decision)) - Number(isConfirmed(a.decision)) ||
        Number(rejectsMost(a.decision)) - Number(rejectsMost(b.decision)) ||
        gain(b.decision) - gain(a.decision) ||
        b.f1 - a.f1,
    );
}

/** The methods that the answer chooses from, best first. */
export const contendersOf = ({ methods }: Evaluation) => bestFirst(methods).filter(({ complete }) => complete);

export const thresholdOf = ({ explanation, decision }: Decided) => explanation?.threshold ?? decision.threshold;

/** The few kinds of error that matter most. */
export function mainSlips({ explanation }: MethodResult): Explanation["slips"] {
  return explanation?.slips.filter(({ repeated }) => !repeated).slice(0, MOST_SLIPS) ?? [];
}

const atThreshold = (method: Decided) =>
  method.decision.basis === "verdicts"
    ? "with its own yes or no"
    : `at ${method.decision.basis === "given" ? "your" : "a"} threshold of ${thresholdOf(method)}`;

const catches = ({ caught }: Decision) => `catches ${shareText(caught ?? 0)} of wrong statements`;
const rejects = ({ falseAlarms }: Decision) => `rejects ${shareText(falseAlarms ?? 0)} of right statements`;

/** What is wrong with a method over all pairs, to follow its name. Empty if nothing is. */
function overallFault(decision: Decision): string {
  const { caught, caughtInterval, falseAlarmsInterval, limits } = decision;
  const passed = 1 - (caught ?? 0);
  return [
    (caughtInterval?.[1] ?? 1) < limits.minCaught &&
      `lets ${shareText(passed, passed > 0.5 ? 0 : undefined)} of wrong statements pass`,
    (falseAlarmsInterval?.[0] ?? 0) > limits.falseAlarms && rejects(decision),
  ]
    .filter(Boolean)
    .join(" and ");
}

const fault = (decision: Decision, { data }: Evaluation) =>
  overallFault(decision) || otherFault(decision, data) || `${catches(decision)}, but has a blind spot`;

/** The table alone would not show why these fail. Those that also fall short overall are told of only while there is room. */
function hiddenFaults(methods: readonly Decided[]): string[] {
  const spotted = methods.filter(({ decision }) => tellingSpots(decision).length > 0);
  return spotted
    .filter(({ decision }) => !overallFault(decision) || spotted.length <= MOST_SPOTS_EXPLAINED)
    .map((method) => {
      const [{ by, value }] = tellingSpots(method.decision);
      const how = overallFault(method.decision) ? "has" : "fails for";
      return `${method.name} ${how} a blind spot: ${mainSlips(method)[0]?.name ?? stratumName(by, value)}.`;
    });
}

/** The causes of false alarms: the best method's, and those of others that the table would not show to fail. */
function stumbles(contenders: readonly Decided[]): string[] {
  return contenders
    .filter(({ decision }, place) => place === 0 || !overallFault(decision))
    .flatMap(({ name, decision }) => {
      const causes = tellingAlarmSpots(decision)
        .slice(0, MOST_SLIPS)
        .map(
          ({ by, value, falseAlarms }) =>
            `${rightStratumName(by, value)} (${shareText(falseAlarms, 0)} of right statements rejected)`,
        );
      return causes.length > 0 ? [`${name} stumbles on ${listed(causes)}.`] : [];
    });
}

function doubt(method: Decided): string {
  const { decision, name } = method;
  const { caughtInterval, falseAlarms, pairsToSettle, limits } = decision;
  const opening = `It is not yet clear whether ${name} can be trusted here.`;
  if (!caughtInterval || falseAlarms === null)
    return `${opening} The test pairs have no ${caughtInterval ? "right" : "wrong"} statements.`;
  const advice = pairsToSettle
    ? `About ${counted(pairsToSettle, "pair")} in all would settle it.`
    : `That is too near the target of ${shareText(limits.minCaught)} for more pairs to settle it.`;
  return `${opening} It ${catches(decision)} ${atThreshold(method)}, but the true share may be as low as ${shareText(caughtInterval[0])}. ${advice}`;
}

function headline([best, ...others]: readonly Decided[], evaluation: Evaluation): string {
  const { methods, data } = evaluation;
  const { name, decision } = best;
  const figures = `It ${catches(decision)} and ${rejects(decision)}`;
  if (isConfirmed(decision, data))
    return `Use ${name}, ${atThreshold(best)}. ${figures} on the benchmark, and your labelled rows confirm it.`;
  if (decision.verdict === "meets")
    return `${name} passes ${data.testIsReal ? "on your labelled rows" : "this benchmark"}, ${atThreshold(best)}. ${figures}.`;
  if (decision.verdict === "unclear") return doubt(best);
  if (others.length === 0) return `${name} cannot be trusted here. It ${fault(decision, evaluation)}.`;
  const none = `None of ${others.length + 1 < methods.length ? "the methods with a verdict" : "these methods"} can be trusted here.`;
  return rejectsMost(decision)
    ? `${none} Each rejects most right statements.`
    : `${none} The best${data.real ? " over both tests" : ""}, ${name}, ${fault(decision, evaluation)}.`;
}

function misses(method: Decided, { data }: Evaluation): string[] {
  const slips = mainSlips(method).filter(({ name }) => name !== errorName());
  const shares = slips.map(({ name, mistaken, pairs }) => `${name} (${shareText(mistaken / pairs, 0)} pass)`);
  const where = data.real ? " on the benchmark" : "";
  return slips.length > 0 ? [`What ${method.name} misses most${where}: ${listed(shares)}.`] : [];
}

/** What the best method's verdict rests on, as far as the headline has not said. */
function evidence({ name, decision }: Decided, { data }: Evaluation): string[] {
  const passes = decision.verdict === "meets";
  const isRealTold = !overallFault(decision) && decision.real?.verdict === "fails";
  const isValidationTold = !overallFault(decision) && !isRealTold;
  return [
    ...(passes && !isConfirmed(decision, data) ? [confirmationStep(decision, data)] : []),
    ...(isValidationTold ? [] : validationNote(name, decision, data)),
    ...(isRealTold
      ? [`On the benchmark, it ${catches(decision)} and ${rejects(decision)}.`]
      : realFigures(name, decision, data)),
    ...(passes ? coverageNote(data) : []),
    ...mismatchNotes(data),
  ];
}

/** The table has no figures for validation, and so would not show why these fail. */
function validationFaults(methods: readonly Decided[], { data }: Evaluation): string[] {
  return methods
    .filter(({ decision }) => decision.validation && !overallFault(decision) && decision.real?.verdict !== "fails")
    .map(({ name, decision }) => `${name} fails since it ${otherFault(decision, data)}.`);
}

/** The default methods nearly always fail, and a newcomer should not stop there. */
function nextStep(contenders: readonly Decided[]): string[] {
  const isLexical = ({ name }: Decided) => TEXT_METHODS.some((method) => method.name === name);
  const [{ decision }] = contenders;
  if (decision.verdict !== "fails") return [];
  if (contenders.length > 1 && contenders.every(isLexical))
    return ["These methods only compare words. Next, try your judge (--judge) or a model (--method nli:MODEL)."];
  if (decision.real?.verdict === "fails")
    return ["Next, read where it disagrees with your labels, mend the method or the labels, and evaluate again."];
  return contenders.every(isLexical) ? [] : ["Next, read its mistakes, mend or replace it, and evaluate again."];
}

/** The answer in plain words, the main sentence first. Results that were saved without decisions have none. */
export function conclusionOf(evaluation: Evaluation): string[] {
  const contenders = contendersOf(evaluation);
  const [best] = contenders;
  const undecided = evaluation.methods.filter((method) => !isDecided(method));
  if (undecided.length === evaluation.methods.length) return [];
  const alsoMeeting = bestFirst(leaderboard(evaluation)).filter(
    ({ name, complete, decision }) =>
      name !== best?.name && name !== ALWAYS_SIMILAR && complete && decision.verdict === "meets",
  );
  return [
    ...(best
      ? [
          headline(contenders, evaluation),
          ...stumbles(contenders),
          ...evidence(best, evaluation),
          ...misses(best, evaluation),
          ...hiddenFaults(contenders.slice(1)),
          ...validationFaults(contenders.slice(1), evaluation),
          ...nextStep(contenders),
        ]
      : ["There is no verdict, since no method has a complete result."]),
    ...(alsoMeeting.length > 0
      ? [
          `${evaluation.data.real ? "On the benchmark, the" : "The"} target is ${best?.decision.verdict === "meets" ? "also " : ""}met by ${names(alsoMeeting)}.`,
        ]
      : []),
    ...(undecided.length > 0
      ? [`An earlier semkg saved no verdict for ${names(undecided)}. Evaluate again to get one.`]
      : []),
  ];
}

export function incompleteNotes({ methods }: Evaluation): string[] {
  return methods.flatMap((method) => {
    const { complete, scored, total, validation, realRows } = method;
    if (complete) return unscoredNotes(method);
    const coverage = `${formatCount(scored)} of ${formatCount(total)} scored in test, ${formatCount(validation.scored)} of ${formatCount(validation.total)} in validation`;
    const ofReal = realRows
      ? `, ${formatCount(realRows.scored)} of ${formatCount(realRows.total)} in your labelled rows`
      : "";
    return incompleteNote(method, unscoredCount(method) > 0 ? coverage + ofReal : undefined);
  });
}
