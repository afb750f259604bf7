import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";
import { buildBenchmark } from "../src/api/build.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(ROOT, "dist/cli/main.js");

/** Real data and an independent checker. They are not part of the project, so tests of them skip where they are absent. */
export const SHARED = process.env.SEMKG_SHARED ?? join(ROOT, "../shared");
export const hasShared = existsSync(join(SHARED, "data"));

const scratch = inject("scratch");

/** A new folder that holds the given files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileWith = (name, content) => join(folderWith({ [name]: content }), name);
export const tsv = (rows) => `${rows.map((row) => row.join("\t")).join("\n")}\n`;
export const jsonl = (rows) => `${rows.map((row) => JSON.stringify(row)).join("\n")}\n`;

export const readJsonl = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export function readBuilt(out) {
  const splits = ["train", "val", "test"].filter((split) => existsSync(join(out, `${split}.jsonl`)));
  const pairs = splits.flatMap((split) => readJsonl(join(out, `${split}.jsonl`)).map((row) => ({ ...row, split })));
  return { out, pairs, groups: readJsonl(join(out, "groups.jsonl")) };
}

/** Builds into a new folder, and reads the result back. */
export async function built(options) {
  const result = await buildBenchmark({ out: join(folderWith(), "benchmark"), audit: false, ...options });
  return { ...result, ...readBuilt(result.out) };
}

/** Runs the built executable, for tests of signals, standard input, start-up and the like. Others use `cli`. */
export function semkg(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
}

/** The code blocks of one language in a page of the manual. */
export function blocksIn(page, language) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms);
  return [...blocks].filter(([, kind]) => kind === language).map(([, , code]) => code);
}

/** Runs the built executable without blocking, so that a server in this process can answer it. */
export function startSemkg(args, { env, cwd } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  return { child, output, done: once(child, "close").then(([status, signal]) => ({ status, signal, ...output })) };
}

/** The options for a task's short rows. Only answers and claims have others. */
export const withShortRows = (task) => (task === "answers" || task === "claims" ? { task, length: "short" } : { task });
