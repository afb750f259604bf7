import { readdirSync } from "node:fs";
import { z } from "zod";
import { packagePath } from "../../base/package.js";
import { oneOf, readYaml, strictObject, validate } from "../../base/validate.js";
import { TENSES } from "../forms/form.js";
import { KINDS } from "../forms/kinds.js";
import type { LexiconEntry } from "./lexicon.js";
import { byTypeSchema, renderWordings } from "./pack-file.js";

const texts = z.array(z.string().min(1));

const entrySchema = strictObject("key", {
  labels: texts.default([]),
  reversed: texts.default([]),
  head: oneOf("kind", KINDS),
  tail: oneOf("kind", KINDS),
  tense: oneOf("tense", TENSES),
  sensitive: z.boolean().optional(),
  single: z.boolean().optional(),
  symmetric: z.boolean().optional(),
  forms: texts.min(2),
  negated: texts.min(1),
  byType: byTypeSchema,
  questions: texts.optional(),
});

/** Reads and checks the files of lexicon/, and renders their forms. */
export async function readLexiconFiles(): Promise<LexiconEntry[]> {
  const entries: LexiconEntry[] = [];
  for (const file of readdirSync(packagePath("lexicon")).sort()) {
    const { value, locate } = await readYaml(packagePath(`lexicon/${file}`));
    for (const [name, entry] of Object.entries(validate(z.record(z.string(), entrySchema), value, locate))) {
      entries.push({
        ...entry,
        labels: [name, ...entry.labels],
        ...renderWordings(entry, (path) => locate([name, ...path])),
      });
    }
  }
  return entries;
}
