import { STOP_WORDS } from "../../base/words/stop-words.js";
import { jaccard, tokens } from "../../base/words/tokens.js";
import { lexicalMethod } from "./lexical.js";

export const wordOverlap = lexicalMethod("jaccard", "tok:unicode|case:lower", {
  prepare: (text) => new Set(tokens(text)),
  compare: jaccard,
});

/** A statement of stop words alone keeps them, so that it still equals itself. */
export const contentWords = lexicalMethod("content-words", `tok:unicode|case:lower|stop:en-${STOP_WORDS.size}`, {
  prepare(text) {
    const all = tokens(text);
    const content = all.filter((word) => !STOP_WORDS.has(word));
    return new Set(content.length > 0 ? content : all);
  },
  compare: jaccard,
});
