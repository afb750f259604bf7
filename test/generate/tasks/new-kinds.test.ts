import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";

// Test files share their modules, and this one changes lists, so it takes a copy of its own.
vi.resetModules();
afterAll(() => void vi.resetModules());
const { PERTURBATIONS } = await import("../../../src/generate/perturb/index.js");
const { inAnswer } = await import("../../../src/generate/tasks/answers/answer-error.js");
const { askPlainly } = await import("../../../src/generate/tasks/answers/ask.js");
const { ANSWER_ERRORS } = await import("../../../src/generate/tasks/answers/errors/index.js");
const { wrongTails } = await import("../../../src/generate/tasks/directed.js");
const { cardOfPairs } = await import("../../../src/generate/tasks/group.js");
const { BENCHMARK_KINDS } = await import("../../../src/generate/tasks/index.js");

// These three lines stand for one line in each list. The rest of semkg is loaded after them.
PERTURBATIONS.push({ name: "other_tail", needs: "tails", fewestFacts: 1, canEdit: () => true, propose: wrongTails });
ANSWER_ERRORS.push(inAnswer({ name: "quiz_slip", needs: "tails", propose: wrongTails, ask: askInQuiz }));
BENCHMARK_KINDS.twins = { ...BENCHMARK_KINDS.pairs, card: cardOfPairs("they are twins", "A group is two twins.") };

function askInQuiz(subgraph, questions) {
  const asked = askPlainly(subgraph, questions);
  return asked && { ...asked, question: `Quiz: ${asked.question}` };
}

const { audit, evaluate, exportBenchmark, writeReport } = await import("../../../src/index.js");
const { built, folderWith } = await import("../../helpers.js");
const small = { graph: "general", pairs: 80, workers: 1 };

it("builds, evaluates and reports a kind of error that only its list names", async () => {
  const { out, pairs } = await built({ ...small, perturbations: "other_tail" });
  expect(new Set(pairs.map(({ perturbation }) => perturbation))).toEqual(new Set(["other_tail"]));
  await evaluate({ benchmark: out, out, methods: ["rouge-1"], resamples: 20 });
  const report = folderWith();
  await writeReport({ runs: [out], out: report });
  expect(readFileSync(join(report, "report.md"), "utf8")).toContain("other tail");
});

it("asks the question that a new kind of wrong answer brings with it", async () => {
  const { pairs } = await built({ ...small, task: "answers", perturbations: "quiz_slip" });
  expect(pairs).toHaveLength(80);
  for (const { question } of pairs) expect(question).toMatch(/^Quiz: /);
});

it("builds, audits, evaluates and exports a kind of benchmark that only its list names", async () => {
  const { out, manifest } = await built({ ...small, task: "twins" });
  expect(manifest.settings.task).toBe("twins");
  expect((await audit({ benchmark: out })).findings.length).toBeGreaterThan(0);
  expect((await evaluate({ benchmark: out, methods: ["rouge-1"], resamples: 20 })).methods[0].complete).toBe(true);
  const exported = await exportBenchmark({ benchmark: out, format: "huggingface", out: folderWith() });
  for (const folder of [out, exported.out])
    expect(readFileSync(join(folder, "README.md"), "utf8")).toContain("A group is two twins.");
});
