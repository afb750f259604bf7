import { bfs } from "graphology-traversal";
import { range, tally } from "../base/collections.js";
import { UnionFind } from "../base/structures/union-find.js";
import type { IndexedGraph } from "./graph-builder.js";
import { type GraphIndex, isValue } from "./graph-index.js";
import type { KnowledgeGraph } from "./knowledge-graph.js";

function byTraversal(graph: KnowledgeGraph): number[] {
  const sizes: number[] = [];
  const visit = (_node: string, _entity: unknown, depth: number) => {
    if (depth === 0) sizes.push(0);
    sizes[sizes.length - 1]++;
  };
  bfs(graph, visit, { mode: "directed" });
  return sizes;
}

function byJoining(index: GraphIndex): number[] {
  const { entityCount, heads, tails } = index;
  const components = new UnionFind(entityCount);
  for (const [fact, head] of heads.entries()) if (!isValue(index, tails[fact])) components.join(head, tails[fact]);
  return [
    ...tally(
      range(entityCount)
        .filter((entity) => !isValue(index, entity))
        .map((entity) => components.root(entity)),
    ).values(),
  ];
}

/** The sizes of the connected components, largest first, ignoring direction. Values link nothing. */
export function componentSizes({ graph, index }: IndexedGraph): number[] {
  return (graph && index.valueCount === 0 ? byTraversal(graph) : byJoining(index)).sort((a, b) => b - a);
}
