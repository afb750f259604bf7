import { getOrCreate } from "../../base/collections.js";
import { foldLabel } from "../../base/text.js";
import { BYGONE_TYPE } from "../../english/entity-types.js";
import { bareName, cellPhrase, type NounPhrase, nounPhrase, spelledName } from "../../english/noun-phrase.js";
import { shortNames } from "../../english/short-name.js";
import { otherFormats, readsAsDate, withoutQualifier } from "../../english/usual-name.js";
import { valueSpellings } from "../../english/value-spellings.js";
import { entityAt, factsFrom, type GraphIndex } from "../../graph/graph-index.js";
import type { Entity } from "../../graph/knowledge-graph.js";
import type { Roles } from "../../graph/meaning/roles.js";
import { isEnglish } from "../forms/language.js";
import type { Vocabulary } from "../vocabulary.js";
import { EntityKinds } from "./entity-kinds.js";
import { SourceLists } from "./source-lists.js";

/** Those of all entities of a large graph would fill the memory. */
const MOST_KEPT = 50_000;
/** Kinds that people call by their type at a second mention: "the drug", but not "the anatomy". */
const CALLED_BY_TYPE = /^(organisation|place|work|product|vehicle|building|gene|substance|disease)$/;

type Gender = "male" | "female";

export interface OtherNames {
  /** What statements write in place of an entity's full name. */
  usual: ReadonlyMap<number, string>;
  /** What some voices write instead: "US" for "United States". */
  everyday?: ReadonlyMap<number, readonly string[]>;
  /** If set, each statement calls an entity by its name or by one of these. */
  aliases?: ReadonlyMap<number, readonly string[]>;
}

/** What a writer knows of an entity. */
export interface Portrait {
  /** As groups.jsonl has it. */
  fullName: string;
  phrase: NounPhrase;
  /** "The Final Cut" for "The Final Cut (album)", if the graph has another of that name. */
  unqualified?: NounPhrase;
  aliases: NounPhrase[];
  /** Other ways to write a date or an amount, or else its everyday names. */
  formats: NounPhrase[];
  hasEverydayNames?: boolean;
  /** The same amount in other units. */
  units: NounPhrase[];
  /** For later mentions, "Gabor" and "the airport". They may suit other entities as well. */
  short?: NounPhrase;
  common?: NounPhrase;
  /** Folded. */
  types: string[];
  /** One of KINDS, "value" for a date or a number, "thing" for anything else but a person, or unknown. */
  kind?: string;
  gender?: Gender;
  /** Also said of a country or a firm that no longer exists. */
  isDead: boolean;
  isDate?: boolean;
  /** Of a yes/no column's value: which of the two it is. */
  flag?: boolean;
}

function genderNamed(name: string): Gender | undefined {
  return /^(m|male|man|masculine)$/i.test(name)
    ? "male"
    : /^(f|female|woman|feminine)$/i.test(name)
      ? "female"
      : undefined;
}

const isBygone = ({ types }: Entity) => types.some((type) => BYGONE_TYPE.test(type));

/** Draws each entity's portrait from its name, its types and all the facts that the graph has of it. */
export class Portraits {
  readonly #drawn = new Map<number, Portrait>();
  readonly #kinds: EntityKinds;
  readonly lists: SourceLists;

  /** `strangers` are entities that the graph lacks, numbered after its own. */
  constructor(
    private readonly index: GraphIndex,
    private readonly vocabulary: Pick<Vocabulary, "relations" | "relationOf" | "language">,
    private readonly roles: Roles,
    readonly names: OtherNames,
    private readonly strangers: readonly Entity[] = [],
  ) {
    this.#kinds = new EntityKinds(vocabulary.relations);
    this.lists = new SourceLists(index, vocabulary);
  }

  of(entity: number): Portrait {
    if (this.#drawn.size >= MOST_KEPT) this.#drawn.clear();
    return getOrCreate(this.#drawn, entity, () => this.#draw(entity));
  }

  /** Of an amount or a date, which need not be the graph's. */
  ofMeasure({ id, name, types, value }: Entity): Portrait {
    const isSpoken = isEnglish(this.vocabulary.language) && (value?.kind === "quantity" || value?.kind === "date");
    const { formats, units } = isSpoken
      ? valueSpellings(value, types[0]?.replace(/ value$/, "") ?? "")
      : { formats: [name], units: [] };
    // A year under a label that does not say so is taken for a number.
    const isPeriod = value?.kind === "date" ? value.date.length < "2001-05-03".length : /^\d{4}$/.test(name);
    const called = (text: string): NounPhrase => {
      const phrase = bareName({ id, name: text, types });
      // The comma of "1,500" ends nothing.
      const hasComma = text.includes(", ");
      return { ...phrase, isPeriod, hasComma, listable: !hasComma };
    };
    const [phrase, ...others] = formats.map(called);
    const rest = {
      aliases: [],
      types: types.map(foldLabel),
      kind: "value",
      isDead: false,
      isDate: value?.kind === "date",
    };
    return { fullName: name, phrase, formats: others, units: units.map(called), ...rest };
  }

  /** Whether the graph suggests that an entity could stand at that end of a relation. */
  couldBe(entity: number, relation: number, isHead: boolean): boolean {
    const role = isHead ? this.roles.ofHead(relation) : this.roles.ofTail(relation);
    return entity >= this.index.entityCount || this.roles.hasRole(entity, role);
  }

  #draw(entity: number): Portrait {
    const { index, names } = this;
    const isStranger = entity >= index.entityCount;
    const given = isStranger ? this.strangers[entity - index.entityCount] : entityAt(index, entity);
    if (given.value?.kind === "quantity" || given.value?.kind === "date") return this.ofMeasure(given);
    const inEnglish = isEnglish(this.vocabulary.language);
    const roles = isStranger ? [] : this.roles.tables.fitting.get(entity);
    const inColumns = [...roles].filter((role) => this.vocabulary.relations[role >>> 1].column);
    if (inEnglish && (inColumns.length > 0 || given.value?.kind === "flag")) {
      const isRow = inColumns.some((role) => role % 2 === 0);
      return this.#ofCell(entity, given, isRow ? this.#kinds.ofRow(given, roles) : this.#kinds.of(given, roles));
    }
    const kind = inEnglish ? this.#kinds.of(given, roles) : undefined;
    const phraseOf = (named: Entity) => (inEnglish ? nounPhrase(named, kind) : bareName(named));
    const called = (name: string) => phraseOf({ id: given.id, name, types: given.types });
    const full = phraseOf(given);
    const spelled = spelledName(given.name);
    const usual = names.usual.get(entity);
    const portrait: Portrait = {
      // Of the changes of case, it has only that of an ordinary article: "the Bank of Mexico".
      fullName: /^the /.test(full.name) ? `t${spelled.slice(1)}` : spelled,
      phrase: usual === undefined ? full : phraseOf({ ...given, name: usual }),
      // One that could be read as a list is left out.
      aliases: (names.aliases?.get(entity) ?? []).map(called).filter(({ pieces }) => pieces.length === 0),
      formats: [],
      units: [],
      types: given.types.map(foldLabel),
      isDead: false,
    };
    if (!inEnglish) return portrait;
    // "Monsters, Inc." is a title.
    const everyday = kind === "work" || kind === "person" ? undefined : names.everyday?.get(entity);
    const { proper, common = this.#typeNoun(given, kind) } =
      kind === "value" ? {} : shortNames(portrait.phrase.name, kind);
    const bare = withoutQualifier(usual ?? spelled);
    return {
      ...portrait,
      unqualified: bare === undefined ? undefined : phraseOf({ ...given, name: bare }),
      kind: given.value ? "value" : kind,
      formats: (everyday ?? otherFormats(given.name, usual)).map(called),
      isDate: kind === "value" && readsAsDate(given.name),
      hasEverydayNames: everyday !== undefined,
      // "Philips" alone would pass for a plural.
      short: proper === undefined ? undefined : { ...called(proper), plural: portrait.phrase.plural },
      common: common === undefined ? undefined : nounPhrase({ id: "", name: common, types: [], article: "the" }),
      isDead: isBygone(given),
      ...(kind === "person" && !isStranger && this.#lifeOf(entity, given)),
    };
  }

  /** What a table names keeps that name, since a shorter or tidier one could be another row's. */
  #ofCell(entity: number, given: Entity, kind?: string): Portrait {
    const phrase = cellPhrase(given, kind);
    return {
      fullName: phrase.name,
      phrase,
      aliases: (this.names.aliases?.get(entity) ?? []).map((name) => cellPhrase({ ...given, name }, kind)),
      formats: [],
      units: [],
      types: given.types.map(foldLabel),
      kind: given.value ? "value" : kind,
      isDead: false,
      flag: given.value?.kind === "flag" ? given.value.isTrue : undefined,
      ...(kind === "person" && this.#lifeOf(entity, given)),
    };
  }

  #typeNoun({ types }: Entity, kind = ""): string | undefined {
    const isWord =
      types.length === 1 && /^\p{L}\p{Ll}{3,}$/u.test(types[0]) && this.#kinds.ofType(types[0]) === "thing";
    return isWord && CALLED_BY_TYPE.test(kind) ? types[0].toLowerCase() : undefined;
  }

  #lifeOf(person: number, given: Entity): Pick<Portrait, "gender" | "isDead"> {
    const { index, vocabulary } = this;
    const facts = factsFrom(index, person).filter((fact) => index.heads[fact] === person);
    const telling = (what: string) =>
      facts.filter((fact) => vocabulary.relations[vocabulary.relationOf[index.labelOf[fact]]].tells === what);
    const named = telling("gender").map((fact) => entityAt(index, index.tails[fact]).name);
    const genders = [...new Set(named.concat(given.gender ?? []).map(genderNamed))];
    // Whoever outlives their country becomes a citizen of another.
    const countries = telling("citizenship").map((fact) => entityAt(index, index.tails[fact]));
    const isDead = telling("death").length > 0 || (countries.length > 0 && countries.every(isBygone));
    return { gender: genders.length === 1 ? genders[0] : undefined, isDead };
  }
}
