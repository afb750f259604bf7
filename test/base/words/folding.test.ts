import fc from "fast-check";
import { expect, it } from "vitest";
import { fold, words } from "../../../src/base/text.js";
import { hashWord, wordHashes } from "../../../src/base/words/word-hashes.js";

it("hashes the same words by the fast path as by the slow one, for every Latin character", () => {
  for (let code = 0; code < 0x2100; code++) {
    const text = `Ab${String.fromCharCode(code)}c1 ${String.fromCharCode(code)}`;
    expect([...wordHashes(text)], text).toEqual(words(text).map(hashWord));
  }
});

it("folds any run of blanks to one", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", " ", "\t", "\n", "\u00a0", "\u2028") });
  fc.assert(
    fc.property(texts, (text) => fold(text) === (text.match(/a+/g) ?? []).join(" ")),
    { seed: 1 },
  );
});
