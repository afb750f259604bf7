import { pick, type Random } from "../../base/random.js";
import shipped from "./phrases.json" with { type: "json" };

export const VARIABLE = /\{\{\s*(\w+)\s*\}\}/g;

const ASIDE = { optional: ["sources"] };
const OPENING = { optional: ["sources", "names"] };
const sharing = (...needed: string[]) => ({ needed, optional: ["sources", "among"] });
const stating = (...needed: string[]) => ({ needed, optional: ["sources", "among", "is", "has"] });

/** The lists of phrases, with the variables that each phrase must have and may have. */
export const PHRASE_VARIABLES = {
  sources: {},
  chunkHeading: { needed: ["number"] },
  citation: { needed: ["number"] },
  citations: { needed: ["numbers"] },
  plainLead: ASIDE,
  confidentLead: ASIDE,
  hedgedLead: ASIDE,
  plainOpening: OPENING,
  confidentOpening: OPENING,
  hedgedOpening: OPENING,
  plainClosing: ASIDE,
  confidentClosing: ASIDE,
  hedgedClosing: ASIDE,
  transition: {},
  rounded: { needed: ["amount"] },
  share: sharing("names", "count", "predicate"),
  listed: { needed: ["sources", "things"] },
  sum: stating("noun", "names", "period", "value"),
  difference: stating("noun", "first", "second", "period", "value"),
  extreme: stating("names", "entity", "most", "noun", "period"),
  refusal: { ...ASIDE, needed: ["subject"] },
  refusalCell: ASIDE,
  countQuestion: sharing("names", "predicate"),
  allQuestion: sharing("names", "predicate"),
  listedQuestion: { ...ASIDE, needed: ["things"] },
  sumQuestion: stating("noun", "names", "period"),
  differenceQuestion: stating("noun", "first", "second", "period"),
  extremeQuestion: stating("names", "most", "noun", "period"),
  nameHeader: {},
  fieldHeader: {},
  valueHeader: {},
};

export type PhraseKey = keyof typeof PHRASE_VARIABLES;
export type Phrases = Record<PhraseKey, string[]>;
export type Variables = Record<string, string | undefined>;

const ENGLISH_PHRASES: Phrases = shipped;

/** The phrases of one group. It calls its sources by one name throughout. */
export class Phrasing {
  readonly #lists: Partial<Phrases>;
  readonly sources?: string;

  /** Earlier packs prevail. Another language gets no English phrase. */
  constructor(packs: readonly { responses?: Partial<Phrases> }[], inEnglish: boolean, random: Random) {
    const own = packs.map(({ responses }) => responses).reverse();
    this.#lists = Object.assign({}, inEnglish ? ENGLISH_PHRASES : {}, ...own);
    this.sources = this.#lists.sources && pick(random, this.#lists.sources);
  }

  /** One of a list's phrases, filled in. Undefined if each needs a variable that is not given. */
  say(key: PhraseKey, random: Random, given: Variables = {}): string | undefined {
    const variables: Variables = { sources: this.sources, ...given };
    const suiting = (this.#lists[key] ?? []).filter((phrase) =>
      [...phrase.matchAll(VARIABLE)].every(([, name]) => variables[name] !== undefined),
    );
    if (suiting.length === 0) return undefined;
    return pick(random, suiting).replace(VARIABLE, (_, name: string) => variables[name] ?? "");
  }
}
