import { join } from "node:path";
import { expect, it } from "vitest";
import { resolveSettings } from "../../src/generate/resolve-settings.js";
import { cli } from "../cli.js";
import { built, folderWith } from "../helpers.js";

it.each([
  ["pairs", 32_000_000],
  ["ranking", 26_666_660],
])("refuses too many pairs for %s before it reads the graph", async (task, most) => {
  expect(resolveSettings({ task, pairs: most }).pairs).toBe(most);
  await expect(built({ graph: "absent.csv", task, pairs: most + 1 })).rejects.toThrow(
    `Ask for at most ${most.toLocaleString("en")}.`,
  );
});

it("refuses them from a flag and from a config", async () => {
  const cwd = folderWith({ "semkg.yaml": "graph: general\npairs: 40000000\n" });
  for (const args of [["general", "--pairs", "40000000"], ["semkg.yaml"]]) {
    const run = await cli(["build", ...args, "--out", join(cwd, "out")], { cwd });
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("at most 32,000,000") });
  }
});
