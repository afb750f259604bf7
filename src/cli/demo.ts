import { join } from "node:path";
import type { Command } from "commander";
import { describeBuild } from "../report/terminal/build.js";
import { describeRun } from "../report/terminal/run.js";
import { DETAILS } from "./flags.js";
import { print, watch } from "./terminal.js";

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("build a benchmark from the bundled samples and score it, offline")
    .option("--out <dir>", "the folder to write", join("out", "demo"))
    .option(...DETAILS)
    .action(async ({ out, details }: { out: string; details?: boolean }) => {
      const [{ runDemo }, { auditHeadline }] = await Promise.all([
        import("../api/demo.js"),
        import("../report/audit-tables.js"),
      ]);
      const { built, audited, evaluation, builtRanking, ranking, builtAnswers, graded } = await runDemo(out, watch());
      print(await describeRun(evaluation, { details, linesAfter: 4 }));
      print(`${describeBuild(built)}\n${auditHeadline(audited)}`);
      if (details) {
        print(`\n${describeBuild(builtRanking)}\n`);
        print(await describeRun(ranking, { details }));
        print(`\n${describeBuild(builtAnswers)}\n`);
        print(await describeRun(graded, { details }));
      }
      print(`Report on answers to questions: ${join(builtAnswers.out, "report.html")}`);
      print(`Report: ${join(out, "report.html")}`);
    });
}
