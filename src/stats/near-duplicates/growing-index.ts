import { range } from "../../base/collections.js";
import { bandingFor } from "./banding.js";
import { ExactSimilarity } from "./exact-similarity.js";
import { NONE } from "./key-table.js";
import { Shingles } from "./shingles.js";
import { Sketches } from "./sketches.js";

/** Texts that come one by one. It compares whole buckets, so it finds every near-duplicate that `nearMatches` would. */
export class GrowingIndex {
  readonly #texts: string[] = [];
  readonly #banding;
  readonly #sketches: Sketches;
  /** For each band, the latest text under each key, and for each text the one before it under its key. */
  readonly #bands: { latest: Map<number, number>; previous: Int32Array }[];
  readonly #shingles = new Shingles();
  readonly #exact = new ExactSimilarity();

  constructor(
    capacity: number,
    private readonly similarity: number,
  ) {
    this.#banding = bandingFor(similarity);
    this.#sketches = new Sketches(capacity + 1);
    this.#bands = range(this.#banding.bands).map(() => ({ latest: new Map(), previous: new Int32Array(capacity) }));
  }

  add(text: string): void {
    const place = this.#texts.length;
    for (const [band, key] of this.#sketchNext(text).entries()) {
      const { latest, previous } = this.#bands[band];
      previous[place] = latest.get(key) ?? NONE;
      latest.set(key, place);
    }
    this.#texts.push(text);
  }

  hasNear(text: string): boolean {
    const isNear = (other: number) =>
      this.#sketches.differInAtMost(this.#texts.length, other, this.#banding.mostDiffering) &&
      this.#exact.between(text, this.#texts[other]) >= this.similarity;
    return this.#sketchNext(text).some((key, band) => {
      const { latest, previous } = this.#bands[band];
      for (let other = latest.get(key) ?? NONE; other !== NONE; other = previous[other]) if (isNear(other)) return true;
      return false;
    });
  }

  /** Sketches a text in the first free place, and returns its key in each band. */
  #sketchNext(text: string): number[] {
    const [place, { binsPerBand }] = [this.#texts.length, this.#banding];
    this.#sketches.set(place, this.#shingles.read(text));
    return this.#bands.map((_, band) => this.#sketches.key(place, band * binsPerBand, (band + 1) * binsPerBand));
  }
}
