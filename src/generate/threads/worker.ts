import { move, transferableSymbol, valueSymbol, workerData } from "piscina";
import { templateDrawer } from "../tasks.js";
import { type Plan, strataOf } from "./plan.js";
import { type DrawTask, drawAll } from "./task.js";

const plan: Plan = workerData;
const strata = strataOf(plan);
const draw = templateDrawer(plan.settings);

/** Gives a `DrawResult`, whose bytes are handed over without a copy. */
export default function drawMany(task: DrawTask): unknown {
  const result = drawAll(task, strata, draw);
  return move({ [transferableSymbol]: [result.bytes], [valueSymbol]: result });
}
