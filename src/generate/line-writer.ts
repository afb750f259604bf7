const SLAB_BYTES = 2 ** 17;
/** What JSON escapes, but for the quote, which is the only common one. */
const RARELY_ESCAPED = /[^ -[\]-\ud7ff\ue000-\uffff]/;

/** JSON in UTF-8, as a string with one character for each byte. Such strings join and copy at the speed of memory. */
export function encoded(value: unknown): string {
  return Buffer.from(JSON.stringify(value)).toString("latin1");
}

export function listOf<T>(items: readonly T[], jsonOf: (item: T) => string): string {
  let json = "[";
  for (let at = 0; at < items.length; at++) json += at === 0 ? jsonOf(items[at]) : `,${jsonOf(items[at])}`;
  return `${json}]`;
}

/** Joins pieces of JSON into bytes. Stringifying whole rows would encode every name and statement over and over. */
export class LineWriter {
  /** What was taken stays in the slab, and belongs to whoever took it. */
  #slab = Buffer.allocUnsafeSlow(SLAB_BYTES);
  #start = 0;
  #end = 0;
  #pending = "";
  #texts: { text: string; start: number; end: number }[] = [];

  /** The bytes since the last `take`. */
  get length(): number {
    return this.#end - this.#start + this.#pending.length;
  }

  /** Adds ASCII, or what `encoded` gave. */
  add(json: string): void {
    this.#pending += json;
  }

  /** Adds a long text as a JSON string. One that recurs is copied. */
  addText(text: string): void {
    this.#pending += '"';
    this.#flush();
    const earlier = this.#texts.find((added) => added.text === text);
    if (earlier) {
      this.#reserve(earlier.end - earlier.start);
      this.#slab.copyWithin(this.#end, this.#start + earlier.start, this.#start + earlier.end);
      this.#end += earlier.end - earlier.start;
    } else {
      const start = this.length;
      const escaped = RARELY_ESCAPED.test(text) ? JSON.stringify(text).slice(1, -1) : text.replaceAll('"', '\\"');
      this.#reserve(3 * escaped.length);
      this.#end += this.#slab.write(escaped, this.#end);
      this.#texts.push({ text, start, end: this.length });
    }
    this.#pending = '"';
  }

  take(): Uint8Array {
    this.#flush();
    const taken = new Uint8Array(this.#slab.buffer, this.#start, this.length);
    this.#start = this.#end;
    this.#texts = [];
    return taken;
  }

  #flush(): void {
    this.#reserve(this.#pending.length);
    this.#end += this.#slab.write(this.#pending, this.#end, "latin1");
    this.#pending = "";
  }

  #reserve(more: number): void {
    if (this.#end + more <= this.#slab.length) return;
    const slab = Buffer.allocUnsafeSlow(Math.max(SLAB_BYTES, 2 * (this.#end - this.#start + more)));
    this.#end = this.#slab.copy(slab, 0, this.#start, this.#end);
    this.#start = 0;
    this.#slab = slab;
  }
}
