import { z } from "zod";
import { AnswerCache } from "./answer-cache.js";
import type { Answerers } from "./answerers.js";
import type { Connection } from "./connection.js";
import { mayBeTooLarge } from "./failures.js";
import { answererOf, vectorsIn } from "./responses.js";

/** A server's vectors for texts, each paid for once. */
export class Embeddings {
  /** In base64. */
  readonly #vectors: AnswerCache<string>;
  /** By model: the most texts that it has been found to embed in one call. */
  readonly #mostTexts = new Map<string, number>();

  constructor(
    private readonly connection: Connection,
    private readonly answerers: Answerers,
  ) {
    this.#vectors = new AnswerCache(connection.cacheFolder, z.string());
  }

  /** Asks for the texts that the cache lacks. */
  async of(model: string, texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    await this.answerers.check(model, () => this.#embedAll(model, texts.slice(0, 1), signal));
    const encoded = new Map(texts.map((text) => [text, this.#vectors.get(this.#key(model, text))]));
    const missing = [...encoded.keys()].filter((text) => encoded.get(text) === undefined);
    this.connection.usage.cachedAnswers += encoded.size - missing.length;
    if (missing.length > 0)
      for (const [text, vector] of await this.#embedAll(model, missing, signal)) encoded.set(text, vector);
    return texts.map((text) => new Float32Array(new Uint8Array(Buffer.from(encoded.get(text) ?? "", "base64")).buffer));
  }

  has(model: string, text: string): boolean {
    return this.#vectors.get(this.#key(model, text)) !== undefined;
  }

  #key(model: string, text: string): string {
    return this.connection.key(["embedding", model, this.answerers.nameOf(model), text]);
  }

  /** Each text with its vector. Servers take from 10 to 2,048 texts in a call, so a call that is refused is halved. */
  async #embedAll(model: string, texts: string[], signal?: AbortSignal): Promise<[string, string][]> {
    const ask = async (ownSignal?: AbortSignal) => {
      try {
        // Left to itself the SDK asks for base64, and reads a server that answers in floats as zeros.
        const body = { model, input: texts, encoding_format: "float" } as const;
        const response = this.connection.counted(
          await this.connection.sdk.embeddings.create(body, { signal: ownSignal }),
        );
        const vectors = vectorsIn(response, texts.length);
        this.answerers.record(model, answererOf(response));
        return vectors.map((vector, at): [string, string] => {
          const encoded = Buffer.from(Float32Array.from(vector).buffer).toString("base64");
          if (!this.has(model, texts[at])) this.#vectors.set(this.#key(model, texts[at]), encoded);
          return [texts[at], encoded];
        });
      } catch (error) {
        if (texts.length === 1 || !mayBeTooLarge(error)) throw error;
        this.connection.usage.calls--;
        return undefined;
      }
    };
    const mostTexts = () => this.#mostTexts.get(model) ?? Number.POSITIVE_INFINITY;
    const whole = texts.length <= mostTexts() && (await this.connection.call(model, ask, signal));
    if (whole) return whole;
    const half = Math.ceil(texts.length / 2);
    const first = await this.#embedAll(model, texts.slice(0, half), signal);
    const second = await this.#embedAll(model, texts.slice(half), signal);
    // Only now is it sure that their number was at fault, and not one of the texts.
    this.#mostTexts.set(model, Math.min(mostTexts(), texts.length - 1));
    return [...first, ...second];
  }
}
