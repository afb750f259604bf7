import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { range } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { type Decoding, readStart } from "../../base/files/text-file.js";
import { cellAt, findHeader } from "../../base/formats/columns.js";
import { openRecords, placeOfRow } from "../../base/formats/records.js";
import type { Table } from "../../base/formats/table.js";
import { randomStream, shuffled } from "../../base/random.js";
import { listed } from "../../base/text.js";
import { isSemEvalXml } from "../../dataset/semeval-xml.js";
import { findSplitFiles, isDataFile } from "../../dataset/split-files.js";
import { type ExampleOptions, type Examples, readExamples } from "./examples.js";

const STANCE_COLUMNS = { first: ["headline"], second: ["body id"], label: ["stance"] };
const BODY_COLUMNS = { id: ["body id"], text: ["article body"] };
const NLI_COLUMNS = { first: ["sentence1"], second: ["sentence2"], label: ["gold label"] };
const STANCES = new Map(Object.entries({ agree: 1, disagree: 1, discuss: 1, unrelated: 0 }));
const INFERENCES = new Map(Object.entries({ entailment: 1, neutral: 0, contradiction: 0 }));
/** MultiNLI's mark for a pair on which its annotators found no majority. */
const NO_MAJORITY = "-";

type Columns = typeof STANCE_COLUMNS;
const layoutOf = (table: Table, columns: Columns) => findHeader(table, columns, ["first", "second", "label"]);

async function readNamedLabels(
  table: Table,
  { header, positions }: NonNullable<ReturnType<typeof layoutOf>>,
  meanings: ReadonlyMap<string, number>,
  secondText: (cell: string, line: number) => string = (cell) => cell,
): Promise<Examples> {
  const [sentence1, sentence2, labels]: [string[], string[], number[]] = [[], [], []];
  for await (const rows of table.rows) {
    for (const row of rows) {
      const name = cellAt(row, positions.label);
      if (row.line <= header.line || name === NO_MAJORITY) continue;
      const label = meanings.get(name.toLowerCase());
      if (label === undefined)
        throw new InputError(
          `${placeOfRow(table, row.line)}: the label is "${name.slice(0, 40)}". The labels are ${listed([...meanings.keys()])}.`,
        );
      sentence1.push(cellAt(row, positions.first));
      sentence2.push(secondText(cellAt(row, positions.second), row.line));
      labels.push(label);
    }
  }
  return { sentence1, sentence2, labels };
}

/** train_bodies.csv for train_stances.csv, or else the folder's only file of bodies. */
function bodiesBeside(stances: string): string {
  const names = readdirSync(dirname(stances)).filter((name) => /bodies/i.test(name) && isDataFile(name));
  const stem = `${basename(stances).split("stances")[0]}bodies`;
  const name = names.sort().find((other) => other.startsWith(stem)) ?? (names.length === 1 ? names[0] : undefined);
  if (name) return join(dirname(stances), name);
  throw new InputError(`${stances}: FNC-1's stances need their articles. Put ${stem}.csv beside this file.`);
}

async function readBodies(path: string, decoding: Decoding): Promise<Map<string, string>> {
  const table = await openRecords(path, decoding);
  const layout = findHeader(table, BODY_COLUMNS, ["id", "text"]);
  if (!layout) throw new InputError(`${path}: FNC-1's articles need the columns "Body ID" and "articleBody".`);
  const bodies = new Map<string, string>();
  for await (const rows of table.rows)
    for (const row of rows) bodies.set(cellAt(row, layout.positions.id), cellAt(row, layout.positions.text));
  return bodies;
}

/** Reads an auxiliary task, whose format is told from its content. Of a benchmark's folder, test is never read. */
export async function readAuxiliary(path: string, options: ExampleOptions = {}): Promise<Examples> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const { paths, encoding } = await findSplitFiles({ benchmark: path, encoding: options.encoding }, []);
    const split = paths.train ?? paths.val;
    if (!split) throw new InputError(`${path}: found no train or val split. Name a file.`);
    return readAuxiliary(split, { ...options, encoding });
  }
  if (isSemEvalXml(await readStart(path, options)))
    return readExamples(path, { ...options, subtask: options.subtask ?? "A" });
  const table = await openRecords(path, options);
  const inferences = layoutOf(table, NLI_COLUMNS);
  if (inferences && table.sample.some((row) => INFERENCES.has(cellAt(row, inferences.positions.label))))
    return readNamedLabels(table, inferences, INFERENCES);
  const stances = layoutOf(table, STANCE_COLUMNS);
  if (!stances) return readExamples(path, options);
  const bodiesPath = bodiesBeside(path);
  const bodies = await readBodies(bodiesPath, options);
  return readNamedLabels(table, stances, STANCES, (id, line) => {
    const body = bodies.get(id);
    if (body !== undefined) return body;
    throw new InputError(`${placeOfRow(table, line)}: ${bodiesPath} has no body "${id}". Use the files of one split.`);
  });
}

/** At most `size` of the examples, in their order. */
export function sampleExamples(examples: Examples, size: number, seed: string): Examples {
  const rows = shuffled(randomStream(seed, "sample"), range(examples.labels.length))
    .slice(0, size)
    .sort((first, second) => first - second);
  const take = <T>(values: readonly T[]) => rows.map((row) => values[row]);
  return { sentence1: take(examples.sentence1), sentence2: take(examples.sentence2), labels: take(examples.labels) };
}
