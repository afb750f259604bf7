import type { RelationMeaning } from "../meaning/relation.js";
import type { RelationProfile } from "../meaning/relation-profile.js";
import { isEnglish, type Language } from "./language.js";
import { lookUp } from "./lexicon.js";
import type { PackEntry } from "./pack.js";
import { labelWords } from "./relation-shape.js";

/** With fewer facts, one tail for each head may be chance. */
export const FEWEST_TO_SHOW_SINGLE = 10;

const KIND =
  /^(is ?a|type)$|\b(sub ?(class|type|category)|super ?class|(kind|type|instance) of|hypernym|hyponym|broader|narrower|parent (child|taxon))\b/;
const WHOLE = /^(country|continent|capital)$|\b(part of|has part|located in|contains|contained in|(mero|holo)nym)\b/;

export interface Traits extends Pick<RelationMeaning, "nests" | "isSingle" | "isKnownSingle" | "isSensitive"> {
  /** Its facts tell of people even where their head is a record, such as a visit. */
  isOfPeople?: boolean;
  /** What a fact of it tells of the person at its head, beyond its words. */
  tells?: "birth" | "death" | "gender" | "citizenship";
}

function whatItTells(label: string): Traits["tells"] {
  if (/^(has )?(sex|gender|sex or gender)$/.test(label)) return "gender";
  if (/\b(citizen|citizenship|nationality)\b/.test(label)) return "citizenship";
  if (/\b(birth|birthplace|born)\b/.test(label)) return "birth";
  return /\b(death|died|burial|buried|resting place|killed by)\b/.test(label) ? "death" : undefined;
}

/** What a pack says of a relation or, failing that, its label, the lexicon or its facts. These only ever block edits. */
export function traitsOf(profile: RelationProfile, entry: PackEntry | undefined, language: Language): Traits {
  const label = labelWords(entry?.name ?? profile.name).join(" ");
  const known = lookUp(profile.column?.words ?? profile.name, profile.exampleTail);
  const single = entry?.single ?? (profile.column?.isList ? false : undefined);
  return {
    tells: isEnglish(language) ? whatItTells(label) : undefined,
    nests: KIND.test(label) ? "kind" : WHOLE.test(label) || entry?.transitive ? "whole" : undefined,
    isSingle: single ?? (known?.single || (profile.oneTailPerHead && profile.count >= FEWEST_TO_SHOW_SINGLE)),
    isKnownSingle: single ?? (known?.single && profile.oneTailPerHead),
    isSensitive: entry?.sensitive ?? (profile.column?.isDelicate || known?.sensitive),
    isOfPeople: profile.column?.isDelicate,
  };
}
