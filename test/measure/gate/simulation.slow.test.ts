import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { compare } from "../../../src/measure/gate/compare.js";
import { DEFAULT_LIMITS, decide } from "../../../src/measure/pairs/decision.js";
import { strataOf } from "../../../src/stats/strata.js";

const range = (count) => [...Array(count).keys()];
const KINDS = 12;
const kindOf = (group) => group % KINDS;
/** Normal scores this far apart have a threshold with 97% caught and 5% false alarms: qnorm(0.97) + qnorm(0.95) in R. */
const SEPARATION = 1.880794 + 1.644854;

/** Each judge is made from a generator, and scores a pair from its label and its group. */
const yesOrNo = (caught) => (random) => (label) => Number(random() > (label ? 0.04 : caught));
const graded = (random) => (label) =>
  SEPARATION * label + Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const byGroup = (random) => {
  let [current, misses] = [];
  return (label, group) => {
    if (group !== current) [current, misses] = [group, random() > 0.9];
    return Number(label ? random() > 0.04 : misses);
  };
};
/** The same judge, but one that takes one kind of error for a right statement. */
const collapsed = (judge) => (random) => {
  const score = judge(random);
  return (label, group) => score(kindOf(group) === KINDS - 1 ? 1 : label, group);
};

describe.each([
  [400, 1000],
  [4000, 100],
])("at %d pairs, in %d trials", (pairs, trials) => {
  const rows = range(pairs / 2);
  const split = { truth: Uint8Array.from(rows, (row) => row % 2), units: Uint32Array.from(rows, (row) => row >> 2) };
  const strata = new Map([
    ["perturbation", strataOf(rows.map((row) => `${kindOf(row >> 2)}`))],
    ["relation", strataOf(rows.map((row) => `${(row >> 2) % 23}`))],
  ]);
  const labels = { val: split, test: split, strata };
  const run = (score) => {
    const scores = Float64Array.from([...rows, ...rows], (row) => score(row % 2, row >> 2));
    return { scores, decision: decide(scores, labels, DEFAULT_LIMITS) };
  };
  const rateOf = (name, happens, count = trials) => {
    const random = seedrandom(`${name} ${pairs}`);
    const rate = range(count).filter(() => happens(random)).length / count;
    console.log(`${pairs} pairs, ${name}: ${rate}`);
    return rate;
  };
  const failing = (name, before, after) =>
    rateOf(name, (random) => compare(run(before(random)), run(after(random)), labels).reasons.length > 0);
  const judges = [
    ["yes or no, 95% caught", yesOrNo(0.95)],
    ["graded", graded],
  ];

  it.each([...judges, ["90% caught, by whole groups", byGroup]])("two runs of a judge pass: %s", (name, judge) => {
    expect(failing(`two runs, ${name}`, judge, judge)).toBeLessThanOrEqual(0.05);
  });

  it.each(judges)("the collapse of one kind of error fails: %s", (name, judge) => {
    expect(failing(`collapse, ${name}`, judge, collapsed(judge))).toBeGreaterThanOrEqual(0.95);
  });

  it("a graded judge that can meet both limits is hardly ever said to fail", () => {
    expect(rateOf("fails", (random) => run(graded(random)).decision.verdict === "fails", 1000)).toBeLessThan(0.01);
  });
});
