import { existsSync } from "node:fs";
import { readText } from "../base/files/text-file.js";
import type { PairTask } from "../dataset/pair-task.js";
import type { ModelOptions } from "../llm/model-options.js";
import { Dispatcher } from "../queue/dispatcher.js";
import { type QueueOptions, refuseCallCap } from "../queue/options.js";
import type { MethodChoice } from "./choice.js";
import { scoreInChunks, scoresInChunks } from "./chunks.js";
import { TEXT_METHODS } from "./index.js";
import { isHubName } from "./local/source.js";
import type { Method, Scored, ScoringContext, Texts } from "./method.js";
import { type ScoringJob, scoredChunkSchema } from "./scoring-job.js";
import { type JudgeFile, readJudge } from "./served/judge-file.js";

/** Pairs in a job. A program starts anew for each chunk, and a judge takes long over each pair. */
const CHUNK_SIZES = { lexical: 1000, program: 1000, module: 500, served: 500, hub: 500, judge: 100 };
const CHUNKS_IN_FLIGHT = 256;

interface Options {
  queue: QueueOptions;
  methods?: readonly MethodChoice[];
  models?: ModelOptions;
  task?: PairTask;
}

/** What kind of built-in method a name is, if it needs only the pairs: no corpus, and no file of this machine. */
export function portableKind(name: string): "lexical" | "judge" | "served" | "hub" | undefined {
  if (name.startsWith("judge:")) return "judge";
  if (name.startsWith("embedding:api:")) return "served";
  const model = /^(?:embedding|bertscore|nli|cross-encoder):(.*)$/s.exec(name)?.[1];
  if (model !== undefined) return isHubName(model) && !existsSync(model) ? "hub" : undefined;
  const lexical = TEXT_METHODS.find((method) => method.name === name);
  return lexical && scoresInChunks(lexical) ? "lexical" : undefined;
}

async function scoreOnWorkers(
  method: ScoringJob["method"],
  size: number,
  { queue, models }: Options,
  texts: Texts,
  { seed, signal, onProgress }: ScoringContext,
): Promise<Scored> {
  // After a chunk that fails without a single score, the others would only fail too, each in its own time.
  const hopeless = new AbortController();
  const dispatcher = new Dispatcher("scoring", queue, {
    signal: AbortSignal.any(signal ? [signal, hopeless.signal] : [hopeless.signal]),
    onProgress,
    reuse: models?.keepAnswers !== false,
  });
  const stage = `Scoring with ${method.name} on workers`;
  const onDone = (done: number, total: number) => onProgress?.({ stage, done, total });
  return scoreInChunks(texts, { size, atOnce: CHUNKS_IN_FLIGHT, onDone }, async (chunk) => {
    try {
      const result = await dispatcher.run({
        work: { method, seed, ...chunk } satisfies ScoringJob,
        schema: scoredChunkSchema(chunk.sentence1.length),
        isWhole: ({ error, scores }) => !error && !scores.includes(null),
      });
      if (result.error && result.scores.every((score) => score === null)) hopeless.abort();
      return result;
    } catch (error) {
      if (signal?.aborted || !hopeless.signal.aborted) throw error;
      return undefined;
    }
  });
}

/** Turns a method into one that workers run, if they can. */
export async function throughQueue(options: Options): Promise<(method: Method) => Method> {
  const { queue, methods: choices = [], models = {} } = options;
  refuseCallCap(models);
  const { judgePrompt, bothOrders, repeats, entailmentLabel } = models;
  const promptText = judgePrompt && (await readText(judgePrompt));
  const judges = new Map<string, JudgeFile>();
  for (const choice of choices)
    if (typeof choice !== "string" && choice.judge) judges.set(choice.name, await readJudge(choice.name, choice.judge));
  return (method) => {
    const { name, settings } = method;
    const choice = choices.filter((each) => typeof each !== "string").find((each) => each.name === name);
    const own: ScoringJob["method"]["own"] = choice?.module ? "module" : choice?.program ? "program" : undefined;
    const judge = judges.get(name);
    const kind = judge ? "judge" : choice ? own : portableKind(name);
    if (!kind) {
      if (!method.isFixed) queue.onNote?.(`${name} runs locally, since it needs what only this machine has.`);
      return method;
    }
    const asking = { ...(judge ? { judge } : { promptText }), bothOrders, repeats };
    const details = kind === "judge" ? asking : kind === "hub" ? { entailmentLabel } : { own };
    const task = options.task === "pairs" ? undefined : options.task;
    const size = queue.chunkSize ?? CHUNK_SIZES[kind];
    return {
      name,
      settings,
      score: (texts, context) => scoreOnWorkers({ name, settings, task, ...details }, size, options, texts, context),
    };
  };
}
