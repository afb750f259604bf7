import { getOrCreate } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { counted } from "../base/text.js";

/** Contexts are multiples of this. Ollama cuts a prompt to its context or to half of it, give or take a few tokens. */
const CONTEXT_STEP = 512;
const FEW_TOKENS = 4;
/** Prose has four or five. */
const MOST_CHARACTERS_PER_TOKEN = 6;
const PADDING = "\nAnswer as you were asked to above.".repeat(4);

function isSuspect(characters: number, tokens: number): boolean {
  if (tokens < CONTEXT_STEP / 2) return false;
  const isRound = (tokens + FEW_TOKENS) % CONTEXT_STEP <= 2 * FEW_TOKENS;
  return isRound || characters / tokens > MOST_CHARACTERS_PER_TOKEN;
}

/**
 * Finds the prompts that one model's server cut without saying so. A count of tokens can only raise the suspicion. It is
 * settled by one more call: a longer prompt that gets the same count has met the server's limit.
 */
export class CutPrompts {
  readonly #isLimit = new Map<number, Promise<boolean>>();

  /** `countWith` asks again with a text added to the prompt, and returns the server's count. */
  async refuse(characters: number, tokens: number, countWith: (padding: string) => Promise<number>): Promise<void> {
    if (!this.#isLimit.has(tokens) && !isSuspect(characters, tokens)) return;
    const test = async () => {
      try {
        return (await countWith(PADDING)) === tokens;
      } catch (error) {
        this.#isLimit.delete(tokens);
        throw error;
      }
    };
    if (await getOrCreate(this.#isLimit, tokens, test))
      throw new InputError(
        `the server cut the prompt to ${counted(tokens, "token")}, so its answer was not used. Give the model a longer context: for Ollama, start the server with OLLAMA_CONTEXT_LENGTH=16384 or more.`,
      );
  }
}
