import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { beforeAll, describe, expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { csvLine } from "../../src/base/formats/csv.js";
import { EXPORTERS } from "../../src/dataset/exporters/index.js";
import { exportBenchmark } from "../../src/index.js";
import { cli } from "../cli.js";
import { built, folderWith, jsonl, readJsonl } from "../helpers.js";

let source: string;
let pairs: ReturnType<typeof readJsonl>;
beforeAll(async () => {
  source = (await built({ graph: "biology", pairs: 80 })).out;
  pairs = readJsonl(join(source, "test.jsonl"));
});

const text = (folder, name) => readFileSync(join(folder, name), "utf8");
const bytesOf = (folder, name) => new Uint8Array(readFileSync(join(folder, name))).buffer;
const newFolder = () => join(folderWith(), "export");
const exported = (format, options = {}) => exportBenchmark({ benchmark: source, format, out: newFolder(), ...options });

/** A copy of the benchmark with one file changed. */
function edited(name, content) {
  const benchmark = folderWith();
  cpSync(source, benchmark, { recursive: true });
  writeFileSync(join(benchmark, name), content);
  return { benchmark };
}

describe.each(EXPORTERS.filter(({ task }) => task === "pairs").map(({ name }) => name))("%s", (format) => {
  // promptfoo's tests are no data set for the hub.
  test.skipIf(format === "promptfoo")("has a card that declares its splits and warns", async () => {
    const { out, warnings } = await exported(format);
    const [, metadata, body] = text(out, "README.md").split(/^---\n/m);
    const files = parseYaml(metadata).configs[0].data_files;
    expect(files.map(({ split }) => split)).toEqual(["validation", "test"]);
    expect(readdirSync(out).sort()).toEqual([...files.map(({ path }) => path), "README.md", "export.json"].sort());
    expect(body).toContain("Perturbed statements may be false");
    expect(body).not.toContain("val.jsonl");
    expect(warnings).toEqual([]);
  });

  test("gives the same bytes each time", async () => {
    expect((await exported(format)).files).toEqual((await exported(format)).files);
  });

  test("names a faulty row, and writes nothing", async () => {
    const out = newFolder();
    const faulty = edited("test.jsonl", jsonl([pairs[0], { ...pairs[1], label: "yes" }]));
    await expect(exported(format, { ...faulty, out })).rejects.toThrow(/test\.jsonl, line 2: label/);
    expect(existsSync(out)).toBe(false);
  });
});

test("promptfoo gets the candidate as the output, and no text that it would run or load", async () => {
  const row = { ...pairs[0], sentence1: "file://notes.txt", sentence2: "{{{ 7 * 7 }}} {% if x %} {# y #}" };
  const { out, warnings } = await exported("promptfoo", edited("test.jsonl", jsonl([row, ...pairs.slice(1)])));
  const [first, second] = readJsonl(join(out, "test.jsonl"));
  const { id, sentence1, sentence2, label } = pairs[1];
  expect(second).toMatchObject({
    description: id,
    vars: { sentence1, sentence2 },
    providerOutput: sentence2,
    metadata: { label },
  });
  expect(JSON.stringify(first)).not.toMatch(/\{[{%#]|#\}|"file:/);
  expect(first.providerOutput.replaceAll("\u2060", "")).toBe(row.sentence2);
  expect(warnings).toEqual([expect.stringContaining("In 1 test of test")]);
});

test.each(["answers", "claims"] as const)(
  "%s keep their columns, and make a triplet of every two rows",
  async (task) => {
    const benchmark = (await built({ graph: "biomedicine", pairs: 80, task })).out;
    const rows = readJsonl(join(benchmark, "test.jsonl"));
    const file = bytesOf((await exported("huggingface", { benchmark })).out, "test.parquet");
    const short = (row) => ({ position: null, span: null, source_words: null, chunks: [row.context ?? row.sentence1] });
    expect(await parquetReadObjects({ file })).toEqual(rows.map((row) => ({ ...short(row), ...row })));
    const { out, warnings } = await exported("triplets", { benchmark });
    expect([readJsonl(join(out, "test.jsonl")).length, warnings]).toEqual([rows.length / 2, []]);
  },
);

test("huggingface holds every field that its card declares, over several row groups", async () => {
  const rows = Array.from({ length: 10_001 }, (_, at) => ({ ...pairs[at % 4], id: `${at}`, sentence1: `铁 ${at}` }));
  const { out, warnings } = await exported("huggingface", edited("test.jsonl", jsonl(rows)));
  const file = bytesOf(out, "test.parquet");
  expect(parquetMetadata(file).row_groups).toHaveLength(2);
  expect(jsonl(await parquetReadObjects({ file }))).toBe(jsonl(rows));
  const { features } = parseYaml(text(out, "README.md").split(/^---\n/m)[1]).dataset_info;
  expect(features.map(({ name }) => name)).toEqual(Object.keys(pairs[0]));
  expect(warnings).toEqual([expect.stringMatching(/10,001 pairs, but manifest\.json says/)]);
});

test("mteb calls the label `labels`", async () => {
  const rows = readJsonl(join((await exported("mteb")).out, "test.jsonl"));
  expect(rows).toEqual(pairs.map(({ sentence1, sentence2, label }) => ({ sentence1, sentence2, labels: label })));
});

test("triplets use each pair once, in any row order, and count those left over", async () => {
  const mixed = pairs.toSorted((first, second) => first.label - second.label);
  const rows = readJsonl(join((await exported("triplets", edited("test.jsonl", jsonl(mixed)))).out, "test.jsonl"));
  const told = rows.flatMap(({ anchor, positive, negative }) => [`${anchor}|${positive}|1`, `${anchor}|${negative}|0`]);
  expect(told.sort()).toEqual(
    pairs.map(({ sentence1, sentence2, label }) => `${sentence1}|${sentence2}|${label}`).sort(),
  );
  const { warnings } = await exported("triplets", edited("test.jsonl", jsonl(pairs.slice(1))));
  expect(warnings).toContainEqual(expect.stringMatching(/Left out 1 pair of test/));
});

describe("csv", () => {
  test.each([
    ["=1+1", "'=1+1"],
    ["+A1", "'+A1"],
    ["-2+3", "'-2+3"],
    ["@SUM(A1)", "'@SUM(A1)"],
    ["＝1+1", "'＝1+1"],
    [" =1", "' =1"],
    ["\t=1", "\t'=1"],
    ["a;=1+1", "a;'=1+1"],
    ["a\r\n=1", "a\r\n'=1"],
    ['a";"=1', 'a";\'"=1'],
    ['5\'-UTR, "big"; a = b\nc', '5\'-UTR, "big"; a = b\nc'],
    [-1, "-1"],
  ])("writes %j as %j", (cell, read) => {
    expect(parseCsv(csvLine([cell, "next"]))).toEqual([[read, "next"]]);
  });

  test("keeps every field, and disarms a statement", async () => {
    const [first, ...rest] = pairs;
    const { out } = await exported("csv", edited("test.jsonl", jsonl([{ ...first, sentence2: "=2*3" }, ...rest])));
    const rows = parseCsv(text(out, "test.csv"), { bom: true, columns: true, cast: true });
    expect(rows).toEqual([{ ...first, sentence2: "'=2*3" }, ...rest]);
  });
});

describe("the output folder", () => {
  test("is never a benchmark, even with force", async () => {
    const link = join(folderWith(), "link");
    symlinkSync(source, link, "junction");
    for (const out of [source, link, edited("notes.txt", "").benchmark])
      await expect(exported("mteb", { out, force: true })).rejects.toThrow(/never replaces/);
    expect(readJsonl(join(source, "test.jsonl"))).toEqual(pairs);
  });

  test("with force, loses an earlier export and keeps the user's files", async () => {
    const out = folderWith({ "README.md": "mine", "notes.txt": "" });
    await expect(exported("csv", { out })).rejects.toThrow(/already holds README\.md.*`force`/);
    await exported("csv", { out, force: true });
    await exported("mteb", { out, force: true });
    expect(readdirSync(out).sort().join(" ")).toBe(
      "README.md README.md.bak export.json notes.txt test.jsonl validation.jsonl",
    );
    expect(text(out, "README.md.bak")).toBe("mine");
  });
});

test("refuses an unknown format, another task and a folder that semkg did not build", async () => {
  await expect(exported("triplet")).rejects.toThrow(/Did you mean "triplets"/);
  const manifest = JSON.parse(text(source, "manifest.json"));
  const ranking = JSON.stringify({ ...manifest, settings: { ...manifest.settings, task: "ranking" } });
  await expect(exported("triplets", edited("manifest.json", ranking))).rejects.toThrow(/is a ranking benchmark/);
  await expect(exported("csv", { benchmark: folderWith() })).rejects.toThrow(/no manifest\.json/);
  await expect(exported("csv", { benchmark: newFolder() })).rejects.toThrow(/no such file or folder/);
});

test("semkg export reports its files, and exits with 2 rather than replace them", async () => {
  const args = ["export", source, "--format", "huggingface", "--out", newFolder()];
  expect((await cli(args)).stdout).toContain(`test.parquet: ${pairs.length} rows.`);
  expect((await cli(args)).status).toBe(2);
  expect(JSON.parse((await cli([...args, "--force", "--json"])).stdout).format).toBe("huggingface");
});

describe("long rows", () => {
  const chunks = ['{"name": "{{tin}}"}', "| a |\n|---|"];
  const long = { sentence1: chunks.join("\n\n"), chunks, span: [0, 3], position: "early", source_words: 6 };

  /** Claims of which only the last is long. */
  async function exportedClaims(format) {
    const { out: benchmark } = await built({ graph: "biology", task: "claims", pairs: 80 });
    const rows = readJsonl(join(benchmark, "test.jsonl")).map(
      ({ chunks, span, position, source_words, ...row }) => row,
    );
    writeFileSync(join(benchmark, "test.jsonl"), jsonl(rows.with(-1, { ...rows.at(-1), ...long })));
    return { out: (await exported(format, { benchmark })).out, short: rows[0] };
  }

  test("have lists in Parquet, where a short source is one chunk", async () => {
    const { out, short } = await exportedClaims("huggingface");
    const rows = await parquetReadObjects({ file: bytesOf(out, "test.parquet") });
    expect(rows.at(-1)).toMatchObject(long);
    expect(rows[0].chunks).toEqual([short.sentence1]);
    expect(text(out, "README.md")).toMatch(/name: chunks\s+sequence: string/);
  });

  test("have JSON in CSV", async () => {
    const rows = parseCsv(text((await exportedClaims("csv")).out, "test.csv"), { columns: true, bom: true });
    expect(rows.at(-1)).toMatchObject({ chunks: JSON.stringify(chunks), span: "[0,3]" });
  });

  test("have an inert list in promptfoo, which stays one test", async () => {
    const { vars, options } = readJsonl(join((await exportedClaims("promptfoo")).out, "test.jsonl")).at(-1);
    expect(vars.chunks).toEqual(['{"name": "{\u2060{tin}}"}', chunks[1]]);
    expect(options).toEqual({ disableVarExpansion: true });
  });
});
