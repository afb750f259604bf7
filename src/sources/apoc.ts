import { readLines, readStart } from "../base/files/text-file.js";
import { isRecord, parseJsonLine, readJsonFile } from "../base/formats/json.js";
import { checkIn } from "../base/progress.js";
import type { Source } from "../graph/knowledge-graph.js";
import { propertiesOf } from "../tables/nodes/node-properties.js";
import type { Reading } from "../tables/reading.js";
import { idOf, jsonGraphReader } from "./json-graph.js";
import type { PropertyGraph } from "./property-graph.js";

type Item = Record<string, unknown>;

/** The whole graph as one list or object, or a value on each line. */
async function* valuesIn(file: string, reading: Reading): AsyncGenerator<[unknown, Source][]> {
  const start = (await readStart(file, reading)).trimStart();
  const isWhole = /^(\[|\{\s*(\n|"(nodes|rels)"))/.test(start) && !/^.*\}\s*\n\{/.test(start);
  if (isWhole) yield [[await readJsonFile(file, reading), { file }]];
  else {
    for await (const lines of readLines(file, reading)) {
      const filled = lines.filter(({ text }) => text.trim() !== "");
      yield filled.map((line) => [parseJsonLine(file, line), { file, line: line.line }]);
    }
  }
}

/** Nodes and relationships are told by their `type`, wherever the layout or a query's columns put them. */
function* itemsIn(value: unknown): Generator<Item> {
  if (isRecord(value) && (value.type === "node" || value.type === "relationship")) yield value;
  else if (typeof value === "object" && value !== null) for (const inner of Object.values(value)) yield* itemsIn(inner);
}

async function readApoc(file: string, graph: PropertyGraph, reading: Reading): Promise<void> {
  const listed = new Set<string>();
  // An export of relationships alone describes the nodes only as their ends.
  const ends = new Map<string, [Item, Source]>();
  const addNode = ({ type: _, ...node }: Item, source: Source) => {
    const id = idOf(node) ?? "";
    if (!listed.has(id)) graph.node(id, propertiesOf(node), source);
    listed.add(id);
  };
  const addEdge = ({ start, end, label, properties }: Item, source: Source) => {
    const [head, tail] = [start, end].map((node) => {
      const id = idOf(node) ?? "";
      if (isRecord(node) && id !== "" && !listed.has(id)) ends.set(id, [node, source]);
      return id;
    });
    graph.edge(head, tail, propertiesOf({ labelE: label, properties }), source);
  };
  for await (const values of valuesIn(file, reading)) {
    for (const [value, source] of values) {
      const items = [...itemsIn(value)];
      if (items.length === 0) reading.builder.malformed("neither a node nor a relationship", source);
      for (const item of items) (item.type === "node" ? addNode : addEdge)(item, source);
    }
    await checkIn(reading, { stage: "Reading rows", done: reading.rows + graph.size });
  }
  for (const [node, source] of ends.values()) addNode(node, source);
}

function isApoc(start: string): boolean {
  if (!/^\s*[[{]/.test(start)) return false;
  const hasNode = /"type"\s*:\s*"node"/.test(start) && /"labels"\s*:\s*\[/.test(start);
  const hasRelationship = /"type"\s*:\s*"relationship"/.test(start) && /"start"\s*:\s*\{/.test(start);
  const hasOtherEdges = /"(edges|links)"\s*:\s*\[\s*\{/.test(start);
  return hasRelationship || (hasNode && !hasOtherEdges) || /^\s*\{\s*"type"\s*:\s*"node"\s*,\s*"id"/.test(start);
}

/** Neo4j's APOC export, in each of its JSON layouts. */
export const apoc = jsonGraphReader(isApoc, readApoc);
