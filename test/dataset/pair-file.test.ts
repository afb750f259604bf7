import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { binaryLabels, readPairFile } from "../../src/dataset/pair-file.js";
import { findSplitFiles } from "../../src/dataset/split-files.js";
import { InputError } from "../../src/index.js";
import { fileWith, folderWith, hasShared, jsonl, SHARED, tsv } from "../helpers.js";
import { REFERENCE_FOLDER } from "../measure/runner/fixtures.js";

const ROWS = [
  ["Tin melts, then boils.", "Tin liquefies first.", 1],
  ['A 12" disc spins.', "Café owners sell tea.", 0],
  ["铁结合血红素", "007", 1],
];
const NAMES = ["sentence1", "sentence2", "label"];
const records = (names = NAMES) => ROWS.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
const columns = (names, shape = (values) => values) =>
  Object.fromEntries(names.map((name, at) => [name, shape(ROWS.map((row) => row[at]))]));
const csv = (rows, delimiter = ",") =>
  rows.map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(delimiter)).join("\r\n");
const parquet = (name) => readFileSync(join(REFERENCE_FOLDER, `${name}.parquet`));
const labelled = (labels) => tsv([NAMES, ...ROWS.map(([first, second], at) => [first, second, labels[at]])]);

async function read(name, content, { cutoff, ...options } = {}) {
  const file = await readPairFile(fileWith(name, content), options);
  return [...binaryLabels(file, cutoff)].map((label, at) => [file.sentence1[at], file.sentence2[at], label]);
}

describe.each([
  ["JSON Lines", "p.jsonl", jsonl(records())],
  ["JSON Lines named .json", "p.json", jsonl(records())],
  ["JSON Lines with Python's NaN", "p.jsonl", jsonl(records()).replaceAll("}", ', "note": NaN}')],
  ["a JSON list", "p.json", JSON.stringify(records(), null, 2)],
  ["a JSON list named .jsonl", "p.jsonl", JSON.stringify(records(), null, 2)],
  ["a wrapped JSON list", "p.json", JSON.stringify({ version: 1, data: records() })],
  ["pandas' columns", "p.json", JSON.stringify(columns(NAMES, ([a, b, c]) => ({ 3: a, 8: b, 12: c })))],
  ["pandas' split", "p.json", JSON.stringify({ columns: NAMES, index: [0, 1, 2], data: ROWS })],
  ["MTEB's one row of lists", "p.jsonl", jsonl([columns(["sent1", "sent2", "labels"])])],
  ["CSV", "p.csv", csv([NAMES, ...ROWS])],
  ["a spreadsheet's CSV", "p.csv", `\ufeffMy pairs;;\r\n${csv([NAMES, ...ROWS], ";")}\r\n;;\r\n`],
  ["TSV", "p.tsv", tsv([NAMES, ...ROWS])],
  ["TSV without a header", "p.tsv", tsv(ROWS.map(([first, second, label]) => [label, first, second]))],
  [
    "MRPC's layout",
    "p.txt",
    `\ufeff${tsv([["Quality", "#1 ID", "#2 ID", "#1 String", "#2 String"], ...ROWS.map(([a, b, label]) => [label, 70, 71, a, b])])}`,
  ],
  ["PAWS's layout", "p.tsv", tsv([["id", ...NAMES], ...ROWS.map((row, at) => [at + 1, ...row])])],
  ["Parquet", "p.parquet", parquet("rows")],
  ["Parquet with one row of lists", "p.parquet", parquet("one-row-of-lists")],
])("%s", (_, name, content) => {
  test("plain", async () => expect(await read(name, content)).toEqual(ROWS));
  test("gzipped", async () => expect(await read(`${name}.gz`, gzipSync(content))).toEqual(ROWS));
});

test.each([
  ["response1", "response2", "label"],
  ["text_a", "text_b", "labels"],
  ["question1", "question2", "is_duplicate"],
  ["Sentence 1", "Sentence 2", "Label"],
])("the columns %s, %s and %s are found in any order", async (...names) => {
  expect(await read("p.csv", csv([names, ...ROWS].map((row) => row.toReversed())))).toEqual(ROWS);
});

test("other columns are chosen by name or by position", async () => {
  const content = csv([["x", "y", "z"], ...ROWS]);
  expect(await read("p.csv", content, { columns: { sentence1: "x", sentence2: "y", label: "z" } })).toEqual(ROWS);
  for (const text of [content, csv(ROWS)])
    expect(await read("p.csv", text, { columns: { sentence1: "1", sentence2: "2", label: "3" } })).toEqual(ROWS);
});

test.each([
  [["true", "FALSE", "True"], undefined],
  [["yes", "no", "Yes"], undefined],
  [["1.0", "0.0", "1"], undefined],
  [["4", "3.9", "4,5"], 4],
  [["5", "1", "2"], 2],
  [["0", "-1", "1"], 0],
])("the labels %j are read with the cut-off %s", async (labels, cutoff) => {
  expect(await read("p.tsv", labelled(labels), { cutoff })).toEqual(ROWS);
});

test("Parquet's 64-bit ids keep every digit", async () => {
  expect((await readPairFile(join(REFERENCE_FOLDER, "rows.parquet"))).ids).toEqual(["7", "8", "1152921504606846977"]);
});

test("NaN inside a statement stays", async () => {
  const row = ['It said ": NaN, \\', "NaN", 1];
  expect(await read("p.jsonl", jsonl([{ text_a: row[0], text_b: row[1], label: 1 }]))).toEqual([row]);
});

test.each([
  [/line 3: the label is "3.5".*--label-cutoff/, "p.tsv", labelled([1, 3.5, 0])],
  [/line 4: the label is "maybe"/, "p.tsv", labelled([1, 0, "maybe"])],
  [/line 2: the label is missing/, "p.tsv", labelled(["", 0, 1])],
  [/which column holds the label/, "p.jsonl", jsonl(records(["sentence1", "sentence2", "z"]))],
  [/Columns: x, y, z.*--columns/s, "p.csv", csv([["x", "y", "z"], ...ROWS])],
  [/line 2: 4 cells instead of 3/, "p.csv", `${NAMES}\nTin melts, then boils.,Tin melts.,1\n`],
  [/line 3: this is not valid JSON/, "p.jsonl", jsonl(records()).slice(0, -5)],
  [/line 1: this is not valid JSON/, "p.jsonl", `// exported\n${jsonl(records())}`],
  [/line 1: expected JSON objects/, "p.jsonl", jsonl(ROWS)],
  [/Parquet file cannot be read/, "p.parquet", parquet("rows").subarray(0, 200)],
  [/a header but no pairs/, "p.csv", `${NAMES}\n`],
  [/is empty/, "p.jsonl", ""],
])("refused: %s", async (message, name, content) => {
  const error = await read(name, content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test("a folder's splits are found by name, and a doubt is refused", async () => {
  const find = (...names) =>
    findSplitFiles({ benchmark: folderWith(Object.fromEntries(names.map((name) => [name, ""]))) }, ["val", "test"]);
  const { paths } = await find("dev.tsv.gz", "test-00000-of-00001.parquet", "latest.csv");
  expect(Object.values(paths).map((path) => basename(path))).toEqual(["dev.tsv.gz", "test-00000-of-00001.parquet"]);
  await expect(find("val.csv", "a.test.csv", "b.test.csv")).rejects.toThrow("several files could be the test split");
  await expect(find("test.csv")).rejects.toThrow("found no val split");
});

test.skipIf(!hasShared).each([
  ["mrpc/msr_paraphrase_test.txt", 1725, 1147],
  ["paws-wiki/test.tsv.gz", 8000, 3536],
])("%s is read whole", async (path, pairs, positives) => {
  const labels = binaryLabels(await readPairFile(join(SHARED, "data/pairs", path)));
  expect([labels.length, labels.filter(Boolean).length]).toEqual([pairs, positives]);
});

test("refuses JSON that is nested past the limit, with its line", async () => {
  const row = (extra) => `{"sentence1":"a","sentence2":"b","label":1,"extra":${extra}}\n`;
  const file = fileWith("deep.jsonl", row("[]") + row("[".repeat(50_000) + "]".repeat(50_000)));
  await expect(readPairFile(file, {})).rejects.toThrow(/2: the JSON is nested more than 200 deep/);
});
