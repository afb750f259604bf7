import { InputError } from "../base/errors.js";
import { rootElementOf } from "../base/formats/xml.js";
import type { GraphPath, GraphReader } from "../tables/reading.js";

interface UnreadFormat {
  name: string;
  matches(candidate: GraphPath): boolean;
  remedy: string;
}

const CYPHER =
  /^(?:\s*\/\/.*\n)*\s*(?::begin\s|(?:CREATE|MERGE|MATCH)[ \r\n]*\([\w`]* ?[:{)]|CREATE (?:\w+ )?(?:CONSTRAINT|INDEX) (?:.* )?(?:FOR|ON) ?[(:]|UNWIND \[)/i;
const WIKIDATA_MARKS = [
  /^\s*[[{]/,
  /"type"\s*:\s*"(item|property)"/,
  /"id"\s*:\s*"[QP]\d+"/,
  /"(labels|claims)"\s*:\s*\{/,
];

/** A table's cells may be in angle brackets too, but none of them closes another. */
const isXml = ({ start }: GraphPath) => rootElementOf(start) !== undefined && /^\s*<\?xml|<\/[\w:.-]+>/.test(start);

const FORMATS: UnreadFormat[] = [
  {
    name: "a Cypher script",
    matches: ({ path, start }) => /\.(cypher|cql)(\.gz)?$/i.test(path) || CYPHER.test(start),
    remedy: 'Run it in Neo4j, and export the graph with CALL apoc.export.json.all("graph.json").',
  },
  {
    name: "Wikidata's entity JSON",
    matches: ({ start }) => WIKIDATA_MARKS.every((mark) => mark.test(start)),
    remedy:
      "Get the entities as Turtle, which also names what they link to: https://www.wikidata.org/wiki/Special:EntityData/Q42.ttl.",
  },
  {
    name: "SPARQL results in XML",
    matches: (candidate) => isXml(candidate) && rootElementOf(candidate.start) === "sparql",
    remedy: "Save the results as JSON.",
  },
  {
    name: "XML of no known graph format",
    matches: isXml,
    remedy: "Give GraphML, GEXF or RDF/XML, or a table of head, relation and tail.",
  },
  {
    name: "GML",
    matches: ({ start }) => /^graph\s*\[\s[\s\S]*\bnode\s*\[/m.test(start),
    remedy: "Save it as GraphML, with Gephi or NetworkX's write_graphml.",
  },
  {
    name: "Graphviz's DOT",
    matches: ({ start }) => /^\s*(strict )?(di)?graph( +("[^"\n]*"|\w+))?[ \r\n]*\{/.test(start),
    remedy: "Save it as GraphML, with Gephi or NetworkX's write_graphml.",
  },
];

/** Formats that would be misread as tables. Each is refused by name. */
export const unreadFormats: GraphReader[] = FORMATS.map(({ name, matches, remedy }) => ({
  recognises: (candidate) => !candidate.isFolder && matches(candidate),
  async read([file]) {
    throw new InputError(`${file}: this is ${name}, which semkg does not read. ${remedy}`);
  },
}));
