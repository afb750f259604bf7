import { MultiUndirectedGraph } from "graphology";
import { bfsFromNode } from "graphology-traversal";
import { entitiesOf, type Fact } from "../../graph/fact.js";

/** Walks subgraphs. It refills one graph, since making one for each costs a tenth of a build. */
export class Walker {
  readonly #subgraph = new MultiUndirectedGraph<{ entity: number }>();

  /** How many facts lie between each entity and the topic. A piece that does not touch it starts from its first head. */
  distancesFrom(topic: number, facts: readonly Fact[]): Map<number, number> {
    const entities = this.#fill(facts);
    const distances = new Map<number, number>();
    for (const start of [topic, ...entities]) {
      if (distances.has(start)) continue;
      bfsFromNode(this.#subgraph, entities.indexOf(start), (_, { entity }, depth) => void distances.set(entity, depth));
    }
    return distances;
  }

  #fill(facts: readonly Fact[]): number[] {
    const entities = entitiesOf(facts);
    this.#subgraph.clear();
    for (const [key, entity] of entities.entries()) this.#subgraph.addNode(key, { entity });
    for (const [key, { head, tail }] of facts.entries())
      this.#subgraph.addEdgeWithKey(key, entities.indexOf(head), entities.indexOf(tail));
    return entities;
  }
}
