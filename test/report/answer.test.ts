import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/base/package.js";
import { evaluate } from "../../src/index.js";
import { exampleOf } from "../../src/report/pairs/example.js";
import { shortThreshold } from "../../src/report/pairs/explain.js";
import { shareText } from "../../src/report/pairs/plain-names.js";
import { withMarks } from "../../src/report/view.js";
import { cli } from "../cli.js";
import { folderWith, jsonl } from "../helpers.js";

/** Of every 40 pairs 20 are wrong, and one of those has a wrong dose. */
function pairs(split, count) {
  return Array.from({ length: count }, (_, row) => {
    const [relation, label] = [row % 40 < 2 ? "dose" : "price", row % 2];
    return {
      sentence1: `The ${relation} of <i>${split}${row}</i> is 5.`,
      sentence2: `The ${relation} of <i>${split}${row}</i> is ${label ? "five" : "nine"}.`,
      label,
      perturbation: "number_change",
      relation,
      variation: "format",
    };
  });
}

const folderOf = (count) =>
  folderWith({ "val.jsonl": jsonl(pairs("val", count)), "test.jsonl": jsonl(pairs("test", count)) });
const isRight = ({ sentence2 }) => sentence2.endsWith("five.");
const SCORES = {
  grades: (pair) => (isRight(pair) ? 5 : 1),
  lax: (pair) => isRight(pair) || pair.sentence1.includes("dose"),
  strict: () => false,
  never: () => false,
  flat: () => true,
};
const run = (names, count = 800, more = {}) =>
  evaluate({
    benchmark: folderOf(count),
    methods: names.map((name) => ({ name, score: SCORES[name] })),
    resamples: 20,
    ...more,
  });

describe("the answer", () => {
  test("names the method to use and its threshold, and why another with a good total fails", async () => {
    expect((await run(["lax", "grades"])).findings.slice(0, 4)).toEqual([
      "grades passes this benchmark, at a threshold of 3. It catches 100% of wrong statements and rejects 0% of right statements.",
      expect.stringContaining("label about 140 of your own responses"),
      expect.stringMatching(/^The test covered/),
      "lax fails for a blind spot: wrong dose.",
    ]);
  });

  test("names the blind spot of a method that also falls short overall", async () => {
    expect((await run(["lax", "grades"], 800, { minCaught: 0.98 })).findings).toContain(
      "lax has a blind spot: wrong dose.",
    );
  });

  test("names a blind spot once", async () => {
    expect((await run(["lax"])).findings.slice(0, 2)).toEqual([
      "lax cannot be trusted here. It catches 95% of wrong statements, but has a blind spot.",
      "What lax misses most: wrong dose (100% pass).",
    ]);
  });

  test.each([
    [["strict", "flat"], "The best, flat, lets 100% of wrong statements pass."],
    [["strict", "never"], "Each rejects most right statements."],
  ])("calls no method best for rejecting everything: %j", async (names, reason) => {
    expect((await run(names)).findings[0]).toBe(`None of these methods can be trusted here. ${reason}`);
  });

  test("says how many pairs would settle a doubt", async () => {
    // Wilson's lower end for 10 of 10 is 10 / (10 + 1.96²).
    expect((await run(["grades"], 20)).findings[0]).toMatch(/^It is not yet clear .* as low as 72%\. About \d+ pairs/);
  });

  test("opens the Markdown, with an example whose text stays text", async () => {
    const out = folderWith();
    const { findings } = await run(["lax"], 800, { out });
    const markdown = readFileSync(join(out, "report.md"), "utf8");
    expect(markdown.split("\n\n")[2]).toBe(`**${findings[0]}**`);
    expect(markdown).toContain("The dose of \\<i\\>test0\\</i\\> is <b>nine</b>.");
  });

  test("fills one screen of the terminal, and --details prints the rest", async () => {
    const args = ["evaluate", folderOf(200), "--resamples", "20"];
    const lines = (await cli(args)).stdout.trimEnd().split("\n");
    expect(lines[0]).toMatch(/^None of these methods can be trusted here/);
    expect(lines.length).toBeLessThanOrEqual(30);
    expect(lines.filter(({ length }) => length > 100)).toEqual([]);
    expect(lines.join()).toMatch(/What slips through.*\[nine\]/);
    expect(lines.join(" ")).toContain("F1 is not measured at this threshold");
    expect(lines.join()).not.toContain("AUC");
    expect((await cli([...args, "--details"])).stdout).toContain("AUC by stratum");
  });
});

test.each([
  [0.4246212, [0.41, 0.44], 0.425],
  [0.99512345, [0.99511, 0.99513], 0.99512],
  [2 / 3, [2 / 3, 0.6], 0.666],
])("the threshold %d among the scores %j is shown as %d", (threshold, scores, shown) => {
  expect(shortThreshold(threshold, Float64Array.from(scores))).toBe(shown);
});

test("only all or none is shown as 100% or 0%", () => {
  expect([0, 0.0001, 0.823, 0.896, 0.9999, 1].map((share) => shareText(share))).toEqual([
    "0%",
    "<0.1%",
    "82%",
    "89.6%",
    ">99.9%",
    "100%",
  ]);
});

test("a changed value is marked under its alias, and not inside another number", () => {
  const fact = { head: "Alopril", relation: "dose", tail: "500 mg", negated: false, kind: "quantity" as const };
  const { sides } = exampleOf(
    {
      id: "1",
      label: 0,
      score: 1,
      sentence1: "Alopril is sold in packs of 1,500 mg and is dosed at 0.5 g.",
      sentence2: "Alopril is old. Its dose is 50 mg.",
      perturbedSide: 2,
      edits: [{ kind: "number_change", removed: [fact], added: [{ ...fact, tail: "50 mg" }] }],
      aliases: [{ name: "500 mg", aliases: ["0.5 g"] }],
    },
    0.5,
  );
  expect(sides.map((side) => withMarks(side, ["[", "]"]))).toEqual([
    "Alopril is sold in packs of 1,500 mg and is dosed at [0.5 g].",
    "Alopril is old. Its dose is [50 mg].",
  ]);
});

test("an excerpt keeps the sentence that says who “it” is", () => {
  const fact = { head: "Alopril", relation: "dose", tail: "5 mg", kind: "quantity" };
  const { sides } = exampleOf(
    {
      id: "1",
      score: 1,
      sentence1: "Zolex is new. Alopril is old. It has a dose of 5 mg.",
      sentence2: "Alopril is old. Zolex is new. Alopril has a dose of 50 mg.",
      perturbedSide: 2,
      edits: [{ removed: [fact], added: [{ ...fact, tail: "50 mg" }] }],
    },
    0.5,
  );
  expect(sides.map(({ text, excerpt }) => excerpt.map(({ start, end }) => text.slice(start, end)))).toEqual([
    ["Alopril is old. It has a dose of 5 mg."],
    ["Alopril has a dose of 50 mg."],
  ]);
});

test("a wrong answer is shown with its question, and with the context's fact that it contradicts", async () => {
  const [bench, out] = [join(folderWith(), "bench"), folderWith()];
  const build = ["build", packagePath("docs/examples/drugs.csv"), "--task", "answers", "--no-audit"];
  await cli([...build, "--perturbations", "false_extra", "--pairs", "80", "--out", bench]);
  const { stdout } = await cli(["evaluate", bench, "--method", "contains", "--resamples", "20", "--out", out]);
  for (const text of [stdout, readFileSync(join(out, "report.md"), "utf8")])
    expect(text).toMatch(/Question: +Wh.*\?\n.*Reference: .*context: .* → .*\n.*Answer: /);
  expect(readFileSync(join(out, "report.html"), "utf8")).toMatch(/<p class="question" dir="auto">Wh[^<]*\?<\/p>/);
});

test("a next step is named where only word counting was tried, and all of it failed", async () => {
  const report = async (methods) => {
    const out = join(folderWith(), "run");
    await evaluate({ benchmark: folderOf(200), methods, out });
    return readFileSync(join(out, "report.md"), "utf8");
  };
  expect(await report(["jaccard", "rouge-l"])).toContain("Next, try your judge");
  expect(await report(["jaccard", { name: "flat", score: SCORES.flat }])).not.toContain("Next, try");
});

test("a missing fact is marked by its names, where its sentence tells other facts too", () => {
  const { sides } = exampleOf(
    {
      id: "a",
      score: 1,
      sentence1: "Zolex treats gout, costs $4 and is made by Acme.",
      sentence2: "Zolex treats gout and is made by Acme.",
      perturbedSide: 2,
      edits: [{ removed: [{ head: "Zolex", relation: "price", tail: "$4" }], added: [] }],
    },
    0.5,
  );
  expect(withMarks(sides[0], ["[", "]"])).toBe("[Zolex] treats gout, costs [$4] and is made by Acme.");
});
