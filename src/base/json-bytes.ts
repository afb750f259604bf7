/** Longer texts are encoded natively, which pays for its call only then. */
const LONGEST_BY_HAND = 80;
const NEEDS_ESCAPE = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;
const [QUOTE, BACKSLASH, COMMA, COLON, NEWLINE] = Buffer.from('"\\,:\n');
const [OPEN_LIST, CLOSE_LIST, OPEN_RECORD, CLOSE_RECORD] = Buffer.from("[]{}");

/**
 * Writes plain data as JSON Lines in UTF-8, byte for byte as `JSON.stringify` would. It makes no string on the way
 * and copies a long text that recurs, which together take a third of the time.
 */
export class JsonBytes {
  length = 0;
  /** Where each text that began with `mark` stands. The mark is written as `markWidth` bytes, to be filled in later. */
  marks: number[] = [];
  #bytes = Buffer.allocUnsafe(2 ** 16);
  #longTexts: { text: string; start: number; end: number }[] = [];

  constructor(
    private readonly mark: string,
    private readonly markWidth: number,
  ) {}

  line(value: unknown): void {
    this.#value(value);
    this.#byte(NEWLINE);
  }

  /** Hands over all that was written, and starts again. */
  take(): Uint8Array {
    const taken = new Uint8Array(this.#bytes.subarray(0, this.length));
    this.length = 0;
    this.marks = [];
    this.#longTexts = [];
    return taken;
  }

  #value(value: unknown): void {
    if (typeof value === "string") this.#text(value);
    else if (typeof value === "boolean") this.#ascii(value ? "true" : "false");
    else if (typeof value === "number" && Number.isFinite(value)) this.#ascii(String(value));
    else if (typeof value !== "object" || value === null) this.#ascii("null");
    else if (Array.isArray(value)) this.#list(value);
    else this.#record(value as Record<string, unknown>);
  }

  #list(items: readonly unknown[]): void {
    this.#byte(OPEN_LIST);
    for (let at = 0; at < items.length; at++) {
      if (at > 0) this.#byte(COMMA);
      this.#value(items[at]);
    }
    this.#byte(CLOSE_LIST);
  }

  #record(record: Record<string, unknown>): void {
    this.#byte(OPEN_RECORD);
    const start = this.length;
    for (const key in record) {
      const value = record[key];
      if (value === undefined) continue;
      if (this.length > start) this.#byte(COMMA);
      this.#text(key);
      this.#byte(COLON);
      this.#value(value);
    }
    this.#byte(CLOSE_RECORD);
  }

  #text(text: string): void {
    if (text.length <= LONGEST_BY_HAND && this.#plainText(text)) return;
    if (text.startsWith(this.mark)) this.#markedText(text);
    else if (text.length <= LONGEST_BY_HAND) this.#anyText(text);
    else this.#longText(text);
  }

  /** Gives up at the first character that is not a byte as it stands. */
  #plainText(text: string): boolean {
    const size = text.length;
    const bytes = this.#reserve(size + 2);
    let end = this.length;
    bytes[end++] = QUOTE;
    for (let at = 0; at < size; at++) {
      const code = text.charCodeAt(at);
      if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) return false;
      bytes[end++] = code;
    }
    bytes[end++] = QUOTE;
    this.length = end;
    return true;
  }

  #markedText(text: string): void {
    this.marks.push(this.length + 1);
    this.#text(" ".repeat(this.markWidth) + text.slice(this.mark.length));
  }

  #longText(text: string): void {
    const start = this.length;
    const earlier = this.#longTexts.find((written) => written.text === text);
    if (earlier) {
      this.#reserve(earlier.end - earlier.start).copyWithin(start, earlier.start, earlier.end);
      this.length += earlier.end - earlier.start;
    } else {
      this.#anyText(text);
      this.#longTexts.push({ text, start, end: this.length });
    }
  }

  #anyText(text: string): void {
    const inner = NEEDS_ESCAPE.test(text) ? JSON.stringify(text).slice(1, -1) : text;
    this.#byte(QUOTE);
    this.length += this.#reserve(3 * inner.length).write(inner, this.length);
    this.#byte(QUOTE);
  }

  #ascii(text: string): void {
    const bytes = this.#reserve(text.length);
    for (let at = 0; at < text.length; at++) bytes[this.length++] = text.charCodeAt(at);
  }

  #byte(code: number): void {
    this.#reserve(1)[this.length++] = code;
  }

  #reserve(more: number): Buffer {
    if (this.length + more > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * (this.length + more));
    return this.#bytes;
  }
}
