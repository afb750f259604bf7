import type { OutputFile } from "../../base/files/output-folder.js";
import { counted } from "../../base/text.js";
import { SPLITS, type Split } from "../rows.js";
import type { Exporter, ExportSource } from "./exporter.js";
import { HUB_SPLITS } from "./hub-dataset.js";
import { type Columns, pairColumns, rowsWith, type SavedPair } from "./pairs.js";

const WORD_JOINER = "\u2060";
/** Within Nunjucks's delimiters, and before what promptfoo would load as a file or as code. */
const ACTIVE_PLACES = /(?<=\{)(?=[{%#])|(?<=#)(?=\})|^(?=file:\/\/|package:)/g;

/** promptfoo may render a text more than once, so an escape would wear off. An invisible character stays. */
function inert(value: unknown): unknown {
  return typeof value === "string" ? value.replace(ACTIVE_PLACES, WORD_JOINER) : value;
}

async function writeTests(
  columns: Columns<SavedPair>,
  source: ExportSource,
  split: Split,
  file: OutputFile,
): Promise<number> {
  let [rows, changed] = [0, 0];
  for await (const { sentence1, sentence2, question, context, chunks, ...metadata } of rowsWith(
    columns,
    source,
    split,
  )) {
    const vars = { sentence1, sentence2, question, context, chunks };
    // Otherwise promptfoo makes one test of each item of a list.
    const options = chunks && { disableVarExpansion: true };
    const test = { description: metadata.id, vars, options, providerOutput: sentence2, metadata };
    const line = JSON.stringify(test, (_, value) => inert(value));
    file.write(`${line}\n`);
    if (line !== JSON.stringify(test)) changed++;
    rows++;
  }
  if (changed > 0)
    source.warn(
      `In ${counted(changed, "test")} of ${split}, promptfoo would have run a text as a template or loaded it as a file. An invisible U+2060 now prevents that.`,
    );
  return rows;
}

/** The candidate is given as the output, so that promptfoo runs only the grader. */
export const promptfoo: Exporter = {
  name: "promptfoo",
  description: "promptfoo test cases, to put its graders under test",
  task: "pairs",
  async files(source) {
    const columns = await pairColumns(source);
    return SPLITS.filter((split) => source.manifest.counts.splits[split] > 0).map((split) => ({
      name: `${HUB_SPLITS[split]}.jsonl`,
      write: (file) => writeTests(columns, source, split, file),
    }));
  },
};
