import { InputError, place } from "../errors.js";
import { type Decoding, MAX_LINE_LENGTH, readTextChunks } from "../files/text-file.js";
import { formatCount } from "../text.js";

export const MAX_XML_DEPTH = 200;
const TOO_LONG = `a text or tag is longer than ${formatCount(MAX_LINE_LENGTH)} characters. Shorten it.`;

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  line: number;
  /** The text directly within it, complete once it closes. */
  text: string;
}

export interface XmlHandlers {
  open?(element: XmlElement, ancestors: readonly XmlElement[]): void;
  close?(element: XmlElement, ancestors: readonly XmlElement[]): void;
}

/** The name of the root element in a text that begins as XML, without its namespace prefix. */
export function rootElementOf(start: string): string | undefined {
  const part =
    /\s*(?:<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!DOCTYPE[^[>]*(?:\[[\s\S]*?\]\s*)?>|<(?:[\w.-]+:)?([\w.-]+)[\s/>])/y;
  for (let match = part.exec(start); match; match = part.exec(start)) if (match[1]) return match[1];
  return undefined;
}

/** Streams an XML file through handlers, yielding after each piece. Entities that a DTD defines are not expanded. */
export async function* readXml(path: string, handlers: XmlHandlers, decoding?: Decoding): AsyncGenerator<void> {
  const { SaxesParser } = await import("saxes");
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  const refuse = (problem: string): never => {
    throw new InputError(`${place(path, parser.line)}: ${problem}`);
  };
  // The parser holds a text, tag or comment until it ends, so the characters since the last tag are counted.
  let sinceTag = 0;
  const addText = (text: string) => {
    const element = open.at(-1);
    if (element && (element.text !== "" || text.trim() !== "")) element.text += text;
    if (element && element.text.length > MAX_LINE_LENGTH) refuse(TOO_LONG);
  };
  parser.on("error", ({ message }) => {
    const remedy = message.includes("undefined entity")
      ? "Entities that a DTD defines are not expanded: write them out, and write & as &amp;."
      : "Is the file complete?";
    refuse(`this is not well-formed XML: ${message.replace(/^\d+:\d+: |\.$/g, "")}. ${remedy}`);
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    sinceTag = 0;
    if (open.length >= MAX_XML_DEPTH) refuse(`elements are nested more than ${MAX_XML_DEPTH} deep.`);
    const element = { name: name.slice(name.indexOf(":") + 1), attributes, line: parser.line, text: "" };
    handlers.open?.(element, open);
    open.push(element);
  });
  parser.on("closetag", () => {
    const element = open.pop();
    if (element) handlers.close?.(element, open);
  });
  for await (const chunk of readTextChunks(path, decoding)) {
    if (sinceTag > MAX_LINE_LENGTH) refuse(TOO_LONG);
    sinceTag += chunk.length;
    parser.write(chunk);
    yield;
  }
  parser.close();
  yield;
}
