import { sensesOf } from "../../base/words/dictionary.js";
import { headAt } from "../../english/inflect.js";
import type { Wordings } from "../forms/form.js";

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
