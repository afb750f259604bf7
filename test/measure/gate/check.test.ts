import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { check, evaluate } from "../../../src/index.js";
import { regressionsBetween } from "../../../src/measure/gate/regressions.js";
import { DEFAULT_LIMITS, decide } from "../../../src/measure/pairs/decision.js";
import { strataOf } from "../../../src/stats/strata.js";
import { cli } from "../../cli.js";
import { fileWith, folderWith, jsonl } from "../../helpers.js";

const range = (count) => [...Array(count).keys()];

function splitOf(name, groups) {
  return range(4 * groups).map((row) => ({
    id: `${name}${row}`,
    group: `${name}${row >> 2}`,
    sentence1: `@ann gave ${name} ${row} | <b>`,
    sentence2: `${name} ${row} was given`,
    label: row % 2,
    relation: (row >> 2) % 10 === 0 ? "dose" : "treats",
  }));
}
const [VAL, TEST] = [splitOf("v", 50), splitOf("t", 200)];

async function runOf(score, { name = "judge", val = VAL, ...options } = {}) {
  const out = join(folderWith(), "run");
  const scores = fileWith("s.jsonl", jsonl([...val, ...TEST].map((row) => ({ id: row.id, score: score(row) }))));
  const files = { val: fileWith("val.jsonl", jsonl(val)), test: fileWith("test.jsonl", jsonl(TEST)) };
  await evaluate({ ...files, methods: [{ name, scores }], resamples: 20, out, ...options });
  return out;
}
const perfect = ({ label }) => label;
const blindToDoses = ({ label, relation }) => Number(label || relation === "dose");

describe("alone", () => {
  it("passes a perfect judge, and fails one that accepts wrong doses, naming the relation", async () => {
    expect((await cli(["check", await runOf(perfect)])).status).toBe(0);
    const { status, stdout } = await cli(["check", await runOf(blindToDoses), "--json"]);
    const reasons = ['It has a blind spot at the relation "dose", where it catches 0%.'];
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { passed: false, methods: [{ name: "judge", passed: false, reasons }] },
    ]);
  });

  it("names the blind spot that makes the whole fall short, and none of a method that is weak everywhere", async () => {
    const reasonsOf = async (score) =>
      (await check({ run: await runOf(score), minCaught: 0.99 })).methods[0].reasons.slice(1);
    expect(await reasonsOf(blindToDoses)).toEqual(['It has a blind spot at the relation "dose", where it catches 0%.']);
    expect(await reasonsOf(({ id, label }) => Number(label || Number(id.slice(1)) % 14 === 0))).toEqual([]);
  });

  it("judges by another minimum", async () => {
    const run = await runOf(({ id, label }) => Number(label || Number(id.slice(1)) % 14 === 0));
    const passes = async (minCaught) => (await check({ run, minCaught })).passed;
    expect([await passes("70%"), await passes(0.99)]).toEqual([true, false]);
  });

  it("fails an unclear verdict, and says how many pairs would settle it", async () => {
    const { methods } = await check({ run: await runOf(perfect), minCaught: 0.99 });
    expect(methods).toMatchObject([
      { passed: false, reasons: [expect.stringMatching(/unclear.*About [\d,]+ pairs in all would settle it/)] },
    ]);
  });
});

describe("unscored pairs", () => {
  const without = (count) => (row) => (row.id[0] === "t" && Number(row.id.slice(1)) < count ? null : row.label);

  it("count as mistakes up to 1%, and the report says so", async () => {
    const run = await runOf(without(10));
    const { passed, methods, warnings } = await check({ run });
    expect([passed, methods[0].decision]).toMatchObject([true, { caught: 395 / 400, falseAlarms: 5 / 400 }]);
    const [saved] = JSON.parse(readFileSync(join(run, "results.json"), "utf8")).methods;
    expect(saved).toMatchObject({ complete: true, scored: 790, accuracy: 790 / 800 });
    for (const text of [warnings[0], readFileSync(join(run, "report.md"), "utf8")])
      expect(text).toMatch(/left 10 pairs unscored.*count as its mistakes/);
  });

  it("make the run incomplete beyond that", async () => {
    expect((await check({ run: await runOf(without(11)) })).methods).toMatchObject([
      { passed: false, reasons: ["The run is incomplete: 989 of 1,000 pairs were scored."] },
    ]);
  });
});

describe("against a baseline", () => {
  it("fails a method that got worse, and lists the pairs as inert Markdown", async () => {
    const [baseline, run] = [await runOf(perfect), await runOf(blindToDoses)];
    const [{ reasons, newlyFailing }] = (await check({ run, baseline })).methods;
    expect(reasons).toEqual([
      "What it catches fell from 100% to 90%.",
      'What it catches at the relation "dose" fell from 100% to 0%.',
      'Its verdict went from "meets" to "fails".',
      'It has a blind spot at the relation "dose", where it catches 0%.',
    ]);
    expect(newlyFailing.map(({ id }) => id)).toEqual(
      TEST.filter((row) => !row.label && row.relation === "dose").map(({ id }) => id),
    );
    const { status, stdout } = await cli(["check", run, "--baseline", baseline]);
    expect([status, /@ann|<b>/.test(stdout), stdout]).toEqual([1, false, expect.stringContaining("t 0 was given")]);
  });

  it("passes an improvement, an unchanged failure and a change of scale, but not more false alarms", async () => {
    const baseline = await runOf(blindToDoses);
    const passes = async (score, options) => (await check({ run: await runOf(score), baseline, ...options })).passed;
    expect(await passes(perfect)).toBe(true);
    expect(await passes((row) => 1 + 4 * blindToDoses(row))).toBe(true);
    expect(await passes(blindToDoses, { minCaught: 0.9 })).toBe(false);
    expect(await passes(({ label, relation }) => Number(label && relation !== "dose"))).toBe(false);
  });

  it("fails a method that is missing, and a new one unless it meets the target", async () => {
    const baseline = await runOf(perfect, { name: "old" });
    const outcome = async (score, methods) =>
      (await check({ run: await runOf(score), baseline, methods })).methods.map(
        ({ name, passed }) => `${name} ${passed}`,
      );
    expect(await outcome(perfect)).toEqual(["judge true", "old false"]);
    expect(await outcome(blindToDoses, ["judge"])).toEqual(["judge false"]);
  });

  it("fails where there are too few groups to see a fall", async () => {
    const [baseline, run] = [await runOf(perfect, { sample: 60 }), await runOf(perfect, { sample: 60 })];
    expect((await check({ run, baseline })).methods[0].reasons).toEqual([expect.stringContaining("too few groups")]);
  });

  it("sees the collapse of a kind of error that has only four groups", async () => {
    const test = TEST.map((row, at) => ({ ...row, perturbation: at < 16 ? "unit_change" : "node_swap" }));
    const options = { test: fileWith("test.jsonl", jsonl(test)) };
    const blindToUnits = (row) => (TEST.slice(0, 16).includes(row) ? 1 : blindToDoses(row));
    const [baseline, run] = [await runOf(blindToDoses, options), await runOf(blindToUnits, options)];
    expect((await check({ run, baseline })).methods[0].reasons).toEqual([
      'What it catches at the perturbation "unit_change" fell from 75% to 0%.',
    ]);
  });

  it("refuses other data, unknown names and changed scores", async () => {
    const [run, baseline] = [await runOf(perfect), await runOf(perfect)];
    await expect(check({ run, baseline: await runOf(perfect, { val: VAL.slice(4) }) })).rejects.toThrow(
      /different data/,
    );
    await expect(check({ run, baseline, methods: ["jugde"] })).rejects.toThrow(/"jugde".*judge/s);
    appendFileSync(join(baseline, "scores/judge.jsonl"), "\n");
    await expect(check({ run, baseline })).rejects.toThrow(/changed after the run/);
  });
});

it("fits the threshold on a team's own pairs, and tells what that catches on the benchmark", async () => {
  const own = range(40).map((row) => ({
    id: `own${row}`,
    sentence1: `a ${row}`,
    sentence2: `b ${row}`,
    label: row % 2,
  }));
  // People's right answers score lower than the benchmark's, so the threshold falls below its wrong doses.
  const score = ({ id, label, relation }) =>
    id.startsWith("own") ? 0.2 + 0.3 * label : label ? 0.9 : relation === "dose" ? 0.6 : 0.1;
  const [{ decision }] = (await check({ run: await runOf(score, { val: own }) })).methods;
  expect(decision).toMatchObject({ threshold: 0.35, caught: 0.9, blindSpots: [{ value: "dose", caught: 0 }] });
});

describe("by simulation, at the default size", () => {
  const RUNS = 100;
  const rows = range(2000);
  const split = { truth: Uint8Array.from(rows, (row) => row % 2), units: Uint32Array.from(rows, (row) => row >> 2) };
  const column = (count) => strataOf(rows.map((row) => `${(row >> 2) % count}`));
  const labels = {
    val: split,
    test: split,
    strata: new Map([
      ["perturbation", column(12)],
      ["relation", column(23)],
    ]),
  };
  const run = (score) => {
    const scores = Float64Array.from([...rows, ...rows], (row) => score(row % 2));
    return { scores, decision: decide(scores, labels, DEFAULT_LIMITS) };
  };
  const failing = (before, after) =>
    range(RUNS).filter(() => regressionsBetween(run(before), run(after), labels).length > 0).length / RUNS;
  const random = seedrandom("gate");
  const judge = (caught) => (label) => Number(label ? random() > 0.04 : random() > caught);
  const grader = (label) => label + random() + random();

  it("seldom fails two runs of one noisy judge, whether it gives verdicts or scores", () => {
    expect(failing(judge(0.9), judge(0.9))).toBeLessThanOrEqual(0.05);
    expect(failing(grader, grader)).toBeLessThanOrEqual(0.05);
  });

  it("nearly always catches a fall from 95% to 85%", () => {
    expect(failing(judge(0.95), judge(0.85))).toBeGreaterThanOrEqual(0.95);
  });
});
