import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cli } from "../cli.js";
import { folderWith, readBuilt } from "../helpers.js";

describe("the executable", () => {
  it.each([
    [["build", "nowhere.tsv", "--out", "x"], /nowhere.tsv: no such file.*general/],
    [["build", "general"], /--out/],
    [["build", "general", "--out", "x", "--pairs", "many"], /pairs: give a whole number/],
    [["build", "general", "--out", "x", "--pair", "8"], /Did you mean --pairs/],
    [["biuld"], /Did you mean build/],
  ])("exits 2 without a stack trace for %j", async (args, message) => {
    const { status, stdout, stderr } = await cli(args, { cwd: folderWith() });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it("builds from a config, with paths relative to it and flags prevailing", async () => {
    const folder = folderWith({
      "bench.yaml":
        "out: made\npairs: 400\nallow-fewer: true\nsize: 2-3\nperturbations: {edge_negation: 1}\ndomains:\n  - {name: a, graph: general}\n  - {name: b, graph: finance}\n",
      "bad.yaml": "graph: general\nholdout: entity\nsurfce: both\n",
    });
    const { stdout } = await cli(["build", join(folder, "bench.yaml"), "--pairs", "80", "--json"]);
    expect(JSON.parse(stdout).counts.made).toBe(80);
    const { pairs } = readBuilt(join(folder, "made"));
    expect(new Set(pairs.map(({ domain, perturbation }) => domain + perturbation))).toEqual(
      new Set(["aedge_negation", "bedge_negation"]),
    );
    expect(new Set(pairs.map(({ facts }) => facts))).toEqual(new Set([2, 3]));
    expect((await cli(["build", join(folder, "bad.yaml")])).stderr).toMatch(
      /bad.yaml, line 3: .*Did you mean "surface"/,
    );
  });

  it.each(["general", "biomedicine", "finance", "biology"])("finds 600 typed facts in the %s sample", async (name) => {
    const { triples, entities, types } = JSON.parse((await cli(["inspect", name, "--json"])).stdout);
    expect(triples).toBeGreaterThanOrEqual(600);
    expect(types.reduce((sum, { count }) => sum + count, 0)).toBe(entities);
  });
});
