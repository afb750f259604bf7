import { chmodSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { evaluate, InputError } from "../../src/index.js";
import { programMethod } from "../../src/methods/own/program.js";
import { fileWith, jsonl, readJsonl } from "../helpers.js";
import { endsAlike, pairFolder, pairRows } from "../measure/runner/fixtures.js";

const benchmark = pairFolder();
const rows = [...pairRows("val"), ...pairRows("test")];
const run = (method, options = {}) =>
  evaluate({ benchmark, resamples: 20, methods: [{ name: "mine", ...method }, "rouge-l"], ...options });
const resultOf = async (...args) => (await run(...args)).methods[0];

/** A command that runs `body` with all its input in `input` and `pairs`. */
function program(body) {
  const script = `import fs from "node:fs";
    const input = fs.readFileSync(0, "utf8");
    const pairs = input.trim().split("\\n").map((line) => JSON.parse(line));
    const answer = ({ id }, score = 0.5) => console.log(JSON.stringify({ id, score }));
    ${body}`;
  return `"${process.execPath}" "${fileWith("method.mjs", script)}"`;
}

/** Each way of giving a method, from the source of a function of one pair. */
const CALLED = {
  function: (source) => ({ score: new Function("process", `return ${source}`)(process) }),
  batch: (source) => ({ scoreBatch: async (pairs) => pairs.map(CALLED.function(source).score) }),
  module: (source) => ({ module: fileWith("method.mjs", `export default ${source}`) }),
  program: (source) => ({ program: program(`for (const pair of pairs.reverse()) answer(pair, (${source})(pair));`) }),
};
const WAYS = {
  ...CALLED,
  "score file": (source) => {
    const { score } = CALLED.function(source);
    return { scores: fileWith("s.jsonl", jsonl(rows.map((row) => ({ id: row.id, score: score(row) })).reverse())) };
  },
};

describe.each(Object.entries(WAYS))("a %s", (_, given) => {
  test("has its scores joined to the right pairs", async () => {
    const result = await resultOf(given(`({ sentence2 }) => sentence2.endsWith("voles") ? 0.8 : 0.305`));
    expect(result).toMatchObject({ f1: 1, auc: 1, threshold: 0.31, scored: 24, total: 24, complete: true });
  });

  test("may give verdicts", async () => {
    const result = await resultOf(given(`({ sentence2 }) => !sentence2.endsWith("voles")`));
    expect(result).toMatchObject({ f1: 0, accuracy: 0, threshold: null, complete: true });
  });

  test("may give no score, which makes it incomplete", async () => {
    const evaluation = await run(given(`({ sentence1 }) => / test[01] /.test(sentence1) ? null : 0.7`));
    expect(evaluation.methods[0]).toMatchObject({ scored: 22, total: 24, complete: false });
    expect(evaluation.complete).toBe(false);
    expect(evaluation.findings.at(-1)).toContain("mine is incomplete and is not ranked: 22 of 24 scored");
    expect(evaluation.comparisons.flatMap(({ first, second }) => [first, second])).not.toContain("mine");
  });
});

test.each(Object.keys(CALLED))("a %s sees nothing that tells the label", async (way) => {
  const seenWith = async (folder) => {
    const log = fileWith("seen.jsonl", "");
    const append = `process.getBuiltinModule("fs").appendFileSync(${JSON.stringify(log)}, JSON.stringify(pair) + "\\n")`;
    await run(CALLED[way](`(pair) => (${append}, 0.5)`), { benchmark: folder });
    return readJsonl(log);
  };
  const seen = await seenWith(benchmark);
  const flipped = (split) => pairRows(split).map((row) => ({ ...row, id: `x${row.id}`, label: 1 - row.label }));
  expect(await seenWith(pairFolder(flipped("val"), flipped("test")))).toEqual(seen);
  expect(new Set(seen.map((pair) => Object.keys(pair).join()))).toEqual(new Set(["id,sentence1,sentence2"]));
  // In the files the labels alternate.
  const changes = seen.filter((pair, at) => at > 0 && endsAlike(pair) !== endsAlike(seen[at - 1]));
  expect(changes.length).toBeLessThan(36);
});

describe("a method that fails is recorded, and the others are kept", () => {
  const hang = "setInterval(() => {}, 1000);";
  const isFirst = ({ sentence1 }) => sentence1.includes("test0 ");
  test.each([
    ["a crash", { program: program("console.error('out of memory'); process.exit(3)") }, /code 3.*out of memory/s, 0],
    ["no such command", { program: "semkg-no-such-command" }, /exited with code/, 0],
    ["a hang", { program: program(hang), timeout: 0.3 }, /no answer for 0.3 s/, 0],
    ["junk", { program: program(`console.log("Loading"); ${hang}`) }, /it printed "Loading"/, 0],
    ["junk after answers", { program: program("answer(pairs[0]); console.log('Done')") }, /it printed "Done"/, 1],
    ["an early end", { program: program("answer(pairs[0])") }, /ended early \(1 of 48/, 1],
    ["too few bare scores", { program: program("console.log(0.5)") }, /ended early/, 0],
    ["too many bare scores", { program: program("for (const _ of [0, ...pairs]) console.log(1)") }, /more answers/, 0],
    ["a repeated id", { program: program("answer(pairs[0]); answer(pairs[0])") }, /repeated id "p0"/, 1],
    ["an unknown id", { program: program("answer({ id: 'x' })") }, /unknown id "x"/, 0],
    [
      "ids under another key",
      {
        program: program(
          "for (const { id } of pairs.reverse()) console.log(JSON.stringify({ pair_id: id, score: 1 }))",
        ),
      },
      /"pair_id" shows that it answered in another order/,
      0,
    ],
    [
      "ids in another field",
      { program: program("for (const input of pairs.reverse()) console.log(JSON.stringify({ input, score: 1 }))") },
      /"input" shows/,
      0,
    ],
    [
      "statements in another order",
      {
        program: program(
          "for (const { sentence1 } of pairs.reverse()) console.log(JSON.stringify({ texts: [sentence1], score: 1 }))",
        ),
      },
      /another order/,
      0,
    ],
    [
      "row numbers in another order",
      { program: program("for (let row = 48; row > 0; row--) console.log(JSON.stringify({ row, score: 1 }))") },
      /"row" shows/,
      0,
    ],
    ["ids on some answers only", { program: program("console.log(1); answer(pairs[5])") }, /some answers an id/, 0],
    [
      "a line without an end",
      { program: program("for (;;) fs.writeSync(1, '1'.repeat(1000))") },
      /without a line end/,
      0,
    ],
    ["one throw", { score: (pair) => (isFirst(pair) ? JSON.parse("") : 0.5) }, /failed in 1 call/, 47],
    ["throws for ever", { score: () => Promise.reject(new Error("down")) }, /stopped after 20.*down/, 0],
    ["a promise never kept", { score: () => new Promise(() => {}), timeout: 0.05 }, /no answer for 0.05 s/, 0],
    ["infinity", { score: () => 1 / 0 }, /returned Infinity/, 0],
    ["a short batch", { scoreBatch: () => [1] }, /one answer for each/, 0],
  ])("%s", async (_, method, message, kept) => {
    const { methods, complete } = await run(method);
    expect(methods[0].error).toMatch(message);
    expect(methods[0].scored + methods[0].validation.scored).toBe(kept);
    expect([complete, methods[0].complete, methods[1].complete]).toEqual([false, false, true]);
  });
});

test("a program may answer in order with remarks of its own", async () => {
  const body = `for (const [row, { id, sentence2 }] of pairs.entries()) console.log(JSON.stringify({ score: sentence2.endsWith("voles"), row, pair_id: id, model_id: "mini", sentence2 }));`;
  expect(await resultOf({ program: program(body) })).toMatchObject({ f1: 1, complete: true });
});

// A script stands in for taskkill, which only Windows has.
test.skipIf(process.platform === "win32")("on Windows a program is ended with all that it started", async () => {
  const taskkill = fileWith("taskkill", '#!/bin/sh\necho "$@" > "$0.log"; kill -9 "$2"');
  chmodSync(taskkill, 0o755);
  vi.stubEnv("PATH", `${dirname(taskkill)}:${process.env.PATH}`);
  const { platform } = process;
  onTestFinished(() => {
    Object.defineProperty(process, "platform", { value: platform });
    vi.unstubAllEnvs();
  });
  const texts = { sentence1: ["a"], sentence2: ["b"] };
  const scoring = programMethod("slow", "exec sleep 60", 0.2).score(texts, { seed: "1" });
  Object.defineProperty(process, "platform", { value: "win32" });
  expect((await scoring).error).toContain("no answer for 0.2 s");
  expect(readFileSync(`${taskkill}.log`, "utf8")).toMatch(/^\/pid \d+ \/T \/F$/m);
});

test("an interruption ends the wait for a function", async () => {
  const interruption = new AbortController();
  const score = () => new Promise(() => setImmediate(() => interruption.abort(new Error("enough"))));
  await expect(run({ score }, { signal: interruption.signal })).rejects.toThrow("enough");
});

test("a program may print bare scores in order, and NaN as Python does", async () => {
  const bare = program(`for (const { sentence2 } of pairs) console.log(sentence2.endsWith("voles") ? "True" : "0");`);
  expect(await resultOf({ program: bare })).toMatchObject({ f1: 1, complete: true });
  const result = await resultOf({
    program: program(`for (const { id } of pairs) console.log('{"id": "' + id + '", "score": NaN}');`),
  });
  expect([result.scored, result.error]).toEqual([0, undefined]);
});

test("a program gets any text as ASCII", async () => {
  const pairs = [{ sentence1: "铁\u2028🦉", sentence2: "é", label: 1 }];
  const check = `for (const pair of pairs) answer(pair, /^[ -~\\n]*$/.test(input) && pair.sentence1 === "铁\\u2028🦉");`;
  expect((await resultOf({ program: program(check) }, { benchmark: pairFolder(pairs, pairs) })).recall).toBe(1);
});

test("a score file may be CSV, and hold NaN as Python writes it", async () => {
  const csv = rows.map(({ id, label }) => `${id};${label ? "0,9" : "0,1"}`).join("\r\n");
  expect((await resultOf({ scores: fileWith("s.csv", `id;score\r\n${csv}`) })).f1).toBe(1);
  const lines = rows.map(({ id, label }) => `{"id": "${id}", "score": ${label ? 0.9 : "NaN"}}`).join("\n");
  expect((await resultOf({ scores: fileWith("s.jsonl", lines) })).scored).toBe(12);
});

test("ids that collide between splits are told apart by a prefix or a split column", async () => {
  const numbered = (split) => pairRows(split, 2).map((row, id) => ({ ...row, id }));
  const options = { benchmark: pairFolder(numbered("val"), numbered("test")) };
  for (const text of [
    "id,score\nval-0,0\nval-1,1\ntest-0,0\ntest-1,1",
    "split,id,score\nval,0,0\nval,1,1\ntest,0,0\ntest,1,1",
  ])
    expect((await resultOf({ scores: fileWith("s.csv", text) }, options)).accuracy).toBe(1);
});

const scoreFile = (some) => ({ scores: fileWith("s.jsonl", jsonl(some.map(({ id }) => ({ id, score: 0.5 })))) });

test.each([
  [/1 missing id: "test-pos-23"/, scoreFile(rows.slice(0, -1))],
  [/1 unknown id: "stray" \(line 49\)/, scoreFile([...rows, { id: "stray" }])],
  [/1 repeated id: "val-neg-0" \(line 49\)/, scoreFile([...rows, rows[0]])],
  [/line 2: this is not valid JSON/, { scores: fileWith("s.jsonl", '{"id":"a","score":1}\n{"id":"b","sc') }],
  [/line 2: "high" is no score/, { scores: fileWith("s.csv", "id,score\nval-neg-0,high\n") }],
  [/exports no method/, { module: fileWith("m.mjs", "export const x = 1;") }],
  [/cannot be loaded: no model/, { module: fileWith("m.mjs", "throw new Error('no model');") }],
  [/no such file/, { module: join(benchmark, "absent.mjs") }],
  [/score: give a function/, { score: 1 }],
  [/give one of/, { score: () => 1, program: "x" }],
  [/Two methods are named/, { name: "ROUGE-L", score: () => 1 }],
  [/name of a baseline/, { name: "always-similar", score: () => 1 }],
])("refused: %s", async (message, method) => {
  const error = await run(method).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});
