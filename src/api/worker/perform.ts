import { InputError } from "../../base/errors.js";
import { VERSION } from "../../base/package.js";
import { validate } from "../../base/validate.js";
import { ModelClient } from "../../llm/model-client.js";
import type { ModelOptions } from "../../llm/model-options.js";
import { runMethod } from "../../methods/run.js";
import { type ScoredChunk, scoringJobSchema } from "../../methods/scoring-job.js";
import { envelopeSchema, type JobKind } from "../../queue/jobs.js";
import { type WrittenGroup, writingTaskSchema } from "../../wording/model/job.js";
import { writeGroup } from "../../wording/model/write-group.js";
import type { WorkerMethods } from "./worker-methods.js";

export interface Workshop {
  methods: WorkerMethods;
  models: ModelOptions;
  signal: AbortSignal;
}

const malformed = () => "the job is malformed";

async function score(work: unknown, { methods, models, signal }: Workshop): Promise<ScoredChunk> {
  const { method, seed, ...texts } = validate(scoringJobSchema, work, malformed);
  const context = { seed, signal, corpus: () => [] };
  const { scores, marks, ...rest } = await runMethod(await methods.find(method, models), texts, context);
  return {
    ...rest,
    scores: Array.from(scores, (value) => (Number.isNaN(value) ? null : value)),
    marks: marks && Object.fromEntries(Object.entries(marks).map(([mark, values]) => [mark, [...values]])),
  };
}

async function write(work: unknown, { models, signal }: Workshop): Promise<WrittenGroup> {
  const client = new ModelClient(models);
  return {
    written: await writeGroup(validate(writingTaskSchema, work, malformed), client, signal),
    usage: client.usage,
  };
}

/** Does one job, or refuses it with an InputError. */
export function perform(kind: JobKind, data: unknown, workshop: Workshop): Promise<ScoredChunk | WrittenGroup> {
  const { version, fresh, work } = validate(envelopeSchema, data, malformed);
  if (version !== VERSION)
    throw new InputError(`it runs semkg ${VERSION}, and the job is from ${version}. Install one version everywhere.`);
  // New options give a new client, so that a job counts only its own usage and no failure outlasts it.
  const models = { ...workshop.models, ...(fresh && { keepAnswers: false }) };
  return (kind === "scoring" ? score : write)(work, { ...workshop, models });
}
