import type { Watch } from "../../base/progress.js";
import { clientFor } from "../../llm/model-client.js";
import type { Usage } from "../../llm/usage.js";
import { Dispatcher } from "../../queue/dispatcher.js";
import { refuseCallCap } from "../../queue/options.js";
import { type WritingJob, type Written, writtenGroupSchema } from "../../wording/model/job.js";
import { writeGroup } from "../../wording/model/write-group.js";
import type { ParsedConfig } from "../options.js";

interface ModelAccess {
  write(task: WritingJob): Promise<Written>;
  usage: Usage;
}

function throughWorkers(dispatcher: Dispatcher): ModelAccess {
  const usage: Usage = { calls: 0, cachedAnswers: 0, promptTokens: 0, completionTokens: 0, seconds: 0 };
  const write = async (task: WritingJob) => {
    const result = await dispatcher.run({
      work: task,
      schema: writtenGroupSchema,
      // A reject without a statement is a request that failed.
      isWhole: ({ written }) => written.rejects.every(({ statement }) => statement !== ""),
    });
    for (const name of Object.keys(usage) as (keyof Usage)[]) usage[name] += result.usage[name] ?? 0;
    return result.written;
  };
  return { write, usage };
}

/** How a build's groups reach a model: from here, or through a queue's workers. */
export function modelAccess({ models = {}, queue }: ParsedConfig, watch: Watch): ModelAccess {
  if (queue) {
    refuseCallCap(models);
    return throughWorkers(new Dispatcher("writing", queue, { ...watch, reuse: models.keepAnswers !== false }));
  }
  const client = clientFor(models);
  return { write: (task) => writeGroup(task, client, watch.signal), usage: client.usage };
}
