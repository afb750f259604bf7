import { join } from "node:path";
import { z } from "zod";
import type { Claim } from "../base/files/claim.js";
import { readJsonIfValid } from "../base/validate.js";
import { CARD_FILE, GROUPS_FILE, MANIFEST_FILE, REJECTS_FILE } from "./manifest.js";
import { SPLITS } from "./rows.js";

/** The names that make up a benchmark. A file of one of them would be taken for part of it. */
const RESERVED = [MANIFEST_FILE, GROUPS_FILE, CARD_FILE, REJECTS_FILE, ...SPLITS.map((split) => `${split}.jsonl`)];

const ownerSchema = z.object({
  tool: z.literal("semkg"),
  demo: z.boolean().optional(),
  files: z.record(z.string(), z.string()),
});

/** `replace` is "demo" for the demo, which may replace its own output and nothing else. */
export function benchmarkClaim(replace: boolean | "demo"): Claim {
  return {
    marker: MANIFEST_FILE,
    force: replace === "demo" ? undefined : replace,
    survey(folder) {
      const owner = readJsonIfValid(join(folder, MANIFEST_FILE), ownerSchema);
      return {
        names: RESERVED,
        own: owner ? [MANIFEST_FILE, ...Object.keys(owner.files)] : [],
        guarded: replace === "demo" && owner?.demo ? [] : RESERVED,
        holds: owner && "a benchmark",
      };
    },
  };
}
