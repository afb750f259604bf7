import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { inspectGraph, readGraph } from "../../src/index.js";
import { cli } from "../cli.js";
import { built, fileWith, folderWith, tsv, withShortRows } from "../helpers.js";

const numbers = (count) => [...Array(count).keys()];
const SYLLABLES = ["ka", "lo", "mi", "ne", "su", "ta", "vo", "ri", "be", "du"];
const nameOf = (n) => `Z${[...String(1000 + 7 * n)].map((digit) => SYLLABLES[digit]).join("")}`;
const table = (header, rows) => fileWith("table.csv", `${[header, ...rows.map((row) => row.join())].join("\n")}\n`);
const prices = (count) =>
  table(
    "Name,Price",
    numbers(count).map((n) => [nameOf(n), `$${11 + 3 * n}`]),
  );
const failures = ({ audit }) =>
  audit.findings.filter(({ verdict }) => verdict === "fail").map(({ summary }) => summary);

describe("a table of two columns", () => {
  it.each(["pairs", "ranking", "answers", "claims"])("gives %s with no settings", async (task) => {
    const result = await built({ graph: prices(60), ...withShortRows(task), pairs: 200, audit: true });
    expect(failures(result)).toEqual([]);
    expect(result.warnings).toEqual([]);
    for (const { head, tail } of result.groups.filter(() => task !== "ranking").flatMap(({ original }) => original))
      expect(tail).toContain(String(11 + 3 * numbers(60).findIndex((n) => nameOf(n) === head)));
  });

  it("lowers the size for twelve rows, deals them evenly, and records both", async () => {
    const { manifest } = await built({ graph: prices(12), pairs: 200 });
    expect(manifest.settings.size).toEqual({ min: 2, max: 10 });
    expect(manifest.domains[0].cut.kept).toEqual({ val: 6, test: 6 });
  });

  it("refuses a number that it cannot give, first advising what is sure to work", async () => {
    await expect(built({ graph: prices(6), pairs: 2000 })).rejects.toThrow(/Try:\n {2}--allow-fewer/);
  });
});

it("lowers the size for a graph of lone facts, but never a size that was given", async () => {
  const graph = fileWith("g.tsv", tsv(numbers(40).map((n) => [nameOf(n), "knows", nameOf(n + 50)])));
  expect((await built({ graph, pairs: 40 })).manifest.settings.size.min).toBe(1);
  await expect(built({ graph, size: "4-10" })).rejects.toThrow(/--size 1-10/);
});

describe("a build passes its own audit", () => {
  it("where rows differ in little but their number", async () => {
    const rows = numbers(200).map((n) => [`Premium stainless steel hex head bolt ${n}`, `$${1 + (n % 2)}`]);
    const result = await built({ graph: table("Name,Price", rows), pairs: 400, size: "1-2", audit: true });
    expect(result.manifest.counts.rejected["reads like a statement of another split"]).toBeGreaterThan(0);
    expect(failures(result)).toEqual([]);
  });

  it("where the facts that are dropped are short", async () => {
    const rows = numbers(600).map((n) => [nameOf(n), n % 2 ? "yes" : "no", n % 3 ? "yes" : "no"]);
    expect(failures(await built({ graph: table("Name,Vegan,Spicy", rows), audit: true }))).toEqual([]);
  });

  it.each(["answers", "claims"])("of %s, where a wrong unit always gives the same few amounts", async (task) => {
    const rows = numbers(400).map((n) => [nameOf(n), `${[2.5, 3.1, 2.3][n % 3]} GHz`, `$${11 + 3 * n}`]);
    const options = {
      task,
      length: "short",
      perturbations: "unit_change,number_change",
      size: "2",
      pairs: 800,
      audit: true,
    };
    const result = await built({ graph: table("Name,Clock,Price", rows), ...options });
    expect(result.manifest.counts.rejected["the words would tell the label"]).toBeGreaterThan(0);
    expect(failures(result)).toEqual([]);
  });
});

it("cuts anew if all that may be edited falls to one split", async () => {
  const rows = numbers(40).map((n) => [nameOf(n), `$${11 + 3 * n}`, n < 2 ? `${5 + 4 * n} kg` : ""]);
  const graph = table("Name,Price,Weight", rows);
  for (const seed of numbers(6)) {
    const { groups } = await built({ graph, seed, editRelations: ["weight"], size: "1-2" });
    expect(new Set(groups.map(({ split }) => split)).size).toBe(2);
  }
});

it("tells of several columns in a few periods", async () => {
  const rows = numbers(240).map((n) => [nameOf(n % 8), 1990 + (n >> 3), 1000.5 + n, 5000.25 + n, 9000.75 + n]);
  const { groups } = await built({ graph: table("Name,Year,Sales,Costs,Stock", rows), pairs: 200, size: "6-10" });
  for (const { original } of groups) {
    const relations = original.map(({ relation }) => relation);
    expect(new Set(relations.map((relation) => relation.match(/\d{4}/)[0])).size).toBeLessThanOrEqual(4);
    expect(new Set(relations.map((relation) => relation.split(" ")[0])).size).toBeGreaterThan(1);
  }
});

it("makes a value that most rows have the wrong answer as often as the right one", async () => {
  const rows = numbers(200).map((n) => [nameOf(n), ["petrol", "gas"][n % 10] ?? "diesel"]);
  const options = { task: "answers", length: "short", perturbations: "wrong_entity", size: "1", pairs: 80 };
  const { groups } = await built({ graph: table("Name,Fuel", rows), ...options });
  const count = (side) => groups.filter(({ edits }) => edits[0][side][0].tail === "diesel").length;
  expect(Math.abs(count("removed") - count("added"))).toBeLessThanOrEqual(2);
});

describe("families", () => {
  async function withFamilies(familyOf) {
    const { graph } = await readGraph(prices(40));
    const families = new Map(numbers(40).map((n) => [nameOf(n), familyOf(n)]));
    graph.updateEachNodeAttributes((_, entity) => ({ ...entity, family: families.get(entity.name) }));
    const result = await built({ graph, pairs: 200 });
    const named = result.groups.flatMap(({ split, original }) =>
      original.map(({ head }) => [families.get(head), split]),
    );
    return { ...result, placings: new Set(named.map(String)).size };
  }

  it("share a split, and are part of the graph's hash", async () => {
    const [five, four] = [await withFamilies((n) => `f${n % 5}`), await withFamilies((n) => `f${n % 4}`)];
    expect([five.placings, four.placings, five.warnings]).toEqual([5, 4, []]);
    expect(five.manifest.domains[0].graphSha256).not.toBe(four.manifest.domains[0].graphSha256);
  });

  it("are parted, with a warning, where one would leave a split next to nothing", async () => {
    const { warnings, manifest } = await withFamilies((n) => (n < 38 ? "most" : "rest"));
    expect(warnings).toEqual([expect.stringContaining('"most"')]);
    expect(manifest.domains[0].cut.kept).toEqual({ val: 20, test: 20 });
  });
});

describe("columns by period", () => {
  const rows = numbers(12).flatMap((n) =>
    numbers(30).map((year) => [
      nameOf(n),
      1980 + year,
      1000 + 37 * n + year,
      50 + n + year / 100,
      7000 + 91 * year + n,
    ]),
  );
  const graph = table("Country,Year,Harvest,Rainfall,Exports", rows);

  it("are reported on and aimed at as columns, also through graphology", async () => {
    const { pairs, manifest } = await built({
      graph: (await readGraph(graph)).graph,
      pairs: 200,
      editRelations: "Harvest",
    });
    expect(new Set(pairs.map(({ relation }) => relation))).toEqual(new Set(["harvest"]));
    expect(new Set(manifest.strata.map(({ relationsEdited }) => relationsEdited))).toEqual(new Set([1]));
  });

  it("give subgraphs that keep to few periods or to one column", async () => {
    const { groups } = await built({ graph, pairs: 200, size: "3", perturbations: "number_change" });
    const distinct = (facts, part) => new Set(facts.map(({ relation }) => relation.split(" in ")[part])).size;
    for (const { original } of groups) expect([distinct(original, 0), distinct(original, 1)].sort()).toEqual([1, 3]);
  });
});

it("says what it took a row to be, at the end of a build and in inspect, which reads a config", async () => {
  const graph = prices(30);
  const [{ text }] = (await inspectGraph(graph)).rows;
  const folder = folderWith({ "semkg.yaml": `graph: ${graph}\nout: made\npairs: 40\n` });
  const { stdout, stderr } = await cli(["build", join(folder, "semkg.yaml")]);
  expect(stdout.slice(stdout.indexOf(text)).match(/^ {2}- /gm)).toHaveLength(3);
  expect(stdout).toMatch(/--entity COLUMN.*semkg init.*\n$/);
  expect(stderr).not.toMatch(/warning/);
  expect((await cli(["inspect", join(folder, "semkg.yaml")])).stdout).toContain(text);
});
