import { sum } from "../../base/collections.js";
import type { Cost } from "../../llm/usage.js";

const PAIRS = 1000;

/**
 * What a judge's scores cost when the server gave them, in this run or an earlier one, so that the cache makes no judge
 * look free. `costs` has those of each pair's answers. All are sums, which a queue's chunks can add up.
 */
export function recordedCost(costs: readonly (readonly Cost[])[]) {
  const total = (name: keyof Cost) => sum(costs.flat(), (cost) => cost[name]);
  return {
    recordedPairs: costs.length,
    recordedCalls: costs.flat().length,
    recordedPromptTokens: total("promptTokens"),
    recordedCompletionTokens: total("completionTokens"),
    recordedSeconds: total("seconds"),
  };
}

/** From a method's `usage`. Undefined if no answer's cost is on record. */
export function costPerThousand(usage: Record<string, number>): (Cost & { calls: number }) | undefined {
  if (!usage.recordedPairs) return undefined;
  const scaled = (amount: number) => (PAIRS * amount) / usage.recordedPairs;
  return {
    calls: scaled(usage.recordedCalls),
    promptTokens: scaled(usage.recordedPromptTokens),
    completionTokens: scaled(usage.recordedCompletionTokens),
    seconds: scaled(usage.recordedSeconds),
  };
}
