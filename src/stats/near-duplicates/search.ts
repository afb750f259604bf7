import { mix } from "../../base/hash.js";
import { checkIn, type Watch } from "../../base/progress.js";
import { compareText } from "../../base/text.js";
import { type Banding, bandingFor } from "./banding.js";
import { ExactSimilarity } from "./exact-similarity.js";
import { KeyTable, NONE } from "./key-table.js";
import { Shingles } from "./shingles.js";
import { Sketches } from "./sketches.js";

const TEXTS_PER_CHECK_IN = 16_384;

/** Up to this size, every two texts of a bucket are compared. A larger one is crowded. */
const LARGEST_OPEN_BUCKET = 32;
/**
 * In a crowded bucket a text meets only this many others on either side, in the order of their sketches. That bounds
 * the work per text. It can lose a pair whose every shared bucket is crowded: one with little in common but a template.
 */
const NEIGHBOURS_IN_CROWD = 4;

export interface Bucket {
  /** Valid only during the visit. */
  members: Int32Array;
  isCrowded: boolean;
  /** How many members on either side of itself each may be compared with. */
  reach: number;
}

/** Locality-sensitive hashing over a list of texts, which it knows by position. */
export class Search {
  /** For each text, the first that is equal to it once folded. Only such first texts are put in buckets. */
  readonly firstEqual: Uint32Array;
  readonly #texts: readonly string[];
  readonly #threshold: number;
  readonly #watch: Watch;
  readonly #banding: Banding;
  readonly #sketches: Sketches;
  readonly #table: KeyTable;
  readonly #exact = new ExactSimilarity();
  /** The texts with a sketch: no repeats, and none without letters or digits. */
  #sketched = new Uint32Array(0);
  /** For each text, the last one found too unlike it, since a pair that shares one bucket tends to share several. */
  readonly #lastRejected: Int32Array;

  private constructor(texts: readonly string[], threshold: number, watch: Watch) {
    this.firstEqual = new Uint32Array(texts.length);
    this.#texts = texts;
    this.#threshold = threshold;
    this.#watch = watch;
    this.#banding = bandingFor(threshold);
    this.#sketches = new Sketches(texts.length);
    this.#table = new KeyTable(texts.length);
    this.#lastRejected = new Int32Array(texts.length).fill(NONE);
  }

  static async over(texts: readonly string[], threshold: number, watch: Watch): Promise<Search> {
    const search = new Search(texts, threshold, watch);
    await search.#sketchAll();
    return search;
  }

  /** The exact similarity of two members of a bucket if it reaches the threshold, and otherwise 0. */
  similarityIfNear(first: number, second: number): number {
    if (this.#lastRejected[first] === second) return 0;
    if (!this.#sketches.differInAtMost(first, second, this.#banding.mostDiffering)) return 0;
    const similarity = this.#exact.between(this.#texts[first], this.#texts[second]);
    if (similarity >= this.#threshold) return similarity;
    this.#lastRejected[first] = second;
    return 0;
  }

  /** Visits each bucket of two or more texts that `isWanted`, which is asked before the cost of ordering a crowd. */
  async visitBuckets(
    stage: string,
    isWanted: (members: Int32Array) => boolean,
    visit: (bucket: Bucket) => void,
  ): Promise<void> {
    const { bands, binsPerBand } = this.#banding;
    const sketched = this.#sketched;
    const { previous } = this.#table;
    const room = new Int32Array(sketched.length);
    for (let band = 0; band < bands; band++) {
      const progress = { stage, done: band, total: bands };
      await checkIn(this.#watch, progress);
      const end = (band + 1) * binsPerBand;
      this.#chainByBins(end - binsPerBand, end);
      let visited = 0;
      for (let at = sketched.length - 1; at >= 0; at--) {
        if (previous[sketched[at]] === NONE) continue;
        const members = takeChain(previous, sketched[at], room);
        if (!isWanted(members)) continue;
        const isCrowded = members.length > LARGEST_OPEN_BUCKET;
        if (isCrowded) this.#orderCrowd(members, end);
        visit({ members, isCrowded, reach: isCrowded ? NEIGHBOURS_IN_CROWD : members.length });
        visited += members.length;
        if (visited < TEXTS_PER_CHECK_IN) continue;
        visited = 0;
        await checkIn(this.#watch, progress);
      }
    }
  }

  async #sketchAll(): Promise<void> {
    const texts = this.#texts;
    const [shingles, other] = [new Shingles(), new Shingles()];
    const sketched = new Uint32Array(texts.length);
    let count = 0;
    for (let text = 0; text < texts.length; text++) {
      if (text % TEXTS_PER_CHECK_IN === 0) {
        await checkIn(this.#watch, { stage: "Sketching statements", done: text, total: texts.length });
      }
      this.firstEqual[text] = text;
      if (shingles.read(texts[text]).count === 0 || this.#noteRepeat(text, shingles, other)) continue;
      this.#sketches.set(text, shingles);
      sketched[count++] = text;
    }
    this.#sketched = sketched.subarray(0, count);
  }

  /** Whether an equal text came before. Repeats are set aside so that they crowd no bucket. */
  #noteRepeat(text: number, shingles: Shingles, other: Shingles): boolean {
    const [texts, table] = [this.#texts, this.#table];
    const key = hashOfText(shingles);
    for (let seen = table.latest(key); seen !== NONE; seen = table.previous[seen]) {
      if (texts[seen] !== texts[text] && !shingles.isSameText(other.read(texts[seen]))) continue;
      this.firstEqual[text] = seen;
      return true;
    }
    table.add(key, text);
    return false;
  }

  #chainByBins(start: number, end: number): void {
    const [sketched, sketches, table] = [this.#sketched, this.#sketches, this.#table];
    table.clear();
    for (let at = 0; at < sketched.length; at++) table.add(sketches.key(sketched[at], start, end), sketched[at]);
  }

  /** The order depends on the texts alone, not on their positions. */
  #orderCrowd(members: Int32Array, start: number): void {
    const [sketches, texts] = [this.#sketches, this.#texts];
    members.sort((first, second) => sketches.compare(first, second, start) || compareText(texts[first], texts[second]));
  }
}

function hashOfText({ hashes, count }: Shingles): number {
  let hash = count;
  for (let at = 0; at < count; at += 4) hash = mix(hash, hashes[at]);
  return mix(hash, hashes[count - 1]);
}

/** Copies a chain into `room`, and unlinks it so that it is taken only once. */
function takeChain(previous: Int32Array, last: number, room: Int32Array): Int32Array {
  let size = 0;
  for (let member = last; member !== NONE; size++) {
    room[size] = member;
    member = previous[member];
    previous[room[size]] = NONE;
  }
  return room.subarray(0, size);
}
