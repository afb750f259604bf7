import { type Clause, isOnly, type Writing } from "./clauses.js";

const MOST_RELATIVES = 2;
const MOST_CLAUSES = 3;
/** The most facts that a sentence may have before it takes on a further clause. */
const FULL_SENTENCE = 4;

/** How a clause hangs on a name: "who is a singer", "whose capital is Rome", or just "a singer". */
export interface Dependent {
  clause: Clause;
  as: "relative" | "appositive";
}

export interface Sentence {
  /** It comes between the subject and its verb, or, as a participle, before the subject. */
  aside?: Dependent;
  /** Clauses of one subject, which is named once. */
  predicates: Clause[];
  /** Each is about the name that ends the clause before it. */
  relatives: Dependent[];
  /** An echo, or clauses like "its capital is Rome". */
  closing: Clause[];
  /** If it opens with a pronoun, it goes on from the sentence before it, after "and". */
  mayJoin?: boolean;
}

const sizeOf = (clauses: readonly Clause[]) =>
  clauses.reduce((size, { firsts, seconds }) => size + firsts.length * seconds.length, 0);

const isAbout = ({ firsts, isEcho }: Clause, entity: number) => !isEcho && isOnly(entity, firsts);

/** "features the planet Naboo and the species Ewok" is one list, though of several relations. */
const goesOnWithVerb = ({ form }: Clause, { form: next }: Clause) =>
  form.verb === next.verb && [form, next].every(({ second, afterVerb }) => second === "apposition" && afterVerb);

/** Takes clauses off a list, in order, and joins as many as read well in one sentence. */
class SentencePlanner {
  #at = 0;

  constructor(
    private readonly clauses: readonly Clause[],
    private readonly writing: Writing,
    private readonly isEnglish: boolean,
  ) {}

  *sentences(): Generator<Sentence> {
    for (let last: Sentence | undefined; this.#at < this.clauses.length; ) {
      const aside = this.isEnglish ? this.#aside() : undefined;
      const predicates = this.#predicates(aside);
      const size = sizeOf(predicates) + (aside ? sizeOf([aside.clause]) : 0);
      const relatives = this.isEnglish ? this.#relatives(predicates[predicates.length - 1], size) : [];
      const closing = this.isEnglish && relatives.length === 0 ? this.#closing(predicates, size, aside) : [];
      const sentence: Sentence = { aside, predicates, relatives, closing, mayJoin: false };
      if (this.isEnglish && last) sentence.mayJoin = this.#canJoin(last, sentence);
      last = sentence;
      yield sentence;
    }
  }

  /** Two bare statements in a row are choppy. Those of one subject and shape have been joined already, if they can be. */
  #canJoin(first: Sentence, second: Sentence): boolean {
    const isBare = ({ aside, predicates, relatives, closing }: Sentence) =>
      !aside && relatives.length + closing.length === 0 && predicates.every((clause) => this.#isOpen(clause));
    if (first.mayJoin || !isBare(first) || !isBare(second) || sizeOf(first.predicates) > 1) return false;
    const [one, other] = [first.predicates[0], second.predicates[0]];
    const isOneTopic = isAbout(other, one.firsts[0]);
    return isOneTopic && sizeOf(second.predicates) <= 2 && (one.form.possessed ?? other.form.possessed) !== undefined;
  }

  #chance(chance: number): boolean {
    return this.writing.random() < chance;
  }

  /** The next clause, unless an echo follows it: that would be unclear after anything but a sentence's only verb. */
  get #next(): Clause | undefined {
    return this.clauses[this.#at + 1]?.isEcho ? undefined : this.clauses[this.#at];
  }

  /** Nothing follows a denial, since it could be read as denied too. */
  #isOpen({ fact, form }: Clause): boolean {
    return !fact.negated && !form.closesSentence;
  }

  #dependent(clause: Clause, mayBeParticiple: boolean): Dependent | undefined {
    const { complement } = clause.form;
    const pronoun = this.writing.cast.relativePronoun(clause.firsts[0]);
    const canShrink =
      !clause.fact.negated && (complement === "noun" || (complement === "participle" && mayBeParticiple));
    if (canShrink && (!pronoun || this.#chance(this.writing.voice.appositives))) return { clause, as: "appositive" };
    return this.#relative(clause);
  }

  #relative(clause: Clause): Dependent | undefined {
    const { possessed, opensWithSubject } = clause.form;
    const hasPronoun = this.writing.cast.relativePronoun(clause.firsts[0]) !== undefined;
    return possessed || (opensWithSubject && hasPronoun) ? { clause, as: "relative" } : undefined;
  }

  /** Only a name's first mention gets one: later it would tell who is meant, which is known by then. */
  #aside(): Dependent | undefined {
    const [clause, main] = [this.clauses[this.#at], this.clauses[this.#at + 1]];
    const [subject] = clause.firsts;
    const isNew = !this.clauses.slice(0, this.#at).some(({ firsts }) => firsts.includes(subject));
    const fits = main?.form.opensWithSubject && isAbout(clause, subject) && isAbout(main, subject);
    if (!isNew || !fits || !this.#isOpen(clause) || main.form.first !== clause.form.first) return undefined;
    const isOneVerb = clause.form === main.form || main.isSameEvent || goesOnWithVerb(clause, main);
    if (isOneVerb || !this.#chance(this.writing.voice.asides)) return undefined;
    const aside = this.#dependent(clause, true);
    if (aside) this.#at++;
    return aside;
  }

  #predicates(aside: Dependent | undefined): Clause[] {
    const { mostPredicates, sharedSubjects } = this.writing.voice;
    const predicates = [this.clauses[this.#at++]];
    const [subject] = predicates[0].firsts;
    // One clause left over would need the subject all over again.
    const isLastOfSubject = () => this.clauses[this.#at + 1]?.firsts[0] !== subject;
    const hasRoom = () => predicates.length + (aside ? 1 : 0) < mostPredicates + (isLastOfSubject() ? 1 : 0);
    for (let next = this.#next; next; next = this.#next) {
      const last = predicates[predicates.length - 1];
      const sharesSubject =
        last.form.opensWithSubject &&
        next.form.opensWithSubject &&
        next.form.first === last.form.first &&
        isAbout(last, next.firsts[0]) &&
        isAbout(next, last.firsts[0]);
      const isOneVerb = next.isSameEvent || (next.form !== last.form && goesOnWithVerb(last, next));
      const readsWell = hasRoom() && next.form !== last.form && sizeOf([...predicates, next]) <= FULL_SENTENCE + 2;
      if (!sharesSubject || !this.#isOpen(last) || !(isOneVerb || (readsWell && this.#chance(sharedSubjects)))) break;
      predicates.push(next);
      this.#at++;
    }
    return predicates;
  }

  /** A relative clause has one verb, since a second could be read as the main clause's. */
  #relatives(main: Clause, size: number): Dependent[] {
    const relatives: Dependent[] = [];
    for (let last = main; relatives.length < MOST_RELATIVES && size + relatives.length <= FULL_SENTENCE; ) {
      const clause = this.#next;
      const endsInName = last.seconds.length === 1 && last.form.trail[0] === "" && last.form.second !== "a";
      if (!clause || !endsInName || !this.#isOpen(last) || !isAbout(clause, last.seconds[0])) break;
      if (clause.seconds.includes(main.firsts[0])) break;
      // What has several things said of it gets sentences of its own.
      const goesOn = this.clauses[this.#at + 1]?.firsts[0] === last.seconds[0];
      if (!this.#chance(goesOn ? this.writing.voice.asides : this.writing.voice.relatives)) break;
      // In "A is the father of B, the spouse of C", either could be the spouse.
      const isUnclear = last.form.complement === "noun" && this.writing.cast.portrait(last.firsts[0]).kind === "person";
      // And "a vaccine, a kind of drug" would open a list.
      const { own, a } = this.writing.cast.portrait(last.seconds[0]).phrase.text;
      const relative =
        isUnclear || (own === a && /^an? /.test(a)) ? this.#relative(clause) : this.#dependent(clause, false);
      // "a sibling of A, a sibling of B" and "which …, which …" lose the reader.
      const repeats =
        relative?.as === "appositive"
          ? clause.fact.relation === last.fact.relation
          : relatives.length > 0 && !clause.form.possessed && !last.form.possessed;
      if (!relative || repeats) break;
      relatives.push(relative);
      this.#at++;
      last = clause;
    }
    return relatives;
  }

  #closing(predicates: readonly Clause[], size: number, aside?: Dependent): Clause[] {
    if (this.clauses[this.#at]?.isEcho) return [this.clauses[this.#at++]];
    const { cast, voice } = this.writing;
    const [{ firsts, form }] = predicates;
    if (!(form.opensWithSubject || form.possessed) || !isAbout(predicates[0], firsts[0])) return [];
    const told = [...predicates];
    // "Its area is A. Its population is B." is a list in all but its marks.
    const chance = form.possessed ? voice.sharedSubjects : voice.longSentences;
    const most = form.possessed ? MOST_CLAUSES : Math.min(MOST_CLAUSES, predicates.length + 1);
    for (let next = this.#next; next && told.length < most; next = this.#next) {
      const last = told[told.length - 1];
      const isFull = size + sizeOf([...told.slice(predicates.length), next]) > FULL_SENTENCE;
      const named = [...(aside ? [aside.clause] : []), ...told].flatMap(({ seconds }) => seconds);
      const isOwned =
        next.form.possessed && isAbout(next, firsts[0]) && cast.pronoun(firsts[0], next.fact, named, voice);
      if (isFull || !isOwned || !this.#isOpen(last) || !this.#chance(chance)) break;
      told.push(next);
      this.#at++;
    }
    return told.slice(predicates.length);
  }
}

export function planSentences(clauses: readonly Clause[], writing: Writing, isEnglish: boolean): Sentence[] {
  return [...new SentencePlanner(clauses, writing, isEnglish).sentences()];
}
