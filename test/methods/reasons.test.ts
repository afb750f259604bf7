import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/api/evaluate.js";
import { scoreInChunks } from "../../src/methods/chunks.js";
import { keptReason } from "../../src/methods/reason.js";
import { compileMessages, readJudge } from "../../src/methods/served/judge-file.js";
import { fileWith, folderWith, jsonl, readJsonl } from "../helpers.js";
import { scriptedServer } from "../scripted-server.js";

const rowsOf = (split) =>
  [0, 1, 2, 3].map((n) => ({
    id: `${split}${n}`,
    sentence1: `=Zoë ${split} {{sentence2}} \\{{#if ${n}`,
    sentence2: `${split} ${n}\n- x: y`,
    label: n % 2,
    perturbation: "number_change",
  }));

function setUp(valRows = rowsOf("val")) {
  const folder = folderWith({ "val.jsonl": jsonl(valRows), "test.jsonl": jsonl(rowsOf("test")) });
  const out = join(folder, "out");
  const files = { val: join(folder, "val.jsonl"), test: join(folder, "test.jsonl"), out, resamples: 20 };
  return {
    out,
    run: (method, more = {}) => evaluate({ ...files, methods: [method], ...more }),
    read: (name) => readFileSync(join(out, name), "utf8"),
  };
}

const lax = { name: "lax", score: ({ sentence2 }) => ({ score: true, reason: `@<b>${sentence2.split("\n")[0]}</b>` }) };

describe("a method's reasons", () => {
  it("keep both ends of a long one, and no half of a character", () => {
    expect(keptReason(`start${"😀".repeat(2000)}end`)).toMatch(/^start😀{200,250} … 😀{200,250}end$/u);
  });

  it("stay with their pairs, from a function, a program, a score file and chunks", async () => {
    const { run, out } = setUp([{ id: "blank", sentence1: "a", sentence2: " ", label: 0 }, ...rowsOf("val")]);
    const script = `require("readline").createInterface({ input: process.stdin }).on("line", (line) =>
      console.log(JSON.stringify({ score: 1, reason: "@<b>" + JSON.parse(line).sentence2.split("\\n")[0] + "</b>" })));`;
    await run(lax);
    await run({ name: "program", program: `node ${fileWith("lax.cjs", script)}` });
    await run({ name: "file", scores: join(out, "scores/lax.jsonl") });
    const expected = [
      undefined,
      ...["val", "test"].flatMap((split) => [0, 1, 2, 3].map((n) => `@<b>${split} ${n}</b>`)),
    ];
    for (const name of ["lax", "program", "file"])
      expect(readJsonl(join(out, `scores/${name}.jsonl`)).map(({ reason }) => reason)).toEqual(expected);
    const texts = { sentence1: ["a", "b", "c"], sentence2: ["a", "b", "c"] };
    const merged = await scoreInChunks(texts, { size: 2, atOnce: 2, onDone() {} }, async ({ sentence1 }) => ({
      scores: sentence1.map(() => 1),
      reasons: sentence1.map((text) => (text === "b" ? null : text)),
    }));
    expect(merged.reasons).toEqual(["a", undefined, "c"]);
  });

  it("are asked of the shipped judge after its verdict, which counts without one too", async () => {
    const { run, out } = setUp();
    const { baseUrl, requests } = await scriptedServer((prompt) =>
      JSON.stringify({ similar: true, reason: prompt.includes("val 0") ? "Alike." : undefined }),
    );
    await run("judge:m", { models: { baseUrl, apiKey: "none" } });
    expect(requests[0].body.response_format.json_schema.schema.required).toEqual(["similar", "reason"]);
    const [file] = Object.keys(JSON.parse(readFileSync(join(out, "results.json"), "utf8")).files);
    expect(readJsonl(join(out, file)).slice(0, 2)).toEqual([
      { id: "val0", score: 1, reason: "Alike." },
      { id: "val1", score: 1 },
    ]);
  });

  it("are text in the report and in the sheet, which covers earlier runs and keeps a user's notes", async () => {
    const { run, read, out } = setUp();
    await run(lax);
    expect(read("report.html")).toMatch(/@(&lt;|&#60;)b(&gt;|&#62;)test 0/);
    writeFileSync(join(out, "mistakes.csv"), "my notes");
    await run({ name: "harsh", score: ({ sentence2 }) => !sentence2.startsWith("test 1") && /[13]/.test(sentence2) });
    expect(read("mistakes.csv.bak")).toBe("my notes");
    expect(read("mistakes.csv")[0]).toBe("\ufeff");
    const rows = parse(read("mistakes.csv"), { bom: true, columns: true });
    expect(rows.map((row) => [row.split, row.id, row["lax score"], row["harsh score"]])).toEqual([
      ["validation", "val0", "1", ""],
      ["validation", "val2", "1", ""],
      ["test", "test0", "1", ""],
      ["test", "test1", "", "0"],
      ["test", "test2", "1", ""],
    ]);
    expect(rows[0]).toMatchObject({
      "lax reason": "'@<b>val 0</b>",
      perturbation: "number_change",
      sentence1: "'=Zoë val {{sentence2}} \\{{#if 0",
    });
  });
});

describe("examples for a prompt", () => {
  it("come from validation alone, and reach the judge as text", async () => {
    const { run, read } = setUp([...rowsOf("val"), { ...rowsOf("test")[0], id: "copy" }]);
    await run(lax);
    const own = 'model: m\nverdicts: { A: 1, B: 0 }\nprompt: "{{examples}}{{sentence1}}{{sentence2}}"';
    const judge = await readJudge("j", fileWith("judge.yaml", own + read("prompt-examples/lax.yaml")));
    const { prompt } = compileMessages(judge, "j")({ sentence1: "ONE", sentence2: "TWO" });
    const example = (n) =>
      `Statement 1: "=Zoë val {{sentence2}} \\\\{{#if ${n}"\nStatement 2: "val ${n}\\n- x: y"\nThe facts differ.\n`;
    expect(prompt).toBe(`${example(0)}\n${example(2)}ONETWO`);
    expect(() => compileMessages({ ...judge, prompt: "{{sentence1}}{{sentence2}}" }, "j")).toThrow(
      "never uses {{examples}}",
    );
  });
});
