import { xmlGraphReader } from "./xml-graph.js";

export const gexf = xmlGraphReader("gexf", (graph, file) => {
  const declared = () => ({ titles: new Map<string, string>(), defaults: new Map<string, string>() });
  const classes = { node: declared(), edge: declared() };
  let declaring = classes.node;
  let defaultType = "undirected";
  // A stack, since a node may hold nodes of its own.
  const items: { titles: Map<string, string>; properties: Map<string, string> }[] = [];
  return {
    open({ name, attributes }) {
      if (name === "graph") defaultType = attributes.defaultedgetype ?? defaultType;
      else if (name === "attributes") declaring = attributes.class === "edge" ? classes.edge : classes.node;
      else if (name === "attribute") declaring.titles.set(attributes.id ?? "", attributes.title ?? attributes.id ?? "");
      else if (name === "node" || name === "edge") {
        const { titles, defaults } = classes[name];
        const properties = new Map(defaults);
        for (const key of ["label", "kind"]) if (attributes[key]) properties.set(key, attributes[key]);
        items.push({ titles, properties });
      } else if (name === "attvalue" && attributes.value) {
        const key = attributes.for ?? attributes.id ?? "";
        const item = items.at(-1);
        const title = item?.titles.get(key) ?? key;
        item?.properties.set(title, attributes.value);
      }
    },
    close({ name, attributes, text, line }, ancestors) {
      const parent = ancestors.at(-1);
      if (name === "default" && parent?.name === "attribute") {
        declaring.defaults.set(declaring.titles.get(parent.attributes.id ?? "") ?? "", text);
      } else if (name === "node") graph.node(attributes.id ?? "", items.pop()?.properties ?? [], { file, line });
      else if (name === "edge") {
        const { source = "", target = "", type = defaultType } = attributes;
        graph.edge(source, target, items.pop()?.properties ?? [], { file, line }, type === "undirected");
      }
    },
  };
});
