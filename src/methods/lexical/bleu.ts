import { hasUnspacedScript } from "../../base/words/tokens.js";
import type { Method } from "../method.js";
import { lexicalMethod } from "./lexical.js";
import { ngramCount, numbering, sharedNgrams } from "./ngrams.js";
import { BLANK, isBlank } from "./whitespace.js";

const ORDERS = 4;
const ENTITIES = [
  ["&quot;", '"'],
  ["&amp;", "&"],
  ["&lt;", "<"],
  ["&gt;", ">"],
];
const PUNCTUATION = /[{-~[-`!-&(-+:-@/]/g;
const BLANKS = new RegExp(`${BLANK.source}+`);

/** The "13a" tokens of NIST's mteval: punctuation stands alone, but for apostrophes, hyphens and the inside of numbers. */
function mtevalTokens(text: string): string[] {
  let end = text.length;
  while (end > 0 && isBlank(text.charCodeAt(end - 1))) end--;
  let line = text.slice(0, end).replaceAll("<skipped>", "").replaceAll("-\n", "");
  if (line.includes("&")) for (const [entity, character] of ENTITIES) line = line.replaceAll(entity, character);
  return ` ${line} `
    .replace(PUNCTUATION, " $& ")
    .replace(/([^0-9])([.,])/g, "$1 $2 ")
    .replace(/([.,])([^0-9])/g, " $1 $2")
    .replace(/-(?<=[0-9]-)/g, " - ")
    .split(BLANKS)
    .filter(Boolean);
}

function sentenceBleu(reference: Int32Array, candidate: Int32Array): number {
  const shared = sharedNgrams(reference, candidate, ORDERS);
  if (shared[0] === 0) return 0;
  const orders = Math.min(ORDERS, candidate.length);
  let logSum = 0;
  let smoothing = 1;
  for (let order = 1; order <= orders; order++) {
    if (shared[order - 1] === 0) smoothing /= 2;
    logSum += Math.log((shared[order - 1] || smoothing) / ngramCount(candidate.length, order));
  }
  return Math.exp(Math.min(0, 1 - reference.length / candidate.length) + logSum / orders);
}

const plain = lexicalMethod("bleu", "tok:13a|case:mixed|smooth:exp|eff:yes", () => {
  const numbered = numbering();
  return { prepare: (text) => numbered(mtevalTokens(text)), compare: sentenceBleu };
});

/** Papineni et al. 2002, with sacreBLEU's sentence-level defaults, from 0 to 1. */
export const bleu: Method = {
  ...plain,
  async score(texts, context) {
    const count = texts.sentence1.filter(
      (text, pair) => hasUnspacedScript(text) || hasUnspacedScript(texts.sentence2[pair]),
    ).length;
    return { ...(await plain.score(texts, context)), warnings: count > 0 ? [{ kind: "unspaced", count }] : [] };
  },
};
