import { join } from "node:path";
import { errorCode, errorMessage, InputError } from "../../base/errors.js";
import type { ModelOptions } from "../../llm/model-options.js";

// The package is an optional peer, so the little that is used of it is typed here.
const PACKAGE: string = "@huggingface/transformers";
// Without --save-prod, npm installs nothing in a clone of semkg, whose package.json calls the peer optional.
const INSTALL = `ONNXRUNTIME_NODE_INSTALL=skip npm install --save-prod ${PACKAGE}@4`;

interface Tensor {
  dims: number[];
  data: Float32Array;
}

interface Encoding {
  input_ids: number[];
  token_type_ids?: number[];
}

export interface Tokenizer {
  (text: string, options: { text_pair?: string; add_special_tokens?: boolean; return_tensor: false }): Encoding;
  model_max_length: number;
  pad_token_id?: number;
}

export type Outputs = Partial<Record<string, Tensor>>;
export type Network = (inputs: Record<string, unknown>) => Promise<Outputs>;

interface NetworkOptions {
  dtype: "fp32";
  subfolder: string;
  /** The number of files that hold the weights, beside model.onnx. */
  use_external_data_format: number;
  session_options: object;
  progress_callback(event: { status: string; file?: string; loaded?: number; total?: number }): void;
}

interface Loader<Loaded, Options = never> {
  from_pretrained(model: string, options?: Options): Promise<Loaded>;
}

export interface Library {
  env: { remoteHost: string; cacheDir: string; logLevel: number };
  LogLevel: { NONE: number };
  Tensor: new (type: "int64", data: BigInt64Array, dims: number[]) => unknown;
  ModelRegistry: { get_file_metadata(model: string, file: string): Promise<{ exists: boolean; fromCache?: boolean }> };
  AutoConfig: Loader<unknown>;
  AutoTokenizer: Loader<Tokenizer>;
  AutoModel: Loader<Network, NetworkOptions>;
  AutoModelForSequenceClassification: Loader<Network, NetworkOptions>;
}

let defaults: { remoteHost: string; cacheDir: string } | undefined;

async function importLibrary(): Promise<Library> {
  try {
    return await import(PACKAGE);
  } catch (error) {
    const isAbsent = errorCode(error) === "ERR_MODULE_NOT_FOUND" && errorMessage(error).includes(`'${PACKAGE}'`);
    const cause = isAbsent ? "is not installed" : `does not load (${errorMessage(error).split("\n")[0]})`;
    throw new InputError(
      `local models need ${PACKAGE}, which ${cause}. Run this where semkg is installed (with -g if semkg is global):\n  ${INSTALL}`,
      { cause: error },
    );
  }
}

/** Loads Transformers.js and points it at the hub and the cache, which it takes only as global settings. */
export async function loadLibrary({ hubUrl, cache }: ModelOptions): Promise<Library> {
  const library = await importLibrary();
  const { env } = library;
  defaults ??= { remoteHost: env.remoteHost, cacheDir: env.cacheDir };
  env.remoteHost = hubUrl || defaults.remoteHost;
  env.cacheDir = cache ? join(cache, "models") : defaults.cacheDir;
  env.logLevel = library.LogLevel.NONE;
  return library;
}
