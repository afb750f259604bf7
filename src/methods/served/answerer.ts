import type { ModelClient } from "../../llm/model-client.js";
import type { Scored } from "../method.js";
import { note } from "../warnings.js";

/** Adds the model that answered to a method's result, and so to its signature. */
export function withAnswerer(scored: Scored, { answerers }: ModelClient, model: string): Scored {
  const answeredBy = answerers.nameOf(model);
  if (!answeredBy || scored.scores.every(Number.isNaN)) return scored;
  const caveat = answerers.caveat(model);
  return {
    ...scored,
    answeredBy,
    settingsUsed: scored.settingsUsed?.map((settings) => `${settings}|answered-by:${answeredBy}`),
    warnings: [...(scored.warnings ?? []), ...(caveat ? [note(caveat)] : [])],
  };
}
