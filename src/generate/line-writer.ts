const SLAB_BYTES = 2 ** 17;
/** What JSON may escape. */
const ESCAPED = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;
const QUOTE = 0x22;

/** A recurring part of a line, encoded once: its length in bytes, then its UTF-8, four bytes to a number. */
export type Piece = readonly number[];

export function pieceOf(json: string): Piece {
  const bytes = Buffer.from(`${json}   `);
  const piece = [bytes.length - 3];
  for (let at = 0; at < piece[0]; at += 4) piece.push(bytes.readInt32LE(at));
  return piece;
}

/** Joins pieces of JSON into bytes. Stringifying whole rows would encode every name and statement over and over. */
export class LineWriter {
  /** What was taken stays in the slab, and belongs to whoever took it. */
  #slab = Buffer.allocUnsafeSlow(SLAB_BYTES);
  #view = new DataView(this.#slab.buffer);
  #start = 0;
  #end = 0;
  #texts: { text: string; start: number; end: number }[] = [];

  /** The bytes since the last `take`. */
  get length(): number {
    return this.#end - this.#start;
  }

  addPiece(piece: Piece): void {
    this.#reserve(4 * piece.length);
    const view = this.#view;
    const end = this.#end;
    for (let at = 1; at < piece.length; at++) view.setInt32(end + 4 * at - 4, piece[at], true);
    this.#end = end + piece[0];
  }

  /** Adds a few characters of ASCII. */
  add(ascii: string): void {
    this.#reserve(ascii.length);
    const slab = this.#slab;
    const end = this.#end;
    for (let at = 0; at < ascii.length; at++) slab[end + at] = ascii.charCodeAt(at);
    this.#end = end + ascii.length;
  }

  /** Adds a long text as a JSON string. One that recurs is copied. */
  addText(text: string): void {
    for (const earlier of this.#texts) {
      if (earlier.text !== text) continue;
      this.#reserve(earlier.end - earlier.start);
      this.#slab.copyWithin(this.#end, this.#start + earlier.start, this.#start + earlier.end);
      this.#end += earlier.end - earlier.start;
      return;
    }
    const start = this.length;
    const escaped = ESCAPED.test(text) ? JSON.stringify(text).slice(1, -1) : text;
    this.#reserve(3 * escaped.length + 2);
    this.#slab[this.#end++] = QUOTE;
    this.#end += this.#slab.write(escaped, this.#end);
    this.#slab[this.#end++] = QUOTE;
    this.#texts.push({ text, start, end: this.length });
  }

  take(): Uint8Array {
    const taken = new Uint8Array(this.#view.buffer, this.#start, this.length);
    this.#start = this.#end;
    this.#texts = [];
    return taken;
  }

  #reserve(more: number): void {
    if (this.#end + more > this.#slab.length) this.#move(more);
  }

  #move(more: number): void {
    const slab = Buffer.allocUnsafeSlow(Math.max(SLAB_BYTES, 2 * (this.length + more)));
    this.#end = this.#slab.copy(slab, 0, this.#start, this.#end);
    this.#start = 0;
    this.#slab = slab;
    this.#view = new DataView(slab.buffer);
  }
}
