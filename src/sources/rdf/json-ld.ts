import jsonld, { type RemoteDocument } from "jsonld";
import { errorMessage, InputError } from "../../base/errors.js";
import { isRecord, readJsonFile } from "../../base/formats/json.js";
import { compareText, someOf } from "../../base/text.js";
import type { Reading } from "../../tables/reading.js";
import { literal, named, type ParsedTerm, type TripleSink } from "./triples.js";
import { RDF, TYPE, XSD } from "./vocabulary.js";

const MAX_REDIRECTS = 10;
const MAX_LENGTH = 256 * 2 ** 20;

/** A node, a value or a list in expanded form, where every key but these few holds a list of the same. */
type Expanded = Record<string, unknown> & {
  "@id"?: string;
  "@type"?: string[];
  "@value"?: unknown;
  "@language"?: string;
  "@list"?: Expanded[];
  "@reverse"?: Record<string, Expanded[]>;
};

/** A JSON number needs no `@type` to be a number. */
function literalOf({ "@value": value, "@type": type, "@language": language }: Expanded): ParsedTerm {
  const [datatype = typeof value === "number" ? `${XSD}double` : ""] = [type ?? []].flat();
  return { ...literal(typeof value === "object" ? "" : String(value), language), datatype: { value: datatype } };
}

async function loadContext(url: string, file: string, reading: Reading): Promise<RemoteDocument> {
  const bare = (address: string) => address.replace(/^file:\/\/\/|\/$/g, "");
  const [, copy] = Object.entries(reading.contexts ?? {}).find(([address]) => bare(address) === bare(url)) ?? [];
  if (copy !== undefined) return { documentUrl: url, document: await readJsonFile(copy, reading) };
  if (!/^https?:/.test(url)) {
    throw new InputError(
      `${file}: its context is in another file, ${bare(url)}. Give it with --context ${bare(url)}=FILE.`,
    );
  }
  if (!reading.remoteContexts) {
    throw new InputError(
      `${file}: its context is at ${url}, and reading does not use the network. Give a local copy with --context URL=FILE, or allow the download with --remote-contexts.`,
    );
  }
  try {
    return await jsonld.documentLoaders.node({ maxRedirects: MAX_REDIRECTS })(url);
  } catch (error) {
    throw new InputError(
      `${file}: its context ${url} could not be downloaded (${errorMessage(error)}). Give a local copy with --context URL=FILE.`,
      { cause: error },
    );
  }
}

/** JSON-LD 1.0 let a context give a term such as `ex:a` another IRI than it spells. Names such terms, if they are the fault. */
function redefinitionError(error: unknown, file: string, { contexts = {} }: Reading): InputError | undefined {
  const context = isRecord(error) && isRecord(error.details) ? error.details.context : undefined;
  if (!isRecord(context) || !errorMessage(error).includes("term in form of IRI")) return undefined;
  const expanded = (term: string) =>
    term.replace(/^([^:]+):/, (whole, prefix) => (typeof context[prefix] === "string" ? context[prefix] : whole));
  const terms = Object.entries(context).flatMap(([term, definition]) => {
    const id = isRecord(definition) ? definition["@id"] : definition;
    return /[:/]/.test(term) && typeof id === "string" && expanded(id) !== expanded(term) ? [`"${term}"`] : [];
  });
  const holder = someOf(Object.values(contexts)) || file;
  return new InputError(
    `${file}: its context (${holder}) gives ${someOf(terms)} another IRI, which only JSON-LD 1.0 allows. Remove or rename the term there, or convert the data to Turtle, as with rdflib's rdfpipe.`,
    { cause: error },
  );
}

async function expand(sink: TripleSink, reading: Reading): Promise<Expanded[]> {
  const { file, base } = sink;
  const document = await readJsonFile(file, reading, MAX_LENGTH);
  // The library would take a bare string for an address to load.
  if (typeof document !== "object")
    throw new InputError(`${file}: this is not JSON-LD. Give an object or a list of them.`);
  const dropped = new Set<string>();
  let refusal: unknown;
  try {
    const nodes = await jsonld.expand(document, {
      base,
      documentLoader: (url) =>
        loadContext(url, file, reading).catch((error) => {
          refusal = error;
          throw error;
        }),
      eventHandler: ({ event }) => {
        if (event.code === "invalid property") dropped.add(`"${event.details.property}"`);
      },
    });
    if (dropped.size > 0) {
      reading.builder.warn(
        `${file}: its context does not define ${someOf([...dropped].sort(compareText))}, so their values were not read.`,
      );
    }
    return nodes as Expanded[];
  } catch (error) {
    const cause = errorMessage(error).replace(/^Invalid JSON-LD syntax; |\.$/g, "");
    throw (
      refusal ??
      redefinitionError(error, file, reading) ??
      new InputError(`${file}: this is not valid JSON-LD: ${cause}. Mend it, or export it again.`, { cause: error })
    );
  }
}

/** Walks the expanded form itself, since the library's `toRDF` takes quadratic time over a node with many values. */
export async function readJsonLd(sink: TripleSink, reading: Reading): Promise<void> {
  let blanks = 0;
  const blank = (value = String(blanks++)): ParsedTerm => ({ termType: "BlankNode", value });
  const termOf = (id?: string | null) => (!id ? blank() : id.startsWith("_:") ? blank(id) : named(id));

  const addList = (items: Expanded[]): ParsedTerm =>
    items.reduceRight(
      (rest, item) => {
        const cell = blank();
        sink.add(cell, `${RDF}first`, add(item));
        sink.add(cell, `${RDF}rest`, rest);
        return cell;
      },
      named(`${RDF}nil`),
    );

  const add = (node: Expanded): ParsedTerm => {
    if ("@value" in node) return literalOf(node);
    if (node["@list"]) return addList(node["@list"]);
    const subject = termOf(node["@id"]);
    for (const type of [node["@type"] ?? []].flat()) sink.add(subject, TYPE, termOf(type));
    for (const [key, values] of Object.entries(node["@reverse"] ?? {})) {
      for (const value of values) sink.add(add(value), key, subject);
    }
    for (const [key, values] of Object.entries(node)) {
      if (!Array.isArray(values)) continue;
      if (key === "@graph" || key === "@included") for (const value of values) add(value);
      else if (!key.startsWith("@")) for (const value of values) sink.add(subject, key, add(value));
    }
    return subject;
  };

  for (const node of await expand(sink, reading)) add(node);
  await sink.checkIn();
}
