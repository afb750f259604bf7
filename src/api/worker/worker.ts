import { once } from "node:events";
import { hostname } from "node:os";
import type { Job } from "bullmq";
import { z } from "zod";
import { errorMessage } from "../../base/errors.js";
import { strictObject, validate } from "../../base/validate.js";
import { ModelClient } from "../../llm/model-client.js";
import { modelOptionsSchema } from "../../llm/model-options.js";
import { chosenMethod, distinctMethods, methodChoiceSchema } from "../../methods/choice.js";
import {
  answered,
  connect,
  HEARTBEAT_KEY,
  loadQueueLibraries,
  PREFIX,
  publicAddress,
  RESULT_SECONDS,
  serverProblem,
} from "../../queue/connection.js";
import { JOB_KINDS, type JobKind } from "../../queue/jobs.js";
import { addressSchema, refuseCallCap, secondsSchema } from "../../queue/options.js";
import { perform } from "./perform.js";
import { WorkerMethods } from "./worker-methods.js";

/** A chunk that has outlived this many workers is taken to be what kills them. */
const MOST_LOSSES = 5;
const PARTING_SECONDS = 5;

const workerSchema = strictObject("option", {
  queue: addressSchema,
  /** Seconds of silence after which a worker's chunk goes to another. */
  lease: secondsSchema.default(30),
  /** The programs and modules that jobs may name. */
  methods: z.array(methodChoiceSchema).default([]),
  models: modelOptionsSchema.default({}),
});

/** Does jobs until `signal` aborts, and then hands back those under way. */
export async function runWorker(
  config: z.input<typeof workerSchema>,
  { signal, log }: { signal: AbortSignal; log(line: string): void },
): Promise<void> {
  const { queue: url, lease, methods: choices, models } = validate(workerSchema, config);
  refuseCallCap(models);
  const { concurrency } = new ModelClient(models);
  const methods = new WorkerMethods(await distinctMethods(choices, chosenMethod));
  const { bullmq } = await loadQueueLibraries();
  const redis = await connect(url, signal);

  const handle = (kind: JobKind) => async (job: Job, token?: string) => {
    try {
      return await perform(kind, job.data, { methods, models, signal });
    } catch (error) {
      if (!signal.aborted) throw new Error(`The worker on ${hostname()} gave up a job: ${errorMessage(error)}`);
      await job.moveToWait(token);
      throw new bullmq.WaitingError();
    }
  };
  let lastProblem = "";
  const report = (error: unknown) => {
    const { message } = serverProblem(url, error);
    const problem = /\block\b/i.test(errorMessage(error))
      ? `A chunk kept this worker from answering for ${lease} s, and went to another. Raise --lease.`
      : `${message} Trying again.`;
    if (problem !== lastProblem && !signal.aborted) log(problem);
    lastProblem = problem;
  };
  const workers = JOB_KINDS.map((kind) => {
    const worker = new bullmq.Worker(kind, handle(kind), {
      connection: redis,
      prefix: PREFIX,
      concurrency: kind === "writing" ? concurrency : 1,
      lockDuration: Math.ceil(1000 * lease),
      stalledInterval: Math.ceil(500 * lease),
      maxStalledCount: MOST_LOSSES,
    });
    // BullMQ drops old results only when another job ends, so the server is told to as well.
    const finish = (job: Job | undefined, line: string) => {
      for (const key of [job?.id, "events"]) if (key) redis.expire(worker.toKey(key), RESULT_SECONDS).catch(report);
      lastProblem = "";
      log(line);
    };
    return worker
      .on("error", report)
      .on("failed", (job, error) => finish(job, error.message))
      .on("completed", (job) => finish(job, `Finished ${kind} job ${job.id?.slice(0, 8)}.`));
  });
  const beat = () => {
    if (redis.status === "ready") redis.set(HEARTBEAT_KEY, 1, "PX", Math.ceil(1000 * lease)).catch(report);
  };
  const heartbeat = setInterval(beat, (1000 * lease) / 3);
  beat();
  log(`Waiting for jobs from ${publicAddress(url)}.`);

  if (!signal.aborted) await once(signal, "abort");
  clearInterval(heartbeat);
  const isCutOff = redis.status !== "ready";
  const closing = Promise.all(workers.map((worker) => worker.close(isCutOff)));
  // A chunk that is not handed back goes to another worker when its lease ends.
  await answered(closing, undefined, PARTING_SECONDS).catch(() => {});
  redis.disconnect();
}
