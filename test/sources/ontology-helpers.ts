import { join } from "node:path";
import { tally } from "../../src/base/collections.js";
import { InputError } from "../../src/base/errors.js";
import { readGraph } from "../../src/sources/read-graph.js";
import { fileWith, SHARED } from "../helpers.js";

export const realFile = (name) => join(SHARED, "data/formats", name);

/** A graph in a form that no order of reading can change. */
export async function summary(paths, options) {
  const { graph, skipped, repeats, warnings } = await readGraph(paths, options);
  return {
    facts: graph
      .mapEdges((_, { relation }, _from, _to, head, tail) => `${head.name} | ${relation} | ${tail.name}`)
      .sort(),
    entities: Object.fromEntries(graph.mapNodes((_, entity) => [entity.id, entity])),
    declarations: Object.fromEntries(graph.getAttribute("declarations")),
    skipped: Object.fromEntries(tally(skipped.map(({ reason }) => reason))),
    total: graph.size + repeats + skipped.length,
    warnings,
  };
}

export const outcomeOf = (name, text, options) =>
  readGraph(fileWith(name, text), options).then(
    () => "answered",
    (error) => (error instanceof InputError ? "answered" : error),
  );
