import { statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { type Claim, renamedWarnings } from "../../base/files/claim.js";
import { checkFolder, writeFolder } from "../../base/files/output-folder.js";
import type { Watch } from "../../base/progress.js";
import { someOf } from "../../base/text.js";
import { readJsonIfValid, strictObject, validate } from "../../base/validate.js";
import { type Download, download } from "./download.js";
import { FETCH_RECORD, type GraphSource, sourceNamed } from "./sources.js";

const DEFAULT_TIMEOUT_SECONDS = 60;
// Node's fetch gives up by itself after this long.
const MAX_TIMEOUT_SECONDS = 300;

export interface FetchOptions extends Watch {
  /** codex-s, codex-m, codex-l, findkg, hetionet or primekg. */
  name: string;
  /** The folder for this graph's files, which `readGraph` then takes. */
  folder: string;
  /** A server to ask instead of the makers', which has each file at MIRROR/NAME/PATH. */
  mirror?: string;
  /** The seconds that a server may stay silent. */
  timeout?: number;
  /** Download the graph even if it is there. */
  force?: boolean;
}

export interface FetchResult extends Omit<GraphSource, "files"> {
  name: string;
  folder: string;
  /** False if the graph was there already. */
  downloaded: boolean;
  files: Download[];
  warnings: string[];
}

const MIRROR_RULE = "give an http or https address, without a user name, password or query.";
const TIMEOUT_RULE = `give a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}.`;

const optionsSchema = strictObject("option", {
  name: z.string(),
  folder: z.string().min(1),
  mirror: z
    .url({ protocol: /^https?$/, error: MIRROR_RULE })
    .regex(/^https?:\/\/[^/@?#]+(\/[^?#]*)?$/i, MIRROR_RULE)
    .optional(),
  timeout: z.number({ error: TIMEOUT_RULE }).positive().max(MAX_TIMEOUT_SECONDS).default(DEFAULT_TIMEOUT_SECONDS),
  force: z.boolean().default(false),
});

const recordSchema = z.object({
  name: z.string(),
  files: z.array(z.object({ path: z.string(), url: z.string(), bytes: z.number(), sha256: z.string() })),
});

const recordIn = (folder: string) => readJsonIfValid(join(folder, FETCH_RECORD), recordSchema);

function fetchClaim(name: string, { files }: GraphSource, force: boolean): Claim {
  return {
    marker: FETCH_RECORD,
    force,
    hasFixedFolder: true,
    survey(folder) {
      const record = recordIn(folder);
      if (record && record.name !== name)
        throw new InputError(`${folder} holds ${record.name}. Give each graph a folder of its own.`);
      const names = files.map(({ path }) => path);
      return record ? { names, own: names } : { names, guarded: names };
    },
  };
}

/** Downloads a public graph into `folder`, where it appears whole or not at all. Does nothing if it is there. */
export async function fetchGraph({ onProgress, signal, ...options }: FetchOptions): Promise<FetchResult> {
  const { name, folder, mirror, timeout, force } = validate(optionsSchema, options);
  const source = sourceNamed(name);
  const claim = fetchClaim(name, source, force);
  checkFolder(folder, claim);
  const earlier = force ? undefined : recordIn(folder)?.files;
  const changed = (earlier ?? [])
    .filter(({ path, bytes }) => statSync(join(folder, path), { throwIfNoEntry: false })?.size !== bytes)
    .map(({ path }) => path);
  if (changed.length > 0) {
    throw new InputError(
      `${folder}: missing or changed since the download: ${someOf(changed)}. Pass --force to download ${name} again.`,
    );
  }
  if (earlier) return { name, ...source, folder, downloaded: false, files: earlier, warnings: [] };

  const { result: files, renamed } = await writeFolder(folder, claim, async (create) => {
    const downloads: Download[] = [];
    for (const { path, url } of source.files) {
      const remote = { path, url: mirror ? `${mirror.replace(/\/+$/, "")}/${name}/${path}` : url };
      downloads.push(await download(remote, create(path), { timeout, onProgress, signal }));
    }
    create(FETCH_RECORD).write(`${JSON.stringify({ name, ...source, files: downloads }, null, 2)}\n`);
    return downloads;
  });
  const warnings = renamedWarnings(renamed);
  return { name, ...source, folder, downloaded: true, files, warnings };
}
