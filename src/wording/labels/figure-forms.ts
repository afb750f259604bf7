import { tagsOf } from "../../base/words/dictionary.js";
import { PREPOSITIONS } from "../../base/words/stop-words.js";
import { WORDS } from "../../base/words/word-lists.js";
import { deedOfAct } from "../../english/deeds.js";
import { indefiniteArticle, isPast, participleOf, pastOf, pluralOf, singularOf } from "../../english/inflect.js";
import { readsAsNumber } from "../../english/relation-shape.js";
import { splitUnit } from "../../english/units.js";
import { readsAsDate } from "../../english/usual-name.js";
import { HEAD as H, TAIL as T, type Wordings } from "../forms/form.js";
import { combined, headOf, nounClasses } from "./label-nouns.js";

/** "H was renovated on T", "H arrived on T". */
export function eventForms(verb: string, isPassive: boolean): Wordings {
  const done = isPassive ? participleOf(verb) : pastOf(verb);
  return {
    forms: [isPassive ? `${H} was ${done} on ${T}` : `${H} ${done} on ${T}`],
    negated: [isPassive ? `${H} was not ${done} on ${T}` : `${H} did not ${verb} on ${T}`],
    tail: "date",
  };
}

/** A date or a number does not open a sentence well, so this is the only form that it shares with other nouns. */
function valueForms(noun: string, tail: string, value = T): Wordings {
  return { forms: [`the ${noun} of ${H} is ${value}`], negated: [`the ${noun} of ${H} is not ${value}`], tail };
}

function havingForms(what: string): Wordings {
  return { forms: [`${H} has ${what}`], negated: [`${H} does not have ${what}`], tail: "number" };
}

function isMeasure(words: string[]): boolean {
  const head = headOf(words);
  if (WORDS.identifiers.has(head.toLowerCase()) || singularOf(head) !== head) return false;
  return nounClasses(head).some((name) => /quantity|attribute|possession|relation|phenomenon|time/.test(name));
}

function measureForms(words: string[], value: string): Wordings {
  const noun = words.join(" ");
  const plain = valueForms(noun, "number", value);
  // Nothing "has a lowest pressure".
  if (words.some((word) => PREPOSITIONS.has(word) || tagsOf(word)[0] === "JJS")) return plain;
  const isPlural = tagsOf(headOf(words))[0] === "NNS";
  return isPlural
    ? havingForms(`${noun} of ${value}`)
    : combined(havingForms(`${indefiniteArticle(noun)} ${noun} of ${value}`), plain);
}

/** Nothing "has a fat of 5 g". */
function contentForms(stuff: string): Wordings {
  const forms = [`${H} contains ${T} of ${stuff}`, `${H} has ${T} of ${stuff}`];
  return combined(
    { forms, negated: [`${H} does not contain ${T} of ${stuff}`] },
    valueForms(`${stuff} content`, "number"),
  );
}

/** "beds" for "number of beds", "num beds", "bed count" and, before a number, "beds". */
function countedThings(words: string[], isNumber: boolean): string | undefined {
  const text = words.join(" ");
  const things = /^(?:(?:number|count|no|nr|num) of|num|nb|n) (.+)/.exec(text)?.[1];
  if (things) return things.split(" ").some((word) => singularOf(word) !== word) ? things : undefined;
  if (words.length > 1 && words.at(-1) === "count" && isNumber) return pluralOf(words.slice(0, -1).join(" "));
  const head = isPast(words[1] ?? "") ? words[0] : headOf(words);
  return isNumber && singularOf(head) !== head && !WORDS.identifiers.has(singularOf(head)) ? text : undefined;
}

function quantityForms(words: string[], exampleTail: string | undefined): Wordings | undefined {
  const isNumber = readsAsNumber(exampleTail ?? "");
  const isStuff = nounClasses(headOf(words)).some((name) => /substance|food/.test(name));
  if (isStuff && /^[\d.,]+ ?[mµk]?g$/.test(exampleTail ?? "")) return contentForms(words.join(" "));
  // A value such as "4 h" brings its own unit, and a name is no quantity.
  const isBare = exampleTail === undefined || (isNumber && !/\p{L}|%/u.test(exampleTail));
  const split = isBare ? splitUnit(words) : undefined;
  const isCount = /^(number|count|no|nr|num|nb|n|total)$/.test(words[0]) && !split?.isExplicit;
  if (split && !isCount && (split.isExplicit || (isNumber && isMeasure(split.measured))))
    return measureForms(split.measured, `${T} ${split.unit}`);
  const things = isBare ? countedThings(words, isNumber) : undefined;
  if (things) {
    const total = /^total (.+)/.exec(things)?.[1];
    if (total) return combined(havingForms(`${T} ${total} in total`), havingForms(`a total of ${T} ${total}`));
    const hasTrail = things.split(" ").some((word, at) => PREPOSITIONS.has(word) || (at > 0 && isPast(word)));
    const having = havingForms(`${T} ${things}`);
    return hasTrail ? having : combined(having, valueForms(`number of ${things}`, "number"));
  }
  // Whatever it is called, what has a unit or a fraction is measured.
  const isMeasured = /\d(\.\d| ?[\p{L}%])/u.test(exampleTail ?? "") && !WORDS.identifiers.has(headOf(words));
  const classes = nounClasses(headOf(words));
  // Nothing "has a cholesterol of 4.2".
  const isThing = classes.every((name) => /artifact|body|food|person|state|substance/.test(name));
  if (isNumber && isBare && isThing && (isMeasured || isStuff)) return measureForms([...words, "value"], T);
  return isNumber && (isMeasure(words) || isMeasured) ? measureForms(words, T) : undefined;
}

function dateForms(words: string[], exampleTail: string | undefined): Wordings | undefined {
  if (exampleTail !== undefined && !readsAsDate(exampleTail)) return undefined;
  const noun = words.join(" ");
  const [, before, after] = /^(?:(\S+) (?:date|year)|(?:date|year) (?:of )?(\S+))$/.exec(noun) ?? [];
  const act = before ?? after;
  const deed = act ? deedOfAct(act) : undefined;
  if (deed && deed.kind !== "ongoing") {
    const event = eventForms(deed.verb, deed.kind === "once");
    return isPast(act) ? event : combined(event, valueForms(noun, "date"));
  }
  if (/^(date|year|time)$/.test(headOf(words))) return valueForms(noun, "date");
  const isHappening = nounClasses(headOf(words)).some((name) => /\.(act|event)$/.test(name));
  // A bare number may be no year, and a name such as "Expo 2000" no date.
  if (!isHappening || !/^"?\d{4}-\d\d-\d\d/.test(exampleTail ?? "")) return undefined;
  const be = /^(next|planned|scheduled|expected|due)$/.test(words[0]) ? "is" : "was";
  return {
    forms: [`the ${noun} of ${H} ${be} on ${T}`, `the date of the ${noun} of ${H} is ${T}`],
    negated: [`the ${noun} of ${H} ${be} not on ${T}`],
    tail: "date",
  };
}

/** Forms for a noun label whose tails are dates or numbers. Undefined for any other. */
export function figureForms(words: string[], exampleTail: string | undefined): Wordings | undefined {
  return dateForms(words, exampleTail) ?? quantityForms(words, exampleTail);
}
