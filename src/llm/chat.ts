import { z } from "zod";
import { getOrCreate } from "../base/collections.js";
import { AnswerCache } from "./answer-cache.js";
import type { Answerers } from "./answerers.js";
import type { Connection } from "./connection.js";
import { CutPrompts } from "./cut-prompts.js";
import { blamedParameter, OPTIONAL_PARAMETERS, type OptionalParameter } from "./failures.js";
import { readAnswer } from "./prompt.js";
import { answererOf, answerText, tokensUsed } from "./responses.js";
import { type Cost, costSchema, type Estimate, guessTokens, secondsSince } from "./usage.js";

/** The shape of the answer, enforced where the server can, or else a way to read one that the model words freely. */
export type AnswerForm<Value> = { schema: z.ZodType<Value> } | { read(text: string): Value | undefined };

export type ChatRequest<Value = unknown> = AnswerForm<Value> & {
  model: string;
  system?: string;
  prompt: string;
  temperature: number;
  /** Further fields of the request, such as `max_tokens`, which are sent as they are. */
  settings?: Record<string, unknown>;
  /** Tells apart several answers to one prompt. */
  sample?: number;
};

export interface ChatAnswer<Value> {
  text: string;
  /** Undefined if the text holds nothing of the shape that was asked for. */
  value?: Value;
  /** The parameters that the model refused, and that were left out to get this answer. */
  omitted: OptionalParameter[];
  /** What it took when the server gave it. It is cached with the answer. */
  cost: Cost;
}

const answerSchema = z.object({ text: z.string(), omitted: z.array(z.enum(OPTIONAL_PARAMETERS)), cost: costSchema });

type KeptAnswer = Omit<ChatAnswer<never>, "value">;
type Reply = Omit<KeptAnswer, "text"> & { response: unknown };

function valueIn<Value>(text: string, form: AnswerForm<Value>): Value | undefined {
  return "schema" in form ? readAnswer(text, form.schema) : form.read(text);
}

function responseFormat(schema: z.ZodType) {
  const { $schema: _, ...shape } = z.toJSONSchema(schema);
  return { type: "json_schema", json_schema: { name: "answer", strict: true, schema: shape } } as const;
}

/** A server's answers to prompts, each paid for once. */
export class Chat {
  readonly #answers: AnswerCache<KeptAnswer>;
  readonly #underWay = new Map<string, Promise<KeptAnswer>>();
  /** By model: the parameters that it has refused. */
  readonly #refused = new Map<string, Set<OptionalParameter>>();
  readonly #cutPrompts = new Map<string, CutPrompts>();

  constructor(
    private readonly connection: Connection,
    private readonly answerers: Answerers,
  ) {
    this.#answers = new AnswerCache(connection.cacheFolder, answerSchema);
  }

  /**
   * An answer that does not have the shape asked for is returned, and another run asks again. One in free words is kept
   * all the same: the fault may lie in how it is read, and mending that should cost nothing.
   */
  async answer<Value>(request: ChatRequest<Value>, signal?: AbortSignal): Promise<ChatAnswer<Value>> {
    let asked: Promise<KeptAnswer> | undefined;
    await this.answerers.check(request.model, () => {
      asked = this.#ask(request, signal);
      return asked;
    });
    const key = this.#key(request);
    const known = this.#keptAnswer(request) ?? this.#underWay.get(key);
    if (known && !(await asked?.catch(() => undefined))) this.connection.usage.cachedAnswers++;
    const answer = await (known ??
      asked ??
      getOrCreate(this.#underWay, key, () => this.#ask(request, signal).finally(() => this.#underWay.delete(key))));
    return { ...answer, value: valueIn(answer.text, request) };
  }

  estimate(requests: Iterable<ChatRequest>): Estimate {
    const estimate = { calls: 0, cachedAnswers: 0, promptTokens: 0 };
    const seen = new Set<string>();
    for (const request of requests) {
      const key = this.#key(request);
      const isCheck = seen.size === 0 && this.answerers.needsCheck(request.model);
      if (!isCheck && (seen.has(key) || this.#keptAnswer(request))) estimate.cachedAnswers++;
      else {
        estimate.calls++;
        estimate.promptTokens += guessTokens((request.system ?? "") + request.prompt);
      }
      seen.add(key);
    }
    return estimate;
  }

  #key(request: ChatRequest): string {
    const { model, system, prompt, temperature, settings, sample = 0 } = request;
    const kind = "schema" in request ? "chat" : "free chat";
    return this.connection.key([kind, model, prompt, temperature, sample, system, settings]);
  }

  #cacheKey(request: ChatRequest): string {
    return this.connection.key([this.answerers.nameOf(request.model), this.#key(request)]);
  }

  #keptAnswer(request: ChatRequest): KeptAnswer | undefined {
    const answer = this.#answers.get(this.#cacheKey(request));
    return answer && valueIn(answer.text, request) !== undefined ? answer : undefined;
  }

  async #ask(request: ChatRequest, signal?: AbortSignal): Promise<KeptAnswer> {
    const { model, system = "", prompt } = request;
    const send = <T>(text: string, read: (reply: Reply) => T) =>
      this.connection.call(model, async (own) => read(await this.#complete({ ...request, prompt: text }, own)), signal);
    const answer = await send(prompt, ({ response, ...rest }) => {
      const answerer = answererOf(response);
      // A response that fails may name no model, even where the others do.
      if (answerer) this.answerers.record(model, answerer);
      const text = answerText(response);
      if (!answerer) this.answerers.record(model, answerer);
      return { text, ...rest };
    });
    await getOrCreate(this.#cutPrompts, model, () => new CutPrompts()).refuse(
      system.length + prompt.length,
      answer.cost.promptTokens,
      (padding) => send(prompt + padding, ({ cost }) => cost.promptTokens),
    );
    const isWorthKeeping = "read" in request || valueIn(answer.text, request) !== undefined;
    // A call that only checked the model leaves the earlier answer, so that a rerun gives the same result.
    if (isWorthKeeping && !this.#keptAnswer(request)) this.#answers.set(this.#cacheKey(request), answer);
    return answer;
  }

  async #complete(request: ChatRequest, signal?: AbortSignal): Promise<Reply> {
    const { model, system, prompt, temperature, settings } = request;
    const format = "schema" in request ? responseFormat(request.schema) : undefined;
    const refused = getOrCreate(this.#refused, model, () => new Set());
    const wanted = OPTIONAL_PARAMETERS.filter((name) => format || name !== "response_format");
    const sent = wanted.filter((name) => !refused.has(name));
    const start = performance.now();
    try {
      const response = await this.connection.sdk.chat.completions.create(
        {
          ...settings,
          model,
          messages: [
            ...(system ? [{ role: "system", content: system } as const] : []),
            { role: "user", content: prompt },
          ],
          ...(sent.includes("temperature") && { temperature }),
          ...(sent.includes("response_format") && { response_format: format }),
        },
        { signal },
      );
      const tokens = tokensUsed(this.connection.counted(response));
      return {
        response,
        omitted: wanted.filter((name) => !sent.includes(name)),
        cost: { promptTokens: tokens.prompt, completionTokens: tokens.completion, seconds: secondsSince(start) },
      };
    } catch (error) {
      const culprit = blamedParameter(error, sent);
      if (!culprit) throw error;
      refused.add(culprit);
      return this.#complete(request, signal);
    }
  }
}
