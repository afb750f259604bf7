import { canBe, isUncountable } from "../../base/words/dictionary.js";
import { PREPOSITIONS } from "../../base/words/stop-words.js";
import { isPast, pluralOf, singularOf } from "../../english/inflect.js";
import { HEAD, NAME, TAIL } from "./form.js";

/** The slot of a form that holds a list's items. The other slot holds the list's owner. */
export type Slot = typeof HEAD | typeof TAIL;

const ITEM = `(?:(?:an?|the) )?(?<slot>${NAME})`;
const OWNER = ` (?:of|for|in|to|on|at|by|with) (?:an? |the (?:[a-z]+ )?)?${NAME}`;
const IS = "(?<verb>is|was|are|were)(?<not> not)?";
/** "the genre of H is T", "T is the genre of H". */
const SAYS_ALL = [
  new RegExp(`^the (?<noun>.+${OWNER}.*?) ${IS}(?: given as)? (?<item>${ITEM})$`),
  new RegExp(`^(?<item>${ITEM}) ${IS} the (?<noun>.+${OWNER})$`),
];
/** "the genres of H include T", "T is a genre of H". */
const SAYS_SOME = [
  new RegExp(`^the (?<noun>.+${OWNER}.*?) (?<verb>include|included) (?<item>${ITEM})$`),
  new RegExp(`^(?<item>${ITEM}) ${IS} (?:an?|one of the|among the) (?<noun>[^ ]+(?: [^ ]+)? of ${NAME})$`),
];
/** These say as much, but have no noun that could be worded the other way. */
const ALSO_ALL = new RegExp(
  `(?:consists? of|made up of|composed of|comprises?|only [a-z]+) ${ITEM}$|(?<other>${NAME}) as (?:its|the|(?!an? |one )[a-z -]+$)`,
);
const ALSO_SOME = /\b(?:includ(?:e|es|ed|ing)|among|one of|as an?|as one)\b|^one /;

/** A form that tells a list by its noun. */
interface ListForm {
  /** With its owner: "genre of H". */
  noun: string;
  /** With any article. */
  item: string;
  slot: string;
  verb: string;
  not?: string;
}

function parsed(form: string, shapes: readonly RegExp[]): ListForm | undefined {
  for (const shape of shapes) {
    const { noun, item, slot, verb, not } = shape.exec(form)?.groups ?? {};
    if (noun) return { noun, item, slot, verb, not };
  }
  return undefined;
}

/** The phrase with its head noun changed: "genes" in "genes associated with H". A quoted header stays as it is. */
function withHead(phrase: string, change: (noun: string) => string): string {
  const words: string[] = phrase.match(/"[^"]*"|\S+/g) ?? [];
  const last = words.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word)) - 1;
  const head = last > 0 && isPast(words[last]) && !canBe("noun", words[last]) ? last - 1 : last;
  return words.with(head, change(words[head])).join(" ");
}

const inPlural = (noun: string) => (singularOf(noun) !== noun || isUncountable(noun) ? noun : pluralOf(noun));
const isOfPast = ({ verb }: ListForm) => /^(was|were|included)$/.test(verb);
/** A plural verb shows that the noun is one already, as "headquarters" is. */
const pluralNoun = ({ noun, verb }: ListForm) => (/^(are|were|include)$/.test(verb) ? noun : withHead(noun, inPlural));

/** The slot of which a form says that nothing else belongs there: TAIL in "the genre of H is T". */
export function slotToldInFull(form: string): Slot | undefined {
  const also = ALSO_ALL.exec(form)?.groups;
  const slot = parsed(form, SAYS_ALL)?.slot ?? also?.slot ?? also?.other;
  return slot === HEAD || slot === TAIL ? slot : undefined;
}

/** Whether a form hints that its head has further tails. */
export function hintsAtMore(form: string): boolean {
  return ALSO_SOME.test(form.replace(/"[^"]*"/g, "")) || parsed(form, SAYS_SOME)?.slot === TAIL;
}

/** "the genres of H include T" for "the genre of H is T". */
export function asPart(form: string): string | undefined {
  const list = parsed(form, SAYS_ALL);
  if (!list) return undefined;
  const noun = pluralNoun(list);
  const isMass = noun === list.noun && list.verb === "is";
  const [affirmed, auxiliary] = isOfPast(list)
    ? ["included", "did"]
    : isMass
      ? ["includes", "does"]
      : ["include", "do"];
  return `the ${noun} ${list.not ? `${auxiliary} not include` : affirmed} ${list.item}`;
}

/** "the genre of H is T" or "the genres of H are T", for a form that has a noun for its tails. */
export function asWhole(form: string, isPlural: boolean): string | undefined {
  const list = parsed(form, [...SAYS_ALL, ...SAYS_SOME]);
  if (list?.slot !== TAIL || list.not) return undefined;
  const [singular, plural] = [withHead(list.noun, singularOf), pluralNoun(list)];
  // "the crew of H included T" has no noun for one of them.
  if (singular === plural || (list.verb === "included" && singular === list.noun)) return undefined;
  const [is, are] = isOfPast(list) ? ["was", "were"] : ["is", "are"];
  return `the ${isPlural ? `${plural} ${are}` : `${singular} ${is}`} ${list.item}`;
}

/** A last resort for a form that `asPart` cannot reword. */
export const amongOthers = (form: string) => `${form}, among others`;
