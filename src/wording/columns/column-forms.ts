import { isKnownWord, tagsOf } from "../../base/words/dictionary.js";
import { isCountNoun } from "../../english/count-nouns.js";
import { deedOf } from "../../english/deeds.js";
import { baseOfPast, endsInS, isPast, singularOf } from "../../english/inflect.js";
import type { ColumnProfile, RelationProfile } from "../../graph/meaning/relation-profile.js";
import { type Forms, TAIL, type Wordings } from "../forms/form.js";
import { fallbackForms } from "../labels/fallback-forms.js";
import { eventForms } from "../labels/figure-forms.js";
import { headOf } from "../labels/label-nouns.js";
import {
  amountFrames,
  assertingFrames,
  contentFrames,
  countFrames,
  listFrames,
  markingFrames,
  nameFrames,
  quotingFrames,
  type Time,
} from "./frames.js";
import { asNoun, isPredicate, verbOfFlag } from "./header-grammar.js";
import { lentForms } from "./lent-forms.js";

/** Later years may be forecasts or deadlines. It is fixed, since the output must not depend on the clock. */
const LAST_PAST_YEAR = 2025;

function timeOf({ period }: ColumnProfile): Time {
  const years = period?.match(/(?<!\d)\d{4}(?!\d)/g) ?? [];
  return {
    period: period ? ` ${period}` : "",
    isPast: years.length > 0 && years.every((year) => Number(year) <= LAST_PAST_YEAR),
  };
}

/** Forms for a yes/no column. Its tail is its words, or those after their verb: "radioactive" for "is radioactive". */
export function flagForms(words: string, tail: string, time: Time = { period: "", isPast: false }): Wordings {
  const at = words.toLowerCase().lastIndexOf(tail.toLowerCase());
  const header = at < 0 ? TAIL : words.slice(0, at) + TAIL + words.slice(at + tail.length);
  const verb = time.period === "" ? verbOfFlag(words.replace(/\?$/, "")) : undefined;
  const before = words.includes(" ") ? `${verb} ` : "";
  if (!verb || header.replace(/\?$/, "") !== before + TAIL) return markingFrames(header, time);
  return assertingFrames(verb, verb !== "is" && verb !== "was" && isCountNoun(headOf(tail.split(" "))));
}

/** The header as a noun, in the frames that suit what the column holds. Undefined if it is no noun, or none does. */
function nounForms({ words, holds, unit, isList }: ColumnProfile, time: Time): Wordings | undefined {
  const noun = asNoun(words);
  if (!noun) return undefined;
  const { sort, isPlural, isCounted } = noun;
  if (holds === "entity" || holds === "category") {
    if (isPlural || (isList && isCounted)) return listFrames(words, isPlural, time);
    return isList ? undefined : nameFrames(words, time);
  }
  if (!isList && isPlural && unit.toLowerCase() === words.toLowerCase()) return contentFrames(words, time, true);
  if (isList || (sort === "thing" && !isPlural)) return undefined;
  // A plural that no dictionary has, such as "cholesterols", is not one that people say.
  const stuff = words.replace(/\S+$/, (last) => (isKnownWord(last) ? last : singularOf(last)));
  if (sort === "stuff") return /^[mµk]?g$/.test(unit) ? contentFrames(stuff, time) : undefined;
  const counted = /^number of (.+)/.exec(words)?.[1];
  if (counted && unit === "" && asNoun(counted)?.isPlural) return countFrames(counted, time);
  // Before a bare number, a plural may be a count, a share or a score: 25 under "vitamins" is a percentage.
  if (isPlural && unit === "") return undefined;
  // Nothing "has a year of 1998" or "has a highest price".
  const isNamed = sort === "identifier" && !(holds === "date" && words.includes(" "));
  const isSuperlative = words.split(" ").some((word) => tagsOf(word)[0] === "JJS");
  if (isNamed || isSuperlative) return isPlural ? undefined : nameFrames(words, time);
  return amountFrames(words, isPlural, time);
}

/** The header as a verb: "is cleared by CYP3A4", "was founded in 1928". */
function verbForms(column: ColumnProfile, profile: RelationProfile, isOver: boolean): Wordings | undefined {
  const { words, holds, period, isGiven } = column;
  if (period || holds === "quantity") return undefined;
  if (holds !== "date") return isPredicate(words, isGiven) ? fallbackForms(words, profile) : undefined;
  const past = words.replace(/ (at|on|in|date|year)$/, "");
  const deed = isOver && isPast(past) ? deedOf(baseOfPast(past)) : undefined;
  if (!deed) return undefined;
  const event = eventForms(deed.verb, deed.kind !== "undergone");
  // "released year" is a "release year", where the verb is a noun too.
  const hasNoun = / (date|year)$/.test(words) && tagsOf(deed.verb).includes("NN");
  return hasNoun ? withLent(event, nameFrames(words.replace(past, deed.verb), timeOf(column))) : event;
}

function quotingForms({ header, words, isGiven, holds, isList }: ColumnProfile, time: Time): Wordings {
  const noun = isList ? "entries" : holds === "quantity" ? "figure" : holds === "date" ? "date" : "entry";
  return quotingFrames(isGiven ? words : header, noun, time);
}

function withLent<Own extends Forms>(lent: Forms, own: Own): Own {
  const united = (key: keyof Forms) => [...new Set([...lent[key], ...own[key]])];
  return { ...own, forms: united("forms"), negated: united("negated") };
}

/** Words a table's column by its header alone, so that no form says more than the table does. */
export function columnForms(column: ColumnProfile, profile: RelationProfile): Wordings {
  const { words, holds, period, isList, latestYear } = column;
  const time = timeOf(column);
  if (holds === "flag") return { ...flagForms(words, profile.exampleTail ?? "", time), tense: "always" };
  const isOver = latestYear === undefined ? words.split(" ").some(isPast) : latestYear <= LAST_PAST_YEAR;
  const asVerb = verbForms(column, profile, isOver);
  const own = asVerb ?? nounForms(column, time) ?? quotingForms(column, time);
  // The lexicon may tell a part of a list as the whole, or read a plural as a verb. It has no place for a period.
  const mayMislead = !asVerb && (isList || (/^(entity|category)$/.test(holds) && endsInS(words)));
  const lent = period || mayMislead ? { forms: [], negated: [] } : lentForms(column, isOver);
  return {
    ...withLent(lent, own),
    byType: own.byType?.map((typed) => withLent(lent, typed)),
    head: undefined,
    tail: holds === "date" ? "date" : holds === "quantity" ? "number" : undefined,
    tense: "always",
  };
}
