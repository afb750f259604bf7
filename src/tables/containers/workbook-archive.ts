import { crc32 } from "node:zlib";
import { SaxesParser } from "saxes";
import yauzl, { type Entry } from "yauzl";
import { errorMessage, explainFileError, InputError } from "../../base/errors.js";
import { MAX_LINE_LENGTH } from "../../base/files/text-file.js";
import { MAX_XML_DEPTH } from "../../base/formats/xml.js";
import { SAVE_AGAIN } from "./container.js";

/** For all sheets together, which are streamed. A million rows of 40 columns fit. */
const MAX_SHEETS_MIB = 2048;
/** For each part that is held in memory, such as the texts that the sheets share. */
const MAX_HELD_MIB = 256;

export type Attributes = Record<string, string | undefined>;

export const isTrue = (attribute?: string): boolean => attribute === "1" || attribute === "true";

/** Names come without their namespace prefix. `text` is what stands between the last tag and the closing one. */
export interface PartHandlers {
  open?(name: string, attributes: Attributes, parent?: string): void;
  close?(name: string, text: string, parent?: string): void;
}

function explain(error: unknown, path: string): unknown {
  if (error instanceof InputError) return error;
  if (error instanceof Error && "syscall" in error) return explainFileError(error, path);
  const problem = errorMessage(error).replace(/\.(\s.*)?$/s, "");
  return new InputError(
    `${path}: this workbook is damaged (${problem}). ${SAVE_AGAIN} If that fails, get the file again.`,
    { cause: error },
  );
}

function parserFor(handlers: PartHandlers): (text: string | null) => void {
  const parser = new SaxesParser();
  const open: string[] = [];
  let text = "";
  const addText = (more: string) => {
    text += more;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length >= MAX_XML_DEPTH) throw new Error("elements are nested too deeply");
    const local = name.slice(name.indexOf(":") + 1);
    handlers.open?.(local, attributes, open.at(-1));
    open.push(local);
    text = "";
  });
  parser.on("closetag", () => {
    const name = open.pop() ?? "";
    handlers.close?.(name, text, open.at(-1));
  });
  return (text) => parser.write(text);
}

/** The XML parts of an .xlsx file, which is a zip archive. The file is open only while a part is read. */
export class WorkbookArchive {
  private constructor(
    readonly path: string,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  static async open(path: string): Promise<WorkbookArchive> {
    try {
      const entries = new Map<string, Entry>();
      for await (const entry of (await yauzl.openPromise(path)).eachEntry())
        entries.set(entry.fileName.toLowerCase(), entry);
      return new WorkbookArchive(path, entries);
    } catch (error) {
      throw explain(error, path);
    }
  }

  /** Goes by the sizes that the archive declares. Unpacking stops as soon as a part outgrows its own. */
  checkSize(parts: readonly string[], what = "sheets", limit = MAX_SHEETS_MIB): void {
    const bytes = parts.reduce((sum, part) => sum + (this.entries.get(part.toLowerCase())?.uncompressedSize ?? 0), 0);
    if (bytes <= limit * 2 ** 20) return;
    throw new InputError(
      `${this.path}: this workbook's ${what} unpack to ${Math.ceil(bytes / 2 ** 20)} MiB, and the limit is ${limit} MiB. Save each sheet as CSV, and name those files.`,
    );
  }

  /** The text of a part, in pieces that cut no tag in two. */
  async *tags(part: string): AsyncGenerator<string> {
    let zip: yauzl.ZipFile | undefined;
    try {
      const entry = this.entries.get(part.toLowerCase());
      if (!entry) throw new Error(`${part} is missing`);
      zip = await yauzl.openPromise(this.path, { autoClose: false, validateEntrySizes: true });
      const decoder = new TextDecoder("utf-8", { fatal: true });
      let checksum = 0;
      let rest = "";
      for await (const bytes of await zip.openReadStreamPromise(entry)) {
        checksum = crc32(bytes, checksum);
        const text = decoder.decode(bytes, { stream: true });
        const lastTag = text.lastIndexOf("<");
        if (lastTag >= 0) yield rest + text.slice(0, lastTag);
        rest = lastTag >= 0 ? text.slice(lastTag) : rest + text;
        if (rest.length > MAX_LINE_LENGTH) throw new Error("a text is far longer than a cell can be");
      }
      if (checksum !== entry.crc32) throw new Error(`${part} has the wrong checksum`);
      yield rest;
    } catch (error) {
      throw explain(error, this.path);
    } finally {
      zip?.close();
    }
  }

  /** Streams a part through handlers, yielding after each piece. */
  async *stream(part: string, handlers: PartHandlers): AsyncGenerator<void> {
    const write = parserFor(handlers);
    try {
      for await (const text of this.tags(part)) {
        write(text);
        yield;
      }
      write(null);
    } catch (error) {
      throw explain(error, this.path);
    }
  }

  /** Reads a part whose content is kept. */
  async read(part: string, handlers: PartHandlers): Promise<void> {
    this.checkSize([part], "texts or styles", MAX_HELD_MIB);
    for await (const _ of this.stream(part, handlers));
  }
}
