import { z } from "zod";
import { getOrCreate } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { AnswerCache } from "./answer-cache.js";
import type { Connection } from "./connection.js";
import { ModelStop } from "./failures.js";
import { twoModels } from "./two-models.js";

/** The model behind a name. "" is that of a server which names none. */
interface Answerer {
  name?: string;
  /** The server gave this name in this run. */
  isConfirmed?: boolean;
  /** The run relies on it, so no other may take its place. */
  isSettled?: boolean;
}

/** Which model answers under each name. An alias may be moved, and llama.cpp answers to any name with what it has loaded. */
export class Answerers {
  readonly #lastSeen: AnswerCache<string>;
  readonly #answerers = new Map<string, Answerer>();
  readonly #checks = new Map<string, Promise<void>>();

  constructor(private readonly connection: Connection) {
    this.#lastSeen = new AnswerCache(connection.cacheFolder, z.string());
  }

  /** The model that answers in this run or, until that is known, the one that answered last. */
  nameOf(model: string): string | undefined {
    return this.#of(model).name;
  }

  /** The model whose answers this run has used, if it has used any. */
  inUse(model: string): string | undefined {
    return this.#of(model).isSettled ? this.nameOf(model) : undefined;
  }

  /** Whether a run begins with a call that the cache cannot spare it. */
  needsCheck(model: string): boolean {
    return Boolean(this.nameOf(model)) && !this.#of(model).isSettled;
  }

  /** Comes before any use of the cache. The first to come makes its call, and the others wait to learn who answered. */
  check(model: string, call: () => Promise<unknown>): Promise<void> {
    return getOrCreate(this.#checks, model, async () => {
      try {
        if (this.needsCheck(model)) await call();
      } catch (error) {
        // Without the server, the answers of the model that was last seen are still of use. `caveat` says so.
        if (!(error instanceof InputError)) throw error;
      }
      this.#of(model).isSettled = this.nameOf(model) !== undefined;
    });
  }

  /** Takes note of who gave a response, and stops the run if that is a second model. */
  record(model: string, name: string): void {
    const answerer = this.#of(model);
    if (name !== answerer.name) {
      this.#lastSeen.set(this.#key(model), name);
      if (answerer.isSettled) throw new ModelStop(twoModels([answerer.name ?? "", name]));
    }
    Object.assign(answerer, { name, isConfirmed: true, isSettled: true });
  }

  /** What a result has to say if it rests on the cache alone. */
  caveat(model: string): string | undefined {
    const name = this.inUse(model);
    if (!name || this.#of(model).isConfirmed) return undefined;
    return `The cached answers of ${name} were used. No call succeeded, so whether ${model} is still that model is unknown.`;
  }

  #of(model: string): Answerer {
    return getOrCreate(this.#answerers, model, () => ({ name: this.#lastSeen.get(this.#key(model)) }));
  }

  #key(model: string): string {
    return this.connection.key(["answerer", model]);
  }
}
