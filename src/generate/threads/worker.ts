import { move, transferableSymbol, valueSymbol, workerData } from "piscina";
import { sum } from "../../base/collections.js";
import type { Lines } from "../lines.js";
import { templateDrawer } from "../tasks.js";
import { type Plan, strataOf } from "./plan.js";
import { type DrawTask, drawAll } from "./task.js";

const plan: Plan = workerData;
const strata = strataOf(plan);
const draw = templateDrawer(plan.settings);

/** Gathers the groups' bytes in one buffer, which can be handed over without a copy. */
function gather(groups: readonly Lines[]): ArrayBuffer {
  const all = Buffer.allocUnsafeSlow(sum(groups.map(({ bytes }) => bytes.length)));
  let end = 0;
  for (const group of groups) {
    all.set(group.bytes, end);
    group.bytes = new Uint8Array(all.buffer, end, group.bytes.length);
    end += group.bytes.length;
  }
  return all.buffer;
}

/** Gives a `DrawResult`. */
export default function drawMany(task: DrawTask): unknown {
  const result = drawAll(task, strata, draw);
  const groups = result.flatMap((drawn) =>
    typeof drawn === "string" || typeof drawn.finished === "string" ? [] : drawn.finished,
  );
  return move({ [transferableSymbol]: [gather(groups)], [valueSymbol]: result });
}
