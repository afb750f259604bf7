import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { randomStream } from "../dist/base/random.js";
import { atMost, CLI, inTurns, measure, realData, scratch, skipped } from "./measure.mjs";

const RELATIONS =
  "treats causes inhibits activates binds regulates encodes produces resembles precedes contains prevents".split(" ");
const FACTS_PER_ENTITY = 10;

/** A seeded graph whose degrees follow a power law with exponent 2.5. */
export function syntheticGraph(facts, path = join(scratch, `graph-${facts}.tsv`)) {
  const random = randomStream("synthetic", facts);
  const entity = () =>
    `Node${Math.floor((facts / FACTS_PER_ENTITY) * random() ** 3)
      .toString(36)
      .toUpperCase()}`;
  const file = openSync(path, "w");
  for (let written = 0; written < facts; written += 10_000) {
    const row = () => `${entity()}\t${RELATIONS[Math.floor(RELATIONS.length * random() ** 2)]}\t${entity()}\n`;
    writeSync(file, Array.from({ length: 10_000 }, row).join(""));
  }
  closeSync(file);
  return path;
}

// Progress comes with every hundredth group, so the CPU between the first and the last is that of the groups alone.
const TIMED_BUILD = `
  const { buildBenchmark } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
  const [graph, out, pairs] = process.argv.slice(1);
  const marks = [];
  const onProgress = ({ stage, done }) => stage === "Making pairs" && marks.push({ done, ...process.cpuUsage() });
  await buildBenchmark({ graph, out, pairs: Number(pairs), workers: 1, audit: false, force: true, onProgress });
  const [first, last] = [marks[0], marks.at(-1)];
  console.log((last.user + last.system - first.user - first.system) / (last.done - first.done));`;

export default async function size() {
  const out = join(scratch, "large");
  const build = (graph, pairs) => measure(["--input-type=module", "-e", TIMED_BUILD, graph, out, `${pairs}`]);
  const codex = realData("graphs/codex");
  const [tenthGraph, wholeGraph] = [1_000_000, 10_000_000].map((facts) => syntheticGraph(facts));
  const rounds = inTurns(3, () => ({
    small: codex && build(codex, 80_000),
    tenth: build(tenthGraph, 100_000),
    whole: build(wholeGraph, 1_000_000),
  }));
  const each = (figure) => rounds.map(figure);
  const evaluation = (...flags) => measure([CLI, "evaluate", out, ...flags]).gigabytes;
  const groupCost = "  CPU of a group over that of one from CoDEx-S";
  return [
    atMost(
      "10 million facts to a million pairs: peak memory",
      each(({ whole }) => whole.gigabytes),
      2.5,
      " GB",
      2,
    ),
    { name: "  time", value: `${each(({ whole }) => whole.seconds.toFixed(0)).join(", ")} s` },
    atMost(
      "  CPU over that of a tenth of the facts and pairs",
      each(({ whole, tenth }) => whole.cpu / tenth.cpu),
      12,
      "×",
    ),
    codex
      ? atMost(
          groupCost,
          each(({ whole, small }) => Number(whole.stdout) / Number(small.stdout)),
          2,
          "×",
          2,
        )
      : skipped(groupCost, "needs graphs/codex in SEMKG_DATA"),
    atMost("Evaluating those pairs with every lexical method: peak memory", evaluation(), 2, " GB", 2),
    atMost("  on eight threads, the most by default", evaluation("--workers", "8"), 2, " GB", 2),
  ];
}
