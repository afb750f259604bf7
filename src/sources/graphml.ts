import type { XmlElement } from "../base/formats/xml.js";
import { xmlGraphReader } from "./xml-graph.js";

const isItem = ({ name }: XmlElement) => name === "node" || name === "edge";

export const graphml = xmlGraphReader("graphml", (graph, file, { builder }) => {
  const keyNames = new Map<string, string>();
  const defaults: { owner: string; property: [string, string] }[] = [];
  // A stack, since a node may hold a graph of its own.
  const items: Map<string, string>[] = [];
  const nameOf = ({ attributes }: XmlElement) => attributes["attr.name"] ?? attributes.id ?? "";
  return {
    open(element) {
      if (element.name === "key") keyNames.set(element.attributes.id ?? "", nameOf(element));
      if (!isItem(element)) return;
      const own = defaults.filter(({ owner }) => owner === "all" || owner === element.name);
      const properties = new Map(own.map(({ property }) => property));
      // Neo4j and older TinkerPop write labels as XML attributes. NetworkX writes a multigraph's keys as ids.
      for (const key of element.name === "edge" ? ["label", "labels", "id"] : ["label", "labels"])
        if (element.attributes[key]) properties.set(key, element.attributes[key]);
      items.push(properties);
    },
    close(element, ancestors) {
      const { name, attributes, text, line } = element;
      const parent = ancestors.at(-1);
      const properties = items.at(-1);
      if (name === "default" && parent?.name === "key") {
        defaults.push({ owner: parent.attributes.for ?? "all", property: [nameOf(parent), text] });
      } else if (name === "data" && parent && isItem(parent)) {
        if (text !== "") properties?.set(keyNames.get(attributes.key ?? "") ?? attributes.key ?? "", text);
      } else if (name === "NodeLabel" || name === "EdgeLabel") {
        // yEd keeps labels within its drawing data.
        if (text !== "" && !properties?.has("label")) properties?.set("label", text);
      } else if (name === "node") graph.node(attributes.id ?? "", items.pop() ?? [], { file, line });
      else if (name === "edge") {
        const { source = "", target = "", directed } = attributes;
        const isUndirected = directed ? directed === "false" : parent?.attributes.edgedefault === "undirected";
        graph.edge(source, target, items.pop() ?? [], { file, line }, isUndirected);
      } else if (name === "hyperedge") builder.skip("a hyperedge", { file, line });
    },
  };
});
