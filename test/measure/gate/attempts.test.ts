import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { check, evaluate } from "../../../src/index.js";
import { fileWith, folderWith, semkg } from "../../helpers.js";
import { endsAlike, pairFolder, pairRows } from "../runner/fixtures.js";

const benchmark = pairFolder();
const run = (out, method, options = {}) =>
  evaluate({ benchmark, out, methods: [{ name: "mine", ...method }], resamples: 20, minCaught: 0.5, ...options });
const reportIn = (out) => readFileSync(join(out, "report.md"), "utf8");
const withModule = (out, name, code) =>
  semkg(["evaluate", benchmark, "--module", `${name}=${fileWith("judge.mjs", code)}`, "--out", out]);
const KILLS_ITSELF = 'export default () => process.kill(process.pid, "SIGKILL");';

async function passingRun() {
  const out = folderWith();
  await run(out, { score: endsAlike });
  expect([(await check({ run: out })).passed, reportIn(out)]).toEqual([true, expect.stringContaining("| meets")]);
  return out;
}

it.each([
  ["crashes", (out) => run(out, { program: "exit 3" })],
  ["leaves pairs unscored", (out) => run(out, { score: () => null })],
  ["cannot be loaded", (out) => withModule(out, "mine", "export default (")],
  ["is killed", (out) => withModule(out, "mine", KILLS_ITSELF)],
])("after a judge %s, its earlier result is kept, but does not pass until it finishes", async (_, attempt) => {
  const out = await passingRun();
  const kept = readFileSync(join(out, "results.json"), "utf8");
  await attempt(out);
  expect(readFileSync(join(out, "results.json"), "utf8")).toBe(kept);
  expect((await check({ run: out })).methods).toMatchObject([
    { passed: false, reasons: [expect.stringContaining("latest attempt did not finish")] },
  ]);
  expect(reportIn(out)).toContain("latest attempt did not finish");
  expect(reportIn(out)).not.toMatch(/mine passes|\| mine[^\n]*meets/);
  await run(out, { score: endsAlike });
  expect((await check({ run: out })).passed).toBe(true);
});

it("a first attempt that is killed fails the gate too, until it is taken back", async () => {
  const out = await passingRun();
  withModule(out, "other", KILLS_ITSELF);
  expect((await check({ run: out })).methods.map(({ passed }) => passed)).toEqual([true, false]);
  rmSync(join(out, "scores/other.unfinished"));
  expect((await check({ run: out })).passed).toBe(true);
});

it("a call that fails costs only its pair, but a crash at the very end leaves no result", async () => {
  const rows = (split) => [..."abc"].flatMap((part) => pairRows(split + part));
  const options = { benchmark: pairFolder(rows("val"), rows("test")) };
  let calls = 0;
  const blockedOnce = (pair) => (calls++ === 0 ? Promise.reject(new Error("blocked")) : endsAlike(pair));
  expect((await run(undefined, { score: blockedOnce }, options)).complete).toBe(true);

  const out = folderWith();
  const script = `for await (const line of (await import("node:readline")).createInterface(process.stdin))
    console.log(JSON.stringify({ id: JSON.parse(line).id, score: 1 }));
    process.exitCode = 3;`;
  const { findings } = await run(out, { program: `node "${fileWith("late.mjs", script)}"` });
  expect(findings.at(-1)).toContain("stopped before its end");
  expect((await check({ run: out })).methods[0].reasons).toEqual([
    expect.stringMatching(/every pair has a score, but the method was stopped.*exited with code 3/),
  ]);
});
