import { sum } from "../../base/collections.js";
import type { Tokenizer } from "./library.js";

export interface Tokens {
  ids: number[];
  /** Which of a pair's two texts each token belongs to, where the model asks for that. */
  types?: number[];
  isTruncated: boolean;
  /** How many tokens were cut off. */
  cut?: number;
}

/** Of the tokens of a pair's inputs, the share that was cut off. */
export function unseenShare(inputs: readonly Tokens[]): number {
  const cut = sum(inputs, (input) => input.cut ?? 0);
  return cut && cut / (cut + sum(inputs, ({ ids }) => ids.length));
}

export interface Tokenizing {
  /** How many special tokens stand before and after the text. */
  frame: { before: number; after: number };
  tokenize(limit: number, text: string, second?: string): Tokens;
}

/** How much of two texts to keep. The longer one is cut first, as in Python's tokenizers. */
function longestFirst(first: number, second: number, room: number): [number, number] {
  const shorter = Math.min(first, second, Math.floor(room / 2));
  return first > second ? [room - shorter, shorter] : [shorter, room - shorter];
}

/** Transformers.js truncates by cutting off the end, with the closing token and a pair's second text, so it is done here. */
export function tokenizing(tokenizer: Tokenizer): Tokenizing {
  const bare = (text: string) => tokenizer(text, { add_special_tokens: false, return_tensor: false }).input_ids;
  const [probe, framed] = [bare("a"), tokenizer("a", { return_tensor: false }).input_ids];
  const before = framed.indexOf(probe[0]);
  const after = framed.length - before - probe.length;
  return {
    frame: { before, after },
    tokenize(limit, text, second) {
      const { input_ids: ids, token_type_ids: types } = tokenizer(text, { text_pair: second, return_tensor: false });
      const excess = ids.length - limit;
      if (excess <= 0) return { ids, types, isTruncated: false };
      const lengths = [bare(text).length, second === undefined ? 0 : bare(second).length];
      const kept = longestFirst(lengths[0], lengths[1], lengths[0] + lengths[1] - excess);
      const starts = [before, ids.length - after - lengths[1]];
      const isKept = (_: number, at: number) =>
        starts.every((start, side) => at < start + kept[side] || at >= start + lengths[side]);
      return { ids: ids.filter(isKept), types: types?.filter(isKept), isTruncated: true, cut: excess };
    },
  };
}
