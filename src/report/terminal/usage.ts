import { counted, formatCount } from "../../base/text.js";
import type { Cost, Estimate, NamedEstimate } from "../../llm/usage.js";
import { costPerThousand } from "../../methods/served/judge-cost.js";

function wordCost({
  calls = 0,
  promptTokens = 0,
  completionTokens = 0,
  seconds = 0,
}: Partial<Cost & { calls: number }>) {
  const tokens =
    calls > 0 && promptTokens + completionTokens === 0
      ? "no count of tokens from the server"
      : `${formatCount(Math.round(promptTokens))} prompt and ${counted(Math.round(completionTokens), "completion token")}`;
  return `${counted(Math.round(calls), "call")}, ${tokens}, ${seconds < 10 ? seconds.toFixed(1) : formatCount(Math.round(seconds))} s in calls`;
}

export function describeUsage(name: string, usage: Record<string, number>): string {
  const { cachedAnswers = 0 } = usage;
  const cost = costPerThousand(usage);
  return [
    `${name}: ${wordCost(usage)}; ${formatCount(cachedAnswers)} cached.`,
    ...(cost ? [`  Per 1,000 pairs${cachedAnswers > 0 ? ", without the cache" : ""}: ${wordCost(cost)}.`] : []),
  ].join("\n");
}

const wordEstimate = ({ calls, promptTokens, cachedAnswers }: Estimate) =>
  `${counted(calls, "call")} with about ${counted(promptTokens, "prompt token")}; ${formatCount(cachedAnswers)} cached.`;

export function describeEstimates(estimates: readonly NamedEstimate[]): string {
  const lines = estimates.flatMap(({ name, byLength = [], ...whole }) => [
    `${name}: ${wordEstimate(whole)}`,
    ...byLength.map(
      ({ words, pairs, promptTokens }) =>
        `  sources of ${words} words: ${counted(pairs, "pair")}, about ${counted(promptTokens, "token")}, ${formatCount(Math.round(promptTokens / pairs))} a pair`,
    ),
  ]);
  return lines.join("\n") || "Nothing here calls a model server.";
}
