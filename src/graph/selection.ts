import { z } from "zod";
import { foldLabel, foldName, someOf } from "../base/text.js";
import { strictObject } from "../base/validate.js";
import type { Entity } from "./knowledge-graph.js";
import { relationOfAddress } from "./local-name.js";

const text = z.union([z.string(), z.number().transform(String)]);
const names = z.array(text, { error: "give a list." }).optional();
const facts = z.array(z.tuple([text, text, text], { error: "a fact is [head, relation, tail]." })).optional();

export const selectionShape = {
  include: strictObject("key", { relations: names, types: names }).optional(),
  exclude: strictObject("key", { relations: names, types: names, entities: names, facts }).optional(),
};

export type SelectionOptions = z.output<z.ZodObject<typeof selectionShape>>;

/** A relation may be given as the IRI that a table has for it. */
const relationKey = (label: string) => foldLabel(relationOfAddress(label));

const factKey = (head: string, relation: string, tail: string) =>
  [foldName(head), relationKey(relation), foldName(tail)].join("\t");

/** A list from the settings, which remembers the items that never matched: they are probably misspelt. */
class Listed {
  readonly #keys: Set<string>;
  readonly unmatched: Map<string, string>;

  constructor(
    readonly setting: string,
    items: readonly (readonly [key: string, shown: string])[],
  ) {
    this.unmatched = new Map(items);
    this.#keys = new Set(this.unmatched.keys());
  }

  get isGiven(): boolean {
    return this.#keys.size > 0;
  }

  hasAny(keys: () => string[]): boolean {
    const found = this.isGiven ? keys().filter((key) => this.#keys.has(key)) : [];
    for (const key of found) this.unmatched.delete(key);
    return found.length > 0;
  }
}

/** Which facts the user wants left out. */
export class Selection {
  readonly isActive: boolean;
  readonly #lists: Listed[];
  readonly #realNames = new Map<string, string>();

  constructor({ include, exclude }: SelectionOptions) {
    const listed = (setting: string, items: string[] = [], fold = foldLabel) =>
      new Listed(
        setting,
        items.map((item) => [fold(item), item]),
      );
    this.#lists = [
      listed("include.relations", include?.relations, relationKey),
      listed("include.types", include?.types),
      listed("exclude.relations", exclude?.relations, relationKey),
      listed("exclude.types", exclude?.types),
      listed("exclude.entities", exclude?.entities, foldName),
      new Listed(
        "exclude.facts",
        (exclude?.facts ?? []).map((fact) => [factKey(...fact), fact.join(" | ")]),
      ),
    ];
    this.isActive = this.#lists.some(({ isGiven }) => isGiven);
  }

  standsIn(invented: string, real: string): void {
    if (this.isActive) this.#realNames.set(foldName(invented), real);
  }

  /** An entity's name, and the name that it shares with its family, each also as the source has it. */
  #namesOf({ name, family }: Entity): string[] {
    return [name, family ?? name].flatMap((own) => [own, this.#realNames.get(foldName(own)) ?? own]);
  }

  excludes(head: Entity, relation: string, tail: Entity): boolean {
    const [relations, types, badRelations, badTypes, badEntities, badFacts] = this.#lists;
    const typesOf =
      (...entities: Entity[]) =>
      () =>
        entities.flatMap((entity) => entity.types.map(foldLabel));
    // Every list is asked, so that each learns which of its items occur.
    return [
      relations.isGiven && !relations.hasAny(() => [relationKey(relation)]),
      ...[head, tail].map((entity) => types.isGiven && !types.hasAny(typesOf(entity))),
      badRelations.hasAny(() => [relationKey(relation)]),
      badTypes.hasAny(typesOf(head, tail)),
      badEntities.hasAny(() => [head, tail].flatMap((end) => [end.id, ...this.#namesOf(end)]).map(foldName)),
      badFacts.hasAny(() =>
        this.#namesOf(head).flatMap((from) => this.#namesOf(tail).map((to) => factKey(from, relation, to))),
      ),
    ].includes(true);
  }

  unmatched(): string[] {
    return this.#lists
      .filter(({ unmatched }) => unmatched.size > 0)
      .map(
        ({ setting, unmatched }) =>
          `${setting}: the graph has no ${someOf([...unmatched.values()].map((item) => `"${item}"`))}. Check the spelling.`,
      );
  }
}
