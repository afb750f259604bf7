import { gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../../src/base/errors.js";
import { MAX_LINE_LENGTH, readStart, readText } from "../../../src/base/files/text-file.js";
import { openRecords } from "../../../src/base/formats/records.js";
import { openTable } from "../../../src/base/formats/table.js";
import { readXml } from "../../../src/base/formats/xml.js";
import { fileWith } from "../../helpers.js";

const RUNS = { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

async function cellsIn(open, content) {
  const cells = [];
  for await (const rows of (await open(fileWith("table", content))).rows) cells.push(...rows.map((row) => row.cells));
  return cells;
}

async function readAllXml(content) {
  for await (const _ of readXml(fileWith("a.xml", content), {}));
}

it("takes commas that stand only between digits, beside semicolons, for decimal ones", async () => {
  expect(await cellsIn(openTable, "a;0,9\nb;0,1\n")).toEqual([
    ["a", "0,9"],
    ["b", "0,1"],
  ]);
  expect(await cellsIn(openTable, "a;b,1\nc;d,0\n")).toEqual([
    ["a;b", "1"],
    ["c;d", "0"],
  ]);
});

it.each([
  ["a title with commas", "Owls, voles and foxes\na;b\nc;d\n", ["c", "d"]],
  ["many comments", `${"# made by x, y\n".repeat(12)}${"a|b|c\n".repeat(20)}`, ["a", "b", "c"]],
  ["a blank before a quote", 'a, "b, c", d\n', ["a", "b, c", "d"]],
  ["quotes around part of a cell", '"Big" Joe,plays,drums\n', ['"Big" Joe', "plays", "drums"]],
  ["a cell longer than a chunk", `a,"${"b\n".repeat(50_000)}",c\n\nd,"e",f\n`, ["d", "e", "f"]],
])("reads CSV with %s", async (_, content, last) => {
  expect((await cellsIn(openTable, content)).at(-1)).toEqual(last);
});

describe("limits", () => {
  it("refuse a gzip bomb before any of it is handed on", async () => {
    const bomb = Buffer.concat(Array(1000).fill(gzipSync("a\tb\tc\n".repeat(2 ** 18))));
    await expect(readStart(fileWith("bomb.gz", bomb))).rejects.toThrow(/unpacks to more than 200 times its size/);
  });

  it("let a small file be as dense as it likes", async () => {
    const text = "a\tb\tc\n".repeat(2 ** 18);
    expect((await readText(fileWith("dense.gz", gzipSync(text)))) === text).toBe(true);
  });

  it("refuse a quote that stays open through a long file", async () => {
    await expect(cellsIn(openTable, `a,b,c\n\nd,e,"f\n${"owl,eats,vole\n".repeat(300_000)}`)).rejects.toThrow(
      /line 3: a quote opens here/,
    );
  });

  it("refuse a long line", async () => {
    await expect(cellsIn(openTable, `a\n${"x".repeat(MAX_LINE_LENGTH + 1)}`)).rejects.toThrow(
      /line 2: the line is longer/,
    );
  });

  it.each([
    ["deep nesting", "<a>".repeat(201), /nested more than 200 deep/],
    ["an endless text", `<a>${"x".repeat(MAX_LINE_LENGTH + 2 ** 20)}`, /longer than 16,777,216 characters/],
    ["entities", '<!DOCTYPE a [<!ENTITY x "ha"><!ENTITY y "&x;&x;">]>\n<a>&y;</a>', /line 2: .*not expanded/],
  ])("refuse XML with %s", async (_, content, message) => {
    await expect(readAllXml(content)).rejects.toThrow(message);
  });
});

describe("quotes in a TSV", () => {
  const row = (text) => text.split("|");

  it.each([
    ["hold a line break", 'd\te\t"f\ng"', ["d|e|f\ng"]],
    ["hold a tab", '"d\te"\tf\tg', ["d\te|f|g"]],
    ["are characters where the rows are whole", 'd\te\t"f\ng\th\ti"', ['d|e|"f', 'g|h|i"']],
  ])("%s", async (_, text, rows) => {
    for (const before of [3, 60]) {
      const cells = await cellsIn(openTable, `${"a\tb\tc\n".repeat(before)}${text}`);
      expect(cells.slice(before)).toEqual(rows.map(row));
    }
  });
});

describe("random input", () => {
  const pieces = [...'",;|\t\n\r {}[]:\\é\ufeffa1', '""', "sep=", '"a":', "NaN", "null", "PAR1", '"__proto__":', '{"'];
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: "max" });
  const content = fc.oneof(text, text, fc.json(), fc.uint8Array());

  it.each([openTable, openRecords])("gives rows or an input error: %o", async (open) => {
    const property = fc.asyncProperty(content, async (bytes) => {
      const outcome = await cellsIn(open, bytes).catch((error) => error);
      expect(outcome instanceof InputError || Array.isArray(outcome), outcome.stack).toBe(true);
    });
    await fc.assert(property, RUNS);
  });

  it("in CSV is split as csv-parse splits it", async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab,"\n') }).map((inner) => `x${inner}`);
    const written = (value, always) => (always || /[,"\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
    const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
    const property = fc.asyncProperty(rows, fc.boolean(), async (table, always) => {
      const csv = table.map((row) => row.map((value) => written(value, always)).join(",")).join("\n");
      expect(await cellsIn(openTable, `sep=,\n${csv}`)).toEqual(parse(csv));
    });
    await fc.assert(property, RUNS);
  });
});
