import type { Random } from "../../base/random.js";
import { capitalised } from "../../english/inflect.js";
import { NUMBER_WORDS } from "../../english/value-spellings.js";
import { isEnglish } from "../forms/language.js";
import type { PhraseKey, Variables } from "../packs/phrases.js";
import { amountText, type Context, namesOf, type Stated } from "./context.js";
import { periodOf } from "./fields.js";
import { countedText, measureOf, missingText, predicateOf } from "./relation-words.js";
import type { Assertion } from "./structure.js";

/** What a response says beyond copying a fact. */
export type Derived = Exclude<Assertion, Stated>;
type OfKind<Kind> = Extract<Assertion, { kind: Kind }>;

/** The words for one statement, for the question that it answers, and for the answer alone. */
interface Wording {
  statement: [PhraseKey, Variables];
  question?: [PhraseKey, Variables];
  answer?: string;
}

const inWords = (count: number) => NUMBER_WORDS[count] ?? String(count);

const amongWord = ({ length }: readonly number[]) => (length === 2 ? "between" : "among");

/** "neither", "two", "all three". */
function shareOf(count: number, size: number): string {
  if (count === 0) return size === 2 ? "neither" : "none";
  if (count === size) return size === 2 ? "both" : `all ${inWords(size)}`;
  return inWords(count);
}

function sharing(assertion: OfKind<"count" | "all">, tail: number, context: Context): Wording {
  const { among, relation, kind } = assertion;
  const only = kind === "all" && assertion.quantifier === "only" ? assertion.entity : undefined;
  const number = kind === "count" ? assertion.count : { all: among.length, none: 0, only: 1 }[assertion.quantifier];
  const count = only === undefined ? shareOf(number, among.length) : `only ${namesOf([only], context)}`;
  const isPlural = number > 1 || (only !== undefined && context.cast.portrait(only).phrase.plural);
  const names = namesOf(among, context);
  const predicates = predicateOf(among, relation, tail, context);
  return {
    statement: ["share", { names, among: amongWord(among), count, predicate: predicates[Number(isPlural)] }],
    question: [`${kind}Question`, { names, among: amongWord(among), predicate: predicates[1] }],
    answer: kind === "count" ? String(number) : capitalised(count),
  };
}

function listing({ among: [head], relation, count }: OfKind<"count">, context: Context): Wording {
  const things = (isOne: boolean) => countedText({ head, relation }, isOne, context);
  return {
    statement: ["listed", { things: `${count === 0 ? "no" : inWords(count)} ${things(count === 1)}` }],
    question: ["listedQuestion", { things: things(false) }],
    answer: String(count),
  };
}

function measuring({ among, relation }: OfKind<"total" | "extreme">, context: Context) {
  const { text, isPlural, isPast } = measureOf(context.relations[relation]);
  const [singular, plural] = isPast ? ["was", "were"] : ["is", "are"];
  return {
    noun: text,
    period: periodOf(context.relations[relation]),
    names: namesOf(among, context),
    among: amongWord(among),
    is: isPlural ? plural : singular,
    has: isPast ? "had" : "has",
  };
}

function totalling(assertion: OfKind<"total">, context: Context): Wording {
  const { operation, relation, among } = assertion;
  const amount = amountText(assertion.value, relation, context);
  // "5% higher" would be a ratio.
  const points = assertion.value.amount === "1" ? " percentage point" : " percentage points";
  const value = operation === "difference" ? amount.replace(/%$/, points) : amount;
  const [first, second] = among.map((entity) => namesOf([entity], context));
  const variables = { ...measuring(assertion, context), first, second, value };
  return { statement: [operation, variables], question: [`${operation}Question`, variables], answer: value };
}

function comparing(assertion: OfKind<"extreme">, context: Context): Wording {
  const { among, relation, end, entity } = assertion;
  const example = context.cast.exampleOf(relation);
  const isDate = context.relations[relation].tail === "date" || (example && context.cast.portrait(example.tail).isDate);
  const stem = (isDate ? { highest: "lat", lowest: "earli" } : { highest: "high", lowest: "low" })[end];
  const variables = { ...measuring(assertion, context), most: stem + (among.length === 2 ? "er" : "est") };
  const { text, capital, plural } = context.cast.portrait(entity).phrase;
  const has = plural && variables.has === "has" ? "have" : variables.has;
  return {
    statement: ["extreme", { ...variables, entity: text.own, has }],
    question: ["extremeQuestion", variables],
    answer: capital.own,
  };
}

/** Undefined in another language, whose grammar is not known. */
function wordingOf(assertion: Derived, context: Context): Wording | undefined {
  if (!isEnglish(context.language)) return undefined;
  switch (assertion.kind) {
    case "refusal":
      return { statement: ["refusal", { subject: missingText(assertion, context) }] };
    case "count":
      return assertion.tail === undefined ? listing(assertion, context) : sharing(assertion, assertion.tail, context);
    case "all":
      return sharing(assertion, assertion.tail, context);
    case "total":
      return totalling(assertion, context);
    case "extreme":
      return comparing(assertion, context);
  }
}

export function derivedSentence(
  assertion: Derived,
  context: Context,
  random: Random,
  lead?: string,
): string | undefined {
  const { phrasing } = context;
  const [key, variables] = wordingOf(assertion, context)?.statement ?? [];
  // The stop of "Yemen, Rep." ends a sentence too.
  const sentence = key && phrasing.say(key, random, variables)?.replace(/\.\.$/, ".");
  // A sentence names its sources once.
  return (
    sentence && capitalised(lead && !sentence.includes(phrasing.sources ?? "") ? `${lead}, ${sentence}` : sentence)
  );
}

export function derivedQuestion(assertion: Derived, context: Context, random: Random): string | undefined {
  const [key, variables] = wordingOf(assertion, context)?.question ?? [];
  const question = key && context.phrasing.say(key, random, variables);
  return question && capitalised(question);
}

/** The answer alone, such as "2". A refusal needs its sentence. */
export function derivedAnswer(assertion: Derived, context: Context): string | undefined {
  return wordingOf(assertion, context)?.answer;
}
