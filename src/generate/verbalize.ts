import { z } from "zod";
import { getOrCreate, range } from "../base/collections.js";
import { checkIn, type Watch } from "../base/progress.js";
import { randomStream } from "../base/random.js";
import { foldLabel, someOf } from "../base/text.js";
import { seedSchema, strictObject, validate } from "../base/validate.js";
import { type Fact, sameClaim } from "../graph/fact.js";
import { entityAt, type GraphIndex } from "../graph/graph-index.js";
import { type Entity, tidy } from "../graph/knowledge-graph.js";
import { UNSEEN_RELATION } from "../graph/meaning/relation-profile.js";
import { valueId } from "../graph/value-entity.js";
import { Portraits } from "../wording/entities/portraits.js";
import { isEnglish } from "../wording/forms/language.js";
import { fillPool } from "../wording/surface/surface.js";
import { buildVocabulary } from "../wording/vocabulary.js";
import { Writer } from "../wording/writer.js";
import { type LoadedDomain, loadDomain } from "./load-domain.js";
import { graphSchema, readingShape } from "./options.js";

const SETS_PER_CHECK_IN = 200;

const term = z
  .union([z.string(), z.number()], { error: "give a text." })
  .transform((text) => tidy(String(text)))
  .pipe(z.string().min(1, "it is empty."));

export const factSetSchema = z.object({
  id: z.union([z.string(), z.number()], { error: "give each set an id." }),
  facts: z.array(z.object({ head: term, relation: term, tail: term, negated: z.boolean().default(false) }), {
    error: "give a list of {head, relation, tail}.",
  }),
});

const verbalizeSchema = strictObject("option", {
  graph: graphSchema,
  ...readingShape,
  sets: z.array(factSetSchema),
  wordings: z.int({ error: "give a whole number." }).min(1, "give at least 1.").max(1000).default(1),
  seed: seedSchema.default("1"),
});

export type VerbalizeOptions = z.input<typeof verbalizeSchema> & Watch;

export interface VerbalizeResult {
  /** For each set, the plainest statement and then the drawn ones. */
  sets: { id: string | number; statements: string[] }[];
  warnings: string[];
}

/** Numbers entities by their id or else their name. One that the graph lacks gets a number after the graph's own. */
function entityNumbers(index: GraphIndex, strangers: Entity[]) {
  const known = range(index.entityCount).map((entity) => entityAt(index, entity));
  const numbers = new Map(
    (["name", "id"] as const).flatMap((field) => known.map((entity, number) => [tidy(entity[field]), number] as const)),
  );
  return (text: string, relation?: string) =>
    (relation === undefined ? undefined : numbers.get(valueId(relation, text))) ??
    getOrCreate(numbers, text, () => known.length + strangers.push({ id: text, name: text, types: [] }) - 1);
}

/** The graph's vocabulary, with the labels that it lacks added. */
function withLabels({ domain: { index, vocabulary }, profiles }: LoadedDomain, labels: readonly string[]) {
  const all = [...profiles];
  const numbers = new Map(profiles.map(({ name }, label) => [foldLabel(name), label]));
  for (const name of labels) getOrCreate(numbers, foldLabel(name), () => all.push({ ...UNSEEN_RELATION, name }) - 1);
  const { relations, relationOf } = buildVocabulary(all, vocabulary.packs, index.declarations);
  const denial = isEnglish(vocabulary.language) ? "it is not true that " : "¬ ";
  return {
    // A build never denies a relation that has no negated form, but a given fact must be told.
    relations: relations.map((relation) =>
      relation.negated.length > 0 ? relation : { ...relation, negated: relation.forms.map((form) => denial + form) },
    ),
    numbersOf(name: string) {
      const label = numbers.get(foldLabel(name)) ?? 0;
      return { label, relation: relationOf[label] };
    },
    unknown: all.slice(profiles.length).map(({ name }) => name),
  };
}

/** Words given sets of facts as a build would. The graph tells the entities' names and types, and how relations are used. */
export async function verbalize({ onProgress, signal, ...options }: VerbalizeOptions): Promise<VerbalizeResult> {
  const watch = { onProgress, signal };
  const { sets, wordings, seed, ...source } = validate(verbalizeSchema, options);
  // The caller's facts name people as the graph does.
  const loaded = await loadDomain({ realNames: true, ...source }, watch);
  const { index } = loaded.domain;
  const { relations, numbersOf, unknown } = withLabels(
    loaded,
    sets.flatMap(({ facts }) => facts.map(({ relation }) => relation)),
  );
  const { vocabulary: known, roles, writer: built } = loaded.domain;
  const vocabulary = { ...known, relations };
  const strangers: Entity[] = [];
  const numberOf = entityNumbers(index, strangers);
  const writer = new Writer(new Portraits(index, vocabulary, roles, built.portraits.names, strangers), vocabulary);
  const worded: VerbalizeResult["sets"] = [];
  for (const [done, { id, facts: given }] of sets.entries()) {
    if (done % SETS_PER_CHECK_IN === 0) await checkIn(watch, { stage: "Wording", done, total: sets.length });
    const facts = given
      .map(
        ({ head, relation, tail, negated }): Fact => ({
          head: numberOf(head),
          ...numbersOf(relation),
          tail: numberOf(tail, relation),
          negated,
        }),
      )
      .filter((fact, at, all) => all.findIndex((other) => sameClaim(fact, other)) === at);
    const random = randomStream(seed, "verbalize", JSON.stringify(given));
    const drawn =
      facts.length > 0
        ? fillPool([], wordings - 1, writer.wordingsOf(facts, { cast: writer.castOf(facts) }, random))
        : [""];
    // A few facts may have fewer wordings than were asked for, and these then repeat.
    worded.push({
      id,
      statements: [writer.plainWording(facts), ...range(wordings - 1).map((at) => drawn[at % drawn.length])],
    });
  }
  const lacking = { entities: strangers.map(({ name }) => name), relations: unknown };
  const warnings = Object.entries(lacking)
    .filter(([, names]) => names.length > 0)
    .map(([what, names]) => `The graph lacks these ${what}, so they are worded as they are spelt: ${someOf(names)}.`);
  return { sets: worded, warnings: [...loaded.warnings, ...warnings] };
}
