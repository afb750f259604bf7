import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { z } from "zod";
import { errorMessage, explainFileError, InputError } from "../../base/errors.js";
import { parseJson } from "../../base/formats/json.js";
import { readJson, validate } from "../../base/validate.js";
import type { Library } from "./library.js";

const HUB_NAME = /^(\w[\w.-]*\/)?\w[\w.-]*$/;
const REQUEST_MILLISECONDS = 60_000;

/** Where a model's files are: a folder, by its full path, or a name on the hub. */
export interface Source {
  id: string;
  isFolder: boolean;
}

export const isHubName = (name: string) => HUB_NAME.test(name);

export function locate(model: string): Source {
  if (existsSync(join(model, "config.json"))) return { id: resolve(model), isFolder: true };
  if (existsSync(model)) throw new InputError(`${model}: give a model's folder, which holds config.json.`);
  if (isHubName(model)) return { id: model, isFolder: false };
  throw new InputError(`"${model}" is neither a folder nor a name on the hub, such as Xenova/all-MiniLM-L6-v2.`);
}

/** Says what to do about a failure to get or read a model's files. */
export function explainLoadError(error: unknown, model: string, { isFolder }: Source): unknown {
  const known = explainFileError(error, model);
  if (known instanceof InputError) return known;
  const remedy = isFolder
    ? "The folder needs config.json, tokenizer.json, tokenizer_config.json and the weights as ONNX."
    : "Check the name, the network and HF_ENDPOINT, or give a folder. A private model needs HF_TOKEN.";
  const cause = errorMessage(error).replace(/\.$/, "");
  return new InputError(`${model}: this model cannot be loaded (${cause}). ${remedy}`, { cause: error });
}

/** The file's text. "absent" is the hub's word that there is none, and "denied" may pass with a token or with time. */
async function download(url: string): Promise<{ text: string } | "absent" | "denied"> {
  const response = await fetch(url, { signal: AbortSignal.timeout(REQUEST_MILLISECONDS) });
  const text = await response.text();
  if (response.ok) return { text };
  if (response.status === 404) return "absent";
  if (response.status === 401 || response.status === 403) return "denied";
  throw new Error(`${url.split("/resolve/main/")[1]}: HTTP ${response.status}`);
}

/**
 * Reads a JSON file that a model may lack, and that Transformers.js has no call for. It is cached beside the model's
 * other files. So is its absence, so that a model once used works offline. A file that was denied is cached as `null`,
 * which counts only while the hub cannot be asked again.
 */
export async function optionalJson<T>(
  { env }: Library,
  { id, isFolder }: Source,
  file: string,
  schema: z.ZodType<T>,
): Promise<T | null> {
  const path = isFolder ? join(id, file) : join(env.cacheDir, id, file);
  const cached = existsSync(path) ? await readJson(path, schema.nullable()) : undefined;
  if (cached || isFolder || existsSync(`${path}.absent`)) return cached ?? null;
  const found = await download(`${env.remoteHost.replace(/\/$/, "")}/${id}/resolve/main/${file}`).catch((error) => {
    if (cached === undefined) throw error;
    return "denied" as const;
  });
  const text = typeof found === "object" ? found.text : "null";
  const where = () => `${id}/${file}`;
  const value = validate(schema.nullable(), parseJson(text, where), where);
  await mkdir(dirname(path), { recursive: true });
  writeFileAtomic.sync(found === "absent" ? `${path}.absent` : path, text);
  return value;
}
