import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { check, type EvaluateOptions, evaluate, writePairs } from "../../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "semkg-real-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Half are right. The second statement ends in the score that the judge will give. */
const rows = (name: string, count: number, scoreOf = (label: number, _at: number) => label) =>
  Array.from({ length: count }, (_, at) => ({
    sentence1: `${name} fact ${at}`,
    sentence2: `${name} reply ${at} ${scoreOf(at % 2, at)}`,
    label: at % 2,
  }));

const judge = join(folder, "judge.mjs");
writeFileSync(judge, "export default ({ sentence2 }) => Number(sentence2.split(' ').at(-1));");

async function run(options: EvaluateOptions) {
  const result = await evaluate({ methods: [{ name: "judge", module: judge }], resamples: 20, ...options });
  return { ...result, decision: result.methods[0].decision, said: result.findings.join(" ") };
}

const benchmark = { val: rows("val", 100), test: rows("test", 200) };
const rejectingRight = rows("own", 100, (label, at) => (at < 20 ? label : 0));

test("without real rows, a perfect judge passes the benchmark, and 35 rows of each label would confirm it", async () => {
  const { said } = await run(benchmark);
  expect(said).toMatch(/^judge passes this benchmark.*about 70 of your own responses \(35 right and 35 wrong\)/);
  expect(said).toContain("covered 200 pairs of statements, of about 4 words");
});

// Wilson's lower end for n of n is n / (n + 1.96²), which reaches 0.9 at 35.
test.each([
  [68, /^judge passes this benchmark.*too few/],
  [70, /^Use judge/],
])("with %i real rows that agree", async (count, headline) => {
  const { said, decision } = await run({ ...benchmark, real: rows("own", count) });
  expect(said).toMatch(headline);
  expect(decision).toMatchObject({ verdict: "meets", real: { right: count / 2, caught: 1, falseAlarms: 0 } });
});

test("rejecting the team's right rows fails the verdict and the gate, and the rows are listed", async () => {
  const out = join(folder, "rejecting");
  const { said, decision } = await run({ ...benchmark, real: rejectingRight, out });
  expect(said).toMatch(/^judge cannot be trusted here. It rejects 40 of 50 right responses \(80%\) in your labelled/);
  expect(decision).toMatchObject({ verdict: "fails", falseAlarms: 0, real: { falseAlarms: 0.8 } });
  for (const minCaught of [undefined, 0.5])
    expect((await check({ run: out, minCaught })).methods[0].reasons).toEqual([expect.stringContaining("80% of 50")]);
  for (const report of ["report.md", "report.html"])
    expect(readFileSync(join(out, report), "utf8")).toContain("real-22");
});

test("own rows as validation fail a judge that rejects them", async () => {
  const { said, decision } = await run({ ...benchmark, val: rejectingRight });
  expect(said).toMatch(/^judge cannot be trusted here. It rejects 40 of 50 right responses \(80%\) in the validation/);
  expect(decision?.verdict).toBe("fails");
});

test("a threshold is fitted on half of the real rows in any order, and measured on the others", async () => {
  const graded = { val: rows("val", 100, (label) => 1 + 8 * label), test: rows("test", 200, (label) => 1 + 8 * label) };
  const real = rows("own", 200, (label, at) => 2 + label + (at % 7 === 0 ? 0.1 : 0));
  const { decision } = await run({ ...graded, real });
  expect(decision).toMatchObject({ basis: "fitted", threshold: 2.55, real: { right: 50, wrong: 50, fittedOn: 100 } });
  expect((await run({ ...graded, real: real.toReversed() })).decision).toEqual(decision);
});

test("a fall on the real rows alone fails against a baseline", async () => {
  const real = rows("own", 400);
  const pairs = join(folder, "pairs.jsonl");
  await writePairs("evaluate", pairs, { ...benchmark, real });
  const written = readFileSync(pairs, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const scoredWith = async (name: string, isRejected: (id: string) => boolean) => {
    const [scores, out] = [join(folder, `${name}.jsonl`), join(folder, name)];
    const lines = written.map(({ id, sentence2 }) => ({ id, score: isRejected(id) ? 0 : Number(sentence2.at(-1)) }));
    writeFileSync(scores, lines.map((line) => JSON.stringify(line)).join("\n"));
    await run({ ...benchmark, real, methods: [{ name: "judge", scores }], out });
    return out;
  };
  const [baseline, after] = [
    await scoredWith("before", () => false),
    await scoredWith("after", (id) => /^real-[1-3]\d$/.test(id)),
  ];
  expect((await check({ run: after, baseline })).methods[0].reasons).toEqual([
    "On your labelled rows: Its false alarms rose from 0% to 7.5%.",
  ]);
});

test("one file alone serves a yes or no and a given threshold, but recommends nothing", async () => {
  const graded = rows("own", 200, (label) => 1 + 4 * label);
  expect((await run({ real: rows("own", 200) })).said).toMatch(/^judge passes on your labelled rows/);
  expect((await run({ test: graded, thresholds: { judge: 3 } })).decision).toMatchObject({ caught: 1, falseAlarms: 0 });
  await expect(run({ real: graded })).rejects.toThrow(/no pairs to fit its threshold on/);
});

test("real rows take half of a sample, and are said to be longer and of another task", async () => {
  const real = rows("word ".repeat(60), 200).map((row) => ({ ...row, question: `Why ${row.sentence1}?` }));
  const { data, said } = await run({ ...benchmark, real, sample: 120 });
  expect([data.val.pairs, data.test.pairs, data.real?.pairs]).toEqual([20, 40, 60]);
  expect(said).toMatch(/much longer.*63 words against 4.*another task/);
});
