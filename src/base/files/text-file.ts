import { constants } from "node:buffer";
import { InputError, place } from "../errors.js";
import { formatCount } from "../text.js";
import { type Decoding, decode } from "./decode.js";

export { type Decoding, readStart, type Warn } from "./decode.js";

export const MAX_LINE_LENGTH = 16 * 2 ** 20;

export interface Line {
  line: number;
  text: string;
}

/** A text file in pieces, with every line end as "\n". */
export async function* readTextChunks(path: string, decoding?: Decoding): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const piece of decode(path, decoding)) {
    const text: string = afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    afterReturn = piece.endsWith("\r");
    if (text !== "") yield text.replace(/\r+\n|\r/g, "\n");
  }
}

export async function readText(
  path: string,
  decoding?: Decoding,
  maxLength: number = constants.MAX_STRING_LENGTH,
): Promise<string> {
  let text = "";
  for await (const chunk of readTextChunks(path, decoding)) {
    if (text.length + chunk.length > maxLength) {
      throw new InputError(
        `${path}: a file of this kind is read whole, and may have up to ${formatCount(maxLength)} characters. Split it, or save it as JSON Lines, CSV or N-Triples.`,
      );
    }
    text += chunk;
  }
  return text;
}

/** One wide letter makes V8 store a whole chunk, and every slice of it, at two bytes a letter. A copy is narrow again. */
function splitLines(chunk: string): string[] {
  const texts = chunk.split("\n");
  return /[\u0100-\uffff]/.test(chunk) ? texts.map((text) => Buffer.from(text).toString()) : texts;
}

/** A file's numbered lines, in batches. */
export async function* readLines(path: string, decoding?: Decoding): AsyncGenerator<Line[]> {
  let rest = "";
  let line = 0;
  for await (const chunk of readTextChunks(path, decoding)) {
    const texts = splitLines(chunk);
    texts[0] = rest + texts[0];
    if (texts[0].length > MAX_LINE_LENGTH) {
      throw new InputError(
        `${place(path, line + 1)}: the line is longer than ${formatCount(MAX_LINE_LENGTH)} characters. Give one row per line.`,
      );
    }
    rest = texts.pop() ?? "";
    if (texts.length > 0) yield texts.map((text) => ({ line: ++line, text }));
  }
  if (rest !== "") yield [{ line: line + 1, text: rest }];
}
