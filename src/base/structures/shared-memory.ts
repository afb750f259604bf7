type Kind<T> = { new (buffer: SharedArrayBuffer): T; BYTES_PER_ELEMENT: number };

/** A typed array that worker threads can read without a copy. */
export function shared<T>(kind: Kind<T>, length: number): T {
  return new kind(new SharedArrayBuffer(length * kind.BYTES_PER_ELEMENT));
}

export function sharedFrom<T extends { set(values: ArrayLike<number>): void }>(
  kind: Kind<T>,
  values: ArrayLike<number>,
): T {
  const copy = shared(kind, values.length);
  copy.set(values);
  return copy;
}

/** Texts in shared memory, and so outside the JavaScript heap. */
export interface PackedTexts {
  bytes: Uint8Array;
  starts: Float64Array;
}

export function packTexts(count: number, textAt: (position: number) => string): PackedTexts {
  const starts = shared(Float64Array, count + 1);
  let bytes = Buffer.allocUnsafe(2 ** 16);
  for (let position = 0; position < count; position++) {
    const text = textAt(position);
    const needed = starts[position] + 3 * text.length;
    if (needed > bytes.length) bytes = Buffer.concat([bytes], 2 * needed);
    starts[position + 1] = starts[position] + bytes.write(text, starts[position]);
  }
  return { bytes: sharedFrom(Uint8Array, bytes.subarray(0, starts[count])), starts };
}

export function unpackText({ bytes, starts }: PackedTexts, position: number): string {
  return Buffer.from(bytes.buffer, starts[position], starts[position + 1] - starts[position]).toString();
}
