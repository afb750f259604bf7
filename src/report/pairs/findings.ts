import { groupBy } from "../../base/collections.js";
import { listed } from "../../base/text.js";
import type { Standings } from "../../measure/measurement.js";
import {
  ALWAYS_SIMILAR,
  CONTENT_WORDS,
  type Evaluation,
  type Figures,
  type MethodResult,
} from "../../measure/pairs/results.js";
import { conclusionOf, incompleteNotes } from "./answer.js";

/** A method is blind to a stratum if even the top of its 95% interval for AUC is below this. Chance is 0.5. */
export const BLIND_BELOW = 0.65;

export function isBlind({ aucInterval }: Figures): boolean {
  return aucInterval !== null && aucInterval[1] < BLIND_BELOW;
}

const names = (methods: readonly MethodResult[]) => listed(methods.map(({ name }) => name));
const verb = (subjects: readonly unknown[], singular: string, plural: string) =>
  subjects.length === 1 ? singular : plural;

function standings(evaluation: Evaluation, { board: ranked, beats }: Standings<Evaluation>): string[] {
  const [leader, ...others] = ranked;
  const [always, content] = evaluation.baselines;
  const interval = leader.f1Interval
    ? ` (95% interval ${leader.f1Interval.map((end) => end.toFixed(3)).join(" to ")})`
    : "";
  const unbeaten = (methods: readonly MethodResult[]) =>
    methods.filter((method) => method.name !== leader.name && !beats(leader, method));
  // A lead over the other entrants says little while a baseline keeps up.
  const level = unbeaten(others).length > 0 ? unbeaten(others) : unbeaten(evaluation.baselines);
  const rivals =
    others.length === 0
      ? ""
      : level.length === 0
        ? " It is significantly ahead of every other method."
        : ` It ${others.includes(level[0]) ? "cannot be told apart from" : "is not significantly ahead of"} ${names(level)}, after Holm's correction.`;
  const lines = [
    `${leader.name} ${others.length === 0 ? "has" : "has the highest"} F1${others.length === 0 ? " " : ", "}${leader.f1.toFixed(3)}${interval}.${rivals}`,
  ];
  for (const [baseline, description] of [
    [always, `always answering "similar" (F1 ${always.f1.toFixed(3)})`],
    [content, `counting shared content words (F1 ${content.f1.toFixed(3)})`],
  ] as const) {
    const entrants = ranked.filter(({ name }) => name !== baseline.name);
    const [better, rest] = [true, false].map((wins) => entrants.filter((method) => beats(method, baseline) === wins));
    if (entrants.length === 0) continue;
    if (better.length === 0)
      lines.push(
        `${entrants.length > 1 ? "No method is" : `${names(entrants)} is not`} significantly better than ${description}.`,
      );
    else {
      const laggards = rest.length > 0 ? `; ${names(rest)} ${verb(rest, "is", "are")} not` : "";
      lines.push(`${names(better)} ${verb(better, "is", "are")} significantly better than ${description}${laggards}.`);
    }
  }
  return lines;
}

function blindSpots(ranked: readonly MethodResult[]): string[] {
  const spots = (method: MethodResult, by: string) => {
    const strata = method.breakdowns.find((breakdown) => breakdown.by === by)?.strata ?? [];
    const blind = strata.filter(isBlind).map(({ value }) => value);
    if (strata.length < 2 || blind.length === 0) return "";
    return blind.length === strata.length
      ? `every ${by}`
      : (by === "domain" ? `the ${verb(blind, "domain", "domains")} ` : "") + listed(blind);
  };
  const describe = (method: MethodResult) =>
    spots(method, "perturbation") || spots(method, "domain")
      ? [spots(method, "perturbation"), spots(method, "domain")]
      : [];
  return [
    ...groupBy(ranked, (method) =>
      describe(method)
        .map((where, at) => where && (at === 0 ? `to ${where}` : `in ${where}`))
        .filter(Boolean)
        .join(", and "),
    ),
  ]
    .filter(([where]) => where !== "")
    .map(([where, methods]) => `${names(methods)} ${verb(methods, "is", "are")} blind or nearly so ${where}.`);
}

function surfaceReliance(ranked: readonly MethodResult[]): string[] {
  const falling = ranked.filter(({ surfaceDrop }) => (surfaceDrop?.interval?.[0] ?? 0) > 0);
  if (falling.length === 0) return [];
  return [
    `${names(falling)} ${verb(falling, "loses", "lose")} AUC once length and word overlap are matched, which shows reliance on the surface. Not losing any does not show understanding.`,
  ];
}

export function pairFindings(evaluation: Evaluation, { board, beats }: Standings<Evaluation>): string[] {
  const ranked = board.filter(
    (method) =>
      method.name !== ALWAYS_SIMILAR && (method.name !== CONTENT_WORDS || evaluation.methods.includes(method)),
  );
  return [
    ...conclusionOf(evaluation),
    ...(ranked.length > 0 ? standings(evaluation, { board: ranked, beats }) : []),
    // A decision has blind spots of its own, at the threshold that would be used.
    ...blindSpots(ranked.filter(({ decision }) => !decision)),
    ...surfaceReliance(ranked),
    ...incompleteNotes(evaluation),
  ];
}
