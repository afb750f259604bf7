import { join } from "node:path";
import { expect, test } from "vitest";
import { audit } from "../../src/api/audit.js";
import { splitDataset } from "../../src/audit/split/split.js";
import { buildBenchmark } from "../../src/index.js";
import { fileWith, folderWith, jsonl, tsv } from "../helpers.js";
import { scriptedServer } from "../scripted-server.js";

const SYLLABLES = ["ba", "ke", "mi", "lo", "tu", "ra", "zi", "po"];
const drug = (number: number) =>
  `${[...number.toString(8).padStart(3, "0")].map((digit) => SYLLABLES[Number(digit)]).join("")}mab`;
const ask = (number: number) => `What is the highest daily dose of ${drug(number)} that is recommended for an adult?`;
const reword = (number: number) => `How much ${drug(number)} may a grown-up take in a day?`;
const rows = (from: number, count: number, question = ask) =>
  Array.from({ length: count }, (_, at) => ({
    question: question(from + at),
    answer: `${10 + 10 * ((from + at) % 4)} mg`,
  }));
const splits = (train: object[], tried: object[]) =>
  folderWith({ "train.jsonl": jsonl(train), "test.jsonl": jsonl(tried) });

async function audited(benchmark: string, options = {}) {
  const { passed, findings } = await audit({ benchmark, ...options });
  const of = (name: string) => findings.find(({ check }) => check === name);
  return { passed, of };
}

test("different questions with the same short answers are no leak, and split drops none", async () => {
  const folder = splits(rows(0, 80), rows(80, 20));
  const { passed, of } = await audited(folder);
  expect(passed).toBe(true);
  expect(of("answer-overlap")).toMatchObject({ verdict: "info", count: 20 });
  const result = await splitDataset({ inputs: [folder], out: join(folderWith(), "out"), drop: true });
  expect(result.splits.map(({ dropped }) => dropped)).toEqual([0, 0]);
});

test("reworded questions with the same answer are a leak, which split repairs either way", async () => {
  const folder = splits(rows(0, 80), rows(0, 20, reword));
  expect((await audited(folder)).of("reworded-question")).toMatchObject({ verdict: "fail", count: 20 });
  for (const drop of [true, false]) {
    const { out, splits: made } = await splitDataset({ inputs: [folder], out: join(folderWith(), "out"), drop });
    expect(made[0].dropped).toBe(drop ? 20 : 0);
    expect((await audited(out)).passed).toBe(true);
  }
});

test("a repeated question is a leak, and one about another group of patients is none", async () => {
  const forChild = (number: number) => ask(number).replace("adult", "infant");
  const { of } = await audited(splits(rows(0, 80), [...rows(0, 3), ...rows(3, 17, forChild)]));
  expect([of("shared-question")?.count, of("reworded-question")?.count]).toEqual([3, 0]);
});

test.each([
  ["What is the usual dose of amlodipine?", "What is the usual dose of bisoprolol?", 0],
  ["How long is the warranty on a laptop?", "How long is the warranty on a coffee machine?", 0],
  ["What is the usual dose of amlodipine?", "What is the normal dose of amlodipine?", 1],
  ["Who is the author of Middlemarch?", "Who is the writer of Middlemarch?", 1],
])("with one rare answer, %j and %j make %d rewordings", async (earlier, later, count) => {
  const [first, second] = [earlier, later].map((question) => ({ question, answer: "the same" }));
  const { of } = await audited(splits([...rows(0, 4), first], [second]));
  expect(of("reworded-question")?.count).toBe(count);
});

test.each([
  { task: "answers", columns: "sentence1=asked,sentence2=said" },
  { columns: "question=asked,sentence2=said" },
])("%j says which column holds the questions", async (options) => {
  const renamed = (some: ReturnType<typeof rows>) =>
    some.map(({ question, answer }) => ({ asked: question, said: answer }));
  const { of } = await audited(splits(renamed(rows(0, 80)), renamed(rows(70, 20))), options);
  expect([of("shared-question")?.count, of("shared-statement")]).toEqual([10, undefined]);
});

test("graded answers may equal their reference, but their length must not tell the label", async () => {
  const graded = (from: number, padding: string) =>
    rows(from, 40).flatMap(({ question, answer }, at) => [
      { question, sentence1: answer, sentence2: answer, label: 1 },
      { question, sentence1: answer, sentence2: `${10 + 10 * ((at + 1) % 4)} mg${padding}`, label: 0 },
    ]);
  const fair = await audited(splits(graded(0, ""), graded(40, "")));
  expect([fair.passed, fair.of("identical-sides"), fair.of("repeated-pair")?.count]).toEqual([true, undefined, 0]);
  const { of } = await audited(splits(graded(0, ", I think"), graded(40, ", I think")));
  expect([of("candidate-length")?.verdict, of("single-statement")?.verdict]).toEqual(["fail", "fail"]);
});

test("an embedding model finds a rewording that shares no word", async () => {
  const { baseUrl } = await scriptedServer((_, { input }) => ({
    body: {
      data: input.map((text, index) => ({ index, embedding: /tallest|highest peak/.test(text) ? [1, 0] : [0, 1] })),
    },
  }));
  const answered = (...questions: string[]) => questions.map((question) => ({ question, answer: "Everest" }));
  const folder = splits(
    answered("Which mountain is tallest?"),
    answered("Name the highest peak.", "Where did Mallory die?"),
  );
  const countWith = async (options: object) => (await audited(folder, options)).of("reworded-question")?.count;
  expect([await countWith({}), await countWith({ questionModel: "api:m", models: { baseUrl } })]).toEqual([0, 1]);
});

test("claims of one form about different entities are no leak, where their facts are known", async () => {
  const form = "{{head}} is usually prescribed to grown-up patients for the long-term treatment of {{tail}}";
  const facts = Array.from({ length: 120 }, (_, at) => [`D${at >> 1}x`, "treats", `C${(7 * at) % 20}x`]);
  const { out } = await buildBenchmark({
    graph: fileWith("g.tsv", tsv([["head", "relation", "tail"], ...facts])),
    templates: fileWith("p.yaml", `relations:\n  treats: { forms: ["${form}", "${form} too"] }`),
    out: join(folderWith(), "bench"),
    task: "claims",
    size: "2-3",
    pairs: 80,
  });
  const finding = (await audited(out)).of("near-duplicate");
  expect([finding?.verdict, Boolean(finding?.count)]).toEqual(["info", true]);
});

const order = (number: number) => `State the upper limit on ${drug(number)} per 24 hours.`;

test.each([1, 20])("%d questions about a rare name, asked again as orders, are leaks", async (count) => {
  const { of } = await audited(splits(rows(0, 80), [...rows(0, count, order), ...rows(80, 20, order)]));
  expect(of("reworded-question")).toMatchObject({ verdict: "fail", count });
});

test("other questions about the same names are no leak where answers agree by chance", async () => {
  const other = Array.from({ length: 80 }, (_, at) => ({
    question: `Tell me how much ${drug(at)} one tablet holds.`,
    answer: `${10 + 10 * ((at >> 2) % 4)} mg`,
  }));
  expect((await audited(splits(rows(0, 80), other))).of("reworded-question")?.count).toBe(0);
});

test("two questions about one name that are both answered yes are no leak", async () => {
  const approved = Array.from({ length: 40 }, (_, at) => ({
    question: `Has ${drug(at)} been approved?`,
    answer: at % 2 ? "no" : "yes",
  }));
  const { of } = await audited(splits(approved, [{ question: `Can one swallow ${drug(0)} whole?`, answer: "yes" }]));
  expect(of("reworded-question")?.count).toBe(0);
});
