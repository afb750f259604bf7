import { createRequire } from "node:module";
import { sensesOf, tagsOf } from "../base/words/dictionary.js";

type Tags = Record<string, string | string[] | undefined>;

let model: { one: { lexicon: Tags }; two: { switches: Tags } } | undefined;

/** compromise takes a while to load, so callers rule out what they can before they ask. */
function isTagged(name: string, wanted: RegExp, isAmbiguous = false): boolean {
  model ??= createRequire(import.meta.url)("compromise/two").model() as NonNullable<typeof model>;
  const table = isAmbiguous ? model.two.switches : model.one.lexicon;
  const key = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return Object.hasOwn(table, key) && wanted.test(String(table[key]));
}

/** A given name that is also a word, a month or a place: Frank, August, Victoria. */
export const isAlsoGivenName = (word: string) => isTagged(word, /Person/, true);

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
