import { InputError } from "../../base/errors.js";
import type { ModelOptions } from "../../llm/model-options.js";
import { methodNamed } from "../../methods/index.js";
import type { Method, MethodOptions } from "../../methods/method.js";
import { portableKind } from "../../methods/queued.js";
import type { ScoringJob } from "../../methods/scoring-job.js";
import { judge, ownJudge } from "../../methods/served/judge.js";

type Wanted = ScoringJob["method"];

/** The methods that a worker will run for a job: the user's own that it was started with, and the portable built-in ones. */
export class WorkerMethods {
  /** Loading a model is slow, and keeping many would fill the memory. */
  #lastModel?: { key: string; method: Method };

  constructor(private readonly allowed: readonly Method[]) {}

  async find(wanted: Wanted, models: ModelOptions): Promise<Method> {
    const { name, own, settings } = wanted;
    const method = own
      ? this.allowed.find((each) => each.name === name)
      : await this.#builtIn(wanted, { ...models, task: wanted.task });
    const flag = `--${own} ${name}=${own === "program" ? "COMMAND" : "FILE"}`;
    if (!method) throw new InputError(`it may not run "${name}". Start every worker with ${flag}.`);
    if (method.settings === settings) return method;
    throw new InputError(
      `its "${name}" differs from the job's (${method.settings}, not ${settings}). ${own ? `Give every worker the same ${flag}.` : "Give all machines the same model."}`,
    );
  }

  async #builtIn(wanted: Wanted, models: MethodOptions): Promise<Method> {
    const { name, promptText, bothOrders, repeats, entailmentLabel } = wanted;
    if (wanted.judge) return ownJudge(name, wanted.judge, { ...models, bothOrders, repeats });
    const kind = portableKind(name);
    if (!kind) throw new InputError(`it does not run "${name}", which is unknown or would read this machine's files.`);
    if (kind === "judge") return judge(name.slice("judge:".length), { ...models, bothOrders, repeats }, promptText);
    if (kind !== "hub") return methodNamed(name, models);
    const key = JSON.stringify(wanted);
    if (this.#lastModel?.key !== key)
      this.#lastModel = { key, method: await methodNamed(name, { ...models, entailmentLabel }) };
    return this.#lastModel.method;
  }
}
