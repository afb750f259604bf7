import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { DEFAULT_LIMITS, decide, tellingAlarmSpots, tellingSpots } from "../../src/measure/pairs/decision.js";
import { strataOf } from "../../src/stats/strata.js";

const range = (count) => [...Array(count).keys()];

/** A group's columns. Denials lie within yes-or-no questions, hold all of one relation, and mostly vary in format. */
function drawGroup(random) {
  const any = (count) => `${Math.floor(random() * count)}`;
  const denies = random() < 0.12;
  return {
    claim_type: denies ? "denial" : any(3),
    question_type: denies || random() < 0.1 ? "yes_no" : any(4),
    relation: denies && random() < 0.5 ? "lacks" : any(22),
    variation: random() < (denies ? 0.8 : 0.05) ? "format" : any(5),
    perturbation: any(12),
    tone: any(3),
  };
}

describe.each([
  [400, 1000],
  [1000, 500],
  [4000, 200],
])("at %d pairs, in %d trials", (pairs, trials) => {
  const rows = range(pairs / 2);
  const split = { truth: Uint8Array.from(rows, (row) => row % 2), units: Uint32Array.from(rows, (row) => row >> 2) };

  /** Draws a benchmark and a judge's answers. `rejects` gives the chance from a pair's label and its group. */
  function decided(random, rejects, byGroup = false) {
    const groups = range(rows.length / 4).map(() => ({ ...drawGroup(random), luck: [random(), random()] }));
    const columns = Object.keys(groups[0]).filter((by) => by !== "luck");
    const strata = new Map(columns.map((by) => [by, strataOf(rows.map((row) => groups[row >> 2][by]))]));
    const scores = rows.map((row) => {
      const [label, group] = [row % 2, groups[row >> 2]];
      return Number((byGroup ? group.luck[label] : random()) >= rejects(label, group));
    });
    return decide(Float64Array.from([...scores, ...scores]), { val: split, test: split, strata }, DEFAULT_LIMITS);
  }
  const rateOf = (name, happens) => {
    const random = seedrandom(`${name} ${pairs}`);
    const rate = range(trials).filter(() => happens(random)).length / trials;
    console.log(`${pairs} pairs, ${name}: ${rate}`);
    return rate;
  };
  const even = (label) => (label ? 0.04 : 0.97);
  const atLimits = (label) => (label ? 0.1 : 0.9);
  const planted = (spotLabel, chance) => (label, group) =>
    label === spotLabel && group.claim_type === "denial" ? chance : even(label);

  it.each([
    ["97% and 4%", even, false],
    ["97% and 4%, by whole groups", even, true],
    ["at both limits, by whole groups", atLimits, true],
  ])("a judge that is alike everywhere seldom gets a spot: %s", (name, rejects, byGroup) => {
    const rate = rateOf(`spurious, ${name}`, (random) => {
      const { blindSpots, falseAlarmSpots } = decided(random, rejects, byGroup);
      return blindSpots.length + falseAlarmSpots.length > 0;
    });
    expect(rate).toBeLessThanOrEqual(0.05);
  });

  // At 400 pairs denials have about 6 test groups, which are often too few to be a spot.
  it.each([
    ["every denial is rejected", planted(1, 1), tellingAlarmSpots],
    ["every wrong denial passes", planted(0, 0), tellingSpots],
    ...(pairs > 1000 ? [["half of the denials are rejected", planted(1, 0.5), tellingAlarmSpots]] : []),
  ])("the planted cause is named, and no other: %s", (name, rejects, named) => {
    const namesOf = (random) => named(decided(random, rejects)).map(({ value }) => value);
    expect(rateOf(name, (random) => namesOf(random).join() === "denial")).toBeGreaterThanOrEqual(
      pairs > 400 ? 0.95 : 0.8,
    );
  });
});
