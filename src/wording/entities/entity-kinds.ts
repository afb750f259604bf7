import { getOrCreate, maxBy, range, tally } from "../../base/collections.js";
import { sensesOf } from "../../base/words/dictionary.js";
import { PARTY_TYPE, PERSON_TYPE, PLACE_TYPE } from "../../english/entity-types.js";
import { headAt, withoutS } from "../../english/inflect.js";
import { namesDisease } from "../../english/ordinary-phrase.js";
import { labelWords } from "../../english/relation-shape.js";
import { namesInstitution, namesPerson, namesThing } from "../../english/short-name.js";
import { readsAsDate } from "../../english/usual-name.js";
import type { Entity } from "../../graph/knowledge-graph.js";
import type { Relation } from "../vocabulary.js";

const MOST_ROLES_ASKED = 64;
const CLEAR_MAJORITY = 2 / 3;

/** A number, with at most a unit or two after it. "2014 Serie B" and "2,4-dichlorophenol" are names. */
const FIGURE = /^"?[-+\p{Sc}]?\d[^\p{L}]*(?:(?<!-)\p{L}\S{0,14}(?: \P{Lu}\S*){0,2})?$/u;

const GENE_SYMBOL = /^[A-Z][A-Z\d]{2,}(-[A-Z\d]+)?$|^C\d+orf\d+$/;

/** The kind that the ends of an entity's relations agree on. Calling a person "it" is bad, so doubt about that gives none. */
export function agreedKind(kinds: readonly (string | undefined)[]): string | undefined {
  const votes = kinds.filter((kind) => kind !== undefined && !/^(any|text|date|number)$/.test(kind));
  if (votes.length === 0) return undefined;
  const personShare = votes.filter((kind) => kind === "person").length / votes.length;
  if (personShare >= CLEAR_MAJORITY) return "person";
  return personShare > 1 - CLEAR_MAJORITY ? undefined : maxBy([...tally(votes)], ([, count]) => count)[0];
}

function kindOfType(type: string): "person" | "thing" | undefined {
  if (PERSON_TYPE.test(type)) return "person";
  // As the taggers of named entities write them.
  if (/^(org|gpe|geo|loc|fac)\b/i.test(type)) return "thing";
  // A "city with millions of inhabitants" is a city.
  const words = labelWords(type);
  const noun = words[headAt(words)]?.toLowerCase() ?? "";
  if (/^(entity|thing|node|resource|individual|item|object|class|instance)$/.test(noun)) return undefined;
  const senses = [noun, withoutS(noun)].flatMap(sensesOf).filter((sense) => sense.startsWith("noun."));
  const people = senses.filter((sense) => sense === "noun.person").length;
  return senses.length === 0 ? undefined : people === 0 ? "thing" : people === senses.length ? "person" : undefined;
}

/** Tells an entity's kind from its types, else from the ends at which the graph has it, else from its name. */
export class EntityKinds {
  readonly #isBiomedical: boolean;
  readonly #ofTypes = new Map<string, string>();

  constructor(private readonly relations: readonly Relation[]) {
    this.#isBiomedical = relations.some(({ label, head, tail }) => label >= 0 && [head, tail].includes("gene"));
  }

  /** "person", "thing", or empty if the type does not tell. */
  ofType(type: string): string {
    return getOrCreate(this.#ofTypes, type, () => kindOfType(type) ?? "");
  }

  of({ name, types }: Entity, roles: ArrayLike<number>): string | undefined {
    if (types.some((type) => PERSON_TYPE.test(type))) return "person";
    if (types.length === 1 && PLACE_TYPE.test(types[0])) return "place";
    if (types.length === 1 && PARTY_TYPE.test(types[0])) return namesPerson(name) ? "person" : "organisation";
    const byType = types.map((type) => this.ofType(type));
    // One type among many may read as a person's, as "UN member" does.
    const count = (kind: string) => byType.filter((other) => other === kind).length;
    if (count("person") >= Math.max(1, count("thing"))) return "person";
    const ends = range(Math.min(roles.length, MOST_ROLES_ASKED)).map((at) => {
      const { head, tail } = this.relations[roles[at] >>> 1];
      return roles[at] % 2 === 0 ? head : tail;
    });
    if (byType.includes("thing")) return agreedKind(ends.filter((kind) => kind !== "person")) ?? "thing";
    const byRelations = agreedKind(ends);
    if ((byRelations ?? "person") === "person" && namesInstitution(name)) return "organisation";
    return byRelations ?? this.#ofName(name, types.length === 0, ends.includes("person"));
  }

  /** A table's row is a person only by its type or a pack, and is no number even if it is called "100% Bran". */
  ofRow(row: Entity, roles: ArrayLike<number>): string {
    const kind = this.of(row, roles);
    return kind === undefined || kind === "value" ? "thing" : kind;
  }

  #ofName(name: string, isUntyped: boolean, mayBePerson: boolean): string | undefined {
    if (isUntyped && this.#isBiomedical && GENE_SYMBOL.test(name)) return "gene";
    if (isUntyped && this.#isBiomedical && namesDisease(name)) return "disease";
    if (readsAsDate(name) || FIGURE.test(name)) return "value";
    return !mayBePerson && namesThing(name) ? "thing" : undefined;
  }
}
