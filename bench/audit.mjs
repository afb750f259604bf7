import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeGraph } from "./inputs.mjs";
import { atMost, CLI, measure, scratch } from "./measure.mjs";

const [FEW_PAIRS, MANY_PAIRS] = [100_000, 1_000_000];

function buildAndAudit(pairs) {
  const out = join(scratch, "audit-benchmark");
  measure([CLI, "build", writeGraph(pairs / 2), "--out", out, "--pairs", String(pairs), "--no-audit"]);
  const usage = measure([CLI, "audit", out, "--json"], [0, 1]);
  rmSync(out, { recursive: true });
  return usage;
}

export default async function audit() {
  const [few, many] = [FEW_PAIRS, MANY_PAIRS].map(buildAndAudit);
  return [
    { name: "100,000 pairs of template text, CPU time", value: `${few.cpu.toFixed(1)} s` },
    { name: "1,000,000 pairs, CPU time", value: `${many.cpu.toFixed(1)} s` },
    atMost("1,000,000 pairs, peak memory", many.gigabytes, 3, " GB", 2),
  ];
}
