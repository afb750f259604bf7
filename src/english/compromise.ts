import { createRequire } from "node:module";
import { WordTable } from "../base/words/word-table.js";

type Tags = Record<string, string | string[]>;

/** The parts of compromise that tag a word, and inflect one whose class is known. Its own types leave these out. */
interface Compromise {
  model: { one: { lexicon: Tags }; two: { switches: Tags } };
  methods: {
    two: {
      transform: {
        verb: { conjugate(base: string, model: unknown): { PastTense: string } };
        noun: { toPlural(noun: string, model: unknown): string };
      };
    };
  };
}

let loaded: Compromise | undefined;

/** Takes a third of a second to load, so only a word that the tables below lack calls for it. */
function compromise() {
  loaded ??= createRequire(import.meta.url)("compromise/two").world() as Compromise;
  return { model: loaded.model, ...loaded.methods.two.transform };
}

/** A word's tags, such as "City" or "Person|Date", for those of one sense and those of several. */
export const PLAIN_TAGS = new WordTable<string>("plain-tags");
export const AMBIGUOUS_TAGS = new WordTable<string>("ambiguous-tags");
const PASTS = new WordTable<string>("pasts");
const PLURALS = new WordTable<string>("plurals");

function conjugate(base: string): string {
  const { verb, model } = compromise();
  return verb.conjugate(base, model).PastTense;
}

function pluralise(word: string): string {
  const { noun, model } = compromise();
  return noun.toPlural(word, model);
}

export const pastOfBase = (base: string): string => PASTS.get(base) ?? conjugate(base);

export const pluralOfNoun = (noun: string): string => PLURALS.get(noun) ?? pluralise(noun);

/** Saves all tags, and the inflections of the given words. */
export function saveCompromise(verbs: readonly string[], nouns: readonly string[]): void {
  const { one, two } = compromise().model;
  PLAIN_TAGS.save(Object.keys(one.lexicon), (word) => String(one.lexicon[word]));
  AMBIGUOUS_TAGS.save(Object.keys(two.switches), (word) => String(two.switches[word]));
  PASTS.save(verbs, conjugate);
  PLURALS.save(nouns, pluralise);
}
