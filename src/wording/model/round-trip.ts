import { z } from "zod";
import { fold, foldLabel, foldName, someOf } from "../../base/text.js";
import { factSchema, type NamedFact } from "../../dataset/rows.js";
import type { ModelClient } from "../../llm/model-client.js";
import { shippedPrompt } from "../../llm/prompt.js";
import type { WritingJob } from "./job.js";
import { offeredRelations, offeredTypes } from "./offered-terms.js";
import { spellingKey, spellsValue } from "./value-spelling.js";

const entitiesPrompt = shippedPrompt("extract-entities", ["types", "text"]);
const factsPrompt = shippedPrompt("extract-facts", ["relations", "entities", "text"]);
const entitiesSchema = z.object({ entities: z.array(z.string()) });
// The checker is not asked for `kind`: it is no part of a claim.
const factsSchema = z.object({ facts: z.array(factSchema.omit({ kind: true })) });

type Stated = Omit<NamedFact, "kind">;
type Terms = Pick<WritingJob, "relations" | "aliases">;

/** Exact comparison, never a fuzzy one: "First Balkan War" is not "Third Balkan War", however alike they look. */
function claimKey(
  { head, relation, tail, negated }: Stated,
  intended: readonly NamedFact[],
  { relations, aliases }: Terms,
): string {
  const plain = (name: string) => foldName(name.trim().replace(/^"(.*)"$/, "$1"));
  const mainName = (name: string) =>
    aliases.find((known) => known.aliases.some((alias) => plain(alias) === plain(name)))?.name ?? name;
  // Only the graph can say that a tail is a value: the films "1,000" and "1000" are two.
  const value = intended
    .filter((fact) => foldLabel(fact.relation) === foldLabel(relation))
    .map(({ kind }) => spellingKey(tail.trim(), kind) ?? spellingKey(mainName(tail), kind))
    .find((key) => key !== undefined);
  const { key, order } = relations.find(({ label }) => foldLabel(label) === foldLabel(relation)) ?? {
    key: relation,
    order: 1,
  };
  const ends = [plain(mainName(head)), value ?? plain(mainName(tail))];
  return JSON.stringify([key, negated, order === 0 ? ends.sort() : order < 0 ? ends.reverse() : ends]);
}

/** How extracted facts differ from the intended ones, if they do. */
export function difference(
  intended: readonly NamedFact[],
  extracted: readonly Stated[],
  terms: Terms,
): string | undefined {
  const lacking = (facts: readonly Stated[], others: readonly Stated[]) => {
    const keys = new Set(others.map((fact) => claimKey(fact, intended, terms)));
    return facts
      .filter((fact) => !keys.has(claimKey(fact, intended, terms)))
      .map(({ head, relation, tail, negated }) => `(${head}, ${negated ? "NOT " : ""}${relation}, ${tail})`);
  };
  const parts = Object.entries({ missing: lacking(intended, extracted), extra: lacking(extracted, intended) }).filter(
    ([, facts]) => facts.length > 0,
  );
  return parts.map(([kind, facts]) => `${kind} ${someOf(facts, 3)}`).join("; ") || undefined;
}

/** Rebuilds a graph from a statement, by calls that never see its facts. Returns why it is rejected, if it is. */
export async function roundTrip(
  text: string,
  facts: readonly NamedFact[],
  task: WritingJob,
  client: ModelClient,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const isNamed = (name: string) =>
    [name, ...(task.aliases.find((known) => known.name === name)?.aliases ?? [])].some((spelling) =>
      fold(text).includes(fold(spelling)),
    );
  const unnamed = facts
    .flatMap((fact) => (spellsValue(text, fact) ? [fact.head] : [fact.head, fact.tail]))
    .find((name) => !isNamed(name));
  if (unnamed !== undefined) return `it does not name ${unnamed}`;
  const ask = async <T>(prompt: string, schema: z.ZodType<T>) =>
    (await client.chat.answer({ model: task.checker, prompt, schema, temperature: 0 }, signal)).value;
  const found = await ask(entitiesPrompt({ types: offeredTypes(task), text }), entitiesSchema);
  if (!found) return "its entities could not be read from the checker's answer";
  const relations = offeredRelations(task, text);
  const extracted = await ask(factsPrompt({ relations, entities: JSON.stringify(found.entities), text }), factsSchema);
  return extracted ? difference(facts, extracted.facts, task) : "its facts could not be read from the checker's answer";
}
