import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate } from "../../src/api/evaluate.js";
import { readPairFile } from "../../src/dataset/pair-file.js";
import { shippedPromptText } from "../../src/llm/prompt.js";
import { pairsMeasurement } from "../../src/measure/pairs/measurement.js";
import { writePairs } from "../../src/measure/runner/write-pairs.js";
import { methodNamed } from "../../src/methods/index.js";
import { fromAnswerToReference } from "../../src/methods/local/nli.js";
import { compileMessages } from "../../src/methods/served/judge-file.js";
import { fileWith, folderWith, jsonl, readJsonl } from "../helpers.js";

const context = { seed: "1", corpus: () => [] };

// Worked out from the definitions in SQuAD's evaluation script.
test.each([
  ["The Eiffel Tower", "eiffel tower.", 1, 1, 1],
  ["Paris", "It is in Paris, France", 0, 1 / 3, 1],
  ["No", "Norway", 0, 0, 0],
  ["1,000 mg", "1000 mg", 1, 1, 1],
  ["ox ox hen", "ox hen hen", 0, 2 / 3, 0],
  ["Ana María", "María", 0, 2 / 3, 0],
  ["The", "Paris", 0, 0, 0],
])("%s against %s", async (reference, candidate, ...expected) => {
  for (const [at, name] of ["exact-match", "token-f1", "contains"].entries()) {
    const { scores } = await (await methodNamed(name)).score(
      { sentence1: [reference], sentence2: [candidate] },
      context,
    );
    expect(scores[0], name).toBeCloseTo(expected[at], 12);
  }
});

const answers = { task: "answers", sentence1: ["R"], sentence2: ["A"], questions: ["Q"], contexts: ["C\n\nD"] };
const claims = { task: "claims", sentence1: ["C\n\nD"], sentence2: ["A"], questions: ["Q"] };

test.each([
  [{ user_input: "Q", retrieved_contexts: ["C", "D"], response: "A", reference: "R" }, answers],
  [{ question: "Q", contexts: ["C", "D"], answer: "A", ground_truth: "R" }, answers],
  [{ input: "Q", actual_output: "A", expected_output: "R", context: null, retrieval_context: ["C", "D"] }, answers],
  [{ user_input: "Q", retrieved_contexts: ["C", "D"], response: "A" }, claims],
  [{ input: "Q", actual_output: "A", expected_output: null, retrieval_context: ["C", "D"] }, claims],
  [
    { question: "Q", answer: "A" },
    { task: "pairs", sentence1: ["Q"], questions: undefined, startsWithQuestion: true },
  ],
])("reads the columns of %j", async (row, expected) => {
  expect(await readPairFile(fileWith("rows.jsonl", jsonl([row])))).toMatchObject(expected);
});

function answerSet(extra = (split: string): object => ({ question: `Which ${split}?`, context: `About ${split}.` })) {
  const rows = (split: string) =>
    [1, 0].map((label) => ({ sentence1: "Yes", sentence2: label ? "Yes" : "No", label, ...extra(split) }));
  return folderWith({ "val.jsonl": jsonl(rows("val")), "test.jsonl": jsonl(rows("test")) });
}

test("a method gets each pair's question and context, and only if the files have them", async () => {
  const seenIn = async (benchmark: string) => {
    const seen: object[] = [];
    await evaluate({ benchmark, resamples: 20, methods: [{ name: "spy", score: (pair) => seen.push(pair) }] });
    return seen;
  };
  const asked = { sentence1: "Yes", sentence2: "No", question: "Which test?", context: "About test." };
  expect(await seenIn(answerSet())).toContainEqual({ id: expect.any(String), ...asked });
  expect(Object.keys((await seenIn(answerSet(() => ({}))))[0])).toEqual(["id", "sentence1", "sentence2"]);
  const path = join(folderWith(), "pairs.jsonl");
  await writePairs(pairsMeasurement, path, { benchmark: answerSet() });
  expect(readJsonl(path)).toContainEqual({ id: "test-2", ...asked });
});

test("answers have three more default methods, and a recurring answer draws no warning", async () => {
  const runs = [];
  for (const benchmark of [answerSet(), answerSet(() => ({}))]) runs.push(await evaluate({ benchmark, resamples: 20 }));
  expect(runs.map(({ methods }) => methods.some(({ name }) => name === "token-f1"))).toEqual([true, false]);
  expect(runs.map(({ data }) => data.sharedStatements)).toEqual([0, 2]);
});

test("a judge's prompt may use the question, and says so if there is none", async () => {
  const pair = { sentence1: "R", sentence2: "A" };
  const own = compileMessages({ prompt: "{{question}} {{sentence1}} {{sentence2}}" }, "mine");
  expect(own({ ...pair, question: "Q" }).prompt).toBe("Q R A");
  expect(() => own(pair)).toThrow("--columns question=NAME");
  const shipped = compileMessages({ prompt: shippedPromptText("judge-answers") }, "judge");
  expect(shipped({ ...pair, question: "Who?", context: "Told." }).prompt).toMatch(/Told\..*Who\?/s);
  expect(shipped(pair).prompt).not.toMatch(/context/i);
  const promptOf = async (task?: "answers" | "claims") =>
    (await methodNamed("judge:m", { task, baseUrl: "http://127.0.0.1:1" })).settings;
  expect(new Set([await promptOf(), await promptOf("answers"), await promptOf("claims")]).size).toBe(3);
});

test("an NLI model is asked whether the candidate entails the reference", async () => {
  let seen: unknown;
  const score = async (texts: unknown) => {
    seen = texts;
    return { scores: new Float64Array(1) };
  };
  const texts = { sentence1: ["Paris"], sentence2: ["In Paris."], question: ["Where?"] };
  await fromAnswerToReference({ name: "nli", settings: "", score }).score(texts, context);
  expect(seen).toEqual({ sentence1: ["Where? In Paris."], sentence2: ["Where? Paris"] });
});
