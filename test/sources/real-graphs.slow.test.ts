import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { inspectGraph } from "../../src/index.js";
import { built, hasShared, SHARED } from "../helpers.js";
import { realFile } from "./ontology-helpers.js";

describe.skipIf(!hasShared)("a real graph", () => {
  it.each([
    ["codex", "general", [2034, 36543, 42]],
    ["findkg", "finance", [10670, 97417 - 380, 15]],
    ["hetionet", "biomedicine", [26574, 99676, 24]],
    ["primekg", "biomedicine", [3368, 4606, 18]],
    ["umls", null, [135, 6529, 46]],
    ["oregano", "biomedicine", undefined],
    ["globi-ash-forest", "biology", undefined],
    ["globi-bees", "biology", undefined],
  ])("%s gets the pack %s for all relations, and has any counts that it publishes", async (name, pack, published) => {
    const { entities, triples, relations } = await inspectGraph(join(SHARED, "data/graphs", name));
    expect(new Set(relations.map((relation) => relation.pack))).toEqual(new Set([pack]));
    if (published) expect([entities, triples, relations.length]).toEqual(published);
  });

  it.each([
    "neo4j/greek-mythology",
    "neo4j/stock-kg",
    "kgx",
    "graphml/epl-2013-2014.graphml",
    "obo/symp.obo",
    "turtle/star-wars-dataset.ttl",
  ])("%s builds a benchmark with no settings, which the independent checker finds sound", async (name) => {
    const { out, pairs } = await built({ graph: realFile(name) });
    const check = spawnSync(process.execPath, [join(SHARED, "tools/check-benchmark.mjs"), out]);
    expect(check.status, String(check.stdout)).toBe(0);
    expect(pairs.filter(({ sentence1 }) => sentence1.includes("://"))).toEqual([]);
  });
});
