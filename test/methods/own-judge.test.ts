import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/index.js";
import { scoreReader } from "../../src/methods/served/verdict.js";
import { cli } from "../cli.js";
import { blocksIn, fileWith, folderWith, jsonl } from "../helpers.js";
import { scriptedServer } from "../scripted-server.js";

const rows = (split) =>
  jsonl(
    [0, 1, 2, 3].map((n) => ({
      sentence1: `${split} ${n} <says>`,
      sentence2: `${split} ${n} ${n % 2 ? "same" : "other"}`,
      label: n % 2,
    })),
  );
const benchmark = folderWith({ "val.jsonl": rows("val"), "test.jsonl": rows("test") });
const [MANUAL] = blocksIn("docs/models.md", "yaml");
const verdicts = { CORRECT: 1, INCORRECT: 0 };
const truthful = (prompt) => (prompt.includes("same") ? "CORRECT" : "INCORRECT");
const judged = async (judge, models) =>
  (await evaluate({ benchmark, methods: [{ name: "ours", judge }], models, resamples: 20 })).methods[0];

describe("an answer", () => {
  it.each([
    ["CORRECT", 1],
    ["INCORRECT", 0],
    ["**Incorrect.**", 0],
    ["## Verdict\n_correct_ ✅", 1],
    ["Correct, both say the same.", 1],
    ["INCORRECT - only the name is correct.", 0],
    ["The name is correct, but the dose differs. Verdict: incorrect", 0],
    ["The name is correct but the dose is not, so it is **incorrect**.", 0],
    ["The dose does not match so INCORRECT", 0],
    ["I must say CORRECT or INCORRECT.\n- Name: correct\n- Dose: incorrect\n\nINCORRECT", 0],
    ["<think>CORRECT?</think><verdict>incorrect</verdict>", 0],
    ['```json\n{"why": "the name is correct", "verdict": "incorrect"}\n```', 0],
    ["hard to say", undefined],
    ["INCORRECT: the dose is not the same.", 0],
    ['{"correct": false, "verdict": "INCORRECT"}', 0],
    ...[
      '{"correct": false}',
      '{"is_correct": "the dose is another one"}',
      "Correct: No",
      "CORRECT: no, the dose is another one",
      "**Correct**\nNo",
      "| CORRECT | false |",
      "<correct>0</correct>",
      "Correct: Nein",
      "WRONG. The CORRECT dose is 200 mg.",
      "WRONG. Only the name is CORRECT.",
    ].map((text) => [text, undefined]),
    ["<think>So far\nCORRECT", undefined],
    ["not correct", undefined],
    ["The answer is NOT CORRECT.", undefined],
    ["It isn't CORRECT", undefined],
    ["IN-CORRECT", undefined],
    ["PARTIALLY_CORRECT", undefined],
    ["The dose differs, though the name is correct.", undefined],
    ["Correct, but the dose is incorrect", undefined],
    ["CORRECT or INCORRECT", undefined],
    ["CORRECT\nINCORRECT", undefined],
    ["Verdict: CORRECT\nOn second thought it is incorrect.", undefined],
  ])("%j in words reads as %s", (answer, score) => expect(scoreReader({ verdicts })(answer)).toBe(score));

  it.each([
    ["4", 4],
    ["**4/5**", 4],
    ["Rating: [[3.5]]", 3.5],
    ["Both say 2 mg. Score: 4", 4],
    ["Score (1-5): 2 - the dose is 5 mg.", 2],
    ["1. The name agrees.\n2. The dose differs.\n\n2", 2],
    ["On a scale of 1 to 5, I would give it a 4.", 4],
    ["2 out of 5 facts differ, which makes 3 out of 5.", 3],
    ["4. Nearly the same.", 4],
    ...[
      "1. Both statements give the same facts",
      "7",
      "0",
      "-2",
      "4/10",
      "80%",
      "3 or 4",
      "3-4",
      "Both say 2 mg.",
      "Score: 2\nScore: 4",
    ].map((text) => [text, undefined]),
  ])("%j as a grade reads as %s", (answer, score) => expect(scoreReader({ scale: [1, 5] })(answer)).toBe(score));

  it.each([
    [{ verdicts: { yes: 1, no: 0 } }, "Yes, there is no difference.", 1],
    [{ verdicts: { A: 1, B: 0 } }, "A dose differs.\n(B)", 0],
    [{ verdicts: { SUPPORTED: 1, NOT_SUPPORTED: 0 } }, "Not supported.", 0],
    [{ verdicts: { true: 0, false: 1 }, field: "wrong" }, 'So: {"sure": true, "wrong": false}', 1],
    [{ verdicts, field: "v" }, '{"why": "CORRECT name", "v": "incorrect"}', 0],
    [{ verdicts, field: "v" }, '{"v": "CORRECT"} {"v": "INCORRECT"}', undefined],
    [{ verdicts, field: "v" }, "CORRECT", undefined],
    [{ scale: [0, 1], field: "v" }, "{'v': 0.2, 'why': 'another dose',}", 0.2],
    [{ scale: [0, 1], field: "v" }, '{"why": "it says "2 mg" twice", "v": 0.2}', 0.2],
    [{ scale: [0, 1], field: "v" }, '{"v": 0,2}', undefined],
    [{ scale: [0, 1], field: "v" }, '{"v": 0.2, "why": "cut sho', undefined],
    [{ scale: [0, 10], field: "result.grade" }, '{"result": {"grade": 0}}', 0],
    [{ scale: [0, 10], field: "grade" }, '{"grade": 11}', undefined],
  ])("to %j, %j, reads as %s", (answering, answer, score) => expect(scoreReader(answering)(answer)).toBe(score));
});

describe("a judge file", () => {
  it("has its messages sent as they are, and its grades kept on their scale", async () => {
    const { baseUrl, requests } = await scriptedServer((_, { messages }) =>
      messages[1].content.includes("same") ? "4/5" : "Score: 2",
    );
    const judge = { model: "m", system: "Know {{sentence1}}", prompt: "Grade {{sentence2}}", scale: [1, 5] };
    const { decision } = await judged(judge, { baseUrl });
    expect(decision).toMatchObject({ caught: 1, falseAlarms: 0 });
    expect(decision.threshold).toBeGreaterThan(2);
    expect(requests.map(({ body }) => body)).toContainEqual({
      model: "m",
      temperature: 0,
      messages: [
        { role: "system", content: "Know val 0 <says>" },
        { role: "user", content: "Grade val 0 other" },
      ],
    });
  });

  it("shares no cached answer with one of another system message", async () => {
    const { baseUrl, requests } = await scriptedServer(() => "CORRECT");
    const models = { baseUrl, cache: folderWith() };
    for (const system of ["a", "b", "a"]) await judged(fileWith("j.yaml", `${MANUAL}system: ${system}`), models);
    expect(requests).toHaveLength(16);
  });

  it.each([
    [`${MANUAL}server: http://localhost/v1`, /j.yaml, line 4: server: .*no address and no key/],
    [`${MANUAL}apiKey: HOME`, /line 4: unknown key "apiKey"/i],
    [`${MANUAL}scale: [1, 5]`, /either verdicts/],
    [MANUAL.replace("{{sentence2}}", ""), /j.yaml: .*never uses \{\{sentence2/],
    [MANUAL.replace("INCORRECT: 0", "correct: 0"), /differ in more than case/],
  ])("is refused when it is faulty (%#)", async (text, message) => {
    await expect(judged(fileWith("j.yaml", text), {})).rejects.toThrow(message);
  });

  it("gives each server its own key and no other, under one cap, and tells the cost", async () => {
    const [main, keyed, open] = await Promise.all([0, 1, 2].map(() => scriptedServer(truthful)));
    const env = {
      OPENAI_BASE_URL: main.baseUrl,
      OPENAI_API_KEY: "main-secret",
      OPENAI_CUSTOM_HEADERS: "api-key: main-secret",
      KEYED_BASE_URL: keyed.baseUrl,
      KEYED_API_KEY: "keyed-secret",
      OPEN_BASE_URL: open.baseUrl,
      UNPAIRED_API_KEY: "unpaired-secret",
      SEMKG_CACHE: folderWith(),
    };
    const judges = ["openai", "keyed", "open", "unpaired"].flatMap((name) => [
      "--judge",
      `${name}=${fileWith("j.yaml", `${MANUAL}server: ${name}`)}`,
    ]);
    const { status, stderr } = await cli(["evaluate", benchmark, ...judges, "--max-calls", "20"], { env });
    const secretsAt = ({ requests }) => [...new Set(JSON.stringify(requests).match(/\w+-secret/g))];
    expect([main, keyed, open].map(secretsAt)).toEqual([["main-secret"], ["keyed-secret"], []]);
    expect([main, keyed, open].map(({ requests }) => requests.length)).toEqual([8, 8, 4]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("Set UNPAIRED_BASE_URL")]);
    expect(stderr).toContain("Per 1,000 pairs: 1,000 calls, 10,000 prompt and 2,000 completion tokens");
  });

  it("keeps its first answers and their cost when asked again, and counts the flips", async () => {
    const asked = new Set();
    const { baseUrl, requests } = await scriptedServer((prompt) => {
      const flips = asked.has(prompt) && prompt.includes("test 0");
      asked.add(prompt);
      return sleep(30, flips ? "CORRECT" : truthful(prompt));
    });
    const [judge, models] = [fileWith("j.yaml", MANUAL), { baseUrl, cache: folderWith() }];
    const once = await judged(judge, models);
    const thrice = await judged(judge, { ...models, repeats: 3 });
    const cached = await judged(judge, { ...models, repeats: 3 });
    expect(requests).toHaveLength(24);
    for (const result of [thrice, cached])
      expect(result).toMatchObject({
        f1: 1,
        marks: { unstable: 1 },
        warnings: [expect.stringContaining("1 of 8 pairs")],
      });
    expect(once.usage.seconds).toBeGreaterThan(8 * 0.025);
    expect(cached.usage).toMatchObject({
      calls: 0,
      seconds: 0,
      recordedCalls: 8,
      recordedPromptTokens: 80,
      recordedSeconds: expect.closeTo(once.usage.recordedSeconds),
    });
    expect(cached.usage.recordedSeconds).toBeGreaterThan(8 * 0.025);
  });
});

it("a judge file with the wrong words stops early, and its answers serve once the words are mended", async () => {
  const { baseUrl, requests } = await scriptedServer(truthful);
  const many = (split) =>
    jsonl(
      [...Array(30).keys()].map((n) => ({
        sentence1: `${split} ${n}`,
        sentence2: n % 2 ? "same" : "other",
        label: n % 2,
      })),
    );
  const options = {
    benchmark: folderWith({ "val.jsonl": many("val"), "test.jsonl": many("test") }),
    models: { baseUrl, cache: folderWith(), concurrency: 1 },
    resamples: 20,
  };
  const withWords = async (words) => {
    const judge = { model: "m", prompt: "{{sentence1}} | {{sentence2}}", verdicts: words };
    return (await evaluate({ ...options, methods: [{ name: "ours", judge }] })).methods[0];
  };
  expect((await withWords({ YES: 1, NO: 0 })).error).toMatch(/first 20 answers .*YES, NO.*CORRECT/);
  expect(requests).toHaveLength(20);
  expect(await withWords(verdicts)).toMatchObject({ f1: 1, usage: { calls: 40, cachedAnswers: 20 } });
});
