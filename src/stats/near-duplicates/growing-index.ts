import { getOrCreate, range } from "../../base/collections.js";
import { bandingFor } from "./banding.js";
import { ExactSimilarity } from "./exact-similarity.js";
import { Shingles } from "./shingles.js";
import { Sketches } from "./sketches.js";

/** Texts that come one by one. It compares whole buckets, so it finds every near-duplicate that `nearMatches` would. */
export class GrowingIndex {
  readonly #texts: string[] = [];
  readonly #banding;
  readonly #sketches: Sketches;
  readonly #buckets: Map<number, number[]>[];
  readonly #shingles = new Shingles();
  readonly #exact = new ExactSimilarity();

  constructor(
    capacity: number,
    private readonly similarity: number,
  ) {
    this.#banding = bandingFor(similarity);
    this.#sketches = new Sketches(capacity + 1);
    this.#buckets = range(this.#banding.bands).map(() => new Map());
  }

  add(text: string): void {
    for (const [band, key] of this.#sketchNext(text).entries())
      getOrCreate(this.#buckets[band], key, (): number[] => []).push(this.#texts.length);
    this.#texts.push(text);
  }

  hasNear(text: string): boolean {
    const isNear = (other: number) =>
      this.#sketches.differInAtMost(this.#texts.length, other, this.#banding.mostDiffering) &&
      this.#exact.between(text, this.#texts[other]) >= this.similarity;
    return this.#sketchNext(text).some((key, band) => this.#buckets[band].get(key)?.some(isNear));
  }

  /** Sketches a text in the first free place, and returns its key in each band. */
  #sketchNext(text: string): number[] {
    const [place, { binsPerBand }] = [this.#texts.length, this.#banding];
    this.#sketches.set(place, this.#shingles.read(text));
    return this.#buckets.map((_, band) => this.#sketches.key(place, band * binsPerBand, (band + 1) * binsPerBand));
  }
}
