import { InputError, place } from "../base/errors.js";
import { parseNumber, parseTruth } from "../base/formats/columns.js";
import { foldLabel, someOf, wordSet } from "../base/text.js";
import type { Source } from "../graph/knowledge-graph.js";
import { clean, isCounter, withoutBiolink } from "../graph/names.js";
import { ASK_FOR_RELATION } from "../tables/edges/edge-errors.js";
import { QUALIFIER_KEYS, qualifiedRelation, UNSAYABLE } from "../tables/edges/qualifiers.js";
import { NodeReader, type Properties } from "../tables/nodes/node-properties.js";
import { keyIn, type ListedNode, NodeRegister } from "../tables/nodes/node-register.js";
import { EDGE_STYLES } from "../tables/presets.js";
import type { Reading } from "../tables/reading.js";

const RELATION_KEYS = [
  ...wordSet(`labele predicate relation relationship relationtype relationshiptype reltype rel label edgelabel
    edgetype type kind interaction name`),
];

const QUALIFIER_FIELDS = QUALIFIER_KEYS.map(foldLabel);

interface Edge {
  head: string;
  tail: string;
  relations: string[];
  /** The values of the property that `--columns` names. */
  chosen?: string[];
  negated?: boolean;
  qualifiers?: string[];
  isUndirected: boolean;
  source: Source;
}

/** Older GraphRAG and LightRAG leave a model's quotes around every id and value. */
const isQuoted = (text: string) => /^"[^"]+"$/.test(text);
const unquoted = (text: string) => (isQuoted(text) ? text.slice(1, -1).trim() : text);

/** LightRAG joins the values of merged edges with <SEP>, and keywords with commas. */
function itemsOf(key: string, values: readonly string[]): string[] {
  return values
    .flatMap((value) => value.split("<SEP>"))
    .map((value) => unquoted(clean(value)))
    .flatMap((value) => (key === "keywords" ? value.split(",").map(clean) : value))
    .filter(Boolean);
}

/** Collects one file's nodes and edges, which may come in any order. */
export class PropertyGraph {
  readonly #nodes: ListedNode[] = [];
  readonly #edges: Edge[] = [];
  readonly #reader: NodeReader;
  readonly #chosenKey?: string;
  /** A value of each property of the edges, to help the user choose one. */
  readonly #samples = new Map<string, string>();

  /** Every file counts its nodes from the start, so among several files each needs a `space` for such ids. */
  constructor(
    private readonly reading: Reading,
    private readonly space = "",
  ) {
    this.#reader = new NodeReader(reading);
    this.#chosenKey = reading.columns?.relation === undefined ? undefined : foldLabel(String(reading.columns.relation));
  }

  get size(): number {
    return this.#nodes.length + this.#edges.length;
  }

  /** `key` is what edges call the node, if that is not its id. */
  node(spelling: string, properties: Properties, source: Source, key?: string, family?: string): void {
    const id = unquoted(clean(spelling));
    if (id === "") throw new InputError(`${place(source.file, source.line)}: a node has no id. Give it one.`);
    const plain = isQuoted(spelling)
      ? [...properties].map(([name, value]) => [name, typeof value === "string" ? unquoted(value) : value] as const)
      : properties;
    this.#nodes.push({
      ...this.#reader.read(plain),
      id,
      key: key ? clean(key) : keyIn(this.#spaceOf(id), id),
      family,
      source,
    });
  }

  /** Returns whether the edge has a label. */
  edge(head: string, tail: string, properties: Properties, source: Source, isUndirected = false): boolean {
    const values = new Map<string, string[]>();
    for (const [key, value] of properties) {
      const items = itemsOf(foldLabel(key), [value].flat());
      if (items.length === 0) continue;
      values.set(foldLabel(key), items);
      if (!this.#samples.has(key)) this.#samples.set(key, items[0]);
    }
    const own = RELATION_KEYS.map((key) => values.get(key)?.[0]).find(
      (label) => label && !EDGE_STYLES.has(label.toLowerCase()) && Number.isNaN(parseNumber(label)),
    );
    const chosen = this.#chosenKey === undefined ? undefined : values.get(this.#chosenKey);
    const relations = own === undefined ? [] : [own];
    const negated = parseTruth(values.get("negated")?.[0] ?? "false");
    const given = QUALIFIER_FIELDS.map((key) => values.get(key)?.[0] ?? "");
    const qualifiers = given.some(Boolean) ? given : undefined;
    const [from, to] = [head, tail].map((end) => unquoted(clean(end)));
    this.#edges.push({ head: from, tail: to, relations, chosen, negated, qualifiers, isUndirected, source });
    return (chosen ?? relations).length > 0;
  }

  finish(): void {
    const { builder, relation: fallback } = this.reading;
    this.#settleRelations();
    const register = NodeRegister.of(this.reading);
    register.add(this.#nodes);
    for (const { head, tail, relations, negated, qualifiers, isUndirected, source } of this.#edges) {
      const labels = relations.length === 0 && fallback ? [fallback] : relations;
      if (negated === undefined) builder.malformed("a negation mark that is neither true nor false", source);
      else if (negated) builder.skip("marked as negated", source);
      else if (labels.length === 0) builder.skip("an edge without a label (--relation gives one)", source);
      else {
        if (isUndirected) builder.undirected(source);
        for (const label of labels) {
          const relation = qualifiers ? qualifiedRelation(label, qualifiers) : label;
          if (relation === undefined) builder.skip(UNSAYABLE, source);
          else register.fact(head, withoutBiolink(relation), tail, source, this.#spaceOf(head), this.#spaceOf(tail));
        }
      }
    }
    register.addLiterals();
  }

  /** Applies `--columns`, and refuses edges of which none has a relation. */
  #settleRelations(): void {
    const { builder, columns, relation: fallback } = this.reading;
    const [first] = this.#edges;
    if (!first) return;
    const where = place(first.source.file, first.source.line);
    const samples = [...this.#samples].map(([key, value]) => `${key} (${value.slice(0, 30)})`);
    if (this.#edges.some(({ chosen }) => chosen)) for (const edge of this.#edges) edge.relations = edge.chosen ?? [];
    // The choice may be meant for a table that is read with this file.
    else if (this.#chosenKey !== undefined)
      builder.warn(
        `${first.source.file}: no edge has "${columns?.relation}", so --columns does not give its relations.`,
      );
    if (fallback || this.#edges.some(({ relations }) => relations.length > 0)) return;
    const offer = `\nOr name one of their properties with --columns relation=NAME: ${someOf(samples, 12)}.`;
    throw new InputError(`${where}: the edges have no labels. ${ASK_FOR_RELATION}${samples.length > 0 ? offer : ""}`);
  }

  #spaceOf(id: string): string {
    return this.space && isCounter(id) ? this.space : "";
  }
}
