import { getOrCreate } from "../base/collections.js";
import { foldLabel, words } from "../base/text.js";
import { STOP_WORDS } from "../base/words/stop-words.js";
import type { Fact } from "../graph/fact.js";
import type { Cast } from "./entities/cast.js";
import type { Portrait } from "./entities/portraits.js";
import { fittingForms } from "./forms/fitting-forms.js";
import { analyseForm, type Form, type Forms, foreignForm, HEAD, TAIL, type TypedForms } from "./forms/form.js";
import { forSeveralFirsts, forSeveralSeconds, inPast } from "./forms/form-variants.js";
import { isEnglish, type Language } from "./forms/language.js";
import { amongOthers, asPart, asWhole, hintsAtMore, type Slot, slotToldInFull } from "./forms/list-forms.js";
import { isMutual, type Relation } from "./vocabulary.js";

const STEM_LENGTH = 6;
/** With fewer forms, a group's statements could hardly differ. */
const ENOUGH_FORMS = 2;

/** How much of its head's list a fact is told as: maybe a part, all of it, or whatever its forms happen to say. */
export type Extent = "part" | "whole" | "any";

/** One way to say a fact, with its versions for lists where it has them. */
export class Phrase {
  #forFirsts?: Form | false;
  #forSeconds?: Form | false;

  readonly #stems: string[];

  constructor(readonly form: Form) {
    this.#stems = words(form.marked)
      .filter((word) => !STOP_WORDS.has(word))
      .map((word) => word.slice(0, STEM_LENGTH));
  }

  /** Whether it has a telling word that the other lacks, and so is more than the same words in another order. */
  rewords(other: Phrase): boolean {
    return this.#stems.some((stem) => !other.#stems.includes(stem));
  }

  get forFirsts(): Form | undefined {
    this.#forFirsts ??= forSeveralFirsts(this.form) ?? false;
    return this.#forFirsts || undefined;
  }

  get forSeconds(): Form | undefined {
    this.#forSeconds ??= forSeveralSeconds(this.form) ?? false;
    return this.#forSeconds || undefined;
  }
}

/** The ways to say one fact. Facts that get the same `phrases` can share a clause. */
export interface Choice {
  phrases: Phrase[];
  /** The entity that takes the place of HEAD. Undefined if a declared symmetry lets either do so. */
  head?: number;
}

function isOfType({ types, kind }: Portrait, wanted: readonly string[] | undefined): boolean {
  return !wanted || wanted.some((type) => type === kind || types.includes(foldLabel(type)));
}

/** The forms that do not claim to name all there is in these slots. */
function forPart(forms: readonly string[], slots: readonly Slot[]): string[] {
  const open = forms.filter((form) => !slots.some((slot) => slot === slotToldInFull(form)));
  if (open.length >= ENOUGH_FORMS) return open;
  return [...new Set(forms.flatMap((form) => (open.includes(form) ? form : (asPart(form) ?? []))))];
}

/** The forms that do not hint at further tails. */
function forWhole(forms: readonly string[]): string[] {
  return [...new Set(forms.flatMap((form) => (hintsAtMore(form) ? (asWhole(form, false) ?? []) : form)))];
}

/** Finds the forms that suit a fact: by its ends' types, by its denial, by the list that it is part of and in its tense. */
export class Phrasebook {
  readonly #present = new Map<string[], Phrase[]>();
  readonly #past = new Map<string[], Phrase[]>();
  readonly #fullSlots = new Map<string[], Slot[]>();
  readonly #forLists = new Map<string[], Map<string, string[]>>();

  constructor(
    private readonly relations: readonly Relation[],
    private readonly language: Language,
  ) {}

  choiceFor(fact: Fact, cast: Cast, extent: Extent): Choice {
    const relation = this.relations[fact.relation];
    const listOf = ({ forms, negated }: Forms) => (fact.negated ? negated : forms);
    const isSymmetric = isMutual(relation);
    const isOver = this.#isOver(fact, cast);
    const tailName = isEnglish(this.language) ? cast.portrait(fact.tail).phrase.name : "";
    const phrasesOf = (forms: Forms) =>
      this.#phrases(fittingForms(this.#suitingLists(listOf(forms), fact, cast, extent), tailName), isOver);
    const fits = (typed: TypedForms, head: number, tail: number) =>
      listOf(typed).length > 0 &&
      isOfType(cast.portrait(head), typed.head) &&
      isOfType(cast.portrait(tail), typed.tail);
    for (const typed of relation.byType ?? []) {
      const [head, tail] =
        isSymmetric && !fits(typed, fact.head, fact.tail) ? [fact.tail, fact.head] : [fact.head, fact.tail];
      if (fits(typed, head, tail))
        return {
          phrases: phrasesOf(typed),
          head,
        };
    }
    return {
      phrases: phrasesOf(relation),
      head: isSymmetric ? undefined : fact.head,
    };
  }

  /** Equal needs get the same array, so that facts can still share a clause. */
  #suitingLists(forms: string[], { relation, negated }: Fact, cast: Cast, extent: Extent): string[] {
    if (extent === "any" || !isEnglish(this.language)) return forms;
    const isWhole = extent === "whole" && !negated;
    const slots = getOrCreate(this.#fullSlots, forms, () =>
      ([HEAD, TAIL] as const).filter((slot) => forms.some((form) => slotToldInFull(form) === slot)),
    ).filter((slot) => !(isWhole && slot === TAIL) && cast.hasList(relation, slot));
    if (!isWhole && slots.length === 0) return forms;
    const known = getOrCreate(this.#forLists, forms, () => new Map<string, string[]>());
    return getOrCreate(known, `${isWhole} ${slots}`, () => {
      const partial = forPart(forms, slots);
      const open = partial.length > 0 ? partial : forms.map(amongOthers);
      const suiting = isWhole ? forWhole(open) : open;
      return suiting.length > 0 ? suiting : open;
    });
  }

  /** A dead author's book still "is by" them, but their club "had" them as a member, and a town "was in" a former country. */
  #isOver({ head, relation, tail }: Fact, cast: Cast): boolean {
    const isTie =
      /^(person|organisation)$/.test(cast.portrait(head).kind ?? "") || cast.portrait(tail).kind !== "person";
    const { tense = "present" } = this.relations[relation];
    return tense === "present" && (cast.isDead(head) || (isTie && cast.isDead(tail)));
  }

  #analyse(marked: string): Form {
    return isEnglish(this.language) ? analyseForm(marked) : foreignForm(marked, this.language.and !== undefined);
  }

  #phrases(forms: string[], isPast: boolean): Phrase[] {
    if (!isPast) return getOrCreate(this.#present, forms, () => forms.map((form) => new Phrase(this.#analyse(form))));
    return getOrCreate(this.#past, forms, () => {
      const past = forms.flatMap((form) => this.#inPast(form) ?? []);
      // What is told in the past anyway keeps its phrases, so that the living and the dead can share a list.
      const isChanged =
        past.length > 0 && forms.some((form, at) => (at === 0 || form.startsWith(HEAD)) && inPast(form) !== form);
      return isChanged ? past.map((form) => new Phrase(form)) : this.#phrases(forms, false);
    });
  }

  /** What was put in the past only because its person is dead can still do without its verb. */
  #inPast(marked: string): Form | undefined {
    const past = inPast(marked);
    return past === undefined ? undefined : { ...analyseForm(past), complement: analyseForm(marked).complement };
  }
}
