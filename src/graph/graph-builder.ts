import { getOrCreate } from "../base/collections.js";
import { InputError, place } from "../base/errors.js";
import { compareText, counted, formatCount } from "../base/text.js";
import { holdsContact } from "../values/contacts.js";
import type { ColumnHints } from "../values/guess.js";
import { UnusedValues } from "../values/unused-values.js";
import type { Value } from "../values/value.js";
import { findValues } from "./find-values.js";
import type { GraphIndex } from "./graph-index.js";
import { GraphStore } from "./graph-store.js";
import { indexGraph } from "./index-graph.js";
import {
  type Declaration,
  type Entity,
  type KnowledgeGraph,
  NO_NAME,
  type ReadingNotes,
  type SkippedRow,
  type Source,
  tidy,
  UNDIRECTED_NOTE,
} from "./knowledge-graph.js";
import { Selection, type SelectionOptions } from "./selection.js";
import { valueEntity } from "./value-entity.js";

const MAX_NAME_LENGTH = 2000;
/** Entities are objects on the heap until they are indexed, and Node's default heap ends not far above this. */
const MOST_ENTITIES = 8_000_000;
const MOST_ROWS = 200_000_000;
const TOLERATED_BAD_ROWS = 5;
const TOLERATED_BAD_SHARE = 0.1;

export interface IndexedGraph extends ReadingNotes {
  /**
   * Absent for a graph too large for graphology. Its keys follow the order of reading, unlike the index's numbers.
   * Clear it to free its memory.
   */
  graph?: KnowledgeGraph;
  index: GraphIndex;
}

const NO_TYPES: string[] = [];

/** Where readers put what they find. Describe entities before their facts. */
export class GraphBuilder {
  readonly #described = new Map<string, Entity>();
  readonly #keys = new Map<string, number>();
  readonly #skipped: SkippedRow[] = [];
  readonly #warnings = new Set<string>();
  readonly #files = new Map<string, { rows: number; malformed: SkippedRow[] }>();
  readonly #declarations = new Map<string, Declaration>();
  readonly #hints = new Map<string, ColumnHints>();
  readonly #unusedValues = new UnusedValues();
  readonly #selection: Selection;
  /** Repeats count too. */
  #factCount = 0;
  #hasUndirected = false;
  /** Values are too many to keep in `#described` as well. */
  #valueInHand?: Entity;

  constructor(
    selection: SelectionOptions = {},
    private readonly store = new GraphStore(),
  ) {
    this.#selection = new Selection(selection);
  }

  readonly warn = (message: string): void => {
    this.#warnings.add(message);
  };

  describe(entity: Entity, source: Source): void {
    const name = tidy(entity.name);
    const earlier = this.#described.get(entity.id);
    if (earlier) refuseConflict(earlier, { ...entity, name }, source);
    const aliases = united(earlier?.aliases, entity.aliases);
    this.#described.set(entity.id, {
      id: entity.id,
      name,
      types: united(earlier?.types, entity.types),
      article: entity.article ?? earlier?.article,
      plural: entity.plural ?? earlier?.plural,
      value: entity.value ?? earlier?.value,
      gender: entity.gender ?? earlier?.gender,
      family: entity.family ?? earlier?.family,
      aliases: aliases.length > 0 ? aliases : undefined,
    });
  }

  /** For an entity whose name depends on the others, and so is known only after its facts. */
  rename(id: string, name: string): void {
    const entity = this.#described.get(id);
    if (entity) entity.name = name;
  }

  /** Lets the settings exclude a person by their real name. */
  standsIn(invented: string, real: string): void {
    this.#selection.standsIn(invented, real);
  }

  declare(relation: string, { symmetric, transitive, inverses = [], implies = [], column }: Declaration): void {
    const earlier = this.#declarations.get(relation);
    const merged = (before: string[] = [], now: string[]) => [...new Set([...before, ...now])].sort(compareText);
    this.#declarations.set(relation, {
      symmetric: earlier?.symmetric || (symmetric ?? earlier?.symmetric),
      transitive: earlier?.transitive || transitive,
      inverses: merged(earlier?.inverses, inverses),
      implies: merged(earlier?.implies, implies),
      column: earlier?.column ?? column,
    });
  }

  isDescribed(id: string): boolean {
    return this.#described.has(id);
  }

  /** Adds a fact between two ids. An id that was not described is its own name. */
  fact(head: string, relation: string, tail: string, source: Source): void {
    const empty = head === "" ? "head" : relation === "" ? "relation" : tail === "" ? "tail" : undefined;
    if (empty) this.malformed(`empty ${empty}`, source);
    else if (relation.length > MAX_NAME_LENGTH || this.#isTooLong(head) || this.#isTooLong(tail)) {
      this.malformed(`a name longer than ${MAX_NAME_LENGTH} characters`, source);
    } else if (this.#isContact(head) || this.#isContact(tail)) {
      this.skip("an e-mail address or a telephone number", source);
    } else if (this.#selection.isActive && this.#selection.excludes(this.#entity(head), relation, this.#entity(tail))) {
      this.skip("excluded by the settings", source);
    } else if (head === tail) {
      this.#key(head, source);
      this.skip("self-loop", source);
    } else {
      this.#tally(source).rows++;
      if (++this.#factCount > MOST_ROWS) throw tooLarge(source, `${formatCount(MOST_ROWS)} facts`);
      this.store.addFact(this.#key(head, source), relation, this.#key(tail, source));
    }
  }

  /** Adds a fact whose tail is a value, which goes by `name`. */
  value(head: string, relation: string, name: string, value: Value, source: Source): void {
    this.#valueInHand = valueEntity(relation, name, value);
    this.fact(head, relation, this.#valueInHand.id, source);
  }

  /** Notes an edge to which its file gives no direction. */
  undirected({ file }: Source): void {
    this.#hasUndirected = true;
    this.warn(`${file}: ${UNDIRECTED_NOTE}`);
  }

  /** Says how to read the literals of a relation. */
  hint(relation: string, hints: ColumnHints): void {
    this.#hints.set(relation, hints);
  }

  /** Notes a literal that `--literals` would let in. */
  unusedLiteral(relation: string, text: string): void {
    this.#unusedValues.add(relation, text);
  }

  /** Leaves out a sound row that states no usable fact. */
  skip(reason: string, source: Source): void {
    this.#tally(source).rows++;
    this.#skipped.push({ ...source, reason });
  }

  /** Leaves out a faulty row. Many of them mean that the file was misread, which is an error. */
  malformed(reason: string, source: Source): void {
    this.skip(reason, source);
    this.#tally(source).malformed.push({ ...source, reason });
  }

  finish(what: string): IndexedGraph {
    for (const [file, { rows, malformed }] of this.#files) {
      const many = malformed.length > TOLERATED_BAD_ROWS && malformed.length > TOLERATED_BAD_SHARE * rows;
      if (!many && malformed.length < rows) continue;
      const [{ line, reason }] = malformed;
      throw new InputError(
        `${place(file, line)}: ${reason}. ${malformed.length} of its ${counted(rows, "row")} cannot be read. Mend them, or name the right columns with --columns.`,
      );
    }
    if (this.#factCount === 0) {
      const why = this.#skipped[0] ? ` (skipped: ${this.#skipped[0].reason})` : "";
      const remedy = why.includes(NO_NAME)
        ? "Give the entities a property or column called name."
        : "Give rows of head, relation and tail.";
      throw new InputError(`${what}: no facts found${why}. ${remedy}`);
    }
    this.#keys.clear();
    const { facts, graph } = this.store.contents();
    for (const warning of findValues(facts, this.#hints)) this.warn(warning);
    const unused = this.#unusedValues.warning();
    if (unused) this.warn(unused);
    const isUndescribed = ({ id, value }: Entity) => !value && !this.#described.has(id);
    const undescribed = this.#described.size > 0 ? facts.entities.filter(isUndescribed).map(({ id }) => id) : [];
    if (undescribed.length > 0) {
      this.warn(
        `The node table lacks ${counted(undescribed.length, "entity", "entities")}, such as "${undescribed[0]}". They are named as in the facts and have no type.`,
      );
    }
    for (const warning of this.#selection.unmatched()) this.warn(warning);
    this.#described.clear();
    facts.declarations = [...this.#declarations].sort(([a], [b]) => compareText(a, b));
    const index = indexGraph(facts);
    return {
      graph,
      index,
      skipped: this.#skipped,
      repeats: this.#factCount - index.size,
      warnings: [...this.#warnings],
      ...(this.#hasUndirected && { undirected: true }),
    };
  }

  #tally({ file }: Source) {
    return getOrCreate(this.#files, file, () => ({ rows: 0, malformed: [] as SkippedRow[] }));
  }

  #entity(id: string): Entity {
    if (this.#valueInHand?.id === id) return this.#valueInHand;
    return this.#described.get(id) ?? { id, name: id, types: NO_TYPES };
  }

  #isContact(id: string): boolean {
    const { name, value } = this.#entity(id);
    return value?.kind !== "quantity" && value?.kind !== "date" && holdsContact(name);
  }

  #isTooLong(id: string): boolean {
    return this.#entity(id).name.length > MAX_NAME_LENGTH;
  }

  #key(id: string, source: Source): number {
    const known = this.#keys.get(id);
    if (known !== undefined) return known;
    if (this.#keys.size === MOST_ENTITIES) throw tooLarge(source, `${formatCount(MOST_ENTITIES)} entities`);
    // A piece cut from a line keeps the whole chunk of the file alive, and a copy does not.
    const entity = this.#entity(id.length > 12 && this.#described.size === 0 ? structuredClone(id) : id);
    this.store.addEntity(entity);
    this.#keys.set(entity.id, this.#keys.size);
    return this.#keys.size - 1;
  }
}

function refuseConflict(earlier: Entity, again: Entity, source: Source): void {
  for (const field of ["name", "article", "plural"] as const) {
    const [before, now] = [earlier[field], again[field]];
    if (before === undefined || now === undefined || before === now) continue;
    throw new InputError(
      `${place(source.file, source.line)}: "${again.id}" is listed again with another ${field} ("${before}", "${now}"). Keep one of the rows.`,
    );
  }
}

/** Tidy texts and new ones, each once and in order. */
function united(earlier: readonly string[] = [], added: readonly string[] = []): string[] {
  const texts = earlier.concat(added.map(tidy).filter(Boolean));
  return texts.length > 1 ? [...new Set(texts)].sort(compareText) : texts;
}

function tooLarge({ file, line }: Source, limit: string): InputError {
  return new InputError(
    `${place(file, line)}: the graph has more than ${limit}, which is semkg's limit. Use a part of it, as with --include-relations.`,
  );
}
