import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";

function start(args) {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe"] });
  const run = { child, stderr: "", closed: once(child, "close") };
  child.stderr.on("data", (text) => {
    run.stderr += text;
  });
  // A stopped process would outlive Ctrl-C.
  const end = () => child.kill("SIGKILL");
  process.once("exit", end);
  run.closed.then(() => process.off("exit", end));
  return run;
}

/**
 * The seconds that each job takes with the machine to itself. The jobs take turns of `slice` milliseconds and are
 * stopped in between, so that all meet the same drift in the machine's speed. It needs POSIX signals.
 */
export async function inSlices(jobs) {
  const interrupted = () => process.exit(130);
  process.once("SIGINT", interrupted);
  const runs = [];
  const seconds = jobs.map(() => 0);
  const open = new Set(jobs.keys());
  while (open.size > 0) {
    for (const at of open) {
      const begun = performance.now();
      runs[at] ??= start(jobs[at].args);
      const run = runs[at];
      run.child.kill("SIGCONT");
      const closed = await Promise.race([run.closed, setTimeout(jobs[at].slice)]);
      run.child.kill("SIGSTOP");
      seconds[at] += (performance.now() - begun) / 1000;
      if (!closed) continue;
      if (closed[0] !== 0) throw new Error(`${jobs[at].args.join(" ")} failed:\n${run.stderr}`);
      open.delete(at);
    }
  }
  process.off("SIGINT", interrupted);
  return seconds;
}
