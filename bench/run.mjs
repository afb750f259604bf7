// Prints the speed and memory figures. `npm run bench -- scoring` runs one suite.
import { cpus } from "node:os";
import { formatTable } from "../dist/report/terminal/layout.js";

const SUITES = ["generation", "scoring", "audit", "size", "tables", "growth", "models"];

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
for (const suite of process.argv.length > 2 ? process.argv.slice(2) : SUITES) {
  const { default: run } = await import(`./${suite}.mjs`);
  const rows = (await run()).map(({ name, value, target = "", met }) => [
    name,
    value,
    target,
    met === undefined ? "" : met ? "met" : "MISSED",
  ]);
  console.log(`${formatTable([suite, "measured", "target", ""], rows)}\n`);
}
