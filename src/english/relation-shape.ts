import { canBe, isUncountable, sensesOf, tagsOf } from "../base/words/dictionary.js";
import { splitLabel } from "../base/words/label-words.js";
import { AUXILIARIES, DETERMINERS, PREPOSITIONS, RELATIVES, STOP_WORDS } from "../base/words/stop-words.js";
import { WORDS } from "../base/words/word-lists.js";
import { deedOf } from "./deeds.js";
import {
  baseOfPast,
  endsInS,
  headAt,
  indefiniteArticle,
  isAdverb,
  isPast,
  isThirdPerson,
  singularOf,
  withoutAnyS,
  withoutS,
} from "./inflect.js";

/** How a relation's label reads as English. */
export type RelationShape =
  /** "isa", "type": the head is one of the tail's kind. */
  | { kind: "class" }
  /** "has target", "place of birth": the tail is the head's noun. */
  | { kind: "attribute"; words: string[] }
  /** "part of", "issue in": the head is the tail's noun. */
  | { kind: "role"; noun: string; preposition: string }
  /** "located in", "similar to": follows "is" or "was". */
  | { kind: "complement"; words: string[]; past: boolean }
  /** "treats", "preys on", "wrote": a verb, given in its base form unless it is past. */
  | { kind: "verb"; adverb: string; verb: string; rest: string[]; past: boolean }
  /** "oath sworn by": a complement whose subject is the head's noun. */
  | { kind: "owned"; noun: string; words: string[] }
  /** "can access", "may be treated by". */
  | { kind: "modal"; modal: string; rest: string[] }
  /** "not expressed in": the denial of another label. */
  | { kind: "denial"; label: string; isNever: boolean }
  /** "disease has location": another label, after a noun that says what the head is. */
  | { kind: "subject"; noun: string; label: string }
  /** "P31", or another code. */
  | { kind: "opaque" };

/** Whether a participle tells of a single event, and so takes "was". */
export function isEventParticiple(word: string): boolean {
  return (
    /^(born|authored|slain|sworn|granted)$/.test(word) || (isPast(word) && deedOf(baseOfPast(word))?.kind === "once")
  );
}

/** A number, with or without a unit. */
export const readsAsNumber = (name: string) =>
  /^"?[-+−$€£]?\d[\d,.]*(e[-+]?\d+)?"?( ?%| \(?[\p{L} /²³]+\)?)?$/iu.test(name);

export function labelWords(label: string): string[] {
  // In a phrase, a slash means "or" and a hyphen joins. Elsewhere they part a path and its words.
  const isPhrase = /^[^/#]* /.test(label.trim()) || /^[\p{L}-]+\/[\p{L}-]+ /u.test(label);
  const local = (isPhrase ? label.replace(/ ?\/ ?/g, " or ") : label).replace(
    /^.*[/#](?=\S)|^[a-z][\w-]*:(?=\p{L})/u,
    "",
  );
  const isShouted = !/\p{Ll}/u.test(local);
  return splitLabel(local.replaceAll("(s)", ""))
    .flatMap((word) => word.split(isPhrase ? /[()]/ : /[()]|(?<!^co|^non|^up|^down|^re|^pre)-/i))
    .filter(Boolean)
    .map((word) => (!isShouted && /^\p{Lu}{2,}$/u.test(word) ? word : word.toLowerCase()));
}

/** "isbn" and "oclc": short, in no dictionary, and not to be said as a word. */
export function isInitialism(word: string): boolean {
  const lower = word.toLowerCase();
  const isUnsayable = /^[a-z]{3,5}$/.test(lower) && /^[^aeiouy]+$|^[aeiou][^aeiouy]{3,}$/.test(lower);
  return isUnsayable && [lower, singularOf(lower)].every((form) => tagsOf(form).length + sensesOf(form).length === 0);
}

export const withInitialisms = (words: readonly string[]) =>
  words.map((word) => (/^(id|url|uri|us|uk|eu)$/.test(word) || isInitialism(word) ? word.toUpperCase() : word));

function attribute(words: string[]): RelationShape {
  const bare = words.length > 1 && /^(an?|the)$/.test(words[0]) ? words.slice(1) : words;
  return { kind: "attribute", words: withInitialisms(bare) };
}

function isAdjective(word: string): boolean {
  return (
    tagsOf(word)[0]?.startsWith("JJ") ||
    // The lexicon lacks many technical adjectives, such as "orthologous".
    ((canBe("adj", word) || /(ous|ive|[ai]ble|al|[ei]ar|ular)$/.test(word)) && !canBe("noun", word)) ||
    (/^(native|subject|equivalent|\w+ic)$/.test(word) && word !== "topic")
  );
}

/** What follows "is", said or understood. */
function afterCopula(words: string[], past: boolean): RelationShape {
  const bare = DETERMINERS.has(words[0]) ? words.slice(1) : words;
  if (bare.length === 0) return { kind: "class" };
  const [first, last] = [bare.find((word) => !isAdverb(word)) ?? bare[0], bare[bare.length - 1]];
  const isParticiple = (word: string) => isPast(word) || tagsOf(word)[0] === "VBN";
  const beforeLast = bare[bare.length - 2] ?? "";
  const isPredicate =
    PREPOSITIONS.has(first) ||
    (isAdjective(first) && !canBe("noun", first) && PREPOSITIONS.has(bare[bare.indexOf(first) + 1])) ||
    (/^(up|down)stream$/.test(first) && PREPOSITIONS.has(bare[1])) ||
    (first.endsWith("ing") && first !== "sibling" && last !== "of") ||
    isParticiple(beforeLast) ||
    (isParticiple(first) && (last !== "of" || PREPOSITIONS.has(bare[bare.indexOf(first) + 1]))) ||
    (isAdjective(beforeLast) && (last !== "of" || !canBe("noun", beforeLast)));
  if (isPredicate)
    return {
      kind: "complement",
      words: bare,
      past: past || isEventParticiple(first) || /^(formerly|originally|previously)$/.test(bare[0]),
    };
  if (bare.length > 1 && PREPOSITIONS.has(last))
    return { kind: "role", noun: bare.slice(0, -1).join(" "), preposition: last };
  if (bare.length === 1 && (isParticiple(first) || isAdjective(first)))
    return { kind: "complement", words: [first, "to"], past };
  const at = headAt(bare);
  if (at === bare.length - 1) return { kind: "role", noun: bare.join(" "), preposition: "of" };
  // "is basis for condition": the last noun says what the tail is.
  const isBare = bare[at] === "part" || isAdjective(bare[at]) || isUncountable(bare[at]) || endsInS(bare[at]);
  return { kind: "complement", words: isBare ? bare : [indefiniteArticle(bare[0]), ...bare], past };
}

function presentVerb(word: string, rest: string[]): string | undefined {
  const base = withoutAnyS(word);
  const hasPreposition = PREPOSITIONS.has(rest[0]);
  // "trade name" and "sales region" are nouns, but "uses language" is a clause.
  if (rest.length > 0 && !STOP_WORDS.has(rest[0]) && !STOP_WORDS.has(rest[rest.length - 1]) && canBe("noun", base)) {
    const isVerb = WORDS.labelVerbs.has(base) || tagsOf(word).includes("VBZ") || tagsOf(base)[0] === "VB";
    if (base === word || !isVerb || isPast(rest[0])) return undefined;
  }
  if (base !== word) {
    if (rest[0] === "of") return base === "consist" ? base : undefined;
    const isUnknown = sensesOf(base).length === 0 && !/(at|i[sz]|if)(e|y)$|^(co|up|down|re|pre|inter)/.test(base);
    if (!isThirdPerson(word) || (!hasPreposition && (isUnknown || (WORDS.labelNouns.has(base) && base !== "host"))))
      return undefined;
    return base;
  }
  if (rest[0] === "of") return undefined;
  if (/^(via|through|into)$/.test(rest[0]) && rest.length === 1 && canBe("verb", word)) return word;
  const isMostlyVerb =
    /^VBP?$/.test(tagsOf(word)[0] ?? "") || (canBe("verb", word) && !canBe("noun", word) && !canBe("adj", word));
  return WORDS.labelVerbs.has(word) || (isMostlyVerb && !WORDS.labelNouns.has(word)) ? word : undefined;
}

/** "P31" and "RO_0002212" are codes, but "address line 2" is English. */
function isOpaque(words: string[]): boolean {
  if (words.length === 0 || words.some((word) => !/^[\p{L}\p{M}\p{N}'’,.&%+-]+$/u.test(word))) return true;
  const runs = words.flatMap((word) => word.toLowerCase().match(/\p{L}+/gu) ?? []);
  if (!words.some((word) => /\d/.test(word))) return runs.every((run) => /^[a-z]$/.test(run));
  return !runs.some(
    (run) => run.length > 3 && !/^(relation|property|predicate|edge)$/.test(run) && tagsOf(run).length > 0,
  );
}

/** "sent email to" is a clause, but "related work of" and "estimated cost for" are not. */
function hasObject(past: string, rest: string[]): boolean {
  const isTransfer = /^(sent|gave|made|paid|sold|wrote|received|took|bought|signed|filed|placed|lent)$/.test(past);
  return (
    isTransfer && rest.length > 1 && !STOP_WORDS.has(rest[0]) && /^(to|from|with|against)$/.test(rest[rest.length - 1])
  );
}

const canBeBase = (word = "") => word !== "" && (canBe("verb", word) || !canBe("noun", word));

function ownedShape(words: string[]): RelationShape | undefined {
  const [noun, complement] = [words.slice(0, -2), words.slice(-2)];
  const last = noun.at(-1) ?? "";
  const isNoun = canBe("noun", singularOf(last)) && !isAdjective(last) && !/^RB/.test(tagsOf(last)[0] ?? "");
  const fits = isNoun && !noun.some((word) => STOP_WORDS.has(word)) && PREPOSITIONS.has(complement[1]);
  return fits && isPast(complement[0]) && complement[1] !== "of"
    ? { kind: "owned", noun: noun.join(" "), words: complement }
    : undefined;
}

/** Labels that wrap another: in a denial, or after a subject of their own. */
function wrapperShape(words: string[]): RelationShape | undefined {
  const not = words.findIndex((word) => /^(not|never)$/.test(word));
  if (not >= 0 && not < words.length - 1 && words.slice(0, not).every((word) => /^(is|was|do|does)$/.test(word))) {
    const kept = words.filter((word, at) => at > not || /^(is|was)$/.test(word));
    return { kind: "denial", label: kept.join(" "), isNever: words[not] === "never" };
  }
  const [noun, verb, ...rest] = words;
  if (!verb || STOP_WORDS.has(noun) || !canBe("noun", noun) || endsInS(noun)) return undefined;
  const isOnlyVerb = canBe("verb", withoutS(verb)) && !canBe("noun", withoutS(verb)) && !canBe("noun", verb);
  // "sales results for" could be a noun, but not "disease results from" or "vessel drains blood from".
  const goesOn =
    rest.length > 0 && rest[0] !== "of" && (tagsOf(verb)[0] === "VBZ" || /^(causes|results|ends|starts)$/.test(verb));
  const takesObject = rest.length > 1 && !STOP_WORDS.has(rest[0]) && PREPOSITIONS.has(rest[rest.length - 1]);
  const isClause = /^(has|is|was|may|can)$/.test(verb)
    ? rest.length > 0
    : !isAdjective(noun) && isThirdPerson(verb) && (isOnlyVerb || goesOn || takesObject);
  return isClause ? { kind: "subject", noun, label: [verb, ...rest].join(" ") } : undefined;
}

export function relationShape(label: string): RelationShape {
  const words = labelWords(label);
  // "ISO 4 abbreviation" and "FIPS 10-4" name the standard that their values follow.
  if (/^\p{Lu}{3,} [\p{Lu}.]*\d[\d.-]{0,5}( \p{Ll}+)?$/u.test(label)) return attribute(label.split(" "));
  if (isOpaque(words)) return { kind: "opaque" };
  const wrapper = wrapperShape(words);
  if (wrapper) return wrapper;
  if (/^(isa|is an?|type|instance of)$/.test(words.join(" "))) return { kind: "class" };
  const [first, ...others] = words;
  if (/^(can|cannot|could|may|might|must|should|will)$/.test(first) && canBeBase(others[0]))
    return { kind: "modal", modal: first, rest: others };
  if (/^(is|are|was|were)$/.test(first)) return afterCopula(others, first.startsWith("w"));
  if (/^(has|have|had)$/.test(first)) {
    if (others.length === 0) return { kind: "verb", adverb: "", verb: "have", rest: [], past: false };
    if (others[0] === "been") return afterCopula(others.slice(1), true);
    const isPerfect = isPast(others[0]) && (others.length === 1 || PREPOSITIONS.has(others[1]));
    if (isPerfect) return { kind: "modal", modal: "has", rest: others };
    if (PREPOSITIONS.has(others[0]) || PREPOSITIONS.has(others[others.length - 1]))
      return { kind: "verb", adverb: "", verb: "have", rest: others, past: false };
    return attribute(others);
  }
  // A second clause, as in "item that this replaces", fits only after a noun.
  if (words.some((word) => AUXILIARIES.has(word) || RELATIVES.has(word))) return attribute(words);
  const verbAt =
    first === "also"
      ? 0
      : Math.max(
          0,
          words.findIndex((word) => !isAdverb(word)),
        );
  const adverb = words.slice(0, verbAt).join(" ");
  const [word, ...rest] = words.slice(verbAt);
  if (/^(based|located|situated|headquartered)$/.test(word) && rest.length === 0)
    return afterCopula([word, "in"], false);
  if (isPast(word) && !WORDS.labelNouns.has(word)) {
    const isActive =
      rest.length === 0
        ? !/^(related|connected|linked|associated|born)$/.test(word)
        : (WORDS.activePasts.has(word) && rest[0] !== "by" && !/^(date|year|time)$/.test(rest[0])) ||
          hasObject(word, rest);
    if (isActive) return { kind: "verb", adverb, verb: word, rest, past: true };
    if (rest.length === 0 || PREPOSITIONS.has(rest[0])) return afterCopula(words, false);
  }
  const verb = STOP_WORDS.has(word) ? undefined : presentVerb(word, rest);
  if (verb) return { kind: "verb", adverb, verb, rest, past: false };
  const owned = ownedShape(words);
  if (owned) return owned;
  if (first === "per") return attribute(words);
  if (first === "only" && PREPOSITIONS.has(others[0])) return { kind: "complement", words, past: false };
  // "endemic to region" and "member of team" end in the tail's noun.
  const leadsToNoun =
    PREPOSITIONS.has(rest[0]) &&
    (/^(member|part)$/.test(word) ? rest[0] === "of" : isAdjective(word) && !canBe("noun", word));
  return leadsToNoun || PREPOSITIONS.has(first) || PREPOSITIONS.has(words[words.length - 1])
    ? afterCopula(words, false)
    : attribute(words);
}
