import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildBenchmark } from "../../../src/index.js";
import { cli } from "../../cli.js";
import { built, fileWith, folderWith } from "../../helpers.js";

const FILES = ["README.md", "groups.jsonl", "manifest.json", "test.jsonl", "val.jsonl"];
const listing = (folder) => readdirSync(folder).sort();
const contents = (folder) => FILES.map((name) => readFileSync(join(folder, name), "utf8"));
const options = { graph: "general", pairs: 80 };

describe("an existing folder", () => {
  it("is replaced only with force, and keeps other files", async () => {
    const { out } = await built({ ...options, splits: "train,val,test" });
    writeFileSync(join(out, "notes.txt"), "mine");
    await expect(buildBenchmark({ ...options, out })).rejects.toThrow(/already holds a benchmark.*`force`/);
    await buildBenchmark({ ...options, out, force: true });
    expect(listing(out)).toEqual([...FILES, "notes.txt"].sort());
  });

  it("loses no file that only shares a name with a benchmark's", async () => {
    const out = folderWith({ "README.md": "my project" });
    await expect(buildBenchmark({ ...options, out })).rejects.toThrow(/already holds README.md/);
    const { warnings } = await buildBenchmark({ ...options, out, force: true });
    expect(readFileSync(join(out, "README.md.bak"), "utf8")).toBe("my project");
    expect(warnings.join()).toContain("README.md.bak");
  });

  it("keeps its benchmark when a forced build fails", async () => {
    const { out } = await built(options);
    const before = contents(out);
    await expect(buildBenchmark({ graph: fileWith("g.tsv", "a\tr\tb\n"), out, force: true })).rejects.toThrow(
      /cannot give/,
    );
    expect([listing(out), contents(out)]).toEqual([FILES, before]);
  });

  it("is not the demo's to replace", async () => {
    const { out } = await built(options);
    expect(await cli(["demo", "--out", out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already holds a benchmark"),
    });
  });
});
