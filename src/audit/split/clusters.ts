import { range } from "../../base/collections.js";
import { hashText, joinHashes } from "../../base/hash.js";
import { below, randomStream } from "../../base/random.js";
import { Buckets } from "../../base/structures/buckets.js";
import { compareText } from "../../base/text.js";
import { type NearDuplicateOptions, nearClusters } from "../../stats/near-duplicates/index.js";
import type { Pool } from "./inputs.js";
import type { Links } from "./links.js";

/** A shuffle that follows from the seed and the rows' content, whatever their order in the files. */
export function seededOrder({ sentence1, sentence2, texts }: Pool, seed: string): number[] {
  const random = randomStream(seed, "split");
  const [high, low] = [below(random, 2 ** 32), below(random, 2 ** 32)];
  const ranks = Float64Array.from(sentence1, (text, row) =>
    joinHashes(hashText(text, hashText(sentence2[row], high)), hashText(sentence2[row], hashText(text, low))),
  );
  return range(ranks.length).sort((a, b) => ranks[a] - ranks[b] || compareText(texts[a], texts[b]));
}

/** The sets of rows that chains of links join. Each lists its rows breadth-first, so that neighbours stand close. */
export async function findClusters(
  { statements, keyCount, keysOf }: Links,
  order: readonly number[],
  options: NearDuplicateOptions,
): Promise<number[][]> {
  const near = await nearClusters(statements, options);
  const merged = (key: number) => (key < near.length ? near[key] : key);
  const rowsOf = new Buckets(keyCount, (add) => {
    for (const row of order) for (const key of keysOf.get(row)) add(merged(key), row);
  });
  const [isTaken, isFollowed] = [new Uint8Array(order.length), new Uint8Array(keyCount)];
  const clusters: number[][] = [];
  for (const start of order) {
    if (isTaken[start]) continue;
    isTaken[start] = 1;
    const cluster = [start];
    for (const row of cluster) {
      for (const key of keysOf.get(row).map(merged)) {
        if (isFollowed[key]) continue;
        isFollowed[key] = 1;
        for (const other of rowsOf.get(key)) {
          if (!isTaken[other]) cluster.push(other);
          isTaken[other] = 1;
        }
      }
    }
    clusters.push(cluster);
  }
  return clusters;
}
