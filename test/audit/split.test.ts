import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { splitDataset } from "../../src/index.js";
import { cli } from "../cli.js";
import { built, fileWith, folderWith, hasShared, jsonl, readBuilt, readJsonl, SHARED, tsv } from "../helpers.js";

const text = (key) =>
  createHash("sha256").update(String(key)).digest("hex").slice(0, 40).replace(/.{5}/g, "w$& ").trim();
const pair = (first, second, rest = {}) => ({ sentence1: text(first), sentence2: text(second), label: 1, ...rest });
const loose = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => pair(`a${from + at}`, `b${from + at}`, { label: Number(at % 4 === 0) }));
const chain = (count) => Array.from({ length: count }, (_, at) => pair(at, at + 1, { label: at % 2 }));
const newFolder = () => join(folderWith(), "out");
const split = (inputs, options = {}) => splitDataset({ inputs: [inputs].flat(), out: newFolder(), ...options });
const rowsOf = ({ out, splits }) => splits.map(({ file }) => readJsonl(join(out, file)));
const read = (...path) => readFileSync(join(...path), "utf8");

async function leakage(folder) {
  const findings = JSON.parse((await cli(["audit", folder, "--json"])).stdout).findings;
  const leaks = findings.filter(({ family }) => family === "leakage");
  expect(leaks.length).toBeGreaterThan(0);
  return leaks.filter(({ count }) => count > 0).map(({ check }) => check);
}

describe("dealing", () => {
  it.each([
    ["a statement", (at) => [pair(at, `x${at}`), pair(`y${at}`, "", { sentence2: ` ${text(at).toUpperCase()}` })]],
    ["a near-duplicate", (at) => [pair(at, `x${at}`), pair(`y${at}`, "", { sentence2: `${text(at)}!` })]],
    ["a group", (at) => loose(2, 2 * at).map((row) => ({ ...row, group: `g${at}` }))],
    ["a query", (at) => loose(2, 2 * at).map((row) => ({ ...row, query_id: `q${at}` }))],
  ])("keeps rows together that share %s", async (_, make) => {
    const rows = Array.from({ length: 50 }, (_, twin) => make(twin).map((row) => ({ ...row, twin }))).flat();
    const result = await split(fileWith("all.jsonl", jsonl(rows)), { splits: "val,test" });
    const twins = rowsOf(result).map((own) => new Set(own.map(({ twin }) => twin)).size);
    expect(twins[0] + twins[1]).toBe(50);
  });

  it("meets the sizes and the label balance, and depends on content and seed alone", async () => {
    const dealt = async (rows, seed) =>
      rowsOf(await split(fileWith("all.jsonl", jsonl(rows)), { seed })).map((own) => own.map(JSON.stringify).sort());
    const first = await dealt(loose(200), 7);
    expect(first.map((own) => own.length)).toEqual([160, 20, 20]);
    expect(first.map((own) => own.filter((row) => row.includes('"label":1')).length)).toEqual([40, 5, 5]);
    expect(await dealt(loose(200).reverse(), 7)).toEqual(first);
    expect(await dealt(loose(200), 8)).not.toEqual(first);
  });

  it("spreads graded labels, and needs none", async () => {
    const graded = loose(100).map((row, at) => ({ ...row, label: at / 20 }));
    const halves = rowsOf(await split(fileWith("all.jsonl", jsonl(graded)), { splits: "val,test" }));
    expect(halves.map((own) => own.filter(({ label }) => label >= 4).length)).toEqual([10, 10]);
    const bare = await split(fileWith("all.tsv", tsv(graded.map((row) => [row.sentence1, row.sentence2]))));
    expect(bare.splits.map(({ file }) => read(bare.out, file).split("\n").length - 1)).toEqual([80, 10, 10]);
  });

  it("leaves every cell as it was, under the header", async () => {
    const rows = loose(10).map((row, at) => `00${at},"${row.sentence1}, ""so""\nit goes",${row.sentence2},yes,1.50`);
    const header = "id,text_a,text_b,label,price\n";
    const { out, splits } = await split(fileWith("all.csv", `${header}${rows.join("\n")}\n`));
    const bodies = splits.map(({ file }) => read(out, file).split(header)[1]).join("");
    expect(bodies.split(/\n(?=00|$)/).sort()).toEqual(["", ...rows]);
  });

  it("refuses to mix files whose columns differ, which dropping need not", async () => {
    const [train, test] = [loose(5), loose(5, 5)].map((rows) => rows.map((row) => Object.values(row)));
    const folder = folderWith({ "train.tsv": tsv(train), "test.tsv": tsv(test.map(([a, b, label]) => [label, a, b])) });
    await expect(split(folder)).rejects.toThrow(/cannot share a file.*label=3.*label=1/);
    const { out } = await split(folder, { drop: true });
    expect(read(out, "test.tsv")).toBe(read(folder, "test.tsv"));
  });
});

describe("dropping", () => {
  it("takes ids that count up anew in each file for no link", async () => {
    const numbered = (rows) => jsonl(rows.map((row, at) => ({ ...row, query_id: at + 1 })));
    const folder = folderWith({ "train.jsonl": numbered(loose(20)), "test.jsonl": numbered(loose(5, 20)) });
    expect((await split(folder, { drop: true })).splits.map(({ rows }) => rows)).toEqual([20, 5]);
    expect((await split(folder)).warnings.join()).toContain("different queries now share an id");
  });

  it("takes only rows that touch a row which a later split keeps", async () => {
    const train = [pair("t", 1), pair(1, 2), pair("v", 3), pair("w", 4), ...loose(4)];
    const val = [pair("t", "w"), pair("v", 5), pair(6, 7)];
    const files = { "test.jsonl": [pair("t", 8)], "train.jsonl": train, "dev.jsonl": val };
    const result = await split(
      Object.entries(files).map(([name, rows]) => fileWith(name, jsonl(rows))),
      { drop: true },
    );
    expect(readJsonl(join(result.out, "dropped/train.jsonl"))).toEqual([train[0], train[2]]);
    expect(rowsOf(result)).toEqual([[train[1], ...train.slice(3)], val.slice(1), files["test.jsonl"]]);
  });
});

describe("a cluster that is too large", () => {
  const rows = [...chain(96), ...loose(4)];

  it("gives the cost of each choice and writes nothing", async () => {
    const out = newFolder();
    const { status, stderr } = await cli(["split", fileWith("all.jsonl", jsonl(rows)), "--out", out]);
    expect([status, existsSync(out)]).toEqual([2, false]);
    expect(stderr).toMatch(
      /96 of 100 rows[\s\S]*--accept\): loses 0 rows, and gives train 96 of 80[\s\S]*\(--drop\): loses [1-4] row/,
    );
  });

  it("is dealt whole if that is accepted, or cut", async () => {
    const file = fileWith("all.jsonl", jsonl(rows));
    expect(rowsOf(await split(file, { accept: true })).map((own) => own.length)).toEqual([96, 2, 2]);
    const statements = rowsOf(await split(file, { drop: true })).flatMap((own) => [
      ...new Set(own.flatMap((row) => [row.sentence1, row.sentence2])),
    ]);
    expect(new Set(statements).size).toBe(statements.length);
  });

  it("guts a split only if that is accepted, and never empties one", async () => {
    const star = Array.from({ length: 9 }, (_, at) => pair("hub", at));
    const inputs = (train) => [fileWith("a.jsonl", jsonl(train)), fileWith("b.jsonl", jsonl([pair("hub", "x")]))];
    const mixed = inputs([...star, ...loose(1)]);
    await expect(split(mixed, { drop: true })).rejects.toThrow(/`drop`, with `accept`\): loses 9 rows/);
    expect(rowsOf(await split(mixed, { drop: true, accept: true }))[0]).toEqual(loose(1));
    await expect(split(inputs(star), { drop: true, accept: true })).rejects.toThrow(/train would be empty/);
  });
});

describe("the output folder", () => {
  it("is never the input's, by any path", async () => {
    const folder = folderWith({ "train.jsonl": jsonl(loose(8)), "test.jsonl": jsonl(loose(2, 8)) });
    const link = newFolder();
    symlinkSync(folder, link);
    for (const out of [folder, link])
      await expect(split(folder, { out, force: true })).rejects.toThrow(/would replace the input/);
    expect(readdirSync(folder)).toEqual(["test.jsonl", "train.jsonl"]);
  });

  it("is replaced only by force, and then keeps no stale split", async () => {
    const file = fileWith("all.jsonl", jsonl(loose(20)));
    const { out } = await split(file);
    await expect(split(file, { out })).rejects.toThrow(/`force`/);
    await split(file, { out, force: true, splits: "val,test" });
    expect(readdirSync(out)).toEqual(["split.json", "test.jsonl", "val.jsonl"]);
  });
});

describe("a built benchmark", () => {
  it("keeps its hold-out, its whole groups and a true manifest", async () => {
    const { out: folder } = await built({ graph: ["general"], pairs: 200 });
    const { out } = await split(folder, { splits: "val=0.7,test=0.3", drop: true, accept: true });
    const { pairs, groups } = readBuilt(out);
    const entities = (name) =>
      groups
        .filter((group) => group.split === name)
        .flatMap((group) => [...group.original, ...group.perturbed].flatMap(({ head, tail }) => [head, tail]));
    expect(entities("test").filter((name) => entities("val").includes(name))).toEqual([]);
    expect(pairs.length).toBe(4 * groups.length);
    const manifest = JSON.parse(read(out, "manifest.json"));
    expect(manifest.counts.made).toBe(pairs.length);
    expect(manifest.files["val.jsonl"]).toBe(createHash("sha256").update(read(out, "val.jsonl")).digest("hex"));
    expect(await leakage(out)).toEqual([]);
  });
});

describe.skipIf(!hasShared)("MRPC", () => {
  const mrpc = join(SHARED, "data/pairs/mrpc");

  it.each([{}, { drop: true }])("has no leakage finding after %o", async (options) => {
    expect(await leakage((await split(mrpc, options)).out)).toEqual([]);
  });

  it("can be evaluated once it has a val split", async () => {
    const { out } = await split(mrpc, { splits: "train=8,val=1,test=1" });
    const { methods } = JSON.parse(
      (await cli(["evaluate", out, "--method", "jaccard", "--json"], { cwd: folderWith() })).stdout,
    );
    expect(methods.find(({ name }) => name === "jaccard").total).toBe(580);
  });
});
