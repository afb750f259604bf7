import { getOrCreate } from "../base/collections.js";
import { pick, type Random } from "../base/random.js";
import { type Fact, sameClaim } from "../graph/fact.js";
import { Cast } from "./entities/cast.js";
import type { Portraits } from "./entities/portraits.js";
import { analyseForm } from "./forms/form.js";
import { isEnglish } from "./forms/language.js";
import { asWhole, hintsAtMore } from "./forms/list-forms.js";
import { type Choice, Phrasebook } from "./phrasebook.js";
import { type Clause, planClauses, type Writing } from "./plan/clauses.js";
import type { List } from "./plan/list.js";
import { centreOf, Outline, sourceOf } from "./plan/outline.js";
import { placing } from "./plan/placing.js";
import { planSentences, type Sentence } from "./plan/sentences.js";
import { Walker } from "./plan/walk.js";
import { Paragraph } from "./realise/paragraph.js";
import type { Vocabulary } from "./vocabulary.js";
import { FIRST_CHOICE, PLAIN, SCHOOLS } from "./voices.js";

/** A last resort for one or two facts whose relations have too few forms to give distinct or matching wordings. */
const PADDINGS = [
  "In fact, ",
  "It is true that ",
  "It is known that ",
  "It is the case that ",
  "As a matter of fact, ",
];
const REPEATS_BEFORE_PADDING = 6;

/** What the statements of one group have in common. */
export interface Telling {
  cast: Cast;
  /** These facts are as likely in any place of a statement as in another. */
  edited?: readonly Fact[];
  /** Each of these is the only fact of its head and relation, and is worded so. */
  sole?: readonly Fact[];
  mayPad?: boolean;
}

/** How a piece of a longer text is written. */
export interface Passage extends Omit<Writing, "choiceFor"> {
  topic: number;
  keepsOrder: boolean;
  /** It goes before the first word: "In 1992, ". */
  lead?: string;
  /** Leaves the forms that suit the text. */
  narrow(choice: Choice, fact: Fact): Choice;
}

/** Puts facts into words: it outlines them, plans clauses and sentences, and realises those. */
export class Writer {
  readonly #phrasebook: Phrasebook;
  readonly #walker = new Walker();

  constructor(
    readonly portraits: Portraits,
    private readonly vocabulary: Pick<Vocabulary, "relations" | "language">,
  ) {
    this.#phrasebook = new Phrasebook(vocabulary.relations, vocabulary.language);
  }

  /** For all the facts of statements that will be compared. */
  castOf(facts: readonly Fact[]): Cast {
    return new Cast(facts, this.portraits, this.vocabulary.relations);
  }

  /** All of a fact's forms, whatever they say of lists. */
  choiceFor(fact: Fact, cast: Cast): Choice {
    return this.#phrasebook.choiceFor(fact, cast, "any");
  }

  /**
   * Words each of some lists of one head and relation as complete, in one sentence and in the same form. Undefined if no
   * form suits them all.
   */
  wholeLists(lists: readonly (readonly Fact[])[], cast: Cast, random: Random): string[] | undefined {
    const choices = lists.flat().map((fact) => ({ fact, ...this.choiceFor(fact, cast) }));
    const shared = choices[0].phrases.filter((phrase) =>
      choices.every(({ fact, phrases, head = fact.head }) => head === fact.head && phrases.includes(phrase)),
    );
    const byNoun = shared.flatMap(({ form }) => {
      const [one, several] = [false, true].map((isPlural) => asWhole(form.marked, isPlural));
      return one && several ? { one: analyseForm(one), several: analyseForm(several) } : [];
    });
    const byVerb = shared.flatMap(({ form, forSeconds }) =>
      form.headFirst && forSeconds && !hintsAtMore(form.marked) ? { one: form, several: forSeconds } : [],
    );
    // "The genres of H are" says that there are no more, which a verb only suggests.
    const suiting = byNoun.length > 0 ? byNoun : byVerb;
    if (suiting.length === 0) return undefined;
    const { one, several } = pick(random, suiting);
    const writing = { ...this.#wordsFor(cast), voice: pick(random, pick(random, SCHOOLS)), random };
    return lists.map((facts) => {
      const [fact] = facts;
      const form = facts.length > 1 ? several : one;
      const clause = { fact, form, firsts: [fact.head], seconds: facts.map(({ tail }) => tail) };
      return this.#realise([{ predicates: [clause], relatives: [], closing: [] }], writing);
    });
  }

  /** The facts in their first forms, with nothing left to chance. */
  plainWording(facts: readonly Fact[]): string {
    if (facts.length === 0) return "";
    const words = this.#wordsFor(this.castOf(facts));
    const outline = new Outline(facts, sourceOf(facts), this.#walker, this.vocabulary.relations, words.choiceFor);
    return this.#write(outline.inGivenOrder(), { ...words, voice: PLAIN, random: FIRST_CHOICE });
  }

  /** Returns a function that draws a new wording at each call. */
  wordingsOf(facts: readonly Fact[], { cast, edited = [], sole, mayPad }: Telling, random: Random): () => string {
    const { choiceFor } = this.#wordsFor(cast, sole);
    const outline = new Outline(facts, centreOf(facts), this.#walker, this.vocabulary.relations, choiceFor);
    const own = facts.filter((fact) => edited.some((other) => sameClaim(fact, other)));
    const canPad = mayPad && isEnglish(this.vocabulary.language);
    const drawn: string[] = [];
    let [turn, repeats] = [0, 0];
    return () => {
      const lists = placing(outline, own.length > 0 ? own : facts, random);
      const padding = repeats >= REPEATS_BEFORE_PADDING ? pick(random, PADDINGS) : "";
      const voice = pick(random, SCHOOLS[turn++ % SCHOOLS.length]);
      const text = this.#write(lists, { cast, choiceFor, voice, random }, padding);
      if (canPad && drawn.includes(text)) repeats++;
      else if (canPad) drawn.push(text);
      return text;
    };
  }

  /** All that is said of a topic, in the given order or else in one that people would choose. */
  passage(facts: readonly Fact[], { topic, keepsOrder, lead, narrow, ...manner }: Passage): string {
    const words = this.#wordsFor(manner.cast);
    const choiceFor = (fact: Fact) => narrow(words.choiceFor(fact), fact);
    const outline = new Outline(facts, topic, this.#walker, this.vocabulary.relations, choiceFor);
    const lists = keepsOrder ? outline.inGivenOrder() : outline.drawn(manner.random);
    return this.#write(lists, { ...manner, choiceFor }, lead);
  }

  /** One sentence for each of the forms that suit a drawn fact, the negated ones last. */
  everyForm(relation: number, drawFact: () => Fact): string[] {
    const { forms, negated } = this.vocabulary.relations[relation];
    return [forms, negated].flatMap((list) =>
      list.map((_, at) => {
        const fact = { ...drawFact(), negated: list === negated };
        const writing = { ...this.#wordsFor(this.castOf([fact])), voice: PLAIN, random: FIRST_CHOICE };
        const { phrases, head = fact.head } = this.choiceFor(fact, writing.cast);
        const { form } = phrases[at % phrases.length];
        const ends = head === fact.head ? [fact.head, fact.tail] : [fact.tail, fact.head];
        const [first, second] = form.headFirst ? ends : ends.toReversed();
        return this.#realise(
          [{ predicates: [{ fact, form, firsts: [first], seconds: [second] }], relatives: [], closing: [] }],
          writing,
        );
      }),
    );
  }

  #wordsFor(cast: Cast, sole: readonly Fact[] = []): Pick<Writing, "cast" | "choiceFor"> {
    const choices = new Map<Fact, Choice>();
    const choose = (fact: Fact) =>
      this.#phrasebook.choiceFor(fact, cast, sole.some((other) => sameClaim(fact, other)) ? "whole" : "part");
    return { cast, choiceFor: (fact) => getOrCreate(choices, fact, () => choose(fact)) };
  }

  #write(lists: readonly List[], writing: Writing, padding?: string): string {
    const clauses = planClauses(lists, writing);
    return this.#realise(planSentences(clauses, writing, isEnglish(this.vocabulary.language)), writing, padding);
  }

  #realise(sentences: readonly Sentence[], writing: Writing, padding?: string): string {
    const isDated = ({ fact, form }: Clause) =>
      form.headFirst && this.vocabulary.relations[fact.relation].tail === "date";
    return new Paragraph(writing, this.vocabulary.language, isDated).write(sentences, padding);
  }
}
