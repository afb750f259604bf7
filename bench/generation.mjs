import { rmSync } from "node:fs";
import { join } from "node:path";
import { atLeast, atMost, CLI, inTurns, measure, onOneCore, realData, scratch, skipped } from "./measure.mjs";
import { inSlices } from "./slices.mjs";

const PAIRS = 80_000;
const LARGE_BUILD = 1_000_000;
const LARGE_EVALUATION = 400_000;

/** The least that any builder must do: parse a benchmark's rows and write them again. */
const REWRITE = `
  const { readFileSync, writeFileSync } = require("node:fs");
  for (const name of ["val", "test", "groups"]) {
    const lines = readFileSync(process.argv[1] + "/" + name + ".jsonl", "utf8").trimEnd().split("\\n");
    writeFileSync(process.argv[1] + "/copy", lines.map((line) => JSON.stringify(JSON.parse(line))).join("\\n"));
  }`;

/** How many times as fast two threads are as one, in each of three rounds. The slices let both end at about one time. */
async function threadGains(argsFor) {
  const gains = [];
  while (gains.length < 3) {
    const [one, two] = await inSlices([
      { args: argsFor(1), slice: 800 },
      { args: argsFor(2), slice: 500 },
    ]);
    gains.push(one / two);
  }
  return gains;
}

export default async function generation() {
  const codex = realData("graphs/codex");
  if (!codex) return [skipped("Building from CoDEx-S", "needs graphs/codex in SEMKG_DATA")];
  const out = join(scratch, "codex");
  const buildIn = (folder, pairs, workers, ...flags) => [
    CLI,
    "build",
    codex,
    "--out",
    folder,
    "--force",
    "--pairs",
    `${pairs}`,
    "--workers",
    `${workers}`,
    ...flags,
  ];
  const build = (...settings) => buildIn(out, ...settings);
  const large = (folder, pairs, workers) => buildIn(folder, pairs, workers, "--no-audit", "--reuse-edits");
  const scoring = (...flags) => threadGains((workers) => [CLI, "evaluate", out, "--workers", `${workers}`, ...flags]);
  const small = inTurns(5, () => ({
    audited: onOneCore(build(PAIRS, 1)).cpu,
    rewrite: onOneCore(["-e", REWRITE, out]).cpu,
    plain: onOneCore(build(PAIRS, 1, "--no-audit")).cpu,
    paper: onOneCore(build(PAIRS, 1, "--no-audit", "--profile", "paper")).cpu,
  }));
  const largeFolder = (workers) => join(scratch, `large-${workers}`);
  const building = await threadGains((workers) => large(largeFolder(workers), LARGE_BUILD, workers));
  for (const workers of [1, 2]) rmSync(largeFolder(workers), { recursive: true });
  measure(large(out, LARGE_EVALUATION, 2));
  return [
    atLeast(
      "CoDEx-S, 80,000 pairs: groups per CPU second",
      small.map(({ plain }) => PAIRS / 4 / plain),
      1000,
    ),
    atMost(
      "  its CPU over that of rewriting its output",
      small.map(({ plain, rewrite }) => plain / rewrite),
      6,
      "×",
    ),
    atMost(
      "  the same with the closing audit",
      small.map(({ audited, rewrite }) => audited / rewrite),
      6,
      "×",
    ),
    atLeast(
      "  groups per CPU second with --profile paper",
      small.map(({ paper }) => PAIRS / 4 / paper),
      2100,
    ),
    atLeast("Building a million pairs on two threads against one", building, 1.6, "×", 2),
    atLeast("Evaluating 400,000 pairs on two threads against one", await scoring(), 1.6, "×", 2),
    atLeast(
      "  with three methods and 20 resamples",
      await scoring("--method", "rouge-l,bleu,chrf", "--resamples", "20"),
      1.6,
      "×",
      2,
    ),
  ];
}
