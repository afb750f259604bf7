// Prints the speed and memory figures. `npm run bench -- scoring` runs one suite.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { formatTable } from "../dist/report/terminal/layout.js";

const SUITES = ["jobs", "generation", "scoring", "audit", "size", "tables", "growth", "models"];

const { values: flags, positionals: suites } = parseArgs({
  options: { beside: { type: "string" }, only: { type: "string" } },
  allowPositionals: true,
});

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
for (const suite of suites.length > 0 ? suites : SUITES) {
  const { default: run } = await import(`./${suite}.mjs`);
  const rows = (await run(flags)).map(({ name, value, target = "", met }) => [
    name,
    value,
    target,
    met === undefined ? "" : met ? "met" : "MISSED",
  ]);
  console.log(`${formatTable([suite, "measured", "target", ""], rows)}\n`);
}
