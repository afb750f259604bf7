import type { Watch } from "../../base/progress.js";
import { UnionFind } from "../../base/structures/union-find.js";
import { NONE } from "./key-table.js";
import { type Bucket, Search } from "./search.js";

export const DEFAULT_SIMILARITY = 0.8;

export interface NearDuplicateOptions extends Watch {
  /** The least Jaccard similarity of two statements' character 5-grams at which they count as near-duplicates. */
  similarity: number;
}

export interface NearMatch {
  /** Positions in the two lists. */
  later: number;
  earlier: number;
  similarity: number;
}

/**
 * For each of `later` that has a near-duplicate among `earlier`, one such match, in the order of `later`. A text that
 * is equal once folded is preferred. Both texts of a match are in one cluster of `nearClusters` over the two lists.
 */
export async function nearMatches(
  earlier: readonly string[],
  later: readonly string[],
  options: NearDuplicateOptions,
): Promise<NearMatch[]> {
  if (earlier.length === 0 || later.length === 0) return [];
  const search = await Search.over(earlier.concat(later), options.similarity, options);
  const offset = earlier.length;
  const partners = new Int32Array(later.length).fill(NONE);
  const similarities = new Float64Array(later.length);
  const isEarlier = (text: number) => text < offset;
  const isUnmatched = (text: number) => text >= offset && partners[text - offset] === NONE;
  let hasMatchInCrowd = false;

  const matchWithin = ({ members, isCrowded, reach }: Bucket) => {
    const candidates = members.filter(isEarlier);
    let passed = 0;
    for (const text of members) {
      if (isEarlier(text)) passed++;
      const end = Math.min(candidates.length, passed + reach);
      for (let at = Math.max(0, passed - reach); at < end && isUnmatched(text); at++) {
        const similarity = search.similarityIfNear(text, candidates[at]);
        if (similarity === 0) continue;
        partners[text - offset] = candidates[at];
        similarities[text - offset] = similarity;
        hasMatchInCrowd ||= isCrowded;
      }
    }
  };
  await search.visitBuckets(
    "Finding near-duplicates",
    (members) => members.some(isEarlier) && members.some(isUnmatched),
    matchWithin,
  );

  // In a crowd, clustering meets other neighbours than these. A match that it misses could not be repaired.
  const clusters = hasMatchInCrowd ? await cluster(search) : undefined;
  const matches: NearMatch[] = [];
  for (let at = 0; at < later.length; at++) {
    const text = search.firstEqual[offset + at];
    if (isEarlier(text)) {
      matches.push({ later: at, earlier: text, similarity: 1 });
      continue;
    }
    const partner = partners[text - offset];
    if (partner === NONE || clusters?.root(partner) !== clusters?.root(text)) continue;
    matches.push({ later: at, earlier: partner, similarity: similarities[text - offset] });
  }
  return matches;
}

/** For each text, the smallest position in its cluster of near-duplicates. The clusters do not depend on the order. */
export async function nearClusters(texts: readonly string[], options: NearDuplicateOptions): Promise<Uint32Array> {
  const search = await Search.over(texts, options.similarity, options);
  const clusters = await cluster(search);
  return search.firstEqual.map((text) => clusters.root(text));
}

async function cluster(search: Search): Promise<UnionFind> {
  const clusters = new UnionFind(search.firstEqual.length);
  const areApart = (first: number, second: number) => clusters.root(first) !== clusters.root(second);
  const joinWithin = ({ members, reach }: Bucket) => {
    for (let at = 1; at < members.length; at++) {
      for (let before = at - 1; before >= Math.max(0, at - reach); before--) {
        const text = members[at];
        const other = members[before];
        if (areApart(text, other) && search.similarityIfNear(text, other) > 0) clusters.join(text, other);
      }
    }
  };
  await search.visitBuckets(
    "Clustering near-duplicates",
    (members) => members.some((text) => areApart(text, members[0])),
    joinWithin,
  );
  return clusters;
}
