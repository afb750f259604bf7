import { groupBy } from "../../base/collections.js";
import { formatCount, listed } from "../../base/text.js";
import { type Evaluation, leaderboard, type MethodResult } from "../../measure/pairs/results.js";
import { variationName } from "../../measure/pairs/stratum-names.js";
import { costPerThousand } from "../../methods/served/judge-cost.js";
import { type Answer, figure, methodLabel, type TextTable } from "../view.js";
import {
  bestFirst,
  conclusionOf,
  contendersOf,
  type Decided,
  incompleteNotes,
  isDecided,
  mainSlips,
  rejectsMost,
  thresholdOf,
} from "./answer.js";
import { isConfirmed } from "./answer-evidence.js";
import { disagreementsOf } from "./disagreements.js";
import { exampleOf } from "./example.js";
import { shareCell, shareText } from "./plain-names.js";

const OWN_THRESHOLD = "F1 is not measured at this threshold, but at the one that is best for F1.";

const YOUR_COLUMNS = "The last two columns are the same figures on your labelled rows.";

/** The methods and then the baselines, each in the answer's order, with any that lack a decision last. */
export function decisionOrder(evaluation: Evaluation): MethodResult[] {
  const { methods } = evaluation;
  const baselines = leaderboard(evaluation).filter((method) => !methods.includes(method));
  return [methods, baselines].flatMap((some) => [...bestFirst(some), ...some.filter((method) => !isDecided(method))]);
}

function verdictTable(evaluation: Evaluation): TextTable {
  const cells = (method: MethodResult) => {
    if (!isDecided(method) || method.scored === 0) return ["–", "–", "–", "–"];
    const { verdict, basis, caught, falseAlarms } = method.decision;
    const threshold = basis === "verdicts" ? "yes/no" : String(thresholdOf(method));
    return [method.complete ? verdict : "–", threshold, shareCell(caught), shareCell(falseAlarms)];
  };
  const ofReal = (texts: string[]) => (evaluation.data.real ? texts : []);
  return {
    title: "Verdicts",
    header: [
      "method",
      "verdict",
      "threshold",
      "caught",
      "false alarms",
      "F1",
      ...ofReal(["your caught", "your alarms"]),
    ],
    rows: decisionOrder(evaluation).map((method) => [
      methodLabel(method, evaluation),
      ...cells(method),
      figure(method.scored > 0 ? method.f1 : null),
      ...ofReal([method.decision?.real?.caught, method.decision?.real?.falseAlarms].map(shareCell)),
    ]),
  };
}

function costTable(evaluation: Evaluation): TextTable {
  return {
    title: "Cost per 1,000 pairs",
    header: ["method", "calls", "prompt tokens", "completion tokens", "seconds in calls"],
    rows: decisionOrder(evaluation).flatMap(({ name, usage }) => {
      const cost = usage && costPerThousand(usage);
      if (!cost) return [];
      const whole = (amount: number) => formatCount(Math.round(amount));
      // Some servers count no tokens.
      const tokens = [cost.promptTokens, cost.completionTokens].map((count) => (count > 0 ? whole(count) : "–"));
      return [[name, whole(cost.calls), ...tokens, cost.seconds < 10 ? figure(cost.seconds, 1) : whole(cost.seconds)]];
    }),
  };
}

/** Methods that were gathered from several runs may have had different targets. */
function targetOf(evaluation: Evaluation): string {
  const [[usual], ...others] = groupBy(
    decisionOrder(evaluation).filter(isDecided),
    ({ decision: { limits } }) =>
      `${shareText(limits.minCaught, 3)} caught, at most ${shareText(limits.falseAlarms, 3)} false alarms`,
  );
  const exceptions = others.map(([target, methods]) => ` For ${listed(methods.map(({ name }) => name))}: ${target}.`);
  return `Target: ${usual}. A score below the threshold is rejected.${exceptions.join("")}`;
}

function alarmsNote({ explanation, decision }: Decided): string[] {
  if (!explanation || decision.falseAlarms === null) return [];
  const kinds = explanation.alarms.filter(({ name, mistaken }) => mistaken > 0 && name !== variationName());
  const shares = kinds.map(({ name, mistaken, pairs }) => `${shareText(mistaken / pairs, 0)} for ${name}`);
  return kinds.length > 0 ? [`False alarms: ${listed(shares)}.`] : [];
}

function accountOf(method: Decided): Answer["methods"][number] {
  const slips = mainSlips(method).map(({ name, mistaken, pairs, examples }) => ({
    name,
    amount: `${formatCount(mistaken)} of ${formatCount(pairs)} pass`,
    example: exampleOf(examples[0], thresholdOf(method)),
  }));
  const nothing = rejectsMost(method.decision)
    ? "Nothing, since it rejects most right statements too."
    : "No wrong statement of the test passed.";
  return {
    name: method.name,
    summary: slips.map(({ name }) => name).join(", "),
    slips,
    notes: [...(method.decision.caught === 1 ? [nothing] : []), ...alarmsNote(method)],
  };
}

export function answerOf(evaluation: Evaluation): Answer | undefined {
  const [headline, ...remarks] = conclusionOf(evaluation);
  if (headline === undefined) return undefined;
  const contenders = contendersOf(evaluation);
  const best = contenders[0]?.decision;
  const asides = [
    ...(evaluation.data.real ? [YOUR_COLUMNS] : []),
    ...(evaluation.methods.some(({ threshold }) => threshold !== null) ? [OWN_THRESHOLD] : []),
  ];
  return {
    verdict: best?.verdict === "meets" && !isConfirmed(best, evaluation.data) ? "unclear" : (best?.verdict ?? null),
    headline,
    remarks: [...remarks, ...incompleteNotes(evaluation)],
    table: verdictTable(evaluation),
    target: targetOf(evaluation),
    aside: asides.join(" ") || undefined,
    cost: costTable(evaluation),
    methods: contenders.filter(({ explanation }) => explanation).map(accountOf),
    disagreements: disagreementsOf(evaluation),
  };
}
