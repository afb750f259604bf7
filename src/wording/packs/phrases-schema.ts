import { z } from "zod";
import { unknownName } from "../../base/errors.js";
import { strictObject } from "../../base/validate.js";
import { PHRASE_VARIABLES, VARIABLE } from "./phrases.js";

function problemWith(phrase: string, needed: readonly string[], optional: readonly string[]): string | undefined {
  const known = [...needed, ...optional];
  const used = [...phrase.matchAll(VARIABLE)].map(([, name]) => name);
  const stranger = used.find((name) => !known.includes(name));
  if (stranger) return known.length > 0 ? unknownName("variable", stranger, known) : "this phrase takes no variables.";
  if (/\{\{|\}\}/.test(phrase.replace(VARIABLE, ""))) return "check its braces.";
  const missing = needed.find((name) => !used.includes(name));
  return missing && `it needs {{${missing}}}.`;
}

function listSchema({ needed = [], optional = [] }: { needed?: readonly string[]; optional?: readonly string[] }) {
  const phrase = z
    .string({ error: "a phrase is a text in quotes." })
    .min(1, "a phrase cannot be empty.")
    .superRefine((text, context) => {
      const problem = problemWith(text, needed, optional);
      if (problem) context.addIssue({ code: "custom", message: `in "${text}": ${problem}` });
    });
  return z.array(phrase, { error: "give a list of phrases." }).min(1, "give at least one phrase.").optional();
}

/** A pack's `responses`: each list replaces the shipped one of its name. */
export const phrasesSchema = strictObject(
  "key",
  Object.fromEntries(Object.entries(PHRASE_VARIABLES).map(([key, variables]) => [key, listSchema(variables)])),
);
