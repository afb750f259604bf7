import { getOrCreate, groupBy } from "../../base/collections.js";
import { type Entity, NO_NAME, type Source } from "../../graph/knowledge-graph.js";
import { isCounter, isIdentifier, isRandomId, wordsOfId } from "../../graph/names.js";
import { valueId } from "../../graph/value-entity.js";
import type { Reading } from "../reading.js";
import { falseNames, noNameWarning, whyNoName } from "./name-check.js";
import type { NodeDraft, Offer } from "./node-properties.js";

const NODES_TO_JUDGE_BY = 20;

export interface ListedNode extends NodeDraft {
  /** As the file spells it. Without one, the node is known by its name. */
  id: string;
  /** What edges call it: the id, within its id space if it has one. */
  key: string;
  family?: string;
  source: Source;
}

export const keyIn = (space: string, id: string): string => (space && id ? `${space}:${id}` : id);

const shapeOf = (id: string) => id.replace(/\d+/g, "0");

/** A graph database's labels repeat, being types. A drawing's labels are names. */
function labelsAreTypes(nodes: readonly ListedNode[]): boolean {
  const labelled = nodes.filter(({ label }) => label);
  const distinct = new Set(labelled.map(({ label }) => label)).size;
  const isBesideName = labelled.every((node) => node.name && node.name !== node.label);
  if (labelled.length < NODES_TO_JUDGE_BY && isBesideName) return true;
  const repeats = labelled.length >= 4 && 2 * distinct <= labelled.length;
  return repeats && labelled.every(({ types, name, lesserName }) => types.length === 0 || name || lesserName);
}

/** Takes from the nodes the names that come from a property which proves to be no name. */
function dropFalseNames(nodes: readonly ListedNode[], warn: (message: string) => void): void {
  // A node that is listed twice does not share its name.
  const distinct = [...new Map(nodes.map((node) => [node.key, node])).values()];
  const items = distinct.flatMap(({ key, types, offers }) =>
    [...(offers?.name ?? []), ...(offers?.lesserName ?? [])].map(([property, text]) => ({
      key,
      property,
      text,
      type: types.join(),
    })),
  );
  const reasons = new Map<string, string>();
  for (const own of groupBy(items, ({ property }) => property).values())
    for (const [{ key, property }, reason] of falseNames(own)) reasons.set(`${key}\t${property}`, reason);
  const isSoundFor =
    ({ key }: ListedNode) =>
    ([property]: Offer) => {
      const reason = reasons.get(`${key}\t${property}`);
      if (reason) warn(noNameWarning(property, reason));
      return !reason;
    };
  for (const node of nodes) {
    // Without an id, the facts call a node by its name, whatever that is.
    if (!node.offers || node.key === "") continue;
    if (node.name === node.offers.name.at(0)?.[1]) node.name = node.offers.name.find(isSoundFor(node))?.[1];
    if (node.name === undefined) node.lesserName = node.offers.lesserName.find(isSoundFor(node))?.[1];
    node.offers = undefined;
  }
}

/** Some random ids look like words by chance, but they are as long as the others. */
function randomIdLengths(nodes: readonly ListedNode[]): number[] {
  const unspaced = nodes.map(({ id }) => id).filter((id) => !id.includes(" "));
  return [...groupBy(unspaced, (id) => id.length)]
    .filter(([, ids]) => 2 * ids.filter(isRandomId).length > ids.length)
    .map(([length]) => length);
}

/** Decides what a property graph's nodes are called, and keeps facts about nameless ones out. */
export class NodeRegister {
  static readonly #registers = new WeakMap<Reading, NodeRegister>();

  static of(reading: Reading): NodeRegister {
    const register = NodeRegister.#registers.get(reading) ?? new NodeRegister(reading);
    NodeRegister.#registers.set(reading, register);
    return register;
  }

  readonly #unnamed = new Map<string, ListedNode[]>();
  /** The shapes of ids that stand for a name, such as "Q0" for Q42. */
  readonly #idShapes = new Set<string>();
  readonly #randomIdLengths = new Set<number>();
  #literals: ListedNode[] = [];
  #hasNames = false;
  #hasIds = false;

  private constructor(private readonly reading: Reading) {}

  /** Whether facts call nodes by ids, rather than by their names. */
  get hasIds(): boolean {
    return this.#hasIds;
  }

  /** Takes all the nodes of one file. */
  add(nodes: readonly ListedNode[]): void {
    const { warn } = this.reading.builder;
    dropFalseNames(nodes, warn);
    for (const length of randomIdLengths(nodes)) this.#randomIdLengths.add(length);
    const isTyping = labelsAreTypes(nodes);
    const labels = new Map(nodes.flatMap(({ key, name, label }) => (key && label && !name ? [[key, label]] : [])));
    const labelFault = isTyping ? undefined : whyNoName([...labels.values()]);
    if (labelFault) warn(noNameWarning("label", labelFault));
    for (const node of nodes) {
      if (isTyping && node.label && node.types.length === 0) node.types = node.label.split(/[;|]/);
      node.name ??= (isTyping || labelFault ? undefined : node.label) ?? node.lesserName;
    }
    const namedTypes = new Set(nodes.flatMap(({ name, types }) => (name ? [types.join()] : [])));
    for (const node of nodes) {
      const { id, key, types, lastResort } = node;
      const needsResort = !namedTypes.has(types.join()) && (isCounter(id) || !this.#wordsOf(id));
      // Exports fill in a missing name with the id.
      const name =
        node.name === id && isIdentifier(id) ? undefined : (node.name ?? (needsResort ? lastResort : undefined));
      if (name) this.#describe(node, name);
      else getOrCreate(this.#unnamed, key, (): ListedNode[] => []).push(node);
      if (name && name !== id && /\d/.test(id)) this.#idShapes.add(shapeOf(id));
      this.#hasNames ||= name !== undefined;
      this.#hasIds ||= name !== key && key !== "";
      if (node.literals.length > 0) this.#literals.push(node);
    }
  }

  /** Adds a fact between two ids, each within its id space. Call it once all nodes are added. */
  fact(head: string, relation: string, tail: string, source: Source, headSpace = "", tailSpace = ""): void {
    const { builder } = this.reading;
    if (this.#admits(head, headSpace) && this.#admits(tail, tailSpace))
      builder.fact(keyIn(headSpace, head), relation, keyIn(tailSpace, tail), source);
    else builder.skip(NO_NAME, source);
  }

  /** Turns the short properties of the nodes added so far into facts. */
  addLiterals(): void {
    const { builder } = this.reading;
    for (const { id, key: listed, name = "", literals, source } of this.#literals) {
      const key = listed || name;
      if (!builder.isDescribed(key) && !this.#admitListed(key, id)) continue;
      for (const [relation, value] of literals) {
        if (value === name) continue;
        const literal: Entity = { id: valueId(relation, value), name: value, types: [relation], article: "none" };
        builder.describe({ ...literal, plural: false }, source);
        builder.fact(key, relation, literal.id, source);
      }
    }
    this.#literals = [];
  }

  #wordsOf(id: string): string | undefined {
    return this.#randomIdLengths.has(id.length) && !id.includes(" ") ? undefined : wordsOfId(id);
  }

  #describe({ key, types, aliases, article, plural, gender, family, source }: ListedNode, name: string): void {
    this.reading.builder.describe({ id: key || name, name, types, aliases, article, plural, gender, family }, source);
  }

  #admits(id: string, space: string): boolean {
    const key = keyIn(space, id);
    if (id === "" || this.reading.builder.isDescribed(key)) return true;
    if (this.#unnamed.has(key)) return this.#admitListed(key, id);
    const name = this.#idShapes.has(shapeOf(id)) ? undefined : this.#wordsOf(id);
    if (name && name !== key) this.reading.builder.describe({ id: key, name, types: [] }, { file: key });
    return name !== undefined;
  }

  #admitListed(key: string, id: string): boolean {
    const isOpaque = (this.#hasNames && isCounter(id)) || this.#idShapes.has(shapeOf(id));
    const name = isOpaque ? undefined : this.#wordsOf(id);
    if (name === undefined) return false;
    if (isCounter(id)) this.reading.builder.warn("The nodes have no names, so they go by their numbers.");
    for (const node of this.#unnamed.get(key) ?? []) this.#describe(node, name);
    return true;
  }
}
