import type { Determiner, NounPhrase } from "../../english/noun-phrase.js";
import { isEnglish, type Language, listIn } from "../forms/language.js";
import type { Clause } from "../plan/clauses.js";

export const withoutVerb = (predicate: string) => predicate.replace(/^ \S+ /, "");

const verbOf = (predicate: string) => predicate.slice(0, predicate.indexOf(" ", 1));

/** A list of names, with marks that show where each ends. */
export function joinedNames(names: readonly NounPhrase[], determiner: Determiner, language: Language): string {
  if (names.length === 1) return names[0].text[determiner];
  const isQuoted = (text: string) => text.startsWith('"');
  const areTitles = determiner === "apposition" && names.some(({ text }) => isQuoted(text.apposition));
  // "a musician" is out of place beside "songwriter".
  const isMixed = names.some(({ text, name }) => text[determiner] === name);
  const texts = names.map(({ text, name }, at) => {
    if (isMixed && determiner === "own" && text.own === text.a) return name;
    if (areTitles && !name.includes('"')) return `"${name}"`;
    // "a singer, actor and poet" needs its article once.
    return at > 0 && determiner === "a" ? name : text[determiner];
  });
  const unclear = names.filter(({ listable }, at) => !listable && !isQuoted(texts[at]));
  // Semicolons keep "Abilene, Texas" in one piece, and a last comma "Trinidad and Tobago".
  if (names.length > 2 && unclear.some(({ hasComma }) => hasComma))
    return `${texts.slice(0, -1).join("; ")}; and ${texts.at(-1)}`;
  // "Newark, Liberty and Denver" would be three.
  if (unclear[0] === names[0] && names[0].hasComma) return `${texts[0]}, as well as ${texts[1]}`;
  return unclear.some(({ name }) => / (and|or|&) /i.test(name))
    ? `${texts.slice(0, -1).join(", ")}, and ${texts.at(-1)}`
    : listIn(language, texts);
}

/** Each item opens with a blank. */
function joinedPhrases(items: readonly string[], { and, comma, space, code }: Language): string {
  if (items.length === 1) return items[0];
  const needsComma = isEnglish({ code }) && items.some((item) => /, | and /.test(item));
  return items.slice(0, -1).join(comma) + (needsComma ? comma : "") + space + and + items[items.length - 1];
}

/** Whether a predicate can do without the verb that it shares with the one before it. */
function canShareVerb({ form: earlier }: Clause, { form: later }: Clause): boolean {
  // A birth is never told as a sequel.
  if (later.event === " was born") return false;
  // "was found in Peru and found by Lee" stutters.
  if (later.event !== undefined && later.event === earlier.event) return false;
  // In "has an area of A and a budget of B in 2030", the year would hold for both.
  if (/^ (in|on|for|under) /.test(later.trail[0]) !== /^ (in|on|for|under) /.test(earlier.trail[0])) return false;
  // "is a singer and a member of Abba".
  const opening = earlier.complement === "noun" ? "noun" : earlier.afterVerb;
  // "has 12 rooms and a link to B", but never "has a link to B and 12 rooms".
  if (opening === "count") return later.afterVerb === "count" || later.afterVerb === "noun";
  return later.afterVerb !== undefined && later.afterVerb === opening && later.marked !== earlier.marked;
}

/** Predicates of one subject. Like ones share their verb: "has a mass of 8 kg and a length of 2 m". */
export function joinedPredicates(texts: readonly string[], clauses: readonly Clause[], language: Language): string {
  if (texts.length === 1) return texts[0];
  const runs: string[][] = [];
  for (const [at, text] of texts.entries()) {
    const event = at > 0 && clauses[at].isSameEvent && clauses[at].form.event;
    if (event) {
      // In either number, the verb has as many words.
      const adverbial = text.split(" ").slice(event.split(" ").length).join(" ");
      runs[runs.length - 1].push(`${runs[runs.length - 1].pop()} ${adverbial}`);
      continue;
    }
    const sharesVerb =
      at > 0 &&
      canShareVerb(clauses[at - 1], clauses[at]) &&
      verbOf(text) === verbOf(texts[at - 1]) &&
      !text.includes(" also ");
    if (sharesVerb) runs[runs.length - 1].push(` ${withoutVerb(text)}`);
    else runs.push([text]);
  }
  return joinedPhrases(
    runs.map((run) => joinedPhrases(run, language)),
    language,
  );
}
