import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { jsonSchemas } from "../../../src/api/setup/schemas.js";
import { likelyContrasts } from "../../../src/wording/labels/likely-contrasts.js";
import { cli } from "../../cli.js";
import { blocksIn, built, fileWith, folderWith, ROOT, readBuilt, tsv } from "../../helpers.js";

const numbers = (count) => [...Array(count).keys()];
const ring = (relation, step) => numbers(16).map((n) => [`N${n}`, relation, `N${(n + step) % 16}`]);
const GRAPH = tsv([
  ...ring("pal", 1),
  ...ring("pal", 15),
  ...ring("upweights", 3),
  ...ring("downweights", 5),
  ...ring("{{odd}}: #1", 7),
]);

// One project serves all tests. The one that changes it works on a copy.
const cwd = folderWith({ "data/g.tsv": GRAPH });
const run = await cli(["init", "data/g.tsv", "--out", "project"], { cwd });
const read = (name, folder = cwd) => readFileSync(join(folder, "project", name), "utf8");

describe("init", () => {
  it("drafts a pack with symmetries and contrasts, and prints sentences", () => {
    expect(run.stdout).toMatch(/upweights \(from its label\)\n {2}N\d+ upweights N\d+\./);
    expect(parse(read("templates.yaml")).relations).toMatchObject({
      pal: { draft: true, symmetric: true },
      upweights: { draft: true, contrasts: ["downweights"] },
    });
    expect(read("templates.yaml")).toContain("# 32 facts; 100% stored both ways");
  });

  it("writes files that build from anywhere, and exchange drafted relations only where they contrast", async () => {
    await cli(["build", join(cwd, "project/semkg.yaml"), "--holdout", "triple", "--pairs", "200", "--json"]);
    const exchanged = readBuilt(join(cwd, "project/benchmark"))
      .groups.flatMap(({ edits }) => edits)
      .filter(({ kind }) => kind === "edge_replacement")
      .map(({ added }) => added[0].relation);
    expect(new Set(exchanged)).toEqual(new Set(["upweights", "downweights"]));
    expect(
      readBuilt(join(cwd, "project/benchmark")).pairs.some(({ sentence1 }) => sentence1.includes('"{{odd}}: #1"')),
    ).toBe(true);
  });

  it("never loses an edited pack", async () => {
    const copy = folderWith({
      "data/g.tsv": GRAPH,
      "project/semkg.yaml": read("semkg.yaml"),
      "project/templates.yaml": "mine",
    });
    expect((await cli(["init", "data/g.tsv", "--out", "project"], { cwd: copy })).status).toBe(2);
    await cli(["init", "data/g.tsv", "--out", "project", "--force"], { cwd: copy });
    expect(read("templates.yaml.bak", copy)).toBe("mine");
  });

  it.each([
    ["increase_efficacy", "decrease_efficacy", true],
    ["Positive_Impact_On", "Negative_Impact_On", true],
    ["indication", "contraindication", true],
    ["birthPlace", "deathPlace", true],
    ["increase_efficacy", "decrease_activity", false],
    ["treats", "treats", false],
  ])("takes %s and %s for a contrast: %s", (first, second, expected) => {
    expect(likelyContrasts([first, second]).map((found) => found.length > 0)).toEqual([expected, expected]);
  });
});

describe("the JSON Schemas", () => {
  const accepts = (name, value) => z.fromJSONSchema(JSON.parse(jsonSchemas().get(name))).safeParse(value).success;

  it.each([...jsonSchemas()])("%s ships as it is generated", async (name, text) => {
    await expect(text).toMatchFileSnapshot(join(ROOT, "schemas", name));
  });

  it("accept what semkg writes and documents, and refuse a misspelt key", () => {
    for (const text of [read("semkg.yaml"), ...blocksIn("docs/generate.md", "yaml")])
      expect(accepts("config.schema.json", parse(text)), text).toBe(true);
    for (const text of [read("templates.yaml"), ...blocksIn("docs/templates.md", "yaml")])
      expect(accepts("pack.schema.json", parse(text)), text).toBe(true);
    expect([accepts("config.schema.json", { "allow-fewer": true }), accepts("config.schema.json", { sed: 1 })]).toEqual(
      [true, false],
    );
  });
});

describe("a review", () => {
  it("gets a sheet of the groups that the build makes, with no formula in it", async () => {
    const graph = fileWith("g.tsv", GRAPH.replaceAll("N", "=N"));
    const sheet = join(folderWith(), "review.csv");
    await cli(["preview", graph, "--holdout", "triple", "--pairs", "120", "--sheet", sheet, "--groups", "12"]);
    const rows = parseCsv(readFileSync(sheet), { bom: true, columns: true });
    const { pairs } = await built({ graph, holdout: "triple", pairs: 120 });
    expect(rows).toHaveLength(12);
    expect(rows.flatMap(Object.values).filter((cell) => cell.startsWith("="))).toEqual([]);
    for (const row of rows) {
      const texts = pairs.filter(({ group }) => group === row.group).map(({ sentence1 }) => sentence1);
      expect(texts).toContain(row["original statement"].replace(/^'/, ""));
    }
  });

  it("can exclude entities, facts, relations and types, and a misspelling is reported", async () => {
    const exclude = {
      entities: ["Aspirin", "asprin"],
      relations: ["inhibits"],
      types: ["organ"],
      facts: [["metformin", "treats", "type 2 diabetes"]],
    };
    const mentions = async (options) => {
      const { groups, warnings } = await built({ graph: "biomedicine", surface: "natural", ...options });
      const text = groups
        .flatMap(({ original }) => original.map((fact) => `<${fact.head}|${fact.relation}|${fact.tail}>`))
        .join();
      return {
        warnings,
        found: ["<aspirin|", "|inhibits|", "|liver>", "<metformin|treats|type 2 diabetes>"].map((part) =>
          text.includes(part),
        ),
      };
    };
    expect((await mentions({ holdout: "subgraph" })).found).toEqual([true, true, true, true]);
    const { found, warnings } = await mentions({ holdout: "subgraph", exclude });
    expect(found).toEqual([false, false, false, false]);
    expect(warnings).toContain('exclude.entities: the graph has no "asprin". Check the spelling.');
  });
});

describe("aliases", () => {
  const nodes = tsv([
    ["name", "aliases"],
    ...numbers(16).map((n) => [`N${n}`, `Own${n}|Shared${n % 8}|N${(n + 1) % 16}`]),
  ]);
  const options = {
    graph: fileWith("g.tsv", tsv([...ring("lifts", 1), ...ring("drops", 2)])),
    nodes: fileWith("names.tsv", nodes),
    size: "2-5",
    pairs: 80,
  };

  it("are used only when asked for, one per statement, and never when shared", async () => {
    expect((await built(options)).pairs.filter(({ sentence1 }) => /Own|Shared/.test(sentence1))).toEqual([]);
    const { pairs, groups } = await built({ ...options, aliases: true });
    expect(pairs.filter(({ sentence1 }) => sentence1.includes("Own")).length).toBeGreaterThan(40);
    for (const { sentence1, group, graph1 } of pairs) {
      const meant = new Set(
        groups.find((row) => row.group === group)[graph1].flatMap(({ head, tail }) => [head, tail]),
      );
      const said = [...new Set(sentence1.match(/\b[A-Z][a-z]*\d+/g))].map((name) => name.replace("Own", "N"));
      expect(said.sort()).toEqual([...meant].sort());
    }
  });

  it("are not used where another domain has that name", async () => {
    const other = fileWith("g.tsv", tsv([...ring("lifts", 1), ...ring("drops", 2)]).replaceAll("N", "Own"));
    const { graph, nodes: table, ...settings } = options;
    const { pairs } = await built({
      ...settings,
      aliases: true,
      domains: [
        { name: "a", graph, nodes: table },
        { name: "b", graph: other },
      ],
    });
    expect(pairs.filter(({ domain, sentence1 }) => domain === "a" && sentence1.includes("Own"))).toEqual([]);
  });
});

it("uses what a source declares of its relations", async () => {
  const { readGraph } = await import("../../../src/index.js");
  const { graph } = await readGraph(fileWith("g.tsv", tsv(ring("outranks", 1))));
  const options = { graph, holdout: "subgraph", perturbations: "edge_reversal" };
  await expect(built(options)).rejects.toThrow(/edge_reversal was skipped/);
  graph.setAttribute("declarations", [["outranks", { symmetric: false }]]);
  expect((await built(options)).groups).toHaveLength(16);
});
