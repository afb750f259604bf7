import { words } from "../../base/text.js";
import { NEGATIONS, STOP_WORDS } from "../../base/words/stop-words.js";
import { kindNamedBy } from "../../english/entity-types.js";
import { isPast } from "../../english/inflect.js";
import type { ColumnProfile } from "../../graph/meaning/relation-profile.js";
import { type Forms, TAIL } from "../forms/form.js";
import { type LexiconEntry, lookUp } from "../packs/lexicon.js";

/** Enough to tell that "approved" is of "approval", and "weighs" of "weight". */
const STEM_LENGTH = 5;

const contentOf = (text: string) => words(text).filter((word) => !STOP_WORDS.has(word) && !NEGATIONS.has(word));

function areOfOneStem(first: string, second: string): boolean {
  const length = Math.min(STEM_LENGTH, first.length, second.length);
  return first.slice(0, length) === second.slice(0, length);
}

function fits({ head = "any", tail }: LexiconEntry, { rowTypes, holds }: ColumnProfile): boolean {
  const fitsRows = head === "any" || rowTypes.some((type) => type === head || kindNamedBy(type) === head);
  if (tail === "date" || tail === "number") return fitsRows && holds === (tail === "date" ? "date" : "quantity");
  return fitsRows && (holds === "entity" || (holds === "category" && tail !== "person"));
}

/**
 * Those of the lexicon's forms that use the header's words and no others: "is priced at" for "price", but not "sells for".
 * `isOver` says that the header or the dates allow the past tense.
 */
export function lentForms(column: ColumnProfile, isOver: boolean): Forms {
  const entry = lookUp(column.words);
  if (!entry || !fits(entry, column)) return { forms: [], negated: [] };
  const { holds, unit } = column;
  const given = contentOf(column.words);
  // "was approved in 1998" need not say "year".
  const needed = given.filter((word) => holds !== "date" || !/^(date|year)$/.test(word));
  // What has a weight of 5% does not weigh anything.
  const isBare = holds === "quantity" && (unit === "" || unit === "%");
  const isAmong = (some: string[]) => (word: string) =>
    some.some((other) => (isBare ? word === other : areOfOneStem(word, other)));
  const addsNothing = (form: string) => {
    const used = contentOf(form);
    const isInPast = / (was|were|had|did) /.test(form) || isPast(form.split(" ")[1]);
    // Nothing "has $3 discounts".
    const repeatsUnit = unit !== "" && form.includes(`${TAIL} `);
    const keepsWords = needed.length > 0 && used.every(isAmong(given)) && needed.every(isAmong(used));
    return keepsWords && (isOver || !isInPast) && !repeatsUnit && !/ its /.test(form);
  };
  return { forms: entry.forms.filter(addsNothing), negated: entry.negated.filter(addsNothing) };
}
