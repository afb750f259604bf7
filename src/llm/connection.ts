import { setMaxListeners } from "node:events";
import OpenAI from "openai";
import pLimit, { type LimitFunction } from "p-limit";
import { getOrCreate, increment } from "../base/collections.js";
import { errorMessage, InputError } from "../base/errors.js";
import { sha256 } from "../base/hash.js";
import { counted } from "../base/text.js";
import { DEFAULT_SERVER, isFiltered, isTimeout, ModelStop, RESUME, remedyFor } from "./failures.js";
import type { ModelOptions } from "./model-options.js";
import { tokensUsed } from "./responses.js";
import { mayUseProxy, transport, withOnlyKey } from "./transport.js";
import { secondsSince, type Usage } from "./usage.js";

const DEFAULTS = { baseUrl: "https://api.openai.com/v1", concurrency: 4, retries: 4, requestTimeout: 120 };
const FAILURES_IN_A_ROW = 10;
/** A timer set for longer fires at once. */
const LONGEST_TIMER_MILLISECONDS = 2 ** 31 - 1;

/** A named server gets its own key or none, and never falls back on another address. */
function accessTo(server: string, options: ModelOptions): Pick<ModelOptions, "baseUrl" | "apiKey"> {
  if (server === DEFAULT_SERVER) return options;
  const access = new Map(Object.entries(options.servers ?? {})).get(server);
  if (access) return access;
  throw new InputError(
    `The server ${server} is not set. Set ${server}_BASE_URL to its address, and ${server}_API_KEY if it needs a key (from code: models.servers.${server}).`,
  );
}

/** A server's calls: limited, counted, and explained when they fail. The SDK retries, and waits as `Retry-After` says. */
export class Connection {
  readonly usage: Usage = { calls: 0, cachedAnswers: 0, promptTokens: 0, completionTokens: 0, seconds: 0 };
  readonly concurrency: number;
  /** The address without what could be a secret. */
  readonly endpoint: string;
  readonly cacheFolder: string | undefined;
  /** For use within `call`, which keeps the limits. */
  readonly sdk: OpenAI;
  readonly #access: ReturnType<typeof accessTo>;
  readonly #limit: LimitFunction;
  /** By model, so that one which is missing or stalls does not stop the others. */
  readonly #failures = new Map<string, number>();
  readonly #stops = new Map<string, ModelStop>();

  /** `callsInRun` counts the calls to all servers, which share one cap. */
  constructor(
    private readonly options: ModelOptions,
    private readonly server = DEFAULT_SERVER,
    private readonly callsInRun = (): number => this.usage.calls,
  ) {
    this.#access = accessTo(server, options);
    const { baseUrl = DEFAULTS.baseUrl, apiKey } = this.#access;
    const { retries = DEFAULTS.retries, requestTimeout = DEFAULTS.requestTimeout } = options;
    if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl))
      throw new InputError(`${server}_BASE_URL is no address. Write it as http://localhost:11434/v1.`);
    const { origin, pathname, searchParams } = new URL(baseUrl);
    this.endpoint = origin + pathname.replace(/\/$/, "");
    this.concurrency = options.concurrency ?? DEFAULTS.concurrency;
    this.#limit = pLimit(this.concurrency);
    this.cacheFolder = options.keepAnswers === false ? undefined : options.cache;
    const send = transport(this.endpoint, requestTimeout);
    this.sdk = new OpenAI({
      baseURL: this.endpoint,
      defaultQuery: Object.fromEntries(searchParams),
      // Local servers want no key, but the SDK wants one.
      apiKey: apiKey || "none",
      organization: null,
      project: null,
      maxRetries: retries,
      timeout: Math.min(Math.ceil(1000 * requestTimeout), LONGEST_TIMER_MILLISECONDS),
      logLevel: "off",
      fetch: server === DEFAULT_SERVER ? send : withOnlyKey(apiKey, send),
    });
  }

  /** What was used since `usage` was copied. */
  usageSince(before: Usage): Usage {
    return Object.fromEntries(
      Object.entries(this.usage).map(([name, count]) => [name, count - before[name as keyof Usage]]),
    ) as Usage;
  }

  /** An answer's name in the cache. */
  key(parts: unknown[]): string {
    return sha256([JSON.stringify([this.endpoint, ...parts])]);
  }

  /** Tokens are paid for even if the answer turns out to be of no use. */
  counted(response: unknown): unknown {
    const { prompt, completion } = tokensUsed(response);
    this.usage.promptTokens += prompt;
    this.usage.completionTokens += completion;
    return response;
  }

  call<T>(model: string, send: (signal?: AbortSignal) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.#limit(async () => {
      signal?.throwIfAborted();
      const { maxCalls } = this.options;
      const { baseUrl, apiKey } = this.#access;
      if (!baseUrl && !apiKey)
        throw new ModelStop(
          "No model server is set. Set OPENAI_BASE_URL to its address, or OPENAI_API_KEY for OpenAI's.",
        );
      if (this.callsInRun() === maxCalls)
        throw new ModelStop(`The cap of ${counted(maxCalls, "call")} was reached. Raise --max-calls. ${RESUME}`);
      if (this.#stops.has(model)) throw this.#stops.get(model);
      this.usage.calls++;
      // The SDK leaves a listener on its signal at every attempt, so each call gets one that goes with it.
      const ownSignal = AbortSignal.any(signal ? [signal] : []);
      setMaxListeners(0, ownSignal);
      const start = performance.now();
      try {
        const result = await send(ownSignal);
        this.#failures.delete(model);
        return result;
      } catch (error) {
        signal?.throwIfAborted();
        throw this.#explain(model, error);
      } finally {
        this.usage.seconds += secondsSince(start);
      }
    });
  }

  #explain(model: string, error: unknown): InputError {
    if (error instanceof ModelStop) return getOrCreate(this.#stops, model, () => error);
    const { apiKey } = this.#access;
    // Some servers quote the key that they refuse.
    const said = apiKey ? errorMessage(error).replaceAll(apiKey, "[key]") : errorMessage(error);
    const message = `${this.endpoint}: ${said.slice(0, 300).replace(/(?<![.?!])$/, ".")}${isTimeout(error) ? " Raise --request-timeout if the model is just slow." : ""}`;
    if (isFiltered(error)) return new InputError(message);
    increment(this.#failures, model);
    const isRun = (this.#failures.get(model) ?? 0) >= FAILURES_IN_A_ROW;
    const remedy =
      remedyFor(error, this.server, mayUseProxy(this.endpoint)) ??
      (isRun ? `${FAILURES_IN_A_ROW} calls in a row failed. ${RESUME}` : undefined);
    if (!remedy) return new InputError(message);
    return getOrCreate(this.#stops, model, () => new ModelStop(`${message} ${remedy}`));
  }
}
