import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildBenchmark, readGraph } from "../../src/index.js";
import { built, fileWith, folderWith, tsv } from "../helpers.js";

const numbers = (count) => [...Array(count).keys()];
const addedFacts = (groups) => groups.flatMap(({ edits }) => edits.flatMap(({ added }) => added));
const text = ({ head, relation, tail }) => `${head}|${relation}|${tail}`;
const small = (rows, settings) =>
  built({ graph: fileWith("g.tsv", tsv(rows)), holdout: "subgraph", size: "1-3", surface: "natural", ...settings });

describe("edits", () => {
  it("never replace a node by one that makes a true fact", async () => {
    const rows = [
      ["owl", "eats", "vole"],
      ["owl", "eats", "shrew"],
      ["fox", "eats", "hare"],
      ["fox", "eats", "vole"],
      ["cat", "eats", "wren"],
    ];
    const { groups } = await small(rows, { perturbations: "node_replacement" });
    expect(groups.length).toBeGreaterThan(4);
    expect(
      addedFacts(groups)
        .map(text)
        .filter((fact) => rows.some((row) => row.join("|") === fact)),
    ).toEqual([]);
  });

  it("take a fact stored both ways for one fact", async () => {
    const rows = numbers(12).flatMap((n) => [
      [`A${n}`, "spouse", `B${n}`],
      [`B${n}`, "spouse", `A${n}`],
      [`A${n}`, "place of birth", `C${n % 2}`],
    ]);
    const { groups, manifest } = await small(rows);
    expect(manifest.domains[0].skippedPerturbations).toHaveProperty("edge_reversal");
    for (const { original } of groups) {
      const couples = original.filter(({ relation }) => relation === "spouse").map(({ head }) => head.slice(1));
      expect(couples).toEqual([...new Set(couples)]);
    }
  });

  it("never turn round a relation that no pack declares directed", async () => {
    const rows = numbers(14).flatMap((n) => [1, 3].map((step) => [`N${n}`, "mingles_with", `N${(n + step) % 14}`]));
    const { groups } = await small(rows, { pairs: 600 });
    const reversed = new Set(rows.map((row) => row.toReversed().join("|")));
    expect(groups.some(({ edits }) => edits[0].kind === "node_swap")).toBe(true);
    expect(
      addedFacts(groups)
        .map(text)
        .filter((fact) => reversed.has(fact)),
    ).toEqual([]);
  });

  it("never put a contrast where the graph has it too", async () => {
    const rows = numbers(12).flatMap((n) => [
      [`Bank${n}`, "Raise", `Rate${n}`],
      ...(n < 6 ? [[`Bank${n}`, "Decrease", `Rate${n}`]] : []),
    ]);
    const { groups } = await small(rows, { perturbations: "edge_replacement" });
    expect(addedFacts(groups).map(text).sort()).toEqual(
      numbers(6)
        .map((n) => `Bank${n + 6}|Decrease|Rate${n + 6}`)
        .sort(),
    );
  });

  it("never exchange relations that a pack says overlap, nor those that nothing tells apart", async () => {
    const rows = numbers(9).flatMap((n) =>
      ["lifts", "hoists", "drops"].map((relation, step) => [`H${n}`, relation, `T${(n + step) % 9}`]),
    );
    const entry = (verb, more = "") =>
      `  ${verb}:\n    forms: ["{{head}} ${verb} {{tail}}", "{{tail}} is what {{head}} ${verb}"]\n${more}`;
    const templates = fileWith(
      "p.yaml",
      `relations:\n${entry("lifts", "    overlaps: [hoists]\n")}${entry("hoists")}${entry("drops")}`,
    );
    const described = await small(rows, { perturbations: "edge_replacement", templates });
    const exchanges = described.groups.map(({ edits: [{ removed, added }] }) =>
      [removed[0].relation, added[0].relation].sort().join(),
    );
    expect(new Set(exchanges)).toEqual(new Set(["drops,hoists", "drops,lifts"]));
    expect((await small(rows)).manifest.domains[0].skippedPerturbations).toHaveProperty("edge_replacement");
  });
});

describe("names", () => {
  it("stay text, unchanged", async () => {
    const names = ["Crohn's & 5'-UTR", "{{tail}}", "__proto__", "1984", "Dune", "p53", "$&"];
    const { groups, pairs } = await small(names.map((name, n) => [name, "precedes", names[(n + 1) % names.length]]));
    const byId = new Map(groups.map((group) => [group.group, group]));
    expect(new Set(groups.flatMap(({ original }) => original.map(({ head }) => head)))).toEqual(new Set(names));
    for (const { group, graph1, sentence1 } of pairs)
      for (const { head } of byId.get(group)[graph1]) expect(sentence1).toContain(head);
  });
});

describe("a graph that gives too little", () => {
  const refusal = async (rows, settings) => {
    const out = join(folderWith(), "b");
    const error = await buildBenchmark({ graph: fileWith("g.tsv", tsv(rows)), out, ...settings }).catch(
      (thrown) => thrown,
    );
    expect(error.name).toBe("InputError");
    expect(existsSync(out)).toBe(false);
    return error.message;
  };
  const star = numbers(6).map((n) => ["Hubert", "knows", `Leaf${n}`]);

  it("has its hub named, with a remedy that works", async () => {
    expect(await refusal(star)).toMatch(/hub "Hubert".*`holdout` triple/s);
    expect((await small(star, { holdout: "triple", size: undefined })).manifest.counts.splits.test).toBeGreaterThan(0);
  });

  it("is not padded with repeats", async () => {
    const rows = [
      ["a", "knows", "b"],
      ["b", "knows", "c"],
    ];
    expect(await refusal(rows, { pairs: 50 })).toMatch(/asked 50, made \d+.*rejected, by reason/s);
    expect(await refusal(rows, { pairs: 50, size: "1-2", holdout: "subgraph" })).toMatch(
      /asked 50, made \d+.*already used \d.*`allowFewer`/s,
    );
  });
});

describe("settings", () => {
  it.each([
    [{ sed: 1 }, /unknown option "sed". Did you mean "seed"/],
    [{ perturbations: "node_removl" }, /Did you mean "node_removal"/],
    [{ holdout: "fact" }, /entity, triple, subgraph/],
    [{ size: "5-2" }, /size: "5-2" is no range/],
    [{ pairs: 0 }, /pairs: give a whole number/],
    [{ pairs: 4 }, /at least 8 pairs/],
    [{ splits: "train=1,test=1" }, /both val and test/],
  ])("%j is refused", async (settings, message) => {
    await expect(built({ graph: "general", ...settings })).rejects.toThrow(message);
  });

  it("set the shares of splits and kinds", async () => {
    const { manifest } = await built({
      graph: "finance",
      pairs: 800,
      splits: "train=2,val=1,test=1",
      perturbations: "edge_negation=3,node_removal",
      surface: "natural",
    });
    expect(manifest.counts.splits).toEqual({ train: 400, val: 200, test: 200 });
    expect(
      Math.abs(manifest.strata.find(({ perturbation }) => perturbation === "edge_negation").pairs - 600),
    ).toBeLessThanOrEqual(12);
  });

  it("keep a name in one split across domains", async () => {
    const { pairs, groups } = await built({
      domains: ["one", "two"].map((name) => ({ name, graph: "general" })),
      pairs: 800,
    });
    expect(pairs.filter(({ domain }) => domain === "two")).toHaveLength(400);
    const [val, test] = ["val", "test"].map((name) =>
      groups
        .filter(({ split }) => split === name)
        .flatMap(({ original, perturbed }) => [...original, ...perturbed].flatMap(({ head, tail }) => [head, tail])),
    );
    expect(val.filter((name) => test.includes(name))).toEqual([]);
  });

  it("give the same benchmark from a graphology graph as from its files", async () => {
    const [fromFiles, fromGraph] = [
      await built({ graph: "biology", pairs: 200 }),
      await built({ graph: (await readGraph("biology")).graph, pairs: 200 }),
    ];
    expect(fromGraph.manifest).toEqual(fromFiles.manifest);
  });
});

it("links no two words that a chain of shared roots joins already", async () => {
  const rows = Array.from({ length: 40 }, (_, family) =>
    [1, 2, 3, 4].map((at) => [`stem${family}x0`, "derivationally related form", `stem${family}x${at}`]),
  );
  const graph = fileWith("roots.tsv", tsv(rows.flat()));
  const { groups } = await built({ graph, task: "claims", length: "short", pairs: 80, size: "2-4", allowFewer: true });
  const linksOf = (facts) =>
    facts.filter(({ negated }) => !negated).map(({ head, tail }) => [head, tail].sort().join());
  expect(groups.length).toBeGreaterThan(0);
  for (const { original, perturbed } of groups) {
    const joined = new Set(original.flatMap(({ head, tail }) => [head, tail]));
    const invented = linksOf(perturbed).filter((link) => !linksOf(original).includes(link));
    expect(invented.filter((link) => link.split(",").every((name) => joined.has(name)))).toEqual([]);
  }
});
