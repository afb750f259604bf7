// A job is a command, its input and its options. An input that is itself a job stands for that job's output.
import { fileURLToPath } from "node:url";
import { EXPORTERS } from "../dist/dataset/exporters/index.js";
import { writeGraph, writeTable } from "./inputs.mjs";
import { realData } from "./measure.mjs";

const job = (name, command, input, options = {}) => ({ name, command, input, options });

function builds(source, file, pairs) {
  const build = (name, options) =>
    job(`build ${name} from a ${source}`, "build", file, { pairs, audit: false, workers: 1, ...options });
  return [
    build("pairs"),
    build("ranking", { task: "ranking", pairs: 0.4 * pairs }),
    ...["answers", "claims"].flatMap((task) => [
      build(`short ${task}`, { task, length: "short" }),
      build(`long ${task}`, { task, length: "long", pairs: 0.4 * pairs }),
    ]),
  ];
}

/** Every job, on inputs of 2,000 facts or 500 rows and on benchmarks of up to 100 rows, all times `scale`. */
export function everyJob(scale, judgeUrl) {
  const [graph, table] = [writeGraph(2000 * scale), writeTable(500 * scale)];
  const fromGraph = builds("graph", graph, 100 * scale);
  const [pairs, ranking] = fromGraph;
  const run = job("evaluate lexical methods", "evaluate", pairs, { workers: 1 });
  const judge = { methods: ["judge:loopback"], models: { baseUrl: judgeUrl, keepAnswers: false } };
  return [
    job("inspect a graph", "inspect", graph),
    job("inspect a table", "inspect", table),
    job("init", "init", graph),
    ...fromGraph,
    ...builds("table", table, 100 * scale),
    job("audit", "audit", pairs),
    job("split", "split", pairs),
    run,
    job("evaluate a judge", "evaluate", pairs, judge),
    job("rank", "rank", ranking, { workers: 1 }),
    job("check", "check", run),
    job("report", "report", run),
    ...EXPORTERS.map(({ name: format, task }) =>
      job(`export ${format}`, "export", task === "ranking" ? ranking : pairs, { format }),
    ),
  ];
}

/** The jobs that must be some times faster than in commit 6ffbd89. One whose graph is missing has no input. */
export function targetJobs() {
  const codex = realData("graphs/codex");
  const drugs = fileURLToPath(new URL("../docs/examples/drugs.csv", import.meta.url));
  const pairs = job("build 20,000 pairs from CoDEx-S", "build", codex, { pairs: 20_000 });
  return [
    { ...job("build 2,000 ranking rows from CoDEx-S", "build", codex, { task: "ranking", pairs: 2000 }), speedUp: 4 },
    { ...pairs, speedUp: 1.5 },
    { ...job("evaluate 20,000 pairs", "evaluate", codex && pairs), speedUp: 2 },
    { ...job("build the README's 1,000 pairs", "build", drugs, { pairs: 1000 }), speedUp: 1.5 },
  ];
}
