import { createHash } from "node:crypto";
import { InputError, place } from "../../base/errors.js";
import { readLines } from "../../base/files/text-file.js";
import { checkIn, type Watch } from "../../base/progress.js";

const REMEDY = "Give a GloVe or word2vec file in text form: on each line, a word and its numbers.";

export interface WordVectors {
  dimensions: number;
  vectors: Map<string, Float32Array>;
  /** Of the lines, so that packing and line ends do not count. */
  sha256: string;
}

/** Streams a GloVe or word2vec text file and keeps the needed words. A lower-case entry wins over a capitalised one. */
export async function readWordVectors(path: string, needed: ReadonlySet<string>, watch: Watch): Promise<WordVectors> {
  const hash = createHash("sha256");
  const vectors = new Map<string, Float32Array>();
  let dimensions = 0;
  for await (const lines of readLines(path)) {
    for (const { line, text } of lines) {
      hash.update(`${text}\n`);
      const spelling = /^\S+/.exec(text)?.[0];
      if (spelling === undefined || (line === 1 && /^\d+\s+\d+\s*$/.test(text))) continue;
      const word = spelling.normalize("NFKC").toLowerCase();
      const isWanted = needed.has(word) && (word === spelling || !vectors.has(word));
      if (!isWanted && dimensions > 0) continue;
      const vector = Float32Array.from(text.trim().split(/\s+/).slice(1), Number);
      // GloVe's largest file has entries of several words, such as "at name@domain.com".
      if (dimensions > 0 && vector.length > dimensions && Number.isNaN(vector[0])) continue;
      dimensions ||= vector.length;
      if (dimensions === 0 || !vector.every(Number.isFinite))
        throw new InputError(`${place(path, line)}: this is not a word followed by numbers. ${REMEDY}`);
      if (vector.length !== dimensions)
        throw new InputError(`${place(path, line)}: ${vector.length} numbers instead of ${dimensions}. ${REMEDY}`);
      if (isWanted) vectors.set(word, vector);
    }
    await checkIn(watch, { stage: "Reading word vectors", done: lines.at(-1)?.line ?? 0 });
  }
  if (dimensions === 0) throw new InputError(`${path}: the file holds no vectors. ${REMEDY}`);
  return { dimensions, vectors, sha256: hash.digest("hex") };
}

/** The mean of the known words' vectors, or zeros if none is known. */
export function meanVector(words: readonly string[], { dimensions, vectors }: WordVectors): Float32Array {
  const known = words.map((word) => vectors.get(word)).filter((vector) => vector !== undefined);
  const mean = new Float32Array(dimensions);
  for (const vector of known) for (let at = 0; at < dimensions; at++) mean[at] += vector[at] / known.length;
  return mean;
}
