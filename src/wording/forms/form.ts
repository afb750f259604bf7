import { fold } from "../../base/text.js";
import { AUXILIARIES, NEGATIONS, PREPOSITIONS, RELATIVES, STOP_WORDS } from "../../base/words/stop-words.js";
import { endsInS, isAdverb, isFiniteVerb, isPast, pluralVerb } from "../../english/inflect.js";
import type { Determiner } from "../../english/noun-phrase.js";
import { isEventParticiple } from "../../english/relation-shape.js";

/** Stand-ins for the two names. Control characters never survive in a name or a label. */
export const HEAD = "\u0001";
export const TAIL = "\u0002";
/** Either of them, in a regular expression. */
export const NAME = `[${HEAD}${TAIL}]`;

export const TENSES = ["past", "present", "always"] as const;

/** Clauses with HEAD and TAIL in place of the names. */
export interface Forms {
  forms: string[];
  negated: string[];
}

/** Forms for the facts whose ends have one of these types or kinds. */
export interface TypedForms extends Forms {
  head?: string[];
  tail?: string[];
}

/** How a relation is worded. */
export interface Wordings extends Forms {
  /** The kinds of thing at its ends, where known. */
  head?: string;
  tail?: string;
  byType?: TypedForms[];
  /** Questions for the tail, with HEAD in them. */
  questions?: string[];
  /** The forms hold either way round. Unlike a pack's `symmetric`, this only affects the wording. */
  isMutual?: boolean;
  /** Present forms go into the past for the dead, unless they hold `always`. */
  tense?: (typeof TENSES)[number];
}

/** A clause with two slots: lead, first name, middle, second name, trail. */
export interface Form {
  marked: string;
  headFirst: boolean;
  lead: string;
  first: Determiner;
  second: Determiner;
  /** By the number of the first name: singular, plural. */
  middle: [string, string];
  /** By the number of the name that it agrees with. */
  trail: [string, string];
  trailFollowsSecond: boolean;
  /** The first name opens the clause as its subject, so further predicates can share it. */
  opensWithSubject: boolean;
  /** "capital" in "the capital of H is T", which "its" or "whose" can introduce. */
  possessed?: string;
  /** What narrows that noun, after the name: " in 1992" in "the capital of H in 1992 was T". */
  qualifier?: string;
  /** What follows "is", if it can stand without that: "a singer", "born in Basel". */
  complement?: "noun" | "participle";
  /** The word after the subject. */
  verb?: string;
  /** "given as" in "the price of H is given as T". */
  passive?: string;
  /** "was born" in "was born in", which a date can share with a place or a doer. */
  event?: string;
  /**
   * What follows the verb, if it is clear without it after a like form: "a mass of", "12 rooms", "owned by".
   * "5 g of fat" and "oak as its material" behave as counts do.
   */
  afterVerb?: "noun" | "count" | "participle";
  /** The verb that can stand for the predicate, as in "as does B". Singular and plural. */
  auxiliary?: [string, string];
  /** The second name can be a list without any other word changing. */
  takesList: boolean;
  /** A predicate after this one could be read as part of it. */
  closesSentence: boolean;
  /** "is a member of" and the like, which a plural subject does not fit. */
  needsSingular: boolean;
}

const wordsIn = (text: string) => text.trim().toLowerCase().split(" ").filter(Boolean);

/** What two forms share if they read the same but for articles and for which name comes first. */
export function skeleton(marked: string): string {
  return fold(marked.replaceAll(TAIL, HEAD)).replace(new RegExp(`\\b(an?|the) ${HEAD}`, "g"), HEAD);
}

/** "a kind of shrub", "the rank of general", "of type building". */
const TAKES_BARE_NOUN =
  /(\ba (kind|type|sort|form) of|(?<!the) (kinds|types|sorts|forms) of|the (rank|title|office|post|position|status) of|of type) $/;

function splitDeterminer(before: string, marked: string): [string, Determiner] {
  const article = /(?<=^| )(an?|the) $/i.exec(before);
  if (article) return [before.slice(0, article.index), article[1].toLowerCase() === "the" ? "the" : "a"];
  const nouns = wordsIn(/(?:^| )the ((?:[\p{L}-]+ ){1,2})$/iu.exec(before)?.[1] ?? "");
  const isApposition =
    nouns.length > 0 && !nouns.some((word) => STOP_WORDS.has(word) || PREPOSITIONS.has(word) || word.endsWith("ed"));
  if (isApposition) return [before, "apposition"];
  // A form about words cites its names.
  return [before, TAKES_BARE_NOUN.test(before) || /\b(words?|terms?|root)\b/.test(marked) ? "bare" : "own"];
}

/** The text with its opening verb in the plural, or undefined if it opens with no verb. */
function inPlural(predicate: string): string | undefined {
  const tokens = predicate.split(" ");
  const at = tokens.findIndex((token, position) => position > 0 && !isAdverb(token));
  if (tokens[0] !== "" || at < 0 || !isFiniteVerb(tokens[at])) return undefined;
  return ownedByPlural(tokens.with(at, pluralVerb(tokens[at])).join(" "));
}

function ownedByPlural(text: string): string {
  return text.replace(/\bits\b/g, "their").replace(/\bitself\b/g, "themselves");
}

const isClauseStart = (text: string) => text === "" || RELATIVES.has(wordsIn(text).at(-1) ?? "");

/** "was a member" may mean "no longer is", so of past forms only those of an event can lose their verb. */
function complementOf(predicate: string): Form["complement"] {
  const [verb, word = "", next] = wordsIn(predicate);
  if (verb === "is" && /^(an?|the)$/.test(word)) return "noun";
  const isParticiple = verb === "was" && isEventParticiple(word);
  return isParticiple && PREPOSITIONS.has(next) ? "participle" : undefined;
}

function afterVerbOf(middle: string, trail: string): Form["afterVerb"] {
  if (/^ ha[sd] $/.test(middle) && /^ (\p{Ll}+s$|as its |of )/u.test(trail)) return "count";
  if (/^ \S+ (an?|the) \S+ /.test(middle)) return "noun";
  return complementOf(middle) === "participle" || /^ (is|was) \S+ by $/.test(middle) ? "participle" : undefined;
}

function auxiliaryOf(predicate: string): Form["auxiliary"] {
  const [verb, next = ""] = wordsIn(predicate).filter((word) => !isAdverb(word));
  const isPerfect = /^ha[sd]$/.test(verb) && (next === "been" || isPast(next));
  if (/^(is|was|can|could|may)$/.test(verb) || isPerfect) return [verb, pluralVerb(verb)];
  return endsInS(verb) ? ["does", "do"] : isPast(verb) && verb !== "were" ? ["did", "did"] : undefined;
}

const OWNED_NOUN = /^the ((?:[\p{L}\d()/&'-]+ ){1,5})of $/u;
const OWNED_CELL = /^the ((?:"[^"]*" )?(?:figure|date|entry|entries) )for $/;
const UP_TO_VERB =
  /^((?: under "[^"]*")?(?: (?:in|on|for|at) .+?)??) (?:is|was|are|were|included?|(?:do|did) not include) /;

function possessionIn(before: string, middle: string): Pick<Form, "possessed" | "qualifier"> {
  const qualifier = UP_TO_VERB.exec(middle)?.[1];
  const noun = qualifier === undefined ? undefined : (OWNED_NOUN.exec(before) ?? OWNED_CELL.exec(before))?.[1];
  return { possessed: noun?.trim(), qualifier: noun && qualifier };
}

/** Reads the grammar off an English clause that holds HEAD and TAIL once each. */
export function analyseForm(marked: string): Form {
  const [before, between, trail] = marked.replace(TAIL, HEAD).split(HEAD);
  const [lead, first] = splitDeterminer(before, marked);
  const [middle, second] = splitDeterminer(between, marked);
  const pluralMiddle = isClauseStart(lead) ? inPlural(middle) : undefined;
  const pluralTrail = isClauseStart(middle) || AUXILIARIES.has(wordsIn(trail)[0]) ? inPlural(trail) : undefined;
  const trailFollowsSecond = pluralTrail !== undefined && isClauseStart(middle);
  const opensWithSubject = lead === "" && pluralMiddle !== undefined;
  const closesSentence =
    /[,;:]/.test(marked) || wordsIn(middle + trail).some((word) => RELATIVES.has(word) || NEGATIONS.has(word));
  const isSimple = opensWithSubject && !closesSentence;
  return {
    marked,
    headFirst: marked.indexOf(HEAD) < marked.indexOf(TAIL),
    lead,
    first,
    second,
    middle: [middle, pluralMiddle ?? middle],
    trail: [trail, trailFollowsSecond ? pluralTrail : pluralMiddle ? ownedByPlural(trail) : trail],
    trailFollowsSecond,
    opensWithSubject,
    ...possessionIn(before, middle),
    complement: isSimple ? complementOf(between) : undefined,
    verb: opensWithSubject ? wordsIn(middle)[0] : undefined,
    passive: / (?:is|was|are|were) (\S+ (?:as|with)) /.exec(middle)?.[1],
    event: isSimple && trail === "" ? /^( (?:was )?\S+) (?:in|on|at|by) $/.exec(middle)?.[1] : undefined,
    afterVerb: isSimple ? afterVerbOf(middle, trail) : undefined,
    auxiliary: isSimple ? auxiliaryOf(between) : undefined,
    takesList:
      (opensWithSubject
        ? /^$|^ (among|in its) /.test(trail)
        : trail === "" && / (include[sd]?|are|were) $/.test(middle)) &&
      middle.endsWith(" ") &&
      second !== "apposition" &&
      !/ an? .* (named|called) $/.test(middle) &&
      !wordsIn(middle).some((word) => NEGATIONS.has(word)) &&
      !wordsIn(middle).some((word) => /^(and|or|between)$/.test(word)),
    closesSentence,
    needsSingular:
      pluralMiddle !== undefined && /^ (\w+ ){0,2}(is|was|been|became|as|not) (an?|one|the) /.test(between),
  };
}

/** A clause in another language, of which only the places of the names are known. */
export function foreignForm(marked: string, canJoin: boolean): Form {
  const [lead, middle, trail] = marked.replace(TAIL, HEAD).split(HEAD);
  const opensWithSubject = canJoin && lead === "";
  return {
    marked,
    headFirst: marked.indexOf(HEAD) < marked.indexOf(TAIL),
    lead,
    first: "own",
    second: "own",
    middle: [middle, middle],
    trail: [trail, trail],
    trailFollowsSecond: false,
    opensWithSubject,
    takesList: opensWithSubject && trail === "",
    closesSentence: /\p{P}/u.test(marked),
    needsSingular: false,
  };
}
