import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { recoverFolder } from "../../../src/base/files/folder-exchange.js";
import { audit, buildBenchmark } from "../../../src/index.js";
import { built, CLI, fileWith, folderWith, semkg, startSemkg } from "../../helpers.js";

const snapshot = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { withFileTypes: true })
      .map((entry) => [entry.name, entry.isFile() ? fs.readFileSync(join(folder, entry.name), "utf8") : "folder"]),
  );
const USUAL_FLAGS = [["--pairs", "80"], ["--seed", "2"], ["--no-audit"]];
const build = (out, ...more) => [
  "build",
  "general",
  "--out",
  out,
  ...USUAL_FLAGS.filter(([flag]) => !more.includes(flag)).flat(),
  ...more,
];
const newFolder = () => join(folderWith(), "b");
const STACK = /^\s+at /m;

/** Runs `action` before each call of the file functions that change something. It sees `name`, `args` and `count`. */
function sabotage(action) {
  const stub = `const fs = require("node:fs"); let count = 0;
    const fail = (code) => { throw Object.assign(new Error(code), { code }); };
    if (require("node:worker_threads").isMainThread)
      for (const name of ["mkdirSync", "writeFileSync", "fsyncSync", "renameSync", "rmSync"]) {
        const real = fs[name];
        fs[name] = (...args) => { count++; ${action}; return real(...args); };
      }
    require("node:module").syncBuiltinESMExports();`;
  return { env: { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(fileWith("stub.cjs", stub))}` } };
}

const KILL = `process.kill(process.pid, "SIGKILL")`;
const AT_LAST_RENAME = `name === "renameSync" && /arriving.manifest.json$/.test(args[0])`;
const BEFORE_ARRIVING = `name === "renameSync" && /arriving$/.test(args[1])`;

let earlier = {};
let later = {};
beforeAll(async () => {
  earlier = snapshot((await built({ graph: "general", pairs: 80, splits: "train,val,test" })).out);
  later = snapshot((await built({ graph: "general", pairs: 80, seed: 2 })).out);
});

describe("kill -9 at a random change to the disk", () => {
  let state = 20;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };

  it.each([
    ["a new folder", false, "1"],
    ["an earlier benchmark", true, "1"],
    ["a new folder, with threads", false, "2"],
    ["an earlier benchmark, with threads", true, "2"],
  ])("leaves one whole benchmark or none in %s", (_, isForced, workers) => {
    const start = () => (isForced ? folderWith(earlier) : newFolder());
    const args = (out) => build(out, "--force", "--workers", workers);
    const changes = semkg(args(start()), sabotage(`fs.writeSync(1, "\\0")`)).stdout.split("\0").length - 1;
    for (const third of [0, 1, 2]) {
      const [out, moment] = [start(), 1 + Math.floor(((third + random()) / 3) * changes)];
      const { signal, status, stderr } = semkg(args(out), sabotage(`if (count === ${moment}) ${KILL}`));
      expect(signal, `change ${moment} of ${changes}, exit code ${status}: ${stderr}`).toBe("SIGKILL");
      if (!isForced && !fs.existsSync(out)) continue;
      const visible = Object.fromEntries(Object.entries(snapshot(out)).filter(([name]) => !name.startsWith(".")));
      if (visible["manifest.json"]) expect([earlier, later]).toContainEqual(visible);
      recoverFolder(out);
      expect([earlier, later]).toContainEqual(snapshot(out));
    }
  });
});

it.each(["1", "2"])("keeps the earlier benchmark after Ctrl-C, with %s threads", async (workers) => {
  const out = folderWith(earlier);
  const { child, done } = startSemkg(
    build(out, "--force", "--pairs", "4000000", "--reuse-edits", "--workers", workers),
  );
  await vi.waitUntil(() => fs.readdirSync(out).some((name) => name.startsWith(".")), { timeout: 60_000 });
  child.kill("SIGINT");
  expect(await done).toMatchObject({ status: 130, stderr: expect.stringMatching(/Interrupted\.\n$/) });
  expect(snapshot(out)).toEqual(earlier);
});

describe("a killed build", () => {
  const options = { graph: "general", pairs: 80 };

  it.each([
    ["SIGKILL", null],
    ["SIGINT", 130],
  ])("leaves no benchmark after %s", async (signal, status) => {
    const home = folderWith();
    const out = join(home, "b");
    const { child, done } = startSemkg(build(out, "--pairs", "4000000", "--reuse-edits"));
    await vi.waitUntil(() => fs.readdirSync(home).length > 0, { timeout: 60_000 });
    child.kill(signal);
    expect([(await done).status, fs.existsSync(out)]).toEqual([status, false]);
    await buildBenchmark({ ...options, out });
    expect(fs.readdirSync(home)).toEqual(["b"]);
  });

  // The renames: the workspace, six old files, the turn to arriving, five new files and the workspace again.
  it.each(Array.from({ length: 14 }, (_, at) => at + 1))(
    "leaves the old benchmark or the new one when cut at rename %i",
    async (step) => {
      const out = folderWith(earlier);
      const when = `name === "renameSync" && (globalThis.renames = (globalThis.renames ?? 0) + 1) === ${step}`;
      expect(semkg(build(out, "--force"), sabotage(`if (${when}) ${KILL}`)).signal).toBe("SIGKILL");
      if (fs.existsSync(join(out, "manifest.json"))) expect(snapshot(out)).toMatchObject(step < 14 ? earlier : later);
      await expect(buildBenchmark({ ...options, out })).rejects.toThrow(/already holds a benchmark/);
      expect(snapshot(out)).toEqual(step <= 8 ? earlier : later);
    },
  );
});

describe("a full disk", () => {
  it.each([
    ["writing", `name === "writeFileSync"`],
    ["syncing", `name === "fsyncSync"`],
    ["the exchange's first step", `name === "writeFileSync" && /marker$/.test(args[0])`],
    ["the exchange's middle", BEFORE_ARRIVING],
    ["the exchange's last step", AT_LAST_RENAME],
  ])("keeps the earlier benchmark at %s", (_, when) => {
    const out = folderWith(earlier);
    const { status, stderr } = semkg(build(out, "--force"), sabotage(`if (${when}) fail("ENOSPC")`));
    expect([status, stderr]).toEqual([2, expect.stringContaining(`error: ${out}: the disk is full.`)]);
    expect(stderr).not.toMatch(STACK);
    expect(snapshot(out)).toEqual(earlier);
  });

  it("gives a file that was set aside its name back", () => {
    const out = folderWith({ "README.md": "mine" });
    expect(semkg(build(out, "--force"), sabotage(`if (${AT_LAST_RENAME}) fail("ENOSPC")`)).status).toBe(2);
    expect(snapshot(out)).toEqual({ "README.md": "mine" });
  });

  it.skipIf(process.platform === "win32")("leaves nothing at a limit on file size", () => {
    const home = folderWith();
    const args = ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, CLI, ...build(join(home, "b"))];
    const { status, stderr } = spawnSync("sh", args, { encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("past the size allowed")]);
    expect(fs.readdirSync(home)).toEqual([]);
  });

  it.skipIf(!fs.existsSync("/dev/full"))("is reported when standard output is on it", () => {
    const full = fs.openSync("/dev/full", "w");
    const { status, stderr } = semkg(["inspect", "general", "--json"], { stdio: ["ignore", full, "pipe"] });
    fs.closeSync(full);
    expect([status, stderr]).toEqual([2, expect.stringContaining("standard output: the disk is full")]);
  });
});

it("finishes a build whose pipes are closed", async () => {
  const out = newFolder();
  // The count that is no multiple of four makes a warning, so that both pipes are written to.
  const { child, done } = startSemkg(build(out, "--pairs", "81"));
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await done).status).toBe(0);
  expect(snapshot(out)["test.jsonl"]).toBe(later["test.jsonl"]);
});

it("reports an unexpected error without a stack trace", () => {
  const { status, stderr } = semkg(build(newFolder()), sabotage(`if (name === "fsyncSync") fail("EODD")`));
  expect([status, stderr]).toEqual([2, expect.stringContaining("error: EODD\nThis was unexpected.")]);
  expect(stderr).not.toMatch(STACK);
});

describe("two runs on one folder", () => {
  /** Starts a build, and holds it at a change to the disk until the function that it returns is called. */
  async function held(args, when) {
    const gate = join(folderWith(), "gate");
    const wait = `if (${when}) { fs.closeSync(fs.openSync(${JSON.stringify(gate)}, "w"));
      while (fs.existsSync(${JSON.stringify(gate)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20); }`;
    const { done } = startSemkg(args, sabotage(wait));
    await vi.waitUntil(() => fs.existsSync(gate), { timeout: 60_000 });
    return () => {
      fs.rmSync(gate);
      return done;
    };
  }

  it("lets the first to finish keep a new folder", async () => {
    const out = newFolder();
    const release = await held(build(out, "--seed", "3"), `name === "renameSync" && /files$/.test(args[0])`);
    const winner = semkg(build(out));
    expect(await release()).toMatchObject({ status: 2, stderr: expect.stringContaining("already holds a benchmark") });
    expect([winner.status, snapshot(out)]).toEqual([0, later]);
  });

  it("turns a writer and a reader away during an exchange", async () => {
    const out = folderWith(earlier);
    const release = await held(build(out, "--force"), AT_LAST_RENAME);
    const others = [semkg(build(out, "--force", "--seed", "3")), semkg(["audit", out])];
    expect([(await release()).status, snapshot(out)]).toEqual([0, later]);
    for (const other of others)
      expect(other).toMatchObject({ status: 2, stderr: expect.stringContaining("another run is writing here") });
  });
});

describe("recovery", () => {
  const readOnly = () => sabotage(`fail("EROFS")`);

  it("does not stand in the way of reading a whole benchmark in a read-only folder", () => {
    const out = folderWith(earlier);
    semkg(build(out, "--force"), sabotage(`if (name === "fsyncSync") ${KILL}`));
    expect(fs.readdirSync(out).join()).toContain(".semkg-draft");
    expect(semkg(["audit", out], readOnly()).status).toBe(0);
  });

  it.each([
    ["the earlier one", BEFORE_ARRIVING, () => earlier],
    ["the new one", AT_LAST_RENAME, () => later],
  ])("refuses half a benchmark in a read-only folder, and restores %s once it can", async (_, when, expected) => {
    const out = folderWith(earlier);
    semkg(build(out, "--force"), sabotage(`if (${when}) ${KILL}`));
    expect(semkg(["audit", out], readOnly())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cut short"),
    });
    await audit({ benchmark: out });
    expect(snapshot(out)).toEqual(expected());
  });

  it("touches nothing outside the folder, whatever a workspace holds", () => {
    const [first, second] = ["x", "y"].map((name) => `b/.semkg-exchange-${process.pid}-${name}`);
    const home = folderWith({
      "b-2/mine": "mine",
      [`${first}/marker`]: "m",
      [`${first}/arriving/link/new/file`]: "",
      [`${second}/marker`]: "m",
    });
    fs.symlinkSync(join(home, "b-2"), join(home, second, "leaving"), "junction");
    fs.symlinkSync(join(home, "b-2"), join(home, "b/link"), "junction");
    recoverFolder(join(home, "b"));
    expect([snapshot(join(home, "b-2")), fs.readdirSync(join(home, "b"))]).toEqual([{ mine: "mine" }, ["link"]]);
  });
});
