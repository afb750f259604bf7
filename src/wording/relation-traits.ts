import { labelWords } from "../english/relation-shape.js";
import type { Rank, RelationMeaning } from "../graph/meaning/relation.js";
import type { RelationProfile } from "../graph/meaning/relation-profile.js";
import { isEnglish, type Language } from "./forms/language.js";
import { lookUp } from "./packs/lexicon.js";
import type { PackEntry } from "./packs/pack.js";

/** With fewer facts, one tail for each head may be chance. */
export const FEWEST_TO_SHOW_SINGLE = 10;

const KIND =
  /^(is ?a|type)$|\b(sub ?(class|type|category)|super ?class|(kind|type|instance) of|hypernym|hyponym|broader|narrower|parent (child|taxon))\b/;
const WHOLE = /^(country|continent|capital)$|\b(part of|has part|located in|contains|contained in|(mero|holo)nym)\b/;

/** The labels of a hierarchy that say which end is the upper one. "Subclass" alone does not. */
const HEAD_IS_UPPER =
  /^capital$|\b(has part|contains|super ?class of|(hyper|holo)nym of|broader than)\b|\b(meronym|hyponym|narrower)\b(?! (of|than))/;
const TAIL_IS_UPPER = /^(is ?a|type|country|continent)$|\b(of|in|than|hypernym|holonym|broader|parent taxon)\b/;
/** In a hierarchy that only its shape gives away, an entity has at most this many directly above it, on average. */
const MOST_PARENTS = 4;
/** A taxonomy branches, where a sequence does not: it has at least this many lower ends to each upper one. */
const LEAST_BRANCHING = 1.5;
const DEEPEST_TAXONOMY = 50;

export interface Traits extends Pick<RelationMeaning, "nests" | "isSingle" | "isKnownSingle" | "isSensitive"> {
  /** Its facts tell of people even where their head is a record, such as a visit. */
  isOfPeople?: boolean;
  /** What a fact of it tells of the person at its head, beyond its words. */
  tells?: "birth" | "death" | "gender" | "citizenship";
}

const nestingOf = (label: string) => (KIND.test(label) ? "kind" : WHOLE.test(label) ? "whole" : undefined);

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
    nests: nestingOf(label) ?? (entry?.transitive ? "whole" : undefined),
    isSingle: single ?? (known?.single || (profile.oneTailPerHead && profile.count >= FEWEST_TO_SHOW_SINGLE)),
    isKnownSingle: single ?? (known?.single && profile.oneTailPerHead),
    isSensitive: entry?.sensitive ?? (profile.column?.isDelicate || known?.sensitive),
    isOfPeople: profile.column?.isDelicate,
  };
}

/** How a relation ranks its ends, if it is a hierarchy by its label, by a declaration or, where no pack knows it, by its shape. */
export function rankOf(relation: RelationMeaning, profile: RelationProfile): Rank | undefined {
  const { transitive, isVouchedFor, name } = relation;
  const { count, headCount, tailCount, longestChain, symmetric } = profile;
  // Stored both ways, a hierarchy does not show which end is the upper one.
  if (symmetric) return transitive ? { by: "order", upper: "tail" } : undefined;
  const label = labelWords(name).join(" ");
  const narrowEnd = headCount < tailCount ? "head" : "tail";
  const by = nestingOf(label);
  if (by) return { by, upper: HEAD_IS_UPPER.test(label) ? "head" : TAIL_IS_UPPER.test(label) ? "tail" : narrowEnd };
  const [narrow, wide] = [Math.min(headCount, tailCount), Math.max(headCount, tailCount)];
  const looksRanked = longestChain !== undefined && count <= MOST_PARENTS * wide;
  if (!transitive && (isVouchedFor || !looksRanked)) return undefined;
  if (!looksRanked || longestChain > DEEPEST_TAXONOMY || wide < LEAST_BRANCHING * narrow)
    return { by: "order", upper: "tail" };
  // Labels mostly lead from a thing to its kind, and from a whole to its parts.
  return { by: narrowEnd === "tail" ? "kind" : "whole", upper: narrowEnd };
}
