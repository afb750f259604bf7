import { WORDS } from "./word-lists.js";

export const PREPOSITIONS = WORDS.prepositions;
export const AUXILIARIES = WORDS.auxiliaries;
export const DETERMINERS = WORDS.determiners;
export const RELATIVES = WORDS.relatives;
export const NEGATIONS = WORDS.negations;

/** English words that carry grammar rather than content. Negations are not among them: they change a fact. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  [...PREPOSITIONS, ...AUXILIARIES, ...DETERMINERS, ...RELATIVES, ...WORDS.otherStopWords].filter(
    (word) => !NEGATIONS.has(word),
  ),
);
