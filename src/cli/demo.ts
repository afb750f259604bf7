import { join } from "node:path";
import type { Command } from "commander";
import { describeBuild } from "./describe-build.js";
import { DETAILS, printRun } from "./print-run.js";
import { print, watch } from "./terminal.js";

const PAIRS_PER_SAMPLE = 1000;
const RANKING_PAIRS = 800;
const ANSWER_PAIRS = 800;
const RANKERS = ["rouge-l", "bm25"];
const GRADERS = ["rouge-l", "bm25"];
const METHODS = ["rouge-l", "bleu", "chrf", "jaccard", "tfidf"];

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("build a benchmark from the bundled samples and score it, offline")
    .option("--out <dir>", "the folder to write", join("out", "demo"))
    .option(...DETAILS)
    .action(async ({ out, details }: { out: string; details?: boolean }) => {
      const [{ build }, { sampleNames, samplePath }, { audit }, { evaluate, rank }, { auditHeadline }] =
        await Promise.all([
          import("../generate/build.js"),
          import("../sources/samples.js"),
          import("../api/audit.js"),
          import("../api/evaluate.js"),
          import("../report/audit-tables.js"),
        ]);
      const domains = sampleNames().map((name) => ({ name, graph: samplePath(name) }));
      const built = await build({ domains, out, pairs: PAIRS_PER_SAMPLE * domains.length, ...watch() }, true);
      const audited = await audit({ benchmark: out, out, ...watch() });
      const evaluation = await evaluate({ benchmark: out, methods: METHODS, out, ...watch() });
      const benchmark = join(out, "ranking");
      const builtRanking = await build(
        { domains, task: "ranking", out: benchmark, pairs: RANKING_PAIRS, ...watch() },
        true,
      );
      const ranking = await rank({ benchmark, methods: RANKERS, out, ...watch() });
      const answers = join(out, "answers");
      const builtAnswers = await build(
        { domains, task: "answers", out: answers, pairs: ANSWER_PAIRS, ...watch() },
        true,
      );
      const graded = await evaluate({ benchmark: answers, methods: GRADERS, out: answers, ...watch() });
      await printRun(evaluation, { details, linesAfter: 4 });
      print(`${describeBuild(built)}\n${auditHeadline(audited)}`);
      if (details) {
        print(`\n${describeBuild(builtRanking)}\n`);
        await printRun(ranking, { details });
        print(`\n${describeBuild(builtAnswers)}\n`);
        await printRun(graded, { details });
      }
      print(`Report on answers to questions: ${join(answers, "report.html")}`);
      print(`Report: ${join(out, "report.html")}`);
    });
}
