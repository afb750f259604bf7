// Turns the forms of YAML packs into the patterns that the parser looks for.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "../../helpers.js";
import { agreements, beforeLists, inThePast, pluralPhrases, singularEndings, withAlso } from "./variants.js";

const labelKey = (label) =>
  label
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");
const withoutArticle = (text) => text.replace(/(^| )(the|an?) $/, "$1");

/** Each way to write the words, with the features that it shows. */
function wordingsOf(words) {
  const present = agreements(words);
  const past = inThePast(words)
    .flatMap(agreements)
    .filter((variant) => !present.includes(variant));
  return [
    ...present.map((words) => ({ words, features: [] })),
    ...past.map((words) => ({ words, features: ["past"] })),
  ];
}

const withPluralNoun = ({ words, features }) => [
  { words, features },
  ...beforeLists(words).map((words) => ({ words, features: [...features, "plural noun"] })),
];

/** "on" becomes "in" before a year or a month. */
function beforeDates({ words, features }) {
  const beforeYear = { words: words.replace(/ on $/, " in "), features: [...features, "in a year"] };
  return beforeYear.words === words ? [{ words, features }] : [{ words, features }, beforeYear];
}

function withoutVerb({ words, features }, after) {
  // "has 12 rooms and 3 floors".
  if (/^ (has|have|had) $/.test(words) && /^ ([a-z]+s$|as its |of )/.test(after))
    return [{ words: " ", verb: words.trimEnd(), features: [...features, "shared verb"] }];
  const [, verb, rest] = /^( \S+)( (?:an?|the) \S+ .*|(?<= (?:is|are|was|were)) \S+(?:ed|n|t) \w+ )$/.exec(words) ?? [];
  return verb ? [{ words: rest, verb, features: [...features, "shared verb"] }] : [];
}

/** A form is `before`, a name, one of `middles`, a name and one of `afters`. */
function compile(form, meaning) {
  const [opening, firstSlot, between, , after] = form.split(/\{\{\s*(head|tail)\s*\}\}/);
  const [before, middle] = [opening, between].map(withoutArticle);
  const middles = wordingsOf(middle).flatMap(({ words, features }) => [
    { words, features },
    ...withAlso(words).map((words) => ({ words, features: [...features, "also"] })),
  ]);
  const role = /^the (.+) of $/.exec(before)?.[1];
  const complement = before === "" ? /^ (?:is|was)( .*)$/.exec(middle)?.[1] : undefined;
  const complements = complement ? beforeDates({ words: complement, features: [] }).flatMap(withPluralNoun) : [];
  return {
    ...meaning,
    isHeadFirst: firstSlot === "head",
    takesIndefinite: / an? $/.test(between),
    befores: [before, ...(role ? pluralPhrases(role).map((plural) => `the ${plural} of `) : [])],
    middles: middles.flatMap(beforeDates).flatMap(withPluralNoun),
    afters: wordingsOf(after),
    aftersOfOne: singularEndings(after).map((words) => ({ words, features: [] })),
    // The R of "the R of H", which a possessive can take.
    roles: role ? [role, ...pluralPhrases(role)] : [],
    // What is left without "is": " a member of ", " born in ".
    complements,
    frontings: complements.map(({ words, features }) => ({ words: words.trimStart(), features })),
    // What is left without the verb, if that opens with an article or a participle: " an effect on ", " owned by ".
    withoutVerb:
      before === ""
        ? middles
            .flatMap(beforeDates)
            .flatMap(withPluralNoun)
            .flatMap((middle) => withoutVerb(middle, after))
        : [],
    // " was born" and " in " of " was born in ", where a place and a date can share the verb.
    events: (before === "" ? middles.flatMap(beforeDates) : []).flatMap(({ words, features }) => {
      const [, event, preposition] = /^( (?:was |were )?\S+)( (?:in|on|at|by) )$/.exec(words) ?? [];
      return event ? [{ words: preposition, event, features: [...features, "same event"] }] : [];
    }),
    isNoun: /^ (?:is|was) (an?|the|one of) /.test(between),
  };
}

/** A part of a list is told with "include" in place of "the R of H is T". */
function withPartial(form) {
  const nounFirst = form.replace(/^(\{\{\w+\}\}) ((?:is|was)(?: not)?) (the .+)$/, "$3 $2 $1");
  const [, noun, owner, verb, not, item] =
    /^the (.+?)( (?:of|in|for|to) \{\{\w+\}\}) (is|was)( not)? (\{\{\w+\}\})$/.exec(nounFirst) ?? [];
  if (!noun) return [form];
  const include = verb === "is" ? (not ? "do not include" : "include") : not ? "did not include" : "included";
  return [form, ...pluralPhrases(noun).map((nouns) => `the ${nouns}${owner} ${include} ${item}`)];
}

function formsOf(entry, relation) {
  const meaning = { relation, leadsToPlace: entry.tail === "place" };
  return [entry, ...(entry.byType ?? [])].flatMap((block) => {
    const features = block === entry ? [] : ["by type"];
    const fresh = (key) =>
      (block[key] ?? []).filter((form) => block === entry || !entry[key]?.includes(form)).flatMap(withPartial);
    return [
      ...fresh("forms").map((form) => compile(form, { ...meaning, negated: false, features })),
      ...fresh("negated").map((form) =>
        compile(form, { ...meaning, negated: true, features: [...features, "negated"] }),
      ),
    ];
  });
}

const bundledPack = (name) => readFileSync(join(ROOT, "templates", `${name}.yaml`), "utf8");

const entriesOf = (packTexts) =>
  packTexts.flatMap((text) => Object.entries(parse(text).relations).map(([name, entry]) => ({ name, ...entry })));

const entryFor = (label, entries) =>
  entries.find(({ name, aliases = [] }) => [name, ...aliases].map(labelKey).includes(labelKey(label)));

const lexiconEntries = () =>
  readdirSync(join(ROOT, "lexicon"))
    .flatMap((file) => Object.entries(parse(readFileSync(join(ROOT, "lexicon", file), "utf8"))))
    .map(([name, entry]) => ({ ...entry, name }));

/**
 * The forms of the given relation labels, from YAML packs of which the earlier prevails, or else from the lexicon.
 * Labels that a pack lists as aliases of one entry are one relation.
 */
export function grammarOf(packTexts, labels) {
  const packed = entriesOf(packTexts);
  const entries = [...labels].every((label) => entryFor(label, packed)) ? packed : [...packed, ...lexiconEntries()];
  const entryOf = new Map(
    [...labels].map((label) => {
      const entry = entryFor(label, entries);
      if (!entry) throw new Error(`Neither a pack nor the lexicon describes "${label}".`);
      return [label, entry];
    }),
  );
  const labelOf = new Map([...entryOf].map(([label, entry]) => [entry, label]));
  const forms = [...labelOf].flatMap(([entry, label]) => formsOf(entry, label));
  const factKey = ({ head, relation, tail, negated }) => {
    const { name, symmetric } = entryOf.get(relation);
    const [first, second] = symmetric && tail < head ? [tail, head] : [head, tail];
    return `${negated ? "not " : ""}${first} | ${name} | ${second}`;
  };
  return { forms, factKey, graphKey: (facts) => facts.map(factKey).sort().join("\n") };
}

/** The grammar of a built benchmark: its relation labels, worded by the given packs. */
export function grammarOfBenchmark({ groups, manifest }, packTexts = undefined) {
  const labels = groups.flatMap(({ original, perturbed }) => [...original, ...perturbed].map((fact) => fact.relation));
  return grammarOf(packTexts ?? manifest.domains[0].packs.map(({ name }) => bundledPack(name)), new Set(labels));
}
