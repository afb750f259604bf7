import { canBe, isUncountable } from "../../base/words/dictionary.js";
import { PREPOSITIONS } from "../../base/words/stop-words.js";
import { WORDS } from "../../base/words/word-lists.js";
import { type Deed, deedOfAgent } from "../../english/deeds.js";
import {
  endsInS,
  headAt,
  indefiniteArticle,
  isFiniteVerb,
  isPast,
  participleOf,
  pastOf,
  pluralOf,
  singularOf,
  withS,
} from "../../english/inflect.js";
import { readsAsNumber } from "../../english/relation-shape.js";
import { HEAD as H, TAIL as T, type Wordings } from "../forms/form.js";
import { lookUp } from "../packs/lexicon.js";
import { figureForms } from "./figure-forms.js";
import { combined, headOf, nounClasses } from "./label-nouns.js";

const TIME_ADVERBS = new Map(Object.entries({ former: "formerly", previous: "previously", current: "currently" }));

/** The noun with "a" or "an", if it takes one. */
export function withArticle(noun: string): string {
  const head = headOf(noun.split(" "));
  return (isUncountable(head) && !/space|room|work/.test(head)) || singularOf(head) !== head
    ? noun
    : `${indefiniteArticle(noun)} ${noun}`;
}

function isOffice(noun: string): boolean {
  const classes = nounClasses(headOf(noun.split(" ")));
  return classes.includes("noun.person") && (classes.length === 1 || /([eo]r|ent)$/.test(noun));
}

/** "`value` is a `noun` of `owner`", for a noun such as "subclass" that never has just one value. */
export function amongForms(noun: string, value: string, owner: string): Wordings {
  const one = withArticle(noun);
  // A club "has X as a member", but nothing "has X as a film".
  const isRole = isOffice(noun) && noun !== "person";
  return {
    forms: [
      `${value} is ${one} of ${owner}`,
      ...(isRole ? [`${owner} has ${value} as ${one}`] : []),
      ...(one === noun ? [] : [`the ${pluralOf(noun)} of ${owner} include ${value}`]),
      ...(one === noun ? [] : [`one ${noun} of ${owner} is ${value}`]),
    ],
    negated: [
      `${value} is not ${one} of ${owner}`,
      isRole
        ? `${owner} does not have ${value} as ${one}`
        : `the ${pluralOf(noun)} of ${owner} do not include ${value}`,
    ],
  };
}

/** "the `noun` of `owner` is `value`". */
export function soleForms(noun: string, value: string, owner: string): Wordings {
  const words = noun.split(" ");
  const has = isOffice(noun) ? `${owner} has ${value} as ${noun}` : `${owner} has the ${noun} ${value}`;
  // A thing "has the code B7" or "has the title Dune", but hardly "the billing city Oslo".
  const isLabel = WORDS.identifiers.has(headOf(words)) || nounClasses(headOf(words)).includes("noun.communication");
  const isPlain = (isLabel || isOffice(noun)) && words.length <= 3 && !words.some((word) => PREPOSITIONS.has(word));
  return {
    forms: [`the ${noun} of ${owner} is ${value}`, `${value} is the ${noun} of ${owner}`, ...(isPlain ? [has] : [])],
    negated: [`the ${noun} of ${owner} is not ${value}`, `${value} is not the ${noun} of ${owner}`],
  };
}

function agentForms({ verb, kind }: Deed): Wordings {
  const [be, does] = kind === "once" ? ["was", pastOf(verb)] : ["is", withS(verb)];
  return {
    forms: [`${H} ${be} ${participleOf(verb)} by ${T}`, `${T} ${does} ${H}`],
    negated: [`${H} ${be} not ${participleOf(verb)} by ${T}`],
  };
}

/** A kind only where WordNet leaves no doubt. A supplier, a tenant or a champion may be a person or a company. */
function kindOfNoun(noun: string): string | undefined {
  const [only, ...others] = new Set(nounClasses(noun));
  if (others.length > 0) return undefined;
  if (only === "noun.location") return "place";
  const isHuman = /(ist|ian|man|ess|mother|father|sister|brother|daughter|wife|husband|niece|nephew|aunt|uncle)$/;
  return only === "noun.person" && isHuman.test(noun) ? "person" : undefined;
}

/** What a label takes from the lexicon's entry for its head noun. Every borrowed form keeps the modifier. */
function borrowed(words: string[], exampleTail: string | undefined): Wordings {
  const head = headOf(words);
  const entry = words.length > 1 && head === words.at(-1) ? lookUp(head, exampleTail) : undefined;
  if (!entry || !words.slice(0, -1).every((word) => WORDS.qualifiers.has(word))) {
    // An "aircraft trainer" is no person, but a "billing city" is a place.
    const isSafe = entry && /^(place|organisation|language)$/.test(entry.tail ?? "") && !/([eo]r|ed)$/.test(head);
    return { forms: [], negated: [], tail: isSafe ? entry.tail : kindOfNoun(head) };
  }
  const adverb = words.length === 2 && entry.tense === "present" ? TIME_ADVERBS.get(words[0]) : undefined;
  const forms = entry.forms.flatMap((form) => {
    const [subject, verb, ...rest] = form.split(" ");
    if (!adverb || subject !== H || !(endsInS(verb) || /^(is|has)$/.test(verb)) || !isFiniteVerb(verb)) return [];
    const tensed = adverb === "currently" ? verb : pastOf(verb);
    return [[H, ...(verb === "is" ? [tensed, adverb] : [adverb, tensed]), ...rest].join(" ")];
  });
  return { forms: forms.slice(0, 2), negated: [], head: entry.head, tail: entry.tail };
}

/** "payment types accepted" cannot stand before "of", but "accepted payment types" can. */
function withParticipleFirst(words: string[]): string[] {
  const last = words[words.length - 1];
  const isPlain = !words.some((word) => PREPOSITIONS.has(word) || word.endsWith("ly"));
  return isPlain && isPast(last) && !canBe("noun", last) ? [last, ...words.slice(0, -1)] : words;
}

/** Forms for a label that names what the tail is to the head: "warden", "half life in hours", "renovation year". */
export function attributeForms(label: string[], isSingle: boolean, exampleTail?: string): Wordings {
  const special = figureForms(label, exampleTail);
  if (special) return special;
  const phrase = withParticipleFirst(label);
  const words = phrase.with(headAt(phrase), singularOf(headOf(phrase)));
  const noun = words.join(" ");
  const sole = soleForms(noun, T, H);
  if (readsAsNumber(exampleTail ?? "")) return sole;
  const among = amongForms(noun, T, H);
  // One of several values is not denied by "the target of H is not T".
  const plain = isSingle ? sole : { forms: [sole.forms[0], ...among.forms.slice(0, 3)], negated: among.negated };
  const deed = words.length === 1 ? deedOfAgent(noun) : undefined;
  return combined(deed ? agentForms(deed) : borrowed(words, exampleTail), plain);
}
