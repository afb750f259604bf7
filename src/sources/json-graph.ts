import { basename } from "node:path";
import { z } from "zod";
import { InputError } from "../base/errors.js";
import { isRecord, readJsonFile } from "../base/formats/json.js";
import { foldLabel } from "../base/text.js";
import { validate } from "../base/validate.js";
import { propertiesOf } from "../tables/nodes/node-properties.js";
import type { GraphReader, Reading } from "../tables/reading.js";
import { PropertyGraph } from "./property-graph.js";

type Item = Record<string, unknown>;

const END_FIELDS = {
  head: ["subject", "source", "from", "start", "source_id", "head", "src", "startNode"],
  tail: ["object", "target", "to", "end", "target_id", "tail", "dst", "endNode"],
};

const itemSchema = z.custom<Item>(isRecord, "expected a JSON object.");
/** Items may be listed under their ids. */
const asList = (items: unknown) =>
  isRecord(items) ? Object.entries(items).map(([id, item]) => (isRecord(item) ? { ...item, id } : item)) : items;
const itemsSchema = z.preprocess(asList, z.array(itemSchema, { error: "expected a list." }).optional()).optional();
const graphSchema = z.looseObject({
  nodes: itemsSchema,
  edges: itemsSchema,
  links: itemsSchema,
  relationships: itemsSchema,
  relations: itemsSchema,
  rels: itemsSchema,
});

/** The first of these fields that is present. Cytoscape keeps them under `data`. */
function valueIn(item: Item, fields: readonly string[]): unknown {
  return fields
    .map((field) => item[field] ?? (isRecord(item.data) ? item.data[field] : undefined))
    .find((value) => value != null);
}

/** An id, or that of a node written out in its place. */
export function idOf(value: unknown): string | undefined {
  const id = isRecord(value) ? value.id : value;
  return typeof id === "string" || typeof id === "number" ? String(id) : undefined;
}

/** Each edge's head and tail, as the file gives them. */
function endsOf(edges: readonly Item[], file: string, { columns }: Reading): unknown[][] {
  const keys = [...new Set(edges.flatMap((edge) => Object.keys(isRecord(edge.data) ? edge.data : edge)))];
  const fields = (["head", "tail"] as const).map((role) => [
    ...keys.filter((key) => columns?.[role] !== undefined && foldLabel(key) === foldLabel(String(columns[role]))),
    ...END_FIELDS[role],
  ]);
  const ends = edges.map((edge) => fields.map((names) => valueIn(edge, names)));
  if (ends.length > 0 && ends.every((pair) => pair.includes(undefined))) {
    throw new InputError(
      `${file}: cannot tell which fields hold an edge's ends. The first edge is ${JSON.stringify(edges[0]).slice(0, 300)}. Name them with --columns head=FIELD,tail=FIELD.`,
    );
  }
  return ends;
}

/** In older files of D3 and NetworkX, edges point to nodes by their position, even if these have ids. */
function arePositions(ends: readonly unknown[], ids: readonly (string | undefined)[]): boolean {
  if (!ends.every((end) => typeof end === "number")) return false;
  const known = new Set(ids);
  if (ids.every((id) => id === undefined)) return true;
  return ends.every((end) => end in ids) && ends.some((end) => !known.has(String(end)));
}

/** LlamaIndex's `label` is a type. A node's `properties` describe the document that it came from, and a chunk is no entity. */
function fromLlamaIndex({ label, name, properties }: Item): Item {
  return name === undefined ? {} : { properties, data: { labelV: label, name } };
}

async function readNodesAndEdges(file: string, graph: PropertyGraph, reading: Reading): Promise<void> {
  const value = await readJsonFile(file, reading);
  const inner = isRecord(value) && !value.nodes ? (value.elements ?? value.graph ?? value) : value;
  const { nodes = [], ...rest } = validate(graphSchema, inner, () => file);
  const edges = rest.edges ?? rest.links ?? rest.relationships ?? rest.relations ?? rest.rels ?? [];
  const ends = endsOf(edges, file, reading);
  const ownIds = nodes.map((node) => idOf(valueIn(node, node.attributes ? ["key", "id"] : ["id", "key"])));
  const byPosition = edges.length > 0 && arePositions(ends.flat(), ownIds);
  const ids = nodes.map(
    (node, at) => ownIds[at] ?? (byPosition ? String(at) : idOf(valueIn(node, ["name", "label"]))) ?? "",
  );
  if (byPosition && ownIds.some((id) => id !== undefined && /^\d+$/.test(id)))
    reading.warn(`${file}: some links match no node's id, so all were read as positions in the list of nodes.`);
  const isLlamaIndex = "triplets" in rest && "relations" in rest;
  for (const [at, node] of nodes.entries())
    graph.node(ids[at], propertiesOf(isLlamaIndex ? fromLlamaIndex(node) : node), { file: `${file}, node ${at + 1}` });

  const isUndirected = rest.directed === false || (isRecord(rest.options) && rest.options.type === "undirected");
  for (const [at, edge] of edges.entries()) {
    const [head, tail] = ends[at].map((end) => (byPosition ? ids[Number(end)] : undefined) ?? idOf(end) ?? "");
    const properties = propertiesOf(edge);
    if (isLlamaIndex) properties.push(["labelE", String(edge.label ?? "")]);
    // NetworkX numbers parallel edges, unless their author gave them keys that say what they are.
    if (rest.multigraph === true && typeof edge.key === "string" && /^\D+$/.test(edge.key))
      properties.unshift(["name", edge.key]);
    graph.edge(head, tail, properties, { file }, isUndirected || edge.undirected === true || edge.directed === false);
  }
}

function isNodesAndEdges(start: string): boolean {
  // JSON Lines has a second object at the start of a line.
  if (!/^\s*\{/.test(start) || /\}\s*\n\{/.test(start) || start.includes('"@context"')) return false;
  return /"nodes"\s*:\s*(\[|\{\s*"[^"]*"\s*:\s*\{)|"(edges|links)"\s*:\s*\[\s*\{[^\]]{0,2000}"(source|from|subject)"/.test(
    start,
  );
}

export function jsonGraphReader(isOwn: (start: string) => boolean, read: typeof readNodesAndEdges): GraphReader {
  return {
    recognises: ({ start }) => isOwn(start),
    async read(paths, reading) {
      for (const file of paths) {
        const graph = new PropertyGraph(reading, paths.length > 1 ? basename(file) : "");
        await read(file, graph, reading);
        reading.rows += graph.size;
        graph.finish();
      }
    },
  };
}

/** One object with nodes and edges, as graphology, NetworkX, D3, Cytoscape, KGX and LlamaIndex write it. */
export const jsonGraph = jsonGraphReader(isNodesAndEdges, readNodesAndEdges);
