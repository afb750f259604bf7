import { counted, formatCount, listed } from "../../base/text.js";
import { unscoredNotes } from "../../measure/pairs/cautions.js";
import { type Decision, tellingSpots } from "../../measure/pairs/decision.js";
import {
  ALWAYS_SIMILAR,
  type Evaluation,
  type Explanation,
  leaderboard,
  type MethodResult,
  unscoredCount,
} from "../../measure/pairs/results.js";
import { incompleteNote } from "../../measure/results.js";
import { TEXT_METHODS } from "../../methods/index.js";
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
  const gain = ({ caught, falseAlarms }: Decision) => (caught ?? 0) - (falseAlarms ?? 0);
  return methods
    .filter(isDecided)
    .sort(
      (a, b) =>
        Number(b.complete) - Number(a.complete) ||
        VERDICTS.indexOf(a.decision.verdict) - VERDICTS.indexOf(b.decision.verdict) ||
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

const fault = (decision: Decision) => overallFault(decision) || `${catches(decision)}, but has a blind spot`;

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

function headline([best, ...others]: readonly Decided[], { methods }: Evaluation): string {
  const { name, decision } = best;
  if (decision.verdict === "meets")
    return `Use ${name}, ${atThreshold(best)}. It ${catches(decision)} and ${rejects(decision)}.`;
  if (decision.verdict === "unclear") return doubt(best);
  if (others.length === 0) return `${name} cannot be trusted here. It ${fault(decision)}.`;
  const none = `None of ${others.length + 1 < methods.length ? "the methods with a verdict" : "these methods"} can be trusted here.`;
  return rejectsMost(decision)
    ? `${none} Each rejects most right statements.`
    : `${none} The best, ${name}, ${fault(decision)}.`;
}

function misses(method: Decided): string[] {
  const slips = mainSlips(method).filter(({ name }) => name !== errorName());
  const shares = slips.map(({ name, mistaken, pairs }) => `${name} (${shareText(mistaken / pairs, 0)} pass)`);
  return slips.length > 0 ? [`What ${method.name} misses most: ${listed(shares)}.`] : [];
}

/** The default methods nearly always fail, and a newcomer should not stop there. */
function nextStep(contenders: readonly Decided[]): string[] {
  const isLexical = ({ name }: Decided) => TEXT_METHODS.some((method) => method.name === name);
  return contenders.length > 1 && contenders[0].decision.verdict === "fails" && contenders.every(isLexical)
    ? ["These methods only compare words. Next, try your judge (--judge) or a model (--method nli:MODEL)."]
    : [];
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
          ...misses(best),
          ...hiddenFaults(contenders.slice(1)),
          ...nextStep(contenders),
        ]
      : ["There is no verdict, since no method has a complete result."]),
    ...(alsoMeeting.length > 0
      ? [`The target is ${best?.decision.verdict === "meets" ? "also " : ""}met by ${names(alsoMeeting)}.`]
      : []),
    ...(undecided.length > 0
      ? [`An earlier semkg saved no verdict for ${names(undecided)}. Evaluate again to get one.`]
      : []),
  ];
}

export function incompleteNotes({ methods }: Evaluation): string[] {
  return methods.flatMap((method) => {
    const { complete, scored, total, validation } = method;
    if (complete) return unscoredNotes(method);
    const coverage = `${formatCount(scored)} of ${formatCount(total)} scored in test, ${formatCount(validation.scored)} of ${formatCount(validation.total)} in validation`;
    return incompleteNote(method, unscoredCount(method) > 0 ? coverage : undefined);
  });
}
