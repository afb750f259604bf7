// Every job through the CLI and the API, at one size and at ten times that.
// `--beside DIR` runs another built checkout in turns. `--only PATTERN` picks rows by name, as in "export.*CLI, small".
import { once } from "node:events";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { everyJob, targetJobs } from "./job-list.mjs";
import { measure, scratch, skipped } from "./measure.mjs";

const HERE = fileURLToPath(new URL("..", import.meta.url));
const SCALES = { small: 1, large: 10 };

/** Each command's function in the API, with its arguments. */
const CALLS = {
  inspect: (graph, options) => ["inspectGraph", graph, options],
  init: (graph, options) => ["initProject", { graph, ...options }],
  build: (graph, options) => ["buildBenchmark", { graph, ...options }],
  audit: (benchmark, options) => ["audit", { benchmark, ...options }],
  split: (input, options) => ["splitDataset", { inputs: [input], ...options }],
  evaluate: (benchmark, options) => ["evaluate", { benchmark, ...options }],
  rank: (benchmark, options) => ["rank", { benchmark, ...options }],
  check: (run, options) => ["check", { run, ...options }],
  report: (run, options) => ["writeReport", { runs: [run], ...options }],
  export: (benchmark, options) => ["exportBenchmark", { benchmark, ...options }],
};
const ONLY_PRINTING = ["inspect", "check"];
/** These exit with 1 for a verdict. */
const JUDGING = ["audit", "check"];

const cliOf = (checkout) => join(checkout, "dist/cli/main.js");
const libraryOf = (checkout) => JSON.stringify(pathToFileURL(join(checkout, "dist/index.js")));

/** Node's arguments for a job, by the way in which it is called. */
const WAYS = {
  CLI(checkout, command, input, { methods, models, ...options }) {
    const flags = Object.entries({ ...options, method: methods, cache: models?.keepAnswers })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => (value === false ? `--no-${name}` : `--${name}=${value}`));
    return [cliOf(checkout), command, input, ...flags];
  },
  API(checkout, command, input, options) {
    const [name, ...args] = CALLS[command](input, options);
    return ["-e", `import(${libraryOf(checkout)}).then((semkg) => semkg.${name}(...${JSON.stringify(args)}))`];
  },
};

let runCount = 0;

/** A built checkout, which remembers where each job's output went. */
class Checkout {
  #outputs = new Map();

  /** `builder` makes the benchmarks that this one reads, so that two checkouts read the same rows. */
  constructor(folder, builder = this) {
    this.folder = folder;
    this.builder = builder;
    this.hasLongRows = measure([cliOf(folder), "build", "--help"]).stdout.includes("--length");
    const listing = `import(${libraryOf(folder)}).then((semkg) => console.log(Object.keys(semkg).join(" ")))`;
    this.exported = measure(["-e", listing]).stdout.split(/\s/);
  }

  has({ command, input, options }, way) {
    const isExported = way === "CLI" || this.exported.includes(CALLS[command](input, options)[0]);
    return isExported && (this.hasLongRows || options.length !== "long");
  }

  outputOf(job) {
    if (!this.#outputs.has(job)) this.run(job, "CLI");
    return this.#outputs.get(job);
  }

  run(job, way) {
    const { command, input } = job;
    const maker = input.command === "build" ? this.builder : this;
    const path = input.command ? maker.outputOf(input) : input;
    const out = ONLY_PRINTING.includes(command) ? undefined : join(scratch, `job-${runCount++}`);
    const options = { ...job.options, out, ...(!this.hasLongRows && { length: undefined }) };
    const allowedCodes = way === "CLI" && JUDGING.includes(command) ? [0, 1] : [0];
    const usage = measure(WAYS[way](this.folder, command, path, options), allowedCodes);
    this.#outputs.set(job, out);
    return usage;
  }
}

const cost = ({ cpu, gigabytes }) => `${cpu.toFixed(2)} s, ${gigabytes.toFixed(2)} GB`;
const times = (ratio) => `${ratio.toFixed(2)}×`;

function rowOf(name, { speedUp }, { own, other, small }) {
  const parts = [cost(own)];
  if (small) parts.push(`growth ${times(own.cpu / small.cpu)}, ${times(own.gigabytes / small.gigabytes)}`);
  if (other) parts.push(`beside ${cost(other)}: ${times(other.cpu / own.cpu)} as fast`);
  const goal = speedUp && { target: `${speedUp}× as fast as 6ffbd89`, met: other && other.cpu / own.cpu >= speedUp };
  return { name, value: parts.join("; "), ...goal };
}

async function startJudge() {
  const server = new Worker(new URL("judge-server.mjs", import.meta.url));
  const [url] = await once(server, "message");
  server.unref();
  return url;
}

export default async function jobs({ beside, only = "" }) {
  const judgeUrl = await startJudge();
  Object.assign(process.env, { OPENAI_BASE_URL: judgeUrl, OPENAI_API_KEY: "none" });
  const theirs = beside && new Checkout(resolve(beside));
  const ours = new Checkout(HERE, theirs);
  const rows = [];
  const time = (job, way, size, small) => {
    const name = `${job.name}, ${way}, ${size}`;
    if (!new RegExp(only).test(name)) return;
    if (!job.input) return void rows.push(skipped(name, "needs graphs/codex in SEMKG_DATA"));
    console.error(name);
    const other = theirs?.has(job, way) ? theirs.run(job, way) : undefined;
    const own = ours.run(job, way);
    rows.push(rowOf(name, job, { own, other, small }));
    return own;
  };

  const [smallJobs, largeJobs] = [SCALES.small, SCALES.large].map((scale) => everyJob(scale, judgeUrl));
  for (const [at, job] of smallJobs.entries()) {
    for (const way of Object.keys(WAYS)) time(largeJobs[at], way, "large", time(job, way, "small"));
  }
  for (const job of targetJobs()) time(job, "CLI", "target");
  return rows;
}
