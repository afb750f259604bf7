import { RELATIVES } from "../../base/words/stop-words.js";
import { isAdverb, isFiniteVerb, pastOf, pluralOf } from "../../english/inflect.js";
import { analyseForm, type Form, NAME } from "./form.js";

const AFTER_FIRST_NAME = new RegExp(`^(.*?${NAME} )(.*)$`, "u");
const NOUN_OF_FIRST = new RegExp(`^the ([\\p{L} -]+?)((?: of [\\p{L} -]+)? of ${NAME}) (is|was) (${NAME})$`, "u");
const NOUN_OF_SECOND = new RegExp(
  `^(${NAME} (?:is|was)) (?:an?|the) ([\\p{L} -]+?)( (?:of|to|for|in|with|at|on) .*)$`,
  "u",
);
const NOUN_BEFORE_SECOND = new RegExp(`^(${NAME} .* the) ([\\p{L} -]+) (${NAME})$`, "u");

/** A clause in the past tense. Undefined if it has a second verb, or its verb cannot be found. */
export function inPast(marked: string): string | undefined {
  const [, opening, rest = ""] = AFTER_FIRST_NAME.exec(marked) ?? [];
  const words = rest.split(" ");
  const at = words.findIndex((word) => !isAdverb(word));
  if (at < 0 || !(isFiniteVerb(words[at]) || words[at] === "include")) return undefined;
  const past = pastOf(words[at]);
  return past !== words[at] && marked.split(" ").some((word) => RELATIVES.has(word))
    ? undefined
    : opening + words.with(at, past).join(" ");
}

/** The form for several second names: "the leaders of H are A and B", "H is in the pathways A and B". */
export function forSeveralSeconds(form: Form): Form | undefined {
  if (form.takesList) return form;
  const [, before, introducing, name] =
    (form.second === "apposition" && form.auxiliary && NOUN_BEFORE_SECOND.exec(form.marked)) || [];
  if (introducing) return analyseForm(`${before} ${pluralOf(introducing)} ${name}`);
  const [, noun, owner, verb, second] = (form.possessed && NOUN_OF_FIRST.exec(form.marked)) || [];
  return noun ? analyseForm(`the ${pluralOf(noun)}${owner} ${verb === "is" ? "are" : "were"} ${second}`) : undefined;
}

/** The form for several first names, or for a plural one: "A and B are members of T". */
export function forSeveralFirsts(form: Form): Form | undefined {
  if (!form.auxiliary || form.first === "a") return undefined;
  if (!form.needsSingular) return form;
  const [, subject, noun, rest] = NOUN_OF_SECOND.exec(form.marked) ?? [];
  // In "a gene associated with", the noun is not the last word.
  return noun && !noun.endsWith("ed") ? analyseForm(`${subject} ${pluralOf(noun)}${rest}`) : undefined;
}
