import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { errorMessage, InputError } from "../../base/errors.js";
import { readWhole } from "../../base/files/file-bytes.js";
import { sha256 } from "../../base/hash.js";
import type { Method } from "../method.js";
import { functionMethod, isFunction, type ScoreBatch, type ScorePair } from "./function.js";

/** A method from a JavaScript module that exports `score`, `scoreBatch` or a default function. */
export async function moduleMethod(name: string, file: string, timeout?: number): Promise<Method> {
  const hash = sha256([await readWhole(file)]).slice(0, 12);
  const exports = await import(pathToFileURL(resolve(file)).href).catch((error) => {
    throw new InputError(`${file}: the module cannot be loaded: ${errorMessage(error)}`);
  });
  const score = [exports.score, exports.default, exports.default?.score].find(isFunction<ScorePair>);
  const scoreBatch = [exports.scoreBatch, exports.default?.scoreBatch].find(isFunction<ScoreBatch>);
  if (!score && !scoreBatch) {
    throw new InputError(
      `${file}: the module exports no method. Write: export default ({ sentence1, sentence2 }) => score;`,
    );
  }
  return functionMethod(name, `module:${hash}`, { score, scoreBatch, timeout });
}
