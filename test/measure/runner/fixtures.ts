import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evaluate } from "../../../src/index.js";
import { folderWith, jsonl, ROOT } from "../../helpers.js";

export const REFERENCE_FOLDER = join(ROOT, "test/fixtures/reference");
/** Made by regenerate.py, with the programs that `programs` names. */
export const reference = JSON.parse(readFileSync(join(REFERENCE_FOLDER, "values.json"), "utf8"));

/** Pairs whose ids and order give their labels away. The similar ones end in the same word. */
export function pairRows(split, count = 24) {
  return Array.from({ length: count }, (_, at) => ({
    id: `${split}-${at % 2 ? "pos" : "neg"}-${at}`,
    sentence1: `Owl ${split}${at} hunts voles`,
    sentence2: at % 2 ? `The owl ${split}${at} preys on voles` : `Owl ${split}${at} hunts moths`,
    label: at % 2,
    topic: at < 20 ? "birds" : "night",
  }));
}

/** Of every four pairs, one is in Chinese and one has a blank statement. */
export const mixedRows = (split, count) =>
  pairRows(split, count).map((row, at) => ({ ...row, sentence1: ["猫头鹰捕食田鼠", " "][at % 4] ?? row.sentence1 }));

export const endsAlike = ({ sentence2 }) => sentence2.endsWith("voles");

export const pairFolder = (val = pairRows("val"), test = pairRows("test"), others = {}) =>
  folderWith({ "val.jsonl": jsonl(val), "test.jsonl": jsonl(test), ...others });

/** Evaluates given scores, as the method "given". A split is `{ scores, labels }` and any more columns. */
export function evaluateScores(val, test = val, options = {}) {
  const rowsOf = (split, { scores, labels, ...columns }) =>
    labels.map((label, at) => ({
      id: `${split}${at}`,
      sentence1: `first ${split}${at}`,
      sentence2: `second ${split}${at}`,
      label,
      score: scores[at],
      ...Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[at]])),
    }));
  const splits = [rowsOf("v", val), rowsOf("t", test)];
  const scores = jsonl(splits.flat().map(({ id, score }) => ({ id, score })));
  const benchmark = pairFolder(...splits, { "scores.jsonl": scores });
  const methods = (options.names ?? ["given"]).map((name) => ({ name, scores: join(benchmark, "scores.jsonl") }));
  return evaluate({ benchmark, methods, resamples: 100, by: options.by, seed: options.seed });
}

export const figuresOf = async (...args) => (await evaluateScores(...args)).methods[0];
