import { vi } from "vitest";

const SIGNALS = ["SIGINT", "SIGTERM"];

/** Commands load their flags' choices only if `process.argv` names them, and one load here serves them all. */
async function loadProgram() {
  const { argv } = process;
  process.argv = [...argv, "build", "export"];
  try {
    return await import("../src/cli/program.js");
  } finally {
    process.argv = argv;
  }
}

/** Collects what is written to a stream, until the function that it returns is called. */
function capture(stream) {
  const write = vi.spyOn(stream, "write").mockReturnValue(true);
  return () => {
    const text = write.mock.calls.map(([chunk]) => chunk).join("");
    write.mockRestore();
    return text;
  };
}

/** Runs a command line in this process, one at a time. `env` is added to the environment. */
export async function cli(args, { cwd = process.cwd(), env = {} } = {}) {
  const { runCommand } = await loadProgram();
  const before = { cwd: process.cwd(), env: { ...process.env }, console };
  const listeners = SIGNALS.flatMap((signal) => process.listeners(signal));
  process.chdir(cwd);
  Object.assign(process.env, env);
  const [stdout, stderr] = [process.stdout, process.stderr].map(capture);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, stdout: stdout(), stderr: stderr() };
  } finally {
    process.exitCode = undefined;
    process.chdir(before.cwd);
    for (const name of Object.keys(env)) delete process.env[name];
    Object.assign(process.env, before.env);
    globalThis.console = before.console;
    for (const signal of SIGNALS)
      for (const listener of process.listeners(signal))
        if (!listeners.includes(listener)) process.off(signal, listener);
  }
}
