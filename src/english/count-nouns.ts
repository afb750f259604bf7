import { isUncountable, sensesOf, tagsOf } from "../base/words/dictionary.js";
import { WORDS } from "../base/words/word-lists.js";
import { withS } from "./inflect.js";

/** WordNet's categories of things with an outline. */
const BOUNDED = /^noun\.(artifact|person|group|location|event|shape)$/;
/** Nouns made from phrasal verbs name single happenings: a downturn, a slowdown, a setback. */
const FROM_PHRASAL_VERB = /^(down|up)(turn|swing|tick|grade)$|^\p{L}{3,}(down|out|back|off)$/u;

/** Whether a singular is sure to need an article. */
export function isCountNoun(noun: string): boolean {
  if (WORDS.countNouns.has(noun)) return true;
  const senses = sensesOf(noun);
  const nouns = senses.filter((sense) => sense.startsWith("noun."));
  if (nouns.length === 0 || isUncountable(noun) || senses.some((sense) => sense.startsWith("adj"))) return false;
  if (FROM_PHRASAL_VERB.test(noun)) return nouns.every((sense) => /act|event/.test(sense) && sense !== "noun.artifact");
  // WordNet files drugs and "hardware" under artifacts too, but newspapers print no plural of them.
  const hasPlural = tagsOf(withS(noun)).includes("NNS") || tagsOf(`${noun}s`).includes("NNS");
  if (!hasPlural) return false;
  // The most general nouns, such as "object", "group" and "substance", are counted unless they are abstract.
  if (nouns.includes("noun.tops")) return !/(ion|ing)$|^(time|life|matter|state|shape)$/.test(noun);
  return nouns.every((sense) => BOUNDED.test(sense));
}
