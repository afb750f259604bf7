import { WORDS } from "../../base/words/word-lists.js";
import type { Wordings } from "../forms/form.js";
import { fallbackForms, type Usage } from "./fallback-forms.js";

const LIFELESS = [...WORDS.lifeless];

/** Adds forms for the facts whose types contradict a label's usual wording: a book never "is a citizen of". */
export function withTypeForms(wordings: Wordings, label: string, usage: Usage): Wordings {
  // Only a graph's own types are sure enough to overrule the lexicon.
  if (wordings.head !== "person" || usage.headType === undefined) return wordings;
  const { forms, negated } = fallbackForms(label, usage);
  return { ...wordings, byType: [...(wordings.byType ?? []), { head: LIFELESS, forms, negated }] };
}
