// A wide table of products at one size and at ten times that.
import { join } from "node:path";
import { writeTable } from "./inputs.mjs";
import { atMost, CLI, figure, measure, scratch } from "./measure.mjs";

function buildFromTable(rows) {
  const file = writeTable(rows);
  return measure([CLI, "build", file, "--out", join(scratch, `table-${rows}`), "--workers", "1", "--no-audit"]);
}

export default async function tables() {
  const [few, many] = [100_000, 1_000_000].map(buildFromTable);
  return [
    figure("A table of 100,000 rows and six columns: CPU time", few.cpu, " s"),
    figure("A million rows: CPU time", many.cpu, " s"),
    atMost("A million rows: peak memory", many.gigabytes, 2.5, " GB", 2),
  ];
}
