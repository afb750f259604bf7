import type { Presented } from "./view.js";

/** By the `kind` of their runs. Each loads on demand. */
const PRESENTED = new Map<string, () => Promise<Presented>>([
  ["evaluation", async () => (await import("./pairs/index.js")).presentedPairs],
  ["ranking", async () => (await import("./ranking/index.js")).presentedRanking],
]);

export function presentedOfKind(kind: string): Promise<Presented> {
  const load = PRESENTED.get(kind);
  if (!load) throw new Error(`nothing presents runs of the kind "${kind}"`);
  return load();
}
