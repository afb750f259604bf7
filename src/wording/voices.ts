/** One way of writing, kept up through a statement. All numbers are chances, unless their comment says otherwise. */
export interface Voice {
  /** Each form of a relation weighs this much against the one before it. */
  rarerForms: number;
  /** The weight of those in other words than the first. People differ in the words that come to them first. */
  alternateForms: number;
  /** "Rome is the capital of Italy" may open a text about Italy. */
  invertedForms: number;
  /** The weight of forms like "the capital of H is T". */
  nounForms: number;
  /** A count. */
  mostPredicates: number;
  sharedSubjects: number;
  /** "Euler, who was born in Basel, spoke German." */
  asides: number;
  /** "… in Basel, which lies on the Rhine." */
  relatives: number;
  /** "Euler, a mathematician," and "Born in Basel," in place of such clauses. */
  appositives: number;
  /** Two clauses joined by "and". */
  longSentences: number;
  pronouns: number;
  /** "Euler's birthplace". */
  possessives: number;
  /** "May 3, 2001" for "3 May 2001". */
  otherFormats: number;
  /** "0.5 g" for "500 mg". */
  otherUnits: number;
  /** "Their city is Austin", of a person in a table, who has no short name, if their gender cannot be told. */
  singularThey?: boolean;
}

const ENCYCLOPEDIC: Voice = {
  rarerForms: 0.6,
  alternateForms: 0.01,
  invertedForms: 0.2,
  nounForms: 0.15,
  mostPredicates: 3,
  sharedSubjects: 1,
  asides: 0.7,
  relatives: 0.95,
  appositives: 0.9,
  longSentences: 0.2,
  pronouns: 0.95,
  possessives: 0.7,
  otherFormats: 0,
  otherUnits: 0,
};

const TERSE: Voice = {
  rarerForms: 0.6,
  alternateForms: 60,
  invertedForms: 0.2,
  nounForms: 2,
  mostPredicates: 3,
  sharedSubjects: 0.9,
  asides: 0.2,
  relatives: 0.9,
  appositives: 1,
  longSentences: 0.2,
  pronouns: 1,
  possessives: 1,
  otherFormats: 1,
  otherUnits: 0.35,
};

const CONVERSATIONAL: Voice = {
  rarerForms: 0.9,
  alternateForms: 0.01,
  invertedForms: 0.5,
  nounForms: 0.3,
  mostPredicates: 3,
  sharedSubjects: 1,
  asides: 0.2,
  relatives: 0.9,
  appositives: 0.1,
  longSentences: 0.7,
  pronouns: 0.95,
  possessives: 1,
  otherFormats: 0,
  otherUnits: 0,
};

const FORMAL: Voice = {
  rarerForms: 1,
  alternateForms: 60,
  invertedForms: 0.6,
  nounForms: 1.5,
  mostPredicates: 3,
  sharedSubjects: 1,
  asides: 0.6,
  relatives: 0.9,
  appositives: 0.3,
  longSentences: 0.5,
  pronouns: 0.8,
  possessives: 0.1,
  otherFormats: 1,
  otherUnits: 0.35,
};

/** Wordings come from these two in turn, so that the statements of every pair, whatever its label, differ as two people's do. */
export const SCHOOLS: readonly (readonly Voice[])[] = [
  [ENCYCLOPEDIC, CONVERSATIONAL],
  [TERSE, FORMAL],
];

/** A chat model keeps to its topic, to usual words and to the source's units. */
export const ASSISTANTS: readonly Voice[] = [ENCYCLOPEDIC, CONVERSATIONAL].map((voice) => ({
  ...voice,
  alternateForms: 0.3,
  invertedForms: 0,
  asides: 0,
  singularThey: true,
  pronouns: 1,
}));

/** A retrieved passage may write names and dates in its own way, but converts no unit. */
export const PASSAGES: readonly Voice[] = SCHOOLS.flat().map((voice) => ({
  ...voice,
  otherUnits: 0,
  singularThey: true,
}));

/** Leaves nothing to chance, and goes with `FIRST_CHOICE`. */
export const PLAIN: Voice = {
  rarerForms: 1,
  alternateForms: 1,
  invertedForms: 1,
  nounForms: 1,
  mostPredicates: 3,
  sharedSubjects: 1,
  asides: 0,
  relatives: 1,
  appositives: 0,
  longSentences: 1,
  pronouns: 1,
  possessives: 0,
  otherFormats: 0,
  otherUnits: 0,
};

/** In place of a generator: only what is certain happens, and a weighted pick takes the first. */
export const FIRST_CHOICE = () => 1 - 1e-9;
