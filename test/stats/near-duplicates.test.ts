import { describe, expect, it } from "vitest";
import { range } from "../../src/base/collections.js";
import { below, between, pick, randomStream, shuffled } from "../../src/base/random.js";
import { jaccard } from "../../src/base/words/tokens.js";
import { ExactSimilarity } from "../../src/stats/near-duplicates/exact-similarity.js";
import { nearClusters, nearMatches } from "../../src/stats/near-duplicates/index.js";

const AT_80 = { similarity: 0.8 };

/** The definition, written plainly: sets of strings, no hashes. */
function shingles(text) {
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const characters = [...words.join(" ")];
  const count = characters.length && Math.max(1, characters.length - 4);
  return new Set(range(count).map((at) => characters.slice(at, at + 5).join("")));
}
const similarityOf = (first, second) => jaccard(shingles(first), shingles(second));

const word = (random) =>
  range(between(random, 3, 8))
    .map(() => pick(random, "abcdefghijklmnopqrstuvwxyz"))
    .join("");
const PHRASES = ["is expressed in", "is regulated by", "has a genetic association with", "treats", "binds to"];
const fact = (random) => `${word(random)} ${pick(random, PHRASES)} ${word(random)}.`;

/** A template statement, and a copy edited until one more edit would take it below the threshold. */
function borderlinePair(random, threshold) {
  const original = range(between(random, 1, 6))
    .map(() => fact(random))
    .join(" ");
  const originalShingles = shingles(original);
  for (let copy = original.toUpperCase(); ; ) {
    const at = below(random, copy.length + 1);
    const edited = `${copy.slice(0, at)}${below(random, 10)}${copy.slice(at)}`;
    if (jaccard(originalShingles, shingles(edited)) < threshold) return { original, near: copy, far: edited };
    copy = edited;
  }
}

describe("similarity", () => {
  it.each([
    ["Tin melts.", "  tin,  MELTS ", 1],
    ["Ｃａｆé ﬁne", "cafe\u0301 fine", 1],
    ["Tin melts", "Tin — melts", 1],
    ["abcdef", "abcdeg", 1 / 3],
    ["aaaaaaaaab", "aaaaa", 1 / 2],
    ["𠀀𠀁𠀂𠀃𠀄𠀅", "𠀀𠀁𠀂𠀃𠀄", 1 / 2],
    ["किताब", "कातिब", 0],
    ["Tin", "tin!", 1],
    ["Tin", "Tins", 0],
    ["...", "...", 0],
  ])("of %j and %j is %d", (first, second, expected) => {
    expect(new ExactSimilarity().between(first, second)).toBe(expected);
  });

  it("follows the definition on random text", () => {
    const random = randomStream("definition");
    const exact = new ExactSimilarity();
    for (let trial = 0; trial < 1000; trial++) {
      const alphabet = [...pick(random, ["aB .", "ab_\t1", "aÉ\u0301 𠀀\0"])];
      const [first, second] = range(2).map(() =>
        range(below(random, 80))
          .map(() => pick(random, alphabet))
          .join(""),
      );
      expect(exact.between(first, second)).toBe(similarityOf(first, second));
    }
  });
});

describe("nearMatches and nearClusters", () => {
  it("match short texts only when equal, and texts without letters never", async () => {
    const texts = ["Tin melts", "Owls hunt", "Tin melts", "Tin", "Tins", "TIN.", "", "", "?!", "?!"];
    expect([...(await nearClusters(texts, AT_80))]).toEqual([0, 1, 0, 3, 4, 3, 6, 7, 8, 9]);
    expect(await nearMatches(["", "?!", "Tin"], texts, AT_80)).toEqual([
      { later: 3, earlier: 2, similarity: 1 },
      { later: 5, earlier: 2, similarity: 1 },
    ]);
  });

  it("take empty lists", async () => {
    expect(await nearMatches([], ["Tin melts"], AT_80)).toEqual([]);
    expect(await nearClusters([], AT_80)).toHaveLength(0);
  });

  it("count a pair exactly at the threshold, and report each repeat of a text", async () => {
    expect(await nearMatches(["other", "abcdefgh"], ["abcdefghi", "abcdefghij", "Abcdefghi"], AT_80)).toEqual([
      { later: 0, earlier: 1, similarity: 0.8 },
      { later: 2, earlier: 1, similarity: 0.8 },
    ]);
  });

  it.each([0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1])(
    "just above %d find 99 pairs in 100, and none below",
    async (similarity) => {
      const random = randomStream("recall", similarity);
      const pairs = range(300).map(() => borderlinePair(random, similarity));
      const earlier = pairs.map(({ original }) => original);
      const later = pairs.flatMap(({ near, far }) => [near, far]);
      const earlierShingles = earlier.map(shingles);
      const expected = later
        .map(shingles)
        .filter((set) => earlierShingles.some((other) => jaccard(set, other) >= similarity));

      const matches = await nearMatches(earlier, later, { similarity });
      const clusters = await nearClusters([...earlier, ...later], { similarity });
      expect(matches.length / expected.length).toBeGreaterThanOrEqual(0.99);
      for (const match of matches) {
        expect(match.similarity).toBe(similarityOf(earlier[match.earlier], later[match.later]));
        expect(match.similarity).toBeGreaterThanOrEqual(similarity);
        expect(clusters[earlier.length + match.later]).toBe(clusters[match.earlier]);
      }
    },
  );

  it("report progress, and stop when told to", async () => {
    const controller = new AbortController();
    const options = { ...AT_80, signal: controller.signal, onProgress: () => controller.abort(new Error("stopped")) };
    await expect(nearClusters(["Tin melts"], options)).rejects.toThrow("stopped");
  });
});

describe("crowded buckets", () => {
  const random = randomStream("crowd");
  const texts = range(1200).map(() => `Gene${below(random, 1e5)} is expressed in the liver.`);
  const [earlier, later] = [texts.slice(0, 600), texts.slice(600)];

  it("still give 99% of the matches, each within a cluster", async () => {
    const earlierShingles = earlier.map(shingles);
    const expected = later.map(shingles).filter((set) => earlierShingles.some((other) => jaccard(set, other) >= 0.75));
    const matches = await nearMatches(earlier, later, { similarity: 0.75 });
    const clusters = await nearClusters(texts, { similarity: 0.75 });
    expect(matches.length / expected.length).toBeGreaterThanOrEqual(0.99);
    expect(matches.filter((match) => clusters[match.earlier] !== clusters[600 + match.later])).toEqual([]);
  });

  it("give the same clusters in any order", async () => {
    const partition = async (list) => {
      const clusters = await nearClusters(list, AT_80);
      return [...new Set(clusters)]
        .map((root) =>
          list
            .filter((_, at) => clusters[at] === root)
            .sort()
            .join(),
        )
        .sort();
    };
    expect(await partition(shuffled(random, texts))).toEqual(await partition(texts));
  });

  it("match a whole crowd to its one earlier member", async () => {
    const crowd = range(500).map(
      (gene) => `Patients with an abdominal aortic aneurysm show raised levels of Gene${gene}.`,
    );
    expect(await nearMatches(crowd.slice(0, 1), crowd.slice(1), AT_80)).toHaveLength(499);
    expect(new Set(await nearClusters(crowd, AT_80))).toEqual(new Set([0]));
  });
});
