import { RdfXmlParser } from "rdfxml-streaming-parser";
import { errorMessage, InputError, place } from "../../base/errors.js";
import { MAX_LINE_LENGTH, readTextChunks } from "../../base/files/text-file.js";
import { MAX_XML_DEPTH } from "../../base/formats/xml.js";
import { formatCount } from "../../base/text.js";
import type { Reading } from "../../tables/reading.js";
import type { ParsedTerm, TripleSink } from "./triples.js";
import { RDF } from "./vocabulary.js";
import { expandEntities, PastLimit } from "./xml-entities.js";

/** Entities may add this much text, and ten times what has been read. */
const FREE_EXPANSION = 1_000_000;
const MAX_EXPANSION_RATIO = 10;

type Tag = Parameters<RdfXmlParser["onTagResource"]>[0];

interface Tokenizer {
  line: number;
  ENTITIES: Record<string, string>;
  write(text: string): void;
  close(): void;
}

/**
 * Adds limits, and mends four silent misreadings: the library accepts a file that is cut short, leaves an entity
 * within an entity unexpanded, keeps only the last piece of a text, and ignores the attributes of a root that is a node.
 */
class GuardedParser extends RdfXmlParser {
  readonly tokenizer = (this as unknown as { saxParser: Tokenizer }).saxParser;
  #depth = 0;
  #text = "";
  #sinceTag = 0;
  #allowance = FREE_EXPANSION;

  constructor(private readonly sink: TripleSink) {
    super({ baseIRI: sink.base, trackPosition: true, validateUri: false, allowDuplicateRdfIds: true });
    this.on("error", (error) => {
      throw error;
    });
  }

  feed(chunk: string): void {
    this.#allowance += MAX_EXPANSION_RATIO * chunk.length;
    this.#sinceTag += chunk.length;
    this.tokenizer.write(chunk);
    if (this.#sinceTag > MAX_LINE_LENGTH)
      throw new PastLimit(`a text is longer than ${formatCount(MAX_LINE_LENGTH)} characters`);
  }

  override push({ subject, predicate, object }: Record<"subject" | "predicate" | "object", ParsedTerm>): boolean {
    this.sink.add(subject, predicate.value, object);
    return true;
  }

  protected override onTag(tag: Tag): void {
    if (this.#depth === 0 && tag.uri + tag.local !== `${RDF}RDF`)
      super.onTag({ ...tag, uri: RDF, local: "RDF", attributes: {} });
    if (++this.#depth > MAX_XML_DEPTH) throw new PastLimit(`elements are nested more than ${MAX_XML_DEPTH} deep`);
    this.#endText();
    super.onTag(tag);
  }

  protected override onText(text: string): void {
    this.#text += text;
  }

  protected override onCloseTag(): void {
    this.#depth--;
    this.#endText();
    super.onCloseTag();
  }

  protected override onDoctype(doctype: string): void {
    for (const [name, text] of expandEntities(doctype, (length) => this.#spend(length))) {
      const get = () => {
        this.#spend(text.length);
        return text;
      };
      Object.defineProperty(this.tokenizer.ENTITIES, name, { get, configurable: true });
    }
  }

  #endText(): void {
    if (this.#text !== "") super.onText(this.#text);
    this.#text = "";
    this.#sinceTag = 0;
  }

  #spend(length: number): void {
    this.#allowance -= length;
    if (this.#allowance < 0)
      throw new PastLimit(`entities expand to more than ${MAX_EXPANSION_RATIO} times the file's size`);
  }
}

export async function readRdfXml(sink: TripleSink, reading: Reading): Promise<void> {
  const parser = new GuardedParser(sink);
  const explained = (step: () => void) => {
    try {
      step();
    } catch (error) {
      if (error instanceof InputError) throw error;
      const cause = errorMessage(error)
        .replace(/^(Line \d+ column \d+|\d+:\d+): |\.$/g, "")
        .slice(0, 200);
      const problem =
        error instanceof PastLimit
          ? `${cause}, which is past the limit. Save the file as Turtle.`
          : `this is not valid RDF/XML: ${cause}. Mend it, or export the file again.`;
      throw new InputError(`${place(sink.file, parser.tokenizer.line)}: ${problem}`, { cause: error });
    }
  };
  for await (const chunk of readTextChunks(sink.file, reading)) {
    explained(() => parser.feed(chunk));
    await sink.checkIn();
  }
  explained(() => parser.tokenizer.close());
}
