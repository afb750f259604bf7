import { wordSet } from "../../base/text.js";
import { sensesOf } from "../../english/lexicon.js";
import { headAt } from "../../english/relation-shape.js";
import type { Wordings } from "../forms/form.js";

/** Numbers that name or order things. Nothing "has a code of 7". */
export const IDENTIFIERS = wordSet(`
  category class code date day edition end grade group id identification identifier key month no number order period phone position
  reference season series start state status type version week year zip zone`);

export const headOf = (words: string[]) => words[headAt(words)];
export const nounClasses = (noun: string) => sensesOf(noun).filter((sense) => sense.startsWith("noun."));

/** The first's forms come first, and its other fields prevail. */
export function combined(first: Wordings, second: Wordings): Wordings {
  return {
    ...second,
    ...first,
    forms: [...first.forms, ...second.forms],
    negated: [...first.negated, ...second.negated],
  };
}
