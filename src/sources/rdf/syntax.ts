import type { GraphPath } from "../../tables/reading.js";
import { OWL, RDF } from "./vocabulary.js";

export type Syntax =
  "turtle" | "rdfxml" | "jsonld" | "sparql" | "obo" | "OWL/XML" | "OWL functional syntax" | "Manchester syntax";

const ENDINGS = new Map<string, Syntax>(
  Object.entries({
    ttl: "turtle",
    turtle: "turtle",
    nt: "turtle",
    ntriples: "turtle",
    nq: "turtle",
    nquads: "turtle",
    trig: "turtle",
    n3: "turtle",
    jsonld: "jsonld",
    obo: "obo",
    owx: "OWL/XML",
    ofn: "OWL functional syntax",
    omn: "Manchester syntax",
  } as const),
);

const NODE = String.raw`(?:<[^\s<>]*>|_:[^\s<]+)`;
const LITERAL = String.raw`"(?:[^"\\\n]|\\.)*"(?:@[\w-]+|\^\^<[^\s>]*>)?`;
/** Without its closing mark, such a line is a row of a table. */
const STATEMENT = new RegExp(
  String.raw`^${NODE}\s*(?:<[^\s<>]*>|a)\s*(?:${NODE}|${LITERAL})\s*(?:${NODE}\s*)?[.;,](?:\s|$)`,
);
const DIRECTIVE = /^(@?prefix\s+[^\s:]*:\s*<|@?base +<[^\s>]*>\s*(\.|\n|$)|(graph\s+)?<[^\s>]*>\s*\{)/i;
const SPARQL_RESULTS = /^\{\s*("head"\s*:\s*\{[^{}]*"vars"\s*:\s*\[|"results"\s*:\s*\{[^{}]*"bindings"\s*:\s*\[)/;
const OBO_HEADER = /^(format-version: *\d|\[(Term|Typedef|Instance)\]\s*\n)/;

function xmlSyntax(text: string): Syntax | undefined {
  const body = text.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
  const [, name, attributes] = /<(?:[\w.-]+:)?([A-Za-z][\w.-]*)(\s[^<>]*)/.exec(body) ?? [];
  if (name === "Ontology" && body.includes(OWL) && !/:about\s*=/.test(attributes)) return "OWL/XML";
  return (name === "RDF" && body.includes(RDF)) || /\srdf:about\s*=/.test(attributes ?? "") ? "rdfxml" : undefined;
}

/** Judges by the keys of the first object: other JSON may carry "@id" deeper down. */
function isJsonLd(text: string): boolean {
  const top = text.startsWith("[") ? 2 : 1;
  const keys: string[] = [];
  let depth = 0;
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(/"((?:[^"\\]|\\.)*)(?:"(\s*:)?|\\?$)|[[\]{}]/gs)) {
    if (colon && depth === top) keys.push(key);
    else if (token === "{" || token === "[") depth++;
    else if ((token === "}" || token === "]") && --depth < top) {
      // Another object follows in JSON Lines.
      if (top === 1 && /^\s*\{/.test(text.slice(index + 1))) return false;
      break;
    }
  }
  const isExpanded = keys.includes("@id") && keys.every((key) => /^@|:/.test(key));
  return isExpanded || keys.includes("@context") || keys.includes("@graph");
}

function byContent(start: string): Syntax | undefined {
  const text = start
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t]*[#!].*/gm, "")
    .trimStart();
  if (DIRECTIVE.test(text) || STATEMENT.test(text)) return "turtle";
  if (/^(Prefix\s*\(\s*[\w-]*:\s*=|Ontology\s*\(\s*<)/.test(text)) return "OWL functional syntax";
  if (/^(Prefix:\s+[\w-]*:\s*<|Ontology:\s+<)/.test(text)) return "Manchester syntax";
  if (OBO_HEADER.test(text) || (/^[\w-]+: /.test(text) && /^\[Term\]\s*\nid:/m.test(text))) return "obo";
  if (text.startsWith("<")) return xmlSyntax(start);
  if (SPARQL_RESULTS.test(text)) return "sparql";
  return /^[[{]/.test(text) && isJsonLd(text) ? "jsonld" : undefined;
}

/** Content counts for more than the name: a file called .owl may be in any of these syntaxes. */
export function syntaxOf({ path, isFolder, start }: GraphPath): Syntax | undefined {
  if (isFolder) return undefined;
  const ending = /\.(\w+)(\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? "";
  const found = byContent(start) ?? ENDINGS.get(ending);
  if (found || !/^(owl|rdfs?)$/.test(ending)) return found;
  return /^\s*<([?!]|[\w:.-]+\s)/.test(start) ? "rdfxml" : "turtle";
}
