// The ways in which the fixed words of a form may be written. Regular endings are tried blindly: a word that does not
// exist never occurs in a statement, so it does no harm.

const pairsOf = (text) => new Map(text.match(/\S+/g).map((pair) => pair.split(":")));

const PLURAL_VERBS = pairsOf("is:are was:were has:have does:do");
const PLURAL_NOUNS = pairsOf("child:children person:people alumnus:alumni");
const PAST_VERBS = pairsOf(`is:was are:were has:had have:had does:did do:did can:could bears:bore comes:came draws:drew
  falls:fell gets:got gives:gave goes:went holds:held knows:knew leads:led lies:lay makes:made runs:ran sings:sang sits:sat
  speaks:spoke stands:stood takes:took teaches:taught writes:wrote`);
const AUXILIARY = /^(is|are|was|were|has|have|had|does|do|did|can|could|may|should)$/;

const stemsOf = (verb) => [verb.replace(/s$/, ""), verb.replace(/es$/, ""), verb.replace(/ies$/, "y")];
const pluralVerbs = (verb) => (PLURAL_VERBS.has(verb) ? [PLURAL_VERBS.get(verb)] : stemsOf(verb));

function pastVerbs(verb) {
  if (PAST_VERBS.has(verb)) return [PAST_VERBS.get(verb)];
  return stemsOf(verb).flatMap((stem) => [`${stem.replace(/e$/, "")}ed`, stem.replace(/y$/, "ied")]);
}

function pluralNouns(noun) {
  return PLURAL_NOUNS.has(noun) ? [PLURAL_NOUNS.get(noun)] : [`${noun}s`, `${noun}es`, noun.replace(/y$/, "ies")];
}

/** Rewrites the verb with which the words begin, after any adverb. */
function withVerb(words, rewrite) {
  const [, lead, verb, rest] = /^( (?:\w+ly )?)([\w-]+)(.*)$/.exec(words) ?? [];
  return verb ? rewrite(verb).map((other) => lead + other + rest) : [];
}

/** The phrase with any one of its words in the plural: "place of birth" gives "places of birth", among others. */
export function pluralPhrases(phrase) {
  return [...phrase.matchAll(/[\w-]+/g)].flatMap(({ 0: word, index }) =>
    pluralNouns(word).map((plural) => phrase.slice(0, index) + plural + phrase.slice(index + word.length)),
  );
}

/** " is a member of " gives " are members of ", and " is one of the " gives " are among the ". */
function pluralComplements(words) {
  const [, verb, article, rest] = /^( (?:are|were)(?: not)? )(an? |the |one of )(.+)$/.exec(words) ?? [];
  if (!verb) return [];
  if (article === "one of ") return [`${verb}among ${rest}`];
  return pluralPhrases(rest).flatMap((plural) => [verb + plural, `${verb}the ${plural}`]);
}

/** The words that follow a name, in either number and with any possessive pronoun. */
export function agreements(words) {
  const plurals = withVerb(words, pluralVerbs);
  const variants = [words, ...plurals, ...plurals.flatMap(pluralComplements)];
  const owners = ["its", "their", "his", "her"];
  return [...new Set(variants.flatMap((variant) => owners.map((owner) => variant.replace(/\bits\b/g, owner))))];
}

/** " interacts with the drug " gives " interacts with the drugs ", which a list may follow. */
export function beforeLists(words) {
  const [, lead, noun] = /^(.* the (?:[\w-]+ )?)([\w-]+) $/.exec(words) ?? [];
  return noun ? pluralNouns(noun).map((plural) => `${lead}${plural} `) : [];
}

/** " people" gives " person", which follows "one". */
export function singularEndings(words) {
  const irregular = [...PLURAL_NOUNS].map(([singular, plural]) => words.replace(plural, singular));
  const regular = [words.replace(/s\b/, ""), words.replace(/es\b/, ""), words.replace(/ies\b/, "y")];
  return [...new Set([...irregular, ...regular])].filter((variant) => variant !== words);
}

export const inThePast = (words) => withVerb(words, pastVerbs);

export function withAlso(words) {
  const [, verb] = words.split(" ");
  return AUXILIARY.test(verb) ? [words.replace(verb, `${verb} also`), ` also${words}`] : [` also${words}`];
}
