import { move, transferableSymbol, valueSymbol, workerData } from "piscina";
import { sum } from "../../base/collections.js";
import type { Footprint } from "../draw.js";
import type { Lines } from "../lines.js";
import { templateDrawer } from "../tasks.js";
import { type Plan, strataOf } from "./plan.js";

export interface DrawTask {
  stratum: number;
  first: number;
  count: number;
}

export type DrawResult = (string | { footprint: Footprint; finished: Lines | string })[];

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

/** Gives a `DrawResult`. It finishes every draw, since only the main thread knows which of them repeat earlier ones. */
export default function drawMany({ stratum, first, count }: DrawTask): unknown {
  const result: DrawResult = [];
  const groups: Lines[] = [];
  for (let number = first; number < first + count; number++) {
    const drawn = draw(strata[stratum], number);
    if (typeof drawn === "string") result.push(drawn);
    else {
      const finished = drawn.finish();
      result.push({ footprint: drawn.footprint, finished });
      if (typeof finished !== "string") groups.push(finished);
    }
  }
  return move({ [transferableSymbol]: [gather(groups)], [valueSymbol]: result });
}
