import { errorMessage, InputError, place } from "../errors.js";
import { type Decoding, type Line, readText } from "../files/text-file.js";

/** Code that walks a value recurses, so deeper nesting would overflow the stack. */
const MAX_DEPTH = 200;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Python writes a missing number as NaN, which JSON does not have. */
export function withoutNaN(json: string): string {
  return json.includes("NaN")
    ? json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN/g, (part) => (part === "NaN" ? "null" : part))
    : json;
}

/**
 * Puts quotes around whole numbers too long for a double. They are ids, and rounding would make two of them one.
 * lossless-json takes nearly 4 times as long over JSON Lines, and json-with-bigint over 5 times.
 */
function withExactIntegers(json: string): string {
  if (!/\d{16}/.test(json)) return json;
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (part) =>
    /^-?[1-9]\d*$/.test(part) && !Number.isSafeInteger(Number(part)) ? `"${part}"` : part,
  );
}

/** A user's JSON, in a form that `JSON.parse` reads without loss. */
export const standardJson = (json: string) => withExactIntegers(withoutNaN(json));

function refuseDeepNesting(path: string, { line, text }: Line): void {
  let [depth, isQuoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === "\n") [line, isQuoted] = [line + 1, false];
    else if (letter === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += letter === "\\" ? 1 : 0;
    else if (letter === "}" || letter === "]") depth--;
    else if ((letter === "{" || letter === "[") && ++depth > MAX_DEPTH)
      throw new InputError(`${place(path, line)}: the JSON is nested more than ${MAX_DEPTH} deep. Flatten it.`);
  }
}

function notJson(where: string, error: unknown): InputError {
  const cause = errorMessage(error).replace(/\s+/g, " ");
  return new InputError(`${where}: this is not valid JSON (${cause}). Is the file complete?`);
}

export function parseJson(text: string, where: () => string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw notJson(where(), error);
  }
}

/** Parses one line of a user's JSON Lines. */
export function parseJsonLine(path: string, { line, text }: Line): unknown {
  const value = parseJson(standardJson(text), () => place(path, line));
  if (!isFlatRecord(value)) refuseDeepNesting(path, { line, text });
  return value;
}

export function isFlatRecord(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.values(value).every((item) => typeof item !== "object");
}

/** V8 gives no position for an unexpected token. */
async function lineOfFault(text: string): Promise<number | undefined> {
  const { visit } = await import("jsonc-parser");
  let first: number | undefined;
  const onError = (_code: number, _offset: number, _length: number, line: number) => {
    first ??= line + 1;
  };
  visit(text.trimEnd(), { onError }, { disallowComments: true });
  return first;
}

/** Reads a user's JSON file whole. */
export async function readJsonFile(path: string, decoding?: Decoding, maxLength?: number): Promise<unknown> {
  const text = standardJson(await readText(path, decoding, maxLength));
  refuseDeepNesting(path, { line: 1, text });
  try {
    return JSON.parse(text);
  } catch (error) {
    throw notJson(place(path, await lineOfFault(text)), error);
  }
}
