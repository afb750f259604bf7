import { groupBy } from "../../base/collections.js";
import type { Random } from "../../base/random.js";
import { capitalised, withS } from "../../english/inflect.js";
import { labelWords, withInitialisms } from "../../english/relation-shape.js";
import type { Fact } from "../../graph/fact.js";
import { HEAD } from "../forms/form.js";
import { isEnglish } from "../forms/language.js";
import type { Relation } from "../vocabulary.js";
import { allOf, type Context, isStated, tailText } from "./context.js";
import type { Assertion, Slot } from "./structure.js";

/** A column's header, or a graph's label in words, without its period. */
export function labelOf({ column, name }: Relation): string {
  return column?.header ?? (withInitialisms(labelWords(name)).join(" ") || name);
}

/** Empty, or with a blank before it: " in 1992". */
export const periodOf = ({ column }: Relation): string => (column?.period ? ` ${column.period}` : "");

/** " (1992)" for " in 1992". */
export const inBrackets = (period: string): string => period.replace(/^ (?:in|on|for) (.+)$/, " ($1)");

/** "operates in" for the label "operate in", if the relation's forms show that to be a verb. */
function inThirdPerson(relation: Relation): string {
  const [first, ...rest] = labelOf(relation).split(" ");
  const isVerb = !relation.column && relation.forms.some((form) => form.startsWith(`${HEAD} ${withS(first)} `));
  return [isVerb ? withS(first) : first, ...rest].join(" ");
}

/** As it heads an item of a list or a column of a response. */
export function titleOf(relation: Relation, withPeriod = true): string {
  const title = inThirdPerson(relation).replace(/^\p{Ll}(?=\p{Ll}+( |$))/u, (first) => first.toUpperCase());
  return title + (withPeriod ? inBrackets(periodOf(relation)) : "");
}

export const isFlag = ({ tail }: Fact, { cast }: Context): boolean => cast.portrait(tail).flag !== undefined;

/** Whether a cell can hold it. Only a yes/no column has a way to deny. */
export const fitsCell = (fact: Fact, context: Context): boolean => !fact.negated || isFlag(fact, context);

/** Semicolons keep "Abilene, Texas" in one piece. */
export const inOneCell = (items: readonly string[]): string =>
  items.join(items.some((item) => item.includes(",")) ? "; " : ", ");

export function slotOf(assertion: Assertion): Slot | undefined {
  return isStated(assertion) ? assertion.fact : assertion.kind === "refusal" ? assertion : undefined;
}

function itemText(assertion: Assertion, context: Context, random: Random): string | undefined {
  if (!isStated(assertion)) {
    const refusal = context.phrasing.say("refusalCell", random);
    return refusal && capitalised(refusal);
  }
  const { fact } = assertion;
  if (!isFlag(fact, context)) return fact.negated ? undefined : tailText(assertion, context, random);
  return isEnglish(context.language) ? (fact.negated ? "No" : "Yes") : String(!fact.negated);
}

/** By relation, what a list or a table shows of a subject. Undefined if something needs a sentence. */
export function fieldsOf(
  assertions: readonly Assertion[],
  subject: number | undefined,
  context: Context,
  random: Random,
): Map<number, string> | undefined {
  if (subject === undefined || assertions.some((assertion) => slotOf(assertion)?.head !== subject)) return undefined;
  const fields = new Map<number, string>();
  for (const [relation = 0, own] of groupBy(assertions, (assertion) => slotOf(assertion)?.relation)) {
    const items = allOf(own.map((assertion) => itemText(assertion, context, random)));
    if (!items) return undefined;
    fields.set(relation, inOneCell(items));
  }
  return fields;
}
