import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { readLines, readText } from "../../../src/base/files/text-file.js";
import { audit, readGraph } from "../../../src/index.js";
import { built, fileWith } from "../../helpers.js";

// Long enough to span many chunks, and the sample from which the encoding is told.
const many = (line) => Array.from({ length: 40_000 }, (_, at) => (at % 97 === 0 ? "" : `${line} ${at}`));
const plain = many("only plain letters");
const mixed = many("\ufeffZoë – 東京 🦉");

async function linesIn(bytes, warn) {
  const lines = [];
  for await (const batch of readLines(fileWith("text", bytes), { warn })) lines.push(...batch);
  expect(lines.every(({ line }, at) => line === at + 1)).toBe(true);
  return lines.map(({ text }) => text);
}

it.each([
  ["ASCII", plain, (lines) => lines.join("\n")],
  ["UTF-8", mixed, (lines) => lines.join("\n")],
  ["UTF-8 after much ASCII", [...plain, ...mixed], (lines) => lines.join("\n")],
  ["UTF-8 with a BOM and CRLF", mixed, (lines) => `\ufeff${lines.join("\r\n")}`],
  ["CR here and there", mixed, (lines) => lines.join("\n").replace(/(?<=20001|30001)\n/g, "\r")],
  ["UTF-16", mixed, (lines) => Buffer.from(`\ufeff${lines.join("\n")}`, "utf16le")],
  ["a line longer than a chunk", [...mixed, "é".repeat(400_000), ...mixed], (lines) => lines.join("\n")],
])("reads a long file whole and by lines: %s", async (_, lines, save) => {
  expect(await linesIn(save(lines))).toEqual(lines);
  expect((await readText(fileWith("text", save(lines)))) === lines.join("\n")).toBe(true);
});

it("turns to Windows-1252 late in a file, and then stays with it", async () => {
  const warnings = [];
  const lines = [...plain, "café", ...many("Ã©")];
  expect(await linesIn(Buffer.from(lines.join("\n"), "latin1"), (warning) => warnings.push(warning))).toEqual(lines);
  expect(warnings).toEqual([expect.stringContaining("Windows-1252")]);
});

it.each([
  ["a BOM", ["\ufeffstart", ...plain]],
  ["one letter in a later chunk", [...plain, "é", ...plain]],
])("refuses Windows-1252 in a file that has shown itself to be UTF-8 by %s", async (_, lines) => {
  const bytes = Buffer.concat([Buffer.from(lines.join("\n")), Buffer.from("\ncafé\n", "latin1")]);
  await expect(linesIn(bytes)).rejects.toThrow(/mixes encodings/);
});

describe("a short file", () => {
  const texts = ["café", "Zoë", "Crohn’s", "5 – 7 µg", "£5"].flatMap((name) => [
    `ab,${name}`,
    `${"The owl is in the tree, and that is the end of it.\n".repeat(5)}${name}\n`,
  ]);

  it.each(["utf-8", "utf-16le", "utf-16be", "windows-1252"])("is read in %s", async (encoding) => {
    for (const text of texts) {
      for (const addBOM of [true, false]) {
        const warnings = [];
        const file = fileWith("text", iconv.encode(text, encoding, { addBOM }));
        expect(await readText(file, { warn: (warning) => warnings.push(warning) })).toBe(text);
        expect(warnings).toEqual(encoding === "windows-1252" ? [expect.stringContaining("--encoding")] : []);
      }
    }
  });
});

describe("a named encoding", () => {
  it.each(["shift_jis", "gbk", "utf-32le", "utf8"])("reads a graph in %s", async (encoding) => {
    const file = fileWith("g.jsonl", iconv.encode('{"head":"東京","relation":"in","tail":"日本"}\n', encoding));
    const { graph, warnings } = await readGraph(file, { encoding });
    expect([graph.mapNodes((_, { name }) => name).sort(), warnings]).toEqual([["日本", "東京"], []]);
  });

  it.each([
    ["klingon", /unknown encoding "klingon".*`encoding`/],
    ["utf-8", /damaged.*`encoding`/],
    ["shift_jis", /is not shift_jis.*`encoding`/],
  ])("is refused if it is %s and the file is not", async (encoding, message) => {
    await expect(readGraph(fileWith("g.csv", Buffer.from("café,r,b\n", "latin1")), { encoding })).rejects.toThrow(
      message,
    );
  });

  it("does not apply to a sample or to a built benchmark", async () => {
    const { out } = await built({ graph: "general", pairs: 80, encoding: "utf-16" });
    expect(await audit({ benchmark: out, encoding: "utf-16" })).toEqual(await audit({ benchmark: out }));
  });
});
