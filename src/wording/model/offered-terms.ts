import { fold } from "../../base/text.js";
import type { WritingJob } from "./job.js";

/** With so many, the checker's prompts stay far within the 4,096 tokens that Ollama allows by default. */
const MOST_TERMS = 24;

const wordsIn = (text: string) => fold(text).match(/\p{L}+/gu) ?? [];

/** The types are only a hint, and a long list gives none. */
export function offeredTypes({ types }: WritingJob): string {
  return types.length > 0 && types.length <= MOST_TERMS ? JSON.stringify(types) : "any";
}

/**
 * The relations that the checker may choose from: the group's own with their inverses, and then those that are worded most
 * like the text, so that a wrong relation can still be read as itself. They keep the graph's order, which gives nothing away.
 */
export function offeredRelations({ relations, original, perturbed }: WritingJob, text: string): string {
  const labels = new Set([...original, ...perturbed].map(({ relation }) => relation));
  const ownKeys = new Set(relations.filter(({ label }) => labels.has(label)).map(({ key }) => key));
  const said = new Set(wordsIn(text));
  const likeness = (meaning: string) => {
    const words = wordsIn(meaning.replace(/HEAD|TAIL/g, ""));
    return words.filter((word) => said.has(word)).length / (words.length || 1);
  };
  const others = relations
    .filter(({ key }) => !ownKeys.has(key))
    .map((relation) => ({ relation, likeness: likeness(relation.meaning) }))
    .sort((first, second) => second.likeness - first.likeness);
  const leftOut = new Set(others.slice(MOST_TERMS).map(({ relation }) => relation));
  return relations
    .filter((relation) => !leftOut.has(relation))
    .map(({ label, meaning }) => JSON.stringify({ relation: label, meaning }))
    .join("\n");
}
