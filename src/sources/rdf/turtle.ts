import { EventEmitter } from "node:events";
import { Parser, type Quad, type Token } from "n3";
import { InputError, place } from "../../base/errors.js";
import { MAX_LINE_LENGTH, readTextChunks } from "../../base/files/text-file.js";
import { MAX_XML_DEPTH as MAX_DEPTH } from "../../base/formats/xml.js";
import { formatCount } from "../../base/text.js";
import type { Reading } from "../../tables/reading.js";
import type { TripleSink } from "./triples.js";

const OPENERS = new Set(["[", "(", "<<", "<<(", "{|"]);
const CLOSERS = new Set(["]", ")", ">>", ")>>", "|}"]);

/** n3's own declarations lag behind it: they have no `onToken`. */
interface TokenParser {
  parse(
    input: EventEmitter,
    handlers: { onQuad(error: Error | null, quad: Quad | null): void; onToken(token: Token): void },
  ): void;
}

/** Reads Turtle, TriG, N-Triples and N-Quads. Named graphs are merged. */
export async function readTurtle(sink: TripleSink, reading: Reading): Promise<void> {
  const input = new EventEmitter();
  let [line, depth, sinceToken] = [1, 0, 0];
  const refuse = (problem: string): never => {
    throw new InputError(`${place(sink.file, line)}: ${problem}`);
  };
  const parser = new Parser({ baseIRI: sink.base }) as unknown as TokenParser;
  parser.parse(input, {
    onToken(token) {
      line = token.line;
      sinceToken = 0;
      if (CLOSERS.has(token.type)) depth--;
      else if (OPENERS.has(token.type) && ++depth > MAX_DEPTH)
        refuse(`brackets are nested more than ${MAX_DEPTH} deep.`);
    },
    onQuad(error, quad) {
      if (quad) sink.add(quad.subject, quad.predicate.value, quad.object);
      if (!error) return;
      const [ending = "", at = line] = / on line (\d+)\.$/.exec(error.message) ?? [];
      const problem = error.message.slice(0, Math.min(error.message.length - ending.length, 200));
      line = Number(at);
      refuse(
        `this is not valid Turtle or N-Triples: ${problem}. Mend this line, or the end of the statement before it.`,
      );
    },
  });
  for await (const chunk of readTextChunks(sink.file, reading)) {
    sinceToken += chunk.length;
    input.emit("data", chunk);
    if (sinceToken > MAX_LINE_LENGTH) {
      refuse(`a term is longer than ${formatCount(MAX_LINE_LENGTH)} characters. Is a closing quote missing?`);
    }
    await sink.checkIn();
  }
  input.emit("end");
}
