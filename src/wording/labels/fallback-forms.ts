import { canBe, sensesOf, tagsOf } from "../../base/words/dictionary.js";
import { DETERMINERS, PREPOSITIONS, STOP_WORDS } from "../../base/words/stop-words.js";
import { WORDS } from "../../base/words/word-lists.js";
import { deedOf } from "../../english/deeds.js";
import { PERSON_TYPE } from "../../english/entity-types.js";
import {
  baseOfPast,
  capitalised,
  endsInS,
  isPast,
  isThirdPerson,
  participleOf,
  pluralVerb,
  singularOf,
  withoutAnyS,
  withS,
} from "../../english/inflect.js";
import { isNationality } from "../../english/proper-nouns.js";
import {
  isEventParticiple,
  labelWords,
  type RelationShape,
  readsAsNumber,
  relationShape,
} from "../../english/relation-shape.js";
import { readsAsDate } from "../../english/usual-name.js";
import type { RelationProfile } from "../../graph/meaning/relation-profile.js";
import { HEAD as H, TAIL as T, type Wordings } from "../forms/form.js";
import { eventForms } from "./figure-forms.js";
import { amongForms, attributeForms, soleForms, withArticle } from "./noun-forms.js";

export type Usage = Pick<RelationProfile, "oneHeadPerTail" | "oneTailPerHead"> &
  Partial<Pick<RelationProfile, "headType" | "tailType" | "exampleTail">>;

const join = (...parts: string[]) => parts.filter(Boolean).join(" ");

/** Forms that cite the label, and so are grammatical whatever it is. */
export function opaqueForms(label: string): Wordings {
  const local = label.replace(/^(\w+:\/)?\/.*[/#](?=.)/, "");
  const name = `"${local.replace(/_|(?<=\p{Ll}{2})(?=\p{Lu})/gu, " ").trim() || label}"`;
  return {
    forms: [
      `${H} has the relation ${name} to ${T}`,
      `${H} stands in the relation named ${name} to ${T}`,
      `${T} is the target of a link named ${name} from ${H}`,
      `the relation ${name} leads from ${H} to ${T}`,
      `there is a link of the type ${name} that goes from ${H} to ${T}`,
    ],
    negated: [
      `${H} does not have the relation ${name} to ${T}`,
      `the relation ${name} does not lead from ${H} to ${T}`,
    ],
  };
}

const CLASS_FORMS: Wordings = {
  forms: [`${H} is a ${T}`, `${H} counts as a ${T}`, `${H} is classified as a ${T}`],
  negated: [`${H} is not a ${T}`, `${H} does not count as a ${T}`],
};

/** Puts articles into a label's last words: "effect of" needs "the", and in "causes condition" the noun names the tail. */
function objectWords(words: readonly string[]): string[] {
  const last = words[words.length - 1];
  const endsInPreposition = PREPOSITIONS.has(last);
  const end = words.length - (endsInPreposition ? 1 : 0);
  const start = words.slice(0, end).findLastIndex((word) => PREPOSITIONS.has(word)) + 1;
  const phrase = words.slice(start, end);
  const noun = phrase.at(-1);
  if (!noun || DETERMINERS.has(phrase[0]) || STOP_WORDS.has(phrase[0]) || /^(RB|VB[DN])/.test(tagsOf(noun)[0] ?? ""))
    return [...words];
  if (phrase.length === 1 && !endsInPreposition && tagsOf(noun)[0] === "VBG") return [...words];
  if (start > 0 && join(...phrase, last) === "part of") return [...words];
  if (endsInPreposition && endsInS(noun)) return [...words];
  const text = join(...phrase);
  return [
    ...words.slice(0, start),
    !endsInPreposition || last === "of" ? `the ${text}` : withArticle(text),
    ...words.slice(end),
  ];
}

/** The words after a verb, with the tail in its place: last, or in the gap of "interacts with via contact". */
function withTail(words: readonly string[]): string {
  const gap = words.findIndex(
    (word, at) => /^(by|with|to|of|from|in|on)$/.test(words[at - 1]) && /^(via|through|during)$/.test(word),
  );
  if (gap < 0 || gap === words.length - 1) return join(...objectWords(words), T);
  return join(...objectWords(words.slice(0, gap)), T, ...words.slice(gap));
}

/** The same for a phrase whose first words, up to a preposition, need no article. */
function complementText(words: readonly string[]): string {
  const at = words.findIndex((word) => PREPOSITIONS.has(word));
  return at < 0 ? join(...words, T) : join(...words.slice(0, at), withTail(words.slice(at)));
}

function complementForms(words: string[], past: boolean): Wordings {
  const be = past ? "was" : "is";
  const text = complementText(words);
  const isPassive = words.length === 2 && words[1] === "by" && isPast(words[0]);
  const base = isPassive ? baseOfPast(words[0]) : "";
  const active = !isPassive || (past && !words[0].endsWith("ed")) ? [] : [`${T} ${past ? words[0] : withS(base)} ${H}`];
  return {
    forms: [`${H} ${be} ${text}`, ...active],
    negated: [`${H} ${be} not ${text}`, ...(isPassive ? [`${T} ${past ? "did" : "does"} not ${base} ${H}`] : [])],
  };
}

function verbForms({ adverb, verb, rest, past }: Extract<RelationShape, { kind: "verb" }>): Wordings {
  const base = past ? baseOfPast(verb) : verb;
  const finite = past ? verb : base === "have" ? "has" : withS(base);
  const participle = past && verb.endsWith("ed") ? verb : participleOf(base);
  // "owns or operates" is denied by "does not own or operate".
  const second = /^(and|or)$/.test(rest[0]) && isThirdPerson(rest[1] ?? "") ? rest.slice(0, 2) : [];
  const secondBase = second.map((word) => withoutAnyS(word));
  const object = withTail(rest.slice(second.length));
  const hasPassive = rest.length === 0 && !WORDS.verbsWithoutPassive.has(base);
  const passive = (...verbs: string[]) => (hasPassive ? [join(T, ...verbs, adverb, participle, "by", H)] : []);
  const be = past ? "was" : "is";
  return {
    forms: [join(H, adverb, finite, ...second, object), ...passive(be)],
    negated: [join(H, past ? "did not" : "does not", adverb, base, ...secondBase, object), ...passive(be, "not")],
  };
}

function modalForms(modal: string, [verb, ...rest]: string[]): Wordings {
  const text = join(verb, verb === "be" ? complementText(rest) : withTail(rest));
  // "may not treat" would not deny "may treat".
  const denial = /^(can|may|might)$/.test(modal) ? "cannot" : { cannot: "can", must: "need not" }[modal];
  const hasPassive = rest.length === 0 && modal !== "has" && verb !== "be" && !WORDS.verbsWithoutPassive.has(verb);
  return {
    forms: [`${H} ${modal} ${text}`, ...(hasPassive ? [`${T} ${modal} be ${participleOf(verb)} by ${H}`] : [])],
    negated: [`${H} ${denial ?? `${modal} not`} ${text}`],
  };
}

/** "established" or "created at" before a date tells when that happened to the head. */
function datedForms(words: string[], exampleTail = ""): Wordings | undefined {
  const [past = "", ...rest] = words;
  const isWhen = rest.length === 0 || (rest.length === 1 && /^(at|on|in)$/.test(rest[0]));
  if (!isWhen || !isPast(past) || past === "born" || !readsAsDate(exampleTail)) return undefined;
  const verb = baseOfPast(past);
  const isActive = deedOf(verb)?.kind === "undergone" || relationShape(`${past} in`).kind === "verb";
  return eventForms(verb, isEventParticiple(past) || !isActive);
}

/** "is active", with values such as true, no or 1. */
function flagForms(words: string[], exampleTail = ""): Wordings | undefined {
  const [verb, ...rest] = words;
  if (!/^(is|was|has|can)$/.test(verb) || rest.length === 0) return undefined;
  if (/^"?(true|false)"?$/i.test(exampleTail)) {
    const claim = join(H, ...words);
    return { forms: [`it is ${T} that ${claim}`], negated: [`it is not ${T} that ${claim}`], tail: "text" };
  }
  const isFlag =
    verb === "is" && /^"?(yes|no|[01yn])"?$/i.test(exampleTail) && !rest.some((word) => STOP_WORDS.has(word));
  return isFlag ? soleForms(join(...rest, "status"), T, H) : undefined;
}

function roleForms(noun: string, { oneHeadPerTail, oneTailPerHead, headType, tailType }: Usage): Wordings {
  // "industry_of" from a stock to an industry is meant the other way round than it reads.
  if (tailType?.toLowerCase() === noun && headType !== tailType) return amongForms(noun, T, H);
  const isSole = oneHeadPerTail && !oneTailPerHead && !/part|member|class|type|kind|sort/.test(noun);
  if (!isSole) return amongForms(noun, H, T);
  const { forms, negated } = soleForms(noun, H, T);
  return { forms: [forms[1], ...forms.toSpliced(1, 1)], negated: negated.toReversed() };
}

/** Gives back the capitals of "Roman agnomen", but not those of "Billing city" or "Billing City". */
function withCapitals(words: string[], label: string): string[] {
  // "ISBN" is no word, so it is not merely shouted.
  if (/^\p{Lu}+$/u.test(label) && tagsOf(words[0]).length === 0 && sensesOf(words[0]).length === 0) return [label];
  const written = label.split(" ");
  if (!written.some((word) => /^\p{Ll}+$/u.test(word) && !STOP_WORDS.has(word)))
    return words.map((word) => (isNationality(word) ? capitalised(word) : word));
  const isName = (word: string, at: number) =>
    /^\p{Lu}\p{Ll}+$/u.test(word) &&
    (at > 0 || /(an|ese|ish)$/.test(word) || tagsOf(word.toLowerCase()).length === 0 || /^\p{Lu}/u.test(written[1]));
  const names = written.filter(isName);
  return words.map((word) => names.find((name) => name.toLowerCase() === word) ?? word);
}

/** A bare "member" that leads from many to one says what they belong to, unless that one is a person. */
function meansMemberOf(label: string, { oneHeadPerTail, oneTailPerHead, tailType = "" }: Usage): boolean {
  const isPerson = PERSON_TYPE.test(tailType) || /^(member|user|agent)$/i.test(tailType);
  return labelWords(label).join(" ") === "member" && oneTailPerHead && !oneHeadPerTail && !isPerson;
}

/** Forms for a relation that no pack describes, from the shape of its label. Each keeps the two roles as they are. */
export function fallbackForms(label: string, usage: Usage): Wordings {
  const words = labelWords(label);
  const byValue = flagForms(words, usage.exampleTail) ?? datedForms(words, usage.exampleTail);
  if (byValue) return byValue;
  const shape = relationShape(meansMemberOf(label, usage) ? "member of" : label);
  switch (shape.kind) {
    case "class":
      return CLASS_FORMS;
    case "attribute": {
      const isSingle = usage.oneTailPerHead || /^(father|mother)$/.test(shape.words.join(" "));
      return attributeForms(withCapitals(shape.words, label), isSingle, usage.exampleTail);
    }
    case "role":
      if (shape.preposition === "of" && shape.noun.endsWith(" as")) {
        const subject = `the figure for the ${shape.noun.replace(/ as$/, "")} of ${H}`;
        return { forms: [`${subject} dates from ${T}`], negated: [`${subject} does not date from ${T}`] };
      }
      return shape.preposition === "of"
        ? roleForms(shape.noun, usage)
        : complementForms([withArticle(shape.noun), shape.preposition], false);
    case "complement":
      return complementForms(shape.words, shape.past);
    case "verb":
      // Before a number, "wins" counts wins.
      if (
        readsAsNumber(usage.exampleTail ?? "") &&
        canBe("noun", shape.verb) &&
        !shape.past &&
        !WORDS.measuringVerbs.has(shape.verb)
      )
        return attributeForms(words, usage.oneTailPerHead, usage.exampleTail);
      return verbForms(shape);
    case "owned": {
      const isPlural = singularOf(shape.noun.replace(/.* /, "")) !== shape.noun.replace(/.* /, "");
      const be = isEventParticiple(shape.words[0]) ? "was" : "is";
      const subject = `the ${shape.noun} of ${H} ${isPlural ? pluralVerb(be) : be}`;
      return { forms: [join(subject, ...shape.words, T)], negated: [join(subject, "not", ...shape.words, T)] };
    }
    case "modal":
      return modalForms(shape.modal, shape.rest);
    case "denial": {
      const { forms, negated, ...rest } = fallbackForms(shape.label, usage);
      const denials = shape.isNever ? negated.map((form) => form.replace(/ (is|was) not /, " $1 never ")) : negated;
      return { ...rest, forms: denials, negated: forms };
    }
    case "subject": {
      const { forms, negated, ...rest } = fallbackForms(shape.label, usage);
      const named = (form: string) => form.replace(H, `the ${shape.noun} ${H}`);
      return { ...rest, forms: forms.map(named), negated: negated.map(named) };
    }
    case "opaque":
      return opaqueForms(label);
  }
}

/** The stems of a label's content words, for telling that "measures" and "measurement of" are kin. */
export function labelStems(label: string): string[] {
  const content = labelWords(label).filter((word) => !STOP_WORDS.has(word));
  return content.map((word) => word.replace(/(?<=\p{L}{3})(ations?|ions?|ments?|ing|ed|es|[es])$/u, ""));
}
