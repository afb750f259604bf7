import type { Audit } from "../audit/finding.js";
import { type BuildOptions, type Built, build } from "../generate/build.js";

export interface BuildResult extends Built {
  /** The checks that can fail, run on the files as written. Absent with `audit: false`. */
  audit?: Audit;
}

/** Builds a benchmark into the folder `out`, where it appears whole or not at all, and audits it. */
export async function buildBenchmark(options: BuildOptions): Promise<BuildResult> {
  const { onProgress, signal } = options;
  const built = await build(options);
  if (options.audit === false) return built;
  const { runAudit } = await import("../audit/audit.js");
  const { audit } = await runAudit(
    { benchmark: built.out, quick: true, templates: [options.templates ?? []].flat() },
    { onProgress, signal },
  );
  return { ...built, audit };
}
