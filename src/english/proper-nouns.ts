import { sensesOf, tagsOf } from "../base/words/dictionary.js";
import { AMBIGUOUS_TAGS, PLAIN_TAGS } from "./compromise.js";

function isTagged(name: string, wanted: RegExp, table = PLAIN_TAGS): boolean {
  return wanted.test(table.get(name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase()) ?? "");
}

/** A given name that is also a word, a month or a place: Frank, August, Victoria. */
export const isAlsoGivenName = (word: string) => isTagged(word, /Person/, AMBIGUOUS_TAGS);

export const isFamilyName = (word: string) => isTagged(word, /LastName/);

export const isGivenName = (word: string) => isTagged(word, /(Male|Female|First)Name/);

export const isWomansName = (word: string) => isTagged(word, /FemaleName/);

export const isNationality = (word: string) =>
  sensesOf(word.toLowerCase()).includes("adj.pertainym") &&
  tagsOf(word.toLowerCase()).length === 0 &&
  (isTagged(word, /Demonym/) ||
    (/(an|ish|ese|i|ch)$/.test(word) && sensesOf(word.toLowerCase()).includes("noun.person")));

export const isCurrency = (word: string) => isTagged(word, /Currency/);

export const isProperNoun = (word: string) =>
  isTagged(word, /Name|Person|Place|City|Country|Region|Demonym|Organization/);

export const isCity = (name: string) => isTagged(name, /City/);

/** A country, a state or a province. */
export const isRegion = (name: string) => isTagged(name, /Country|Region/);
