import type { Random } from "../../base/random.js";
import { capitalised } from "../../english/inflect.js";
import { bareName, type NounPhrase } from "../../english/noun-phrase.js";
import { type Fact, touches } from "../../graph/fact.js";
import { isEnglish, listIn } from "../forms/language.js";
import type { Choice } from "../phrasebook.js";
import type { Writing } from "../plan/clauses.js";
import type { Voice } from "../voices.js";
import { allOf, type Context, isStated, type Stated, tailText } from "./context.js";
import { derivedSentence } from "./derived.js";
import { isFlag, periodOf } from "./fields.js";
import { endingOnTail, withoutPeriod, withoutQuotes, withoutStiffForms } from "./plain-forms.js";
import type { Assertion } from "./structure.js";

/** How a few assertions are told. It is the same for both twins. */
export interface Manner {
  voice: Voice;
  subject?: number;
  /** What stands here in either twin. A shape is used only if it suits all of it. */
  either: readonly Assertion[];
  after?: Writing["after"];
  /** "going by the passages". */
  lead?: string;
}

/** How a sentence avoids repeating itself. */
interface Shape {
  facts: Fact[];
  standIns: Map<number, NounPhrase>;
  /** What opens it: "in 1992". */
  period?: string;
  narrow(choice: Choice, fact: Fact): Choice;
}

const standIn = (name: string): NounPhrase => ({ ...bareName({ id: name, name, types: [] }), isPeriod: false });

/** Facts of one head that a column's own frames word, each with a period. */
function areDated(facts: readonly Fact[], context: Context): boolean {
  const isDated = (fact: Fact) => {
    const { column, pack } = context.relations[fact.relation];
    return column?.period && !pack && fact.head === facts[0].head && !fact.negated && !isFlag(fact, context);
  };
  return isEnglish(context.language) && facts.every(isDated);
}

function shapeOf(stated: readonly Stated[], either: readonly Fact[], tails: string[], context: Context): Shape {
  const { relations, writer, cast, language } = context;
  const facts = stated.map(({ fact }) => fact);
  const standIns = new Map(
    stated.flatMap(({ fact, rounded }, at) => (rounded ? [[fact.tail, standIn(tails[at])]] : [])),
  );
  const plain = { facts, standIns, narrow: withoutStiffForms };
  if (facts.length < 2 || !areDated(either, context)) return plain;

  const when = ({ relation }: Fact) => periodOf(relations[relation]);
  const timeless = (choice: Choice, fact: Fact) => withoutPeriod(withoutStiffForms(choice), when(fact));
  const [first] = facts;
  if (either.every((fact) => when(fact) === when(first)))
    return { ...plain, period: when(first).trim(), narrow: timeless };

  // "had a population of 4 million in 1992 and 5 million in 1997".
  const narrow = (choice: Choice, fact: Fact) => endingOnTail(timeless(choice, fact));
  const { header } = relations[first.relation].column ?? {};
  const isSeries = either.every(({ relation }) => {
    const { column } = relations[relation];
    return column?.header === header && column?.holds === "quantity";
  });
  if (!isSeries || narrow(writer.choiceFor(first, cast), first).phrases.length === 0) return plain;
  const series = listIn(
    language,
    facts.map((fact, at) => tails[at] + when(fact)),
  );
  return { facts: [first], standIns: new Map([[first.tail, standIn(series)]]), narrow };
}

function factsText(stated: readonly Stated[], manner: Manner, context: Context, random: Random): string | undefined {
  const { voice, subject, after, lead } = manner;
  const tails = allOf(stated.map((one) => tailText(one, context, random)));
  if (!tails) return undefined;
  const either = manner.either.filter(isStated).map(({ fact }) => fact);
  const { facts, period, standIns, narrow } = shapeOf(stated, either, tails, context);
  const { comma, space } = context.language;
  const opening = [lead, period].flatMap((words) => (words ? words + comma + space : [])).join("");
  const topic = subject !== undefined && facts.some((fact) => touches(fact, subject)) ? subject : facts[0].head;
  const { writer, cast } = context;
  return writer.passage(facts, {
    standIns,
    narrow: (choice, fact) => withoutQuotes(narrow(choice, fact)),
    cast,
    voice,
    random,
    topic,
    after,
    keepsOrder: true,
    lead: capitalised(opening),
  });
}

/** A few assertions in sentences. Undefined if one of them cannot be worded clearly. */
export function prose(
  assertions: readonly Assertion[],
  manner: Manner,
  context: Context,
  random: Random,
): string | undefined {
  const stated = assertions.filter(isStated);
  const sentences = stated.length > 0 ? [factsText(stated, manner, context, random)] : [];
  for (const assertion of assertions) {
    if (isStated(assertion)) continue;
    sentences.push(derivedSentence(assertion, context, random, sentences.length === 0 ? manner.lead : undefined));
  }
  return allOf(sentences)?.join(context.language.space);
}
