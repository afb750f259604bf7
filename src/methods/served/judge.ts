import { z } from "zod";
import { range, sortedRecord, sum } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { readText } from "../../base/files/text-file.js";
import { isRecord } from "../../base/formats/json.js";
import { sha256 } from "../../base/hash.js";
import type { AnswerForm, ChatRequest } from "../../llm/chat.js";
import type { OptionalParameter } from "../../llm/failures.js";
import { ModelStop } from "../../llm/failures.js";
import { inParallel } from "../../llm/in-parallel.js";
import { clientFor } from "../../llm/model-client.js";
import { shippedPromptText } from "../../llm/prompt.js";
import type { Cost } from "../../llm/usage.js";
import { type Method, type MethodOptions, type Scored, type Texts, textsAt, unscored } from "../method.js";
import { disguise } from "../own/answer.js";
import { addReason } from "../reason.js";
import { withAnswerer } from "./answerer.js";
import { recordedCost } from "./judge-cost.js";
import { compileMessages, type JudgeFile } from "./judge-file.js";
import { expectedAnswer, READING_ADVICE, scoreReader } from "./verdict.js";

/** If none of so many first answers can be read, the fault is the judge file's or the model's, and the rest would be wasted. */
const MOST_UNREAD_AT_START = 20;

const verdictSchema = z.object({ similar: z.boolean() });
/** The reason comes second, so that the model has given its verdict before it. A verdict without one counts too. */
const reasonedSchema = z.preprocess(
  (answer) => (isRecord(answer) && typeof answer.reason !== "string" ? { ...answer, reason: "" } : answer),
  verdictSchema.extend({ reason: z.string() }),
);

/** Whom to ask, what, and how to read the answer. */
interface Judge<Value> extends Pick<JudgeFile, "model" | "server" | "temperature" | "request"> {
  name: string;
  settings: string;
  messages: ReturnType<typeof compileMessages>;
  form: AnswerForm<Value>;
  scoreOf(value: Value): number;
  /** Without this, the whole reply is the reason. */
  reasonOf?(value: Value): string | undefined;
  expected: string;
  advice?: string;
  givesGrades?: boolean;
}

const shortHash = (text: string) => sha256([text]).slice(0, 8);

/** How an answer was asked for. A model that refuses a temperature answers at its own default. */
const parametersOf = (temperature: number, omitted: readonly OptionalParameter[]) =>
  `temperature:${omitted.includes("temperature") ? "default" : temperature}${omitted.includes("response_format") ? "|schema:no" : ""}`;

/** The pairs whose score changed from one round to another, among those that were scored in all. */
function instability(rounds: readonly Float64Array[]) {
  const scoresOf = (pair: number) => rounds.map((scores) => scores[pair]);
  const pairs = range(rounds[0].length).filter((pair) => !scoresOf(pair).some(Number.isNaN));
  const unstable = new Uint8Array(rounds[0].length);
  for (const pair of pairs) unstable[pair] = Number(new Set(scoresOf(pair)).size > 1);
  return { unstable, scored: pairs.length };
}

/**
 * Asked in both orders, a pair gets the lower of its two scores. Asked repeatedly, it keeps its first: a vote would
 * measure a better judge than the one that the team runs.
 */
function judging<Value>(judge: Judge<Value>, options: MethodOptions): Method {
  const { name, model, server, temperature = 0, givesGrades } = judge;
  const { bothOrders, repeats = 1, task = "pairs" } = options;
  if (bothOrders && task !== "pairs")
    throw new InputError(`--both-orders does not suit ${task}, whose two sides cannot be exchanged. Leave it out.`);
  const requestsFor = (texts: Texts, pair: number, sample: number): ChatRequest<Value>[] => {
    const own = textsAt(texts, pair);
    const orders = [own, ...(bothOrders ? [{ ...own, sentence1: own.sentence2, sentence2: own.sentence1 }] : [])];
    return orders.map((order) => ({
      model,
      ...judge.messages(order),
      ...judge.form,
      temperature,
      settings: judge.request,
      sample,
    }));
  };
  const settingsWith = (omitted: readonly OptionalParameter[]) =>
    `${judge.settings}|${parametersOf(temperature, omitted)}|orders:${bothOrders ? 2 : 1}`;
  return {
    name,
    settings: settingsWith([]),
    estimate: (texts) =>
      clientFor(options, server).chat.estimate(
        range(repeats).flatMap((round) => texts.sentence1.flatMap((_, pair) => requestsFor(texts, pair, round))),
      ),
    async score(texts, context) {
      const client = clientFor(options, server);
      const before = { ...client.usage };
      // In a shuffled order, a run that is cut short has scored a fair sample of both splits.
      const { order } = disguise(texts, context.seed);
      const rounds = range(repeats).map(() => unscored(order.length));
      const first: Scored = { scores: rounds[0] };
      const flipped = new Uint8Array(order.length);
      const costs: Cost[][] = [];
      const settingsUsed = new Set<string>();
      const unread: string[] = [];
      const ask = async (request: ChatRequest<Value>) => {
        if (settingsUsed.size === 0 && unread.length >= MOST_UNREAD_AT_START)
          throw new ModelStop(
            `none of the first ${MOST_UNREAD_AT_START} answers holds a ${judge.expected}, so no more were asked for. The first: ${unread[0]}.${judge.advice ?? ""}`,
          );
        const { text, value, omitted, cost } = await client.chat.answer(request, context.signal);
        if (value === undefined) {
          unread.push(JSON.stringify(text.slice(0, 80)));
          throw new InputError(`the answer ${unread.at(-1)} holds no ${judge.expected}.${judge.advice ?? ""}`);
        }
        settingsUsed.add(settingsWith(omitted));
        return { score: judge.scoreOf(value), reason: judge.reasonOf ? judge.reasonOf(value) : text, cost };
      };
      const total = repeats * order.length;
      const ending = await inParallel(total, client.concurrency, `Asking ${model}`, context, async (place) => {
        const [round, pair] = [Math.floor(place / order.length), order[place % order.length]];
        const answers = [];
        for (const request of requestsFor(texts, pair, round)) answers.push(await ask(request));
        const scores = answers.map(({ score }) => score);
        rounds[round][pair] = Math.min(...scores);
        if (round > 0) return;
        addReason(first, pair, answers[scores.indexOf(rounds[0][pair])].reason);
        flipped[pair] = Number(new Set(scores).size > 1);
        costs.push(answers.map(({ cost }) => cost));
      });
      const { marks, warnings }: Required<Pick<Scored, "marks" | "warnings">> = { marks: {}, warnings: [] };
      if (bothOrders) {
        marks.flipped = flipped;
        warnings.push({ kind: "flipped", count: sum(flipped), scored: costs.length, givesGrades });
      }
      if (repeats > 1) {
        const { unstable, scored } = instability(rounds);
        marks.unstable = unstable;
        warnings.push({ kind: "unstable", count: sum(unstable), scored, repeats, givesGrades });
      }
      const usage = { ...client.usageSince(before), ...recordedCost(costs) };
      return withAnswerer(
        { ...first, ...ending, settingsUsed: [...settingsUsed], usage, marks, warnings },
        client,
        model,
      );
    },
  };
}

/** Asks a language model for {"similar": true|false}, and for a "reason" too if the prompt names that field. */
export async function judge(model: string, options: MethodOptions, promptText?: string): Promise<Method> {
  const shipped = options.task && options.task !== "pairs" ? `judge-${options.task}` : "judge";
  const prompt = promptText ?? (options.judgePrompt ? await readText(options.judgePrompt) : shippedPromptText(shipped));
  // A faulty address is refused before any method runs.
  clientFor(options);
  return judging<{ similar: boolean; reason?: string }>(
    {
      name: `judge:${model}`,
      settings: `prompt:${shortHash(prompt)}`,
      model,
      messages: compileMessages({ prompt }, options.judgePrompt ?? "judge"),
      form: { schema: prompt.includes('"reason"') ? reasonedSchema : verdictSchema },
      scoreOf: ({ similar }) => Number(similar),
      reasonOf: ({ reason }) => reason,
      expected: '{"similar": true|false}',
    },
    options,
  );
}

/** A team's own judge, which gets its prompt and nothing more. */
export function ownJudge(name: string, file: JudgeFile, options: MethodOptions): Method {
  const { model, server, system, prompt, examples, temperature, verdicts, scale, field } = file;
  const request = sortedRecord(new Map(Object.entries(file.request ?? {})));
  const settings = [
    `judge:${model}`,
    ...(server ? [`server:${server}`] : []),
    `prompt:${shortHash(JSON.stringify([system, prompt]))}`,
    ...(examples === undefined ? [] : [`examples:${shortHash(examples)}`]),
    `answer:${shortHash(JSON.stringify([verdicts, scale, field]))}`,
    ...Object.entries(request).map(
      ([key, value]) => `${key}:${typeof value === "object" ? shortHash(JSON.stringify(value)) : value}`,
    ),
  ];
  return judging(
    {
      name,
      settings: settings.join("|"),
      model,
      server,
      temperature,
      request,
      messages: compileMessages(file, name),
      form: { read: scoreReader(file) },
      scoreOf: (score) => score,
      expected: expectedAnswer(file),
      advice: field === undefined ? READING_ADVICE : undefined,
      givesGrades: !verdicts || new Set(Object.values(verdicts)).size > 2,
    },
    options,
  );
}
