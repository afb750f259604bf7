import type { GroupRow } from "../../dataset/rows.js";
import type { NounPhrase } from "../../english/noun-phrase.js";
import type { Portrait } from "./portraits.js";

/** The harmless differences between two statements, from the least to the furthest-reaching. */
const VARIATIONS = ["wording", "name", "format", "unit"] as const;
export type Variation = (typeof VARIATIONS)[number];

const PRONOUN = /\b(its?|he|his|she|her)\b/i;

interface Spelling {
  owner: Portrait;
  text: string;
  lowerCase: string;
  variation: Variation;
}

/** Finds how the statements of a group spell its entities. */
export class Spellings {
  readonly #all: Spelling[];
  readonly #found = new Map<string, { used: Spelling[]; hasPronoun: boolean }>();

  constructor(
    private readonly portraits: readonly Portrait[],
    statements: readonly string[],
  ) {
    const spellings = portraits.flatMap((owner) => {
      const as = (variation: Variation, text: string) => ({ owner, text, lowerCase: text.toLowerCase(), variation });
      const each = (variation: Variation, phrases: (NounPhrase | undefined)[]) =>
        phrases.flatMap((phrase) => (phrase ? as(variation, phrase.name) : []));
      const varies = owner.kind === "value" && !owner.hasEverydayNames ? "format" : "name";
      return [
        ...each(varies, [owner.phrase]),
        ...each("name", [...owner.aliases, owner.short]),
        ...each(varies, owner.formats),
        ...each("unit", owner.units),
        ...(owner.common ? [as("name", owner.common.text.own)] : []),
      ];
    });
    // "Gabor" is not used where it is only a part of "Dennis Gabor".
    this.#all = spellings.sort((a, b) => b.text.length - a.text.length);
    for (const statement of statements) this.#found.set(statement, this.#search(statement));
  }

  /** Every spelling besides the full name that a statement uses, and the synonyms that one could have used. */
  get aliases(): NonNullable<GroupRow["aliases"]> {
    const used = [...this.#found.values()].flatMap((found) => found.used);
    return this.portraits.flatMap((owner) => {
      const given = [owner.phrase, ...owner.aliases].map(({ name }) => name);
      const texts = new Set([...given, ...used.filter((spelling) => spelling.owner === owner).map(({ text }) => text)]);
      texts.delete(owner.fullName);
      return texts.size > 0 ? { name: owner.fullName, aliases: [...texts] } : [];
    });
  }

  /** An edit is no variation. But an edited value that is written in an unusual way counts, as it would had it stayed. */
  variationBetween(first: string, second: string): Variation {
    const [one, other] = [first, second].map((text) => this.#found.get(text) ?? this.#search(text));
    const onlyIn = (own: Spelling[], rest: Spelling[]) =>
      own.filter(
        (spelling) =>
          !rest.includes(spelling) &&
          (rest.some(({ owner }) => owner === spelling.owner) ||
            (spelling.owner.kind === "value" && spelling.text !== spelling.owner.phrase.name)),
      );
    const differing = [...onlyIn(one.used, other.used), ...onlyIn(other.used, one.used)];
    const furthest = VARIATIONS.findLast((kind) => differing.some(({ variation }) => variation === kind));
    return furthest ?? (one.hasPronoun === other.hasPronoun ? "wording" : "name");
  }

  #search(statement: string) {
    let rest = statement.toLowerCase();
    const used = this.#all.filter(({ owner, text, lowerCase }) => {
      if (!rest.includes(lowerCase)) return false;
      // "US" is not in "Russia", nor "5 mg" in "2.5 mg".
      const isShort = owner.kind === "value" || /^[A-Z]{2,4}$/.test(text);
      const [first, ...pieces] = rest.split(lowerCase);
      const isWhole = (before: string, after: string) =>
        !isShort || !(/([a-z\d]|\d[.,])$/.test(before.slice(-2)) || /^([a-z\d]|[.,]\d)/.test(after));
      const before = rest;
      rest = pieces.reduce((done, piece) => done + (isWhole(done, piece) ? "\0" : lowerCase) + piece, first);
      return rest !== before;
    });
    return { used, hasPronoun: PRONOUN.test(rest) };
  }
}
