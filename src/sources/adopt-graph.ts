import type { AbstractGraph, Attributes } from "graphology-types";
import { z } from "zod";
import { InputError } from "../base/errors.js";
import { validate } from "../base/validate.js";
import { GraphBuilder, type IndexedGraph } from "../graph/graph-builder.js";
import { ARTICLES, tidy } from "../graph/knowledge-graph.js";
import { propertiesOf } from "../tables/nodes/node-properties.js";
import type { ReadSettings } from "../tables/read-options.js";
import { valueSchema } from "../values/value.js";
import { PropertyGraph } from "./property-graph.js";

const text = z.union([z.string(), z.number()]).transform((value) => tidy(String(value)));
const nodeSchema = z.object({
  id: text.nullish(),
  name: text.nullish(),
  label: text.nullish(),
  type: z.union([text, z.array(text)]).nullish(),
  types: z.array(text).nullish(),
  article: z.enum(ARTICLES).optional(),
  plural: z.boolean().optional(),
  aliases: z.array(text).optional(),
  // A node may well have a `family` or a `value` of its own, which means something else.
  family: text.optional().catch(undefined),
  value: valueSchema.optional().catch(undefined),
});
const columnSchema = z.object({
  words: z.string(),
  header: z.string(),
  period: z.string().optional(),
  isGiven: z.boolean().optional(),
  isList: z.boolean().optional(),
});
const declarationSchema = z
  .object({
    symmetric: z.boolean(),
    transitive: z.boolean(),
    inverses: z.array(text),
    implies: z.array(text),
    column: columnSchema,
  })
  .partial();
const graphSchema = z.object({ declarations: z.array(z.tuple([text, declarationSchema])).default([]) });

/** Copies a caller's graphology graph, which is left unchanged. An undirected edge is read from source to target. */
export function adoptGraph(graph: AbstractGraph, settings: ReadSettings): IndexedGraph {
  const builder = new GraphBuilder(settings);
  const { declarations } = validate(graphSchema, graph.getAttributes(), () => "The graph");
  for (const [relation, declaration] of declarations) builder.declare(relation, declaration);
  const nodes = graph.mapNodes((key, attributes) => ({
    key,
    ...validate(nodeSchema, attributes, () => `node "${key}"`),
  }));
  // Ids that the graph carries do not depend on the order in which it was filled, as its keys may.
  const hasIds = new Set(nodes.flatMap(({ id }) => id || [])).size === nodes.length;
  const ids = new Map(nodes.map(({ key, id }) => [key, hasIds && id ? id : key]));
  const copy = new PropertyGraph({
    ...settings,
    builder,
    warn: builder.warn,
    rows: 0,
    plans: [],
    rowNotes: [],
  });
  const isFromTable = declarations.some(([, { column }]) => column);
  for (const { key, name, type, types, value, family } of nodes) {
    if (value && name) {
      builder.describe({ id: ids.get(key) ?? key, name, types: types ?? [], value }, { file: `node "${key}"` });
      continue;
    }
    const properties = propertiesOf({
      ...graph.getNodeAttributes(key),
      type: [type ?? [], types ?? []].flat(),
      // A row's family is no fact about it, as an animal's may be.
      ...(isFromTable && { family: undefined }),
    });
    copy.node(key, properties, { file: `node "${key}"` }, ids.get(key), family);
  }
  graph.forEachEdge((_, attributes: Attributes, source, target) => {
    const where = `edge from "${source}" to "${target}"`;
    const isLabelled = copy.edge(ids.get(source) ?? source, ids.get(target) ?? target, propertiesOf(attributes), {
      file: where,
    });
    if (!isLabelled && !settings.relation) {
      throw new InputError(
        `The ${where} has no relation. Give each edge a relation, predicate, label or type, or set the relation option.`,
      );
    }
  });
  copy.finish();
  if (graph.undirectedSize > 0) builder.undirected({ file: "The graph" });
  return builder.finish("The graph");
}
