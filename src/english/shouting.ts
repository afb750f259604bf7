import { sensesOf, tagsOf } from "../base/words/dictionary.js";
import { withoutS } from "./inflect.js";
import { isGivenName, isRegion } from "./proper-nouns.js";

/** Acronyms and gene symbols such as IMPACT spell words too, but seldom longer ones. */
const LONGEST_SYMBOL = 6;

function isWord(word: string): boolean {
  if (word.length < 3) return false;
  if (tagsOf(word).length > 0) return true;
  // The dictionary also lists acronyms, most of them as groups: NASA, UNESCO.
  const senses = [...sensesOf(word), ...(word.endsWith("s") ? sensesOf(withoutS(word)) : [])];
  return word.length > 4 && senses.some((sense) => sense !== "noun.group");
}

/** "BANK OF NEW ZEALAND" as "Bank of New Zealand". Undefined unless the name is in capitals and made of words. */
export function withoutShouting(name: string): string | undefined {
  if (name.length <= LONGEST_SYMBOL || /\p{Ll}/u.test(name) || !/\p{Lu}{4}/u.test(name)) return undefined;
  const isPhrase = name.includes(" ");
  if (!isPhrase && !/^\p{Lu}+$/u.test(name)) return undefined;
  const words = name.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  const isProper = () => isPhrase && (isGivenName(name.split(" ")[0]) || isRegion(name));
  if (!words.some(isWord) && !isProper()) return undefined;
  const isName = !/\d/.test(name) && isProper();
  const calm = name.replace(/(?<![\p{L}\d])\p{Lu}{2,}(['’]S)?(?![\p{L}\d])/gu, (shouted, _, at) => {
    const word = shouted.toLowerCase();
    if (at > 0 && /^(of|the|and|in|on|for|to|at|by)$/.test(word)) return word;
    const bare = word.replace(/['’]s$/, "");
    const canBeSaid = /[aeiouy]/.test(bare) && bare.length > (isName ? 2 : LONGEST_SYMBOL);
    return isWord(bare) || canBeSaid || /^(inc|ltd|corp|co)$/.test(bare) ? shouted[0] + word.slice(1) : shouted;
  });
  return calm === name ? undefined : calm;
}
