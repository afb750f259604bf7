import { InputError } from "../../base/errors.js";
import { type Decoding, readStart } from "../../base/files/text-file.js";
import { type ColumnChoice, findHeader } from "../../base/formats/columns.js";
import type { Watch } from "../../base/progress.js";
import { openDataset } from "../../dataset/open-dataset.js";
import { labelledPairs, readPairFile } from "../../dataset/pair-file.js";
import { PAIR_COLUMNS } from "../../dataset/pair-layout.js";
import { readRankingFile } from "../../dataset/ranking-file.js";
import { isSemEvalXml, type Subtask } from "../../dataset/semeval-xml.js";
import type { FeatureTexts } from "../mlp/features.js";

/** Pairs with labels of 0 and 1. Those from a ranking file have `queryIds`. */
export interface Examples extends FeatureTexts {
  labels: readonly number[];
}

export interface ExampleOptions extends Watch, Decoding {
  subtask?: Subtask;
  columns?: ColumnChoice;
}

async function holdsPairs(path: string, { columns = {}, encoding }: ExampleOptions): Promise<boolean> {
  if (Object.keys(columns).length > 0) return "sentence1" in columns || "label" in columns;
  if (isSemEvalXml(await readStart(path, { encoding }))) return false;
  const layout = findHeader(await openDataset(path, { encoding }), PAIR_COLUMNS, ["sentence1", "sentence2", "label"]);
  if (!layout || layout.positions.query !== undefined) return false;
  return !layout.header.cells.some((cell) => /^(query|question)$/i.test(cell.trim()));
}

/** Reads ranking rows, SemEval's XML or labelled pairs. */
export async function readExamples(path: string, options: ExampleOptions = {}): Promise<Examples> {
  if (await holdsPairs(path, options)) {
    const { file, truth } = labelledPairs(await readPairFile(path, options), options);
    return { sentence1: file.sentence1, sentence2: file.sentence2, labels: [...truth] };
  }
  const { hasText, queries, candidates, queryIds, ranks, relevance } = await readRankingFile(path, options);
  if (!hasText) throw new InputError(`${path} holds judgements but no text. Give the queries and candidates too.`);
  const labels = relevance.map((grade) => Number(grade > 0));
  return { sentence1: queries, sentence2: candidates, queryIds, ranks, labels };
}

export function checkBothLabels(path: string, { labels }: Examples): void {
  if (labels.includes(0) && labels.includes(1)) return;
  throw new InputError(
    `${path}: ${labels.includes(1) ? "every" : "no"} row is relevant. Give both relevant and irrelevant rows.`,
  );
}
