import { readdirSync } from "node:fs";
import { z } from "zod";
import { packagePath } from "../../base/package.js";
import { readYaml, validate } from "../../base/validate.js";
import type { LexiconEntry } from "./lexicon.js";
import { relationSchema, renderWordings } from "./pack-file.js";

/** A pack's entry without the logic that only a pack can vouch for, and with the labels that read the other way round. */
const entrySchema = relationSchema
  .omit({ draft: true, transitive: true, inverse: true, implies: true, contrasts: true, overlaps: true })
  .required({ head: true, tail: true, tense: true })
  .extend({ reversed: relationSchema.shape.aliases })
  .refine(({ forms, negated }) => forms.length > 1 && negated.length > 0, "give two forms and a negated one at least.");

/** Reads and checks the files of lexicon/, and renders their forms. */
export async function readLexiconFiles(): Promise<LexiconEntry[]> {
  const entries: LexiconEntry[] = [];
  for (const file of readdirSync(packagePath("lexicon")).sort()) {
    const { value, locate } = await readYaml(packagePath(`lexicon/${file}`));
    const relations = validate(z.record(z.string(), entrySchema), value, locate);
    for (const [name, { aliases, ...entry }] of Object.entries(relations)) {
      const wordings = renderWordings(entry, (path) => locate([name, ...path]));
      entries.push({ ...entry, ...wordings, labels: [name, ...aliases] });
    }
  }
  return entries;
}
