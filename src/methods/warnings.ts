import { z } from "zod";
import { groupBy, sum } from "../base/collections.js";
import { counted, formatCount, percent } from "../base/text.js";

const changesShape = { count: z.number(), scored: z.number(), givesGrades: z.boolean().optional() };

/** What a method noticed while scoring. `count` is a number of pairs. */
export const methodWarningSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("blank"), count: z.number() }),
  z.object({ kind: z.literal("unspaced"), count: z.number() }),
  // `unseen` adds up, over the pairs, the share of each one's tokens that was cut off.
  z.object({ kind: z.literal("truncated"), count: z.number(), limit: z.number(), unseen: z.number().optional() }),
  z.object({ kind: z.literal("flipped"), ...changesShape }),
  z.object({ kind: z.literal("unstable"), ...changesShape, repeats: z.number() }),
  z.object({ kind: z.literal("note"), text: z.string() }),
]);

export type MethodWarning = z.infer<typeof methodWarningSchema>;

export const note = (text: string): MethodWarning => ({ kind: "note", text });

const change = ({ givesGrades }: { givesGrades?: boolean }) => (givesGrades ? "grade changed" : "verdict flipped");
const amount = ({ count, scored }: { count: number; scored: number }) =>
  `${formatCount(count)} of ${counted(scored, "pair")} (${percent(count / (scored || 1))})`;

export function wordWarning(warning: MethodWarning): string {
  switch (warning.kind) {
    case "blank":
      return `${counted(warning.count, "pair")} with a blank statement scored 0.`;
    case "unspaced":
      return `A script without blanks occurs in ${counted(warning.count, "pair")}. BLEU's standard tokens do not split it: prefer chrf or ROUGE there.`;
    case "truncated":
      return `${counted(warning.count, "pair")} ran over the model's limit of ${counted(warning.limit, "token")}, and it did not see the rest${warning.unseen ? `: on average ${percent(warning.unseen / warning.count)} of their tokens` : ""}.`;
    case "flipped":
      return `Its ${change(warning)} with the order in ${amount(warning)}.`;
    case "unstable":
      return warning.scored === 0
        ? `No pair got all ${warning.repeats} answers, so how often they differ is unknown.`
        : `Asked ${warning.repeats} times, its ${change(warning)} in ${amount(warning)}. The figures are those of its first answers.`;
    case "note":
      return warning.text;
  }
}

/** The warnings of several chunks of pairs, each told once, with their counts added up. */
export function joinWarnings(warnings: readonly MethodWarning[]): MethodWarning[] {
  const alike = groupBy(warnings, (warning) => (warning.kind === "note" ? warning.text : warning.kind));
  return [...alike.values()].map((same) => {
    const [first] = same;
    if (first.kind === "note") return first;
    const count = sum(same.map((each) => ("count" in each ? each.count : 0)));
    if (first.kind === "truncated") {
      // One chunk that does not say makes the sum NaN, and so unknown.
      const unseen = sum(same.map((each) => ("unseen" in each ? each.unseen : undefined) ?? Number.NaN));
      return { ...first, count, unseen: unseen || undefined };
    }
    if (!("scored" in first)) return { ...first, count };
    return { ...first, count, scored: sum(same.map((each) => ("scored" in each ? each.scored : 0))) };
  });
}
