import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { type Claim, sourceAmong } from "../../base/files/claim.js";
import { readJsonIfValid } from "../../base/validate.js";
import { CARD_FILE, GROUPS_FILE, MANIFEST_FILE } from "../../dataset/manifest.js";
import { isDataFile, splitNamedIn } from "../../dataset/split-files.js";
import type { Input } from "./inputs.js";
import type { Origin } from "./origin.js";

export const SPLIT_RECORD = "split.json";
export const DROPPED_FOLDER = "dropped";

const recordSchema = z.object({ tool: z.literal("semkg"), files: z.record(z.string(), z.string()) });

/** The files that an earlier run wrote. */
function ownFiles(folder: string): string[] {
  const record = readJsonIfValid(join(folder, SPLIT_RECORD), recordSchema);
  return record ? [SPLIT_RECORD, ...Object.keys(record.files)] : [];
}

function splitFilesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => isDataFile(name) && splitNamedIn(name)) : [];
}

/** Claims every name that would be taken for a part of the output, and refuses to touch an input. */
export function splitClaim(inputs: readonly Input[], origin: Origin | undefined, force: boolean): Claim {
  const companions = [GROUPS_FILE, MANIFEST_FILE, CARD_FILE];
  const sources = [
    ...inputs.map(({ path }) => path),
    ...(origin ? companions.map((name) => join(origin.folder, name)) : []),
  ];
  return {
    marker: SPLIT_RECORD,
    force,
    survey(folder) {
      const own = ownFiles(folder);
      const names = [
        SPLIT_RECORD,
        ...companions.filter((name) => name !== CARD_FILE || origin || own.includes(name)),
        ...splitFilesIn(folder),
        ...splitFilesIn(join(folder, DROPPED_FOLDER)).map((name) => `${DROPPED_FOLDER}/${name}`),
      ];
      const source = sourceAmong(folder, names, sources);
      if (source)
        throw new InputError(
          `Writing to ${folder} would replace the input ${source}. Choose another folder with --out.`,
        );
      return { names, own, guarded: names };
    },
  };
}
