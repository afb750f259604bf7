import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { type Claim, sourceAmong } from "../../base/files/claim.js";
import { readJsonIfValid } from "../../base/validate.js";
import { GROUPS_FILE, MANIFEST_FILE } from "../manifest.js";

export const EXPORT_RECORD = "export.json";

const recordSchema = z.object({ tool: z.literal("semkg"), files: z.array(z.object({ name: z.string() })) });

/** The files that an earlier export wrote. */
function ownFiles(folder: string): string[] {
  const record = readJsonIfValid(join(folder, EXPORT_RECORD), recordSchema);
  return record ? [EXPORT_RECORD, ...record.files.map(({ name }) => name)] : [];
}

/** Claims `names` and what an earlier export left. Never a benchmark's files, even with `force`. */
export function exportClaim(source: string, names: readonly string[], force: boolean): Claim {
  return {
    marker: EXPORT_RECORD,
    force,
    survey(folder) {
      const own = ownFiles(folder);
      const claimed = [...names, EXPORT_RECORD, ...own];
      const sourceFiles = readdirSync(source).map((name) => join(source, name));
      if (
        [MANIFEST_FILE, GROUPS_FILE].every((name) => existsSync(join(folder, name))) ||
        sourceAmong(folder, claimed, sourceFiles) ||
        realpathSync(folder) === realpathSync(source)
      ) {
        throw new InputError(
          `${folder} holds a benchmark's files, which an export never replaces. Choose another folder with --out.`,
        );
      }
      return { names: claimed, own, guarded: claimed };
    },
  };
}
