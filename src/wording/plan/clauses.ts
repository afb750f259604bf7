import { pickWeighted, type Random } from "../../base/random.js";
import type { NounPhrase } from "../../english/noun-phrase.js";
import { isRegion } from "../../english/proper-nouns.js";
import { type Fact, otherEnd } from "../../graph/fact.js";
import type { Cast } from "../entities/cast.js";
import type { Portrait } from "../entities/portraits.js";
import type { Form } from "../forms/form.js";
import type { Choice, Phrase } from "../phrasebook.js";
import type { Voice } from "../voices.js";
import type { List } from "./list.js";

const LONGEST_LIST = 10;
/** After the first clause, a form that does not open with the topic breaks the thread, and is this much rarer. */
const LATER_INVERSIONS = 0.05;
const SAME_SHAPE = 4;
const LIST_OF_ONE = 0.1;
const RARE = 0.002;

/** One or more like facts in one form. At most one of its two slots holds a list. */
export interface Clause {
  fact: Fact;
  form: Form;
  firsts: number[];
  seconds: number[];
  /** It says of other entities what the clause before it says: "as are B and C". */
  isEcho?: boolean;
  /** It and the clause before it give an event's date, and its place or its doer: "was born in Basel in 1707". */
  isSameEvent?: boolean;
}

/** What planning a statement depends on. */
export interface Writing {
  cast: Cast;
  choiceFor(fact: Fact): Choice;
  voice: Voice;
  random: Random;
  /** What is written in place of some tails: "about 70". */
  standIns?: ReadonlyMap<number, NounPhrase>;
  /** The subject that the text goes on about, and the tails that the sentence before gave it. */
  after?: { subject: number; tails: number[] };
}

/** A fact, and the end of it that the text is about there. */
interface Point {
  fact: Fact;
  topic: number;
}

/** The other ends of those of a list's facts, from one on, that can share a clause. */
function sharingFrom({ topic, facts }: List, at: number, { cast, choiceFor }: Writing): number[] {
  const others = facts.slice(at, at + LONGEST_LIST).map((fact) => otherEnd(fact, topic));
  const unclear = others.findIndex((other) => !cast.portrait(other).phrase.listable);
  if (unclear < 0) return others;
  // A name with a comma or an "and" of its own can follow a verb, where further marks set it off.
  const { phrases, head = topic } = choiceFor(facts[at]);
  const canFollowVerb = phrases.some(({ form }) => form.auxiliary && form.headFirst === (head === topic));
  return canFollowVerb ? others : others.slice(0, Math.max(1, unclear));
}

export const isOnly = (entity: number, names: readonly number[]) => names.length === 1 && names[0] === entity;

/** Whether a clause is of the same relation as a point, with the topic at the same end, and may take on more names. */
function isLike(last: Clause, { fact, topic }: Point, others: number[], { choiceFor, cast }: Writing): boolean {
  const [before, now] = [choiceFor(last.fact), choiceFor(fact)];
  const isAlike = before.phrases === now.phrases && (before.head === topic) === (now.head === topic);
  return isAlike && !last.isEcho && !last.fact.negated && others.every((other) => cast.portrait(other).phrase.listable);
}

function echoOf(last: Clause | undefined, point: Point, others: number[], writing: Writing): Clause | undefined {
  const { fact, topic } = point;
  if (!last?.form.auxiliary || !isOnly(topic, last.seconds) || !isLike(last, point, others, writing)) return undefined;
  if (writing.cast.portrait(topic).phrase.hasComma) return undefined;
  return { fact, form: last.form, firsts: others, seconds: [topic], isEcho: true };
}

/** Whether a clause has the subject and the relation of the one before it, and so would only repeat its words. */
function canLengthen(last: Clause, { fact, firsts, seconds, isEcho }: Clause, writing: Writing): boolean {
  if (isEcho || fact.relation !== last.fact.relation || !last.form.takesList || last.isSameEvent) return false;
  const names = [...last.seconds, ...seconds];
  const isOneSubject = firsts.length === 1 && isOnly(firsts[0], last.firsts);
  return isOneSubject && names.length <= LONGEST_LIST && isLike(last, { fact, topic: firsts[0] }, names, writing);
}

/** Those that suit, or all if none does. */
function narrowed(phrases: Phrase[], suits: (phrase: Phrase) => unknown): Phrase[] {
  const suiting = phrases.filter(suits);
  return suiting.length > 0 ? suiting : phrases;
}

/** "lies in Europe and lies at latitude 47". */
const repeatsVerb = (earlier: Form, { verb, afterVerb, marked }: Form) =>
  verb !== undefined &&
  verb === earlier.verb &&
  (marked === earlier.marked || (!afterVerb && !/^(is|was|has|had)$/.test(verb)));

/** "its price is given as 3 and its weight is given as 4". */
const repeatsPassive = (earlier: Form, { passive }: Form) => passive !== undefined && passive === earlier.passive;

/** Some forms promise a list: "has effects including nausea" badly needs one, and "its effects include nausea" a little. */
function fitnessForOne({ marked, possessed }: Form): number {
  if (marked.includes(" including ") || possessed?.startsWith("number of ")) return RARE;
  return possessed && / included? /.test(marked) ? LIST_OF_ONE : 1;
}

function datesEvent(last: Clause, { fact, topic }: Point, form: Form, other: number, cast: Cast): boolean {
  const isPlain = !last.isEcho && !last.isSameEvent && !last.fact.negated && !fact.negated;
  if (!isPlain || !isOnly(topic, last.firsts) || last.seconds.length > 1) return false;
  const ends = [last.seconds[0], other].map((end) => cast.portrait(end));
  const hasDoer = [last.form, form].filter(({ middle }) => middle[0].endsWith(" by ")).length === 1;
  const dates = ends.filter(({ isDate }) => isDate);
  // A table's few countries are categories, and so of no kind.
  const isPlace = ({ kind, isDate, phrase }: Portrait) =>
    kind === "place" || (kind === "value" && !isDate && isRegion(phrase.name));
  return dates.length === 1 && (hasDoer || ends.some(isPlace));
}

/** The weight of a form like "the R of H is T", against one with a verb. */
function nounWeight({ fact, topic }: Point, { cast, voice }: Writing, last?: Clause): number {
  // Without "its" or "her", it means saying the name yet again.
  const ownable = cast.pronoun(topic, fact, [], voice) ? 1 : last ? 0.05 : 0.3;
  // Clauses of one shape can be joined.
  const likeness = last?.firsts[0] !== topic ? 1 : last.form.possessed ? SAME_SHAPE : 1 / SAME_SHAPE;
  return voice.nounForms * ownable * likeness;
}

function clauseAt(point: Point, others: number[], writing: Writing, last?: Clause): Clause {
  const { fact, topic } = point;
  const { cast, choiceFor, voice, random } = writing;
  const { phrases, head } = choiceFor(fact);
  const isOne = others.length === 1;
  const mayInvert = random() < voice.invertedForms * (last ? LATER_INVERSIONS : 1);
  const isTurned = head === undefined && isOne && mayInvert && random() < 0.5;
  const topicFirst = ({ form }: Phrase) => (head === undefined ? !isTurned : form.headFirst === (head === topic));
  const forAll = (phrase: Phrase): Form | undefined => {
    if (!isOne && topicFirst(phrase)) return phrase.forSeconds;
    if (!isOne) return others.every((other) => cast.portrait(other).phrase.listable) ? phrase.forFirsts : undefined;
    const isPlural = cast.portrait(topicFirst(phrase) ? topic : others[0]).phrase.plural;
    return isPlural && phrase.form.needsSingular ? phrase.forFirsts : phrase.form;
  };
  const isWanted = (phrase: Phrase) => {
    const { headFirst, opensWithSubject, possessed } = phrase.form;
    if (topicFirst(phrase)) return mayInvert || opensWithSubject || possessed !== undefined;
    // A form that opens with its head is natural even where the topic is the tail, if it breaks no thread.
    return cast.portrait(others[0]).kind !== "value" && (mayInvert || (headFirst && !(last && isOne)));
  };
  const isSameEvent = (form: Form) =>
    form.event !== undefined &&
    form.event === last?.form.event &&
    isOne &&
    datesEvent(last, point, form, others[0], cast);
  const choices = narrowed(narrowed(phrases, forAll), isWanted);
  const phrase = pickWeighted(random, choices, (candidate) => {
    const rank = choices.indexOf(candidate);
    const shape =
      (candidate.form.possessed ? nounWeight(point, writing, last) : 1) * (isOne ? fitnessForOne(candidate.form) : 1);
    const stutters = last && (repeatsVerb(last.form, candidate.form) || repeatsPassive(last.form, candidate.form));
    const fresh = isSameEvent(candidate.form) ? 1 / RARE : stutters ? RARE : 1;
    return voice.rarerForms ** rank * (candidate.rewords(choices[0]) ? voice.alternateForms : 1) * shape * fresh;
  });
  const form = forAll(phrase);
  const told = form ? others : [others[0]];
  const [firsts, seconds] = topicFirst(phrase) ? [[topic], told] : [told, [topic]];
  return {
    fact,
    form: form ?? phrase.form,
    firsts,
    seconds,
    isSameEvent: topicFirst(phrase) && isSameEvent(phrase.form),
  };
}

/** Gives each list a form, or several if its names cannot share one. The order stays. */
export function planClauses(lists: readonly List[], writing: Writing): Clause[] {
  const clauses: Clause[] = [];
  for (const list of lists) {
    for (let at = 0; at < list.facts.length; ) {
      const [point, last] = [{ fact: list.facts[at], topic: list.topic }, clauses.at(-1)];
      const others = sharingFrom(list, at, writing);
      const clause = echoOf(last, point, others, writing) ?? clauseAt(point, others, writing, last);
      if (last && canLengthen(last, clause, writing)) last.seconds = [...last.seconds, ...clause.seconds];
      else clauses.push(clause);
      at += clause.firsts.length * clause.seconds.length;
    }
  }
  return clauses;
}
