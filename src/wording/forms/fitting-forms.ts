import { getOrCreate } from "../../base/collections.js";
import { singularOf } from "../../english/inflect.js";
import { HEAD, TAIL } from "./form.js";

const COUNTED = new RegExp(`(?<=${TAIL}(?: [a-z-]+)?? )([a-z]{3,}s|people|children)\\b`);
const INTRODUCING = new RegExp(`\\bthe (?:[a-z-]+ )?([a-z]+) ${TAIL}`);

const derived = new WeakMap<string[], Map<string, string[]>>();

/** "H has 1 employee". Forms in which a verb agrees with the count are left out. */
function forOne(form: string): string[] {
  const noun = COUNTED.exec(form)?.[1];
  if (!noun || singularOf(noun) === noun) return [form];
  return form.startsWith(HEAD) ? [form.replace(COUNTED, singularOf(noun))] : [];
}

/**
 * The forms that suit a tail's name, which leaves out "the engine Straight-six engine". Equal needs get the same array,
 * so that facts can still share a clause.
 */
export function fittingForms(forms: string[], tailName: string): string[] {
  // In "Group 15" the noun is not the last word.
  const noun = /(\S+?)(?: \d+)?$/.exec(tailName)?.[1].toLowerCase() ?? "";
  const doubles = (form: string) => form.includes(` ${noun} ${TAIL}`) && INTRODUCING.test(form);
  if (tailName !== "1" && !forms.some(doubles)) return forms;
  const known = getOrCreate(derived, forms, () => new Map<string, string[]>());
  return getOrCreate(known, noun, () => {
    const fitting = tailName === "1" ? forms.flatMap(forOne) : forms.filter((form) => !doubles(form));
    return fitting.length > 0 ? fitting : forms;
  });
}
