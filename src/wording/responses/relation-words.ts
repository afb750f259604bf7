import { getOrCreate } from "../../base/collections.js";
import { headAt, pluralOf, singularOf } from "../../english/inflect.js";
import { relationShape } from "../../english/relation-shape.js";
import type { Fact } from "../../graph/fact.js";
import { asNoun } from "../columns/header-grammar.js";
import { analyseForm, type Form } from "../forms/form.js";
import { headOf } from "../labels/label-nouns.js";
import type { Phrase } from "../phrasebook.js";
import { canOwn } from "../realise/paragraph.js";
import type { Relation } from "../vocabulary.js";
import { type Context, namesOf } from "./context.js";
import { labelOf, periodOf } from "./fields.js";
import { unquoted } from "./plain-forms.js";
import type { Slot } from "./structure.js";

/** The kinds of tail that can be counted by their own name. */
const COUNTED_KINDS = /^(person|organisation|place|work|language|gene|product|event)$/;

/** What a relation's tails are called: "price", "genres", or '"1 Kg" figure'. */
export interface Noun {
  text: string;
  isPlural: boolean;
  isPast: boolean;
  /** It only quotes the label. */
  isQuoted: boolean;
}

const quoted = (relation: Relation) => `"${labelOf(relation).replaceAll('"', "'")}"`;

function quotedNoun(relation: Relation, isPast: boolean): Noun {
  const what = relation.tail === "date" ? "date" : relation.tail === "number" ? "figure" : "entry";
  return { text: `${quoted(relation)} ${what}`, isPlural: false, isPast, isQuoted: true };
}

function findNoun(relation: Relation): Noun {
  const form = relation.forms
    .map(analyseForm)
    .find(({ headFirst, possessed, qualifier = "" }) => headFirst && possessed && !qualifier.includes(" under "));
  const verb = form?.middle[0].slice(form.qualifier?.length).trim().split(" ")[0] ?? "";
  const isPast = /^(was|were|included)$/.test(verb);
  if (form?.possessed) {
    const text = form.possessed;
    return {
      text: unquoted(text),
      isPlural: /^(are|were|included?)$/.test(verb),
      isPast,
      isQuoted: text.startsWith('"'),
    };
  }
  const label = labelOf(relation);
  const noun = !relation.column && relationShape(relation.name).kind === "attribute" ? asNoun(label) : undefined;
  return noun ? { text: label, isPlural: noun.isPlural, isPast, isQuoted: false } : quotedNoun(relation, isPast);
}

const nouns = new WeakMap<Relation, Noun>();

const nounOf = (relation: Relation): Noun => getOrCreate(nouns, relation, () => findNoun(relation));

/** A word that no dictionary has is most likely cut short if it has no more letters than this: "exp", but "runtime". */
const LONGEST_CLIPPED = 6;

/** Whether prose can tell a relation without quoting its header or using a clipped word as a noun. */
export function readsNaturally({ column, pack, forms }: Relation): boolean {
  if (pack) return true;
  if (forms.every((form) => form.includes('"'))) return false;
  if (!column || asNoun(column.words)?.sort !== "unknown") return true;
  return headOf(column.words.split(" ")).length > LONGEST_CLIPPED;
}

/** The noun after "the highest" or "the combined". "The highest rank" could be the smallest number, so such a header is quoted. */
export function measureOf(relation: Relation): Noun {
  const noun = nounOf(relation);
  const isLabel = relation.tail === "number" && !noun.text.includes(" of ") && asNoun(noun.text)?.sort === "identifier";
  return isLabel ? quotedNoun(relation, noun.isPast) : noun;
}

function factOf({ head, relation }: Slot, tail: number, { relations }: Context): Fact {
  return { head, relation, tail, label: relations[relation].label, negated: false };
}

/** The forms in which the head is the subject of a simple clause. */
function verbPhrases(fact: Fact, { writer, cast }: Context): Phrase[] {
  const { phrases, head = fact.head } = writer.choiceFor(fact, cast);
  return head === fact.head ? phrases.filter(({ form }) => form.headFirst && form.auxiliary) : [];
}

/** "Euler was born in", if a graph's relation has a plain form that ends on its tail. */
function openClause(slot: Slot, context: Context): string | undefined {
  const example = context.cast.exampleOf(slot.relation);
  if (!example || context.relations[slot.relation].column) return undefined;
  const { form } = verbPhrases(factOf(slot, example.tail, context), context)[0] ?? {};
  if (form?.second !== "own" || form.trail[0] || /^ (is|was|has|had) $| including $| the \S+ of $/.test(form.middle[0]))
    return undefined;
  const { text, plural } = context.cast.portrait(slot.head).phrase;
  return plural && form.needsSingular ? undefined : text.own + form.middle[Number(plural)].trimEnd();
}

/** What a refusal says is missing: "Euler's place of birth", or "who Euler was influenced by". */
export function missingText(slot: Slot, context: Context): string {
  const relation = context.relations[slot.relation];
  const { phrase } = context.cast.portrait(slot.head);
  const noun = nounOf(relation);
  const clause = noun.isQuoted ? openClause(slot, context) : undefined;
  if (clause) {
    const adverb = relation.tail === "place" ? "where" : relation.tail === "date" ? "when" : undefined;
    if (adverb && / (in|at|on)$/.test(clause)) return `${adverb} ${clause.replace(/ \S+$/, "")}`;
    const kind = COUNTED_KINDS.exec(relation.tail ?? "")?.[0];
    return `${kind === "person" ? "who" : kind ? `which ${pluralOf(kind)}` : "what"} ${clause}`;
  }
  const period = periodOf(relation);
  if (!noun.isQuoted && canOwn(phrase) && !phrase.name.endsWith("s"))
    return `${phrase.text.own}'s ${noun.text}${period}`;
  return `the ${noun.text} ${noun.isQuoted ? "for" : "of"} ${phrase.text.own}${period}`;
}

/** What is counted in a slot: "genres for Alien", or "people that Euler was influenced by". */
export function countedText(slot: Slot, isOne: boolean, context: Context): string {
  const relation = context.relations[slot.relation];
  const noun = nounOf(relation);
  const inNumber = (singular: string) => (isOne ? singular : pluralOf(singular));
  const clause = noun.isQuoted ? openClause(slot, context) : undefined;
  if (clause) return `${inNumber(COUNTED_KINDS.exec(relation.tail ?? "")?.[0] ?? "thing")} that ${clause}`;
  const words = noun.text.split(" ");
  const singular = words.with(headAt(words), singularOf(words[headAt(words)])).join(" ");
  const plural = noun.isPlural ? noun.text : pluralOf(singular);
  const isCounted = !noun.isQuoted && plural !== singular;
  const things = isCounted ? (isOne ? singular : plural) : `${quoted(relation)} ${inNumber("entry")}`;
  return `${things} for ${namesOf([slot.head], context)}${periodOf(relation)}`;
}

function predicateIn(phrase: Phrase, tail: number, { cast }: Context): [string, string] | undefined {
  const { phrase: name, isDate } = cast.portrait(tail);
  const said = (form: Form, number: 0 | 1) => {
    const middle = isDate && name.isPeriod ? form.middle[number].replace(/ on $/, " in ") : form.middle[number];
    return (middle + name.text[form.second] + form.trail[number]).trim();
  };
  const { form, forFirsts } = phrase;
  if (form.trailFollowsSecond || / (including|listed with) /.test(form.middle[0])) return undefined;
  if (forFirsts) return [said(form, 0), said(forFirsts, 1)];
  // "are chemists".
  const isRole = form.second === "a" && !form.trail[0] && /^\p{Ll}[\p{Ll} -]*$/u.test(name.name);
  const several = name.text.a === name.name ? name.name : pluralOf(name.name);
  return isRole ? [said(form, 0), (form.middle[1] + several).trim()] : undefined;
}

/** What some entities do if they have a tail, in the singular and the plural: "was born in Paris". */
export function predicateOf(
  among: readonly number[],
  relation: number,
  tail: number,
  context: Context,
): [string, string] {
  const { cast, relations } = context;
  const { flag, phrase } = cast.portrait(tail);
  // The dead set the tense. A form for one type of head may be false of another.
  const hasDead = among.some((head) => cast.isDead(head));
  const heads = among.filter((head) => cast.isDead(head) === hasDead);
  const [first, ...others] = heads.map((head) => verbPhrases(factOf({ head, relation }, tail, context), context));
  const shared = first.filter(({ form }) =>
    others.every((own) => own.some((other) => other.form.marked === form.marked)),
  );
  const [own] =
    flag === false ? [] : shared.flatMap((candidate) => [predicateIn(candidate, tail, context)]).filter(Boolean);
  if (own) return own;
  const [noun, period] = [nounOf(relations[relation]), periodOf(relations[relation])];
  if (flag === undefined && !noun.isQuoted) {
    const role = (owner: string) =>
      `${phrase.text.bare} ${noun.isPlural ? "among" : "as"} ${owner} ${noun.text}${period}`;
    const isPerson = cast.portrait(among[0]).kind === "person";
    return [`has ${role(isPerson ? "their" : "its")}`, `have ${role("their")}`];
  }
  const entry = flag === undefined ? `listed with ${phrase.text.bare} under` : `marked ${flag ? "yes" : "no"} for`;
  const rest = `${entry} ${quoted(relations[relation])}${period}`;
  return [`is ${rest}`, `are ${rest}`];
}
