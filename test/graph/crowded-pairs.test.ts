import { describe, expect, it } from "vitest";
import { loadDomain } from "../../src/generate/load-domain.js";
import { fileWith, folderWith, semkg, tsv } from "../helpers.js";

const numbers = (count) => [...Array(count).keys()];
const crowd = (count, first, second) =>
  numbers(count).flatMap((n) => [
    [first, `link${n}`, second],
    [second, `link${n}`, first],
  ]);
const threeCrowds = (count) => numbers(3).flatMap((pair) => crowd(count, `A${pair}`, `B${pair}`));
const chain = (relation, length) => numbers(length).map((n) => [`N${n}`, relation, `N${n + 1}`]);
const graphOf = (rows) => fileWith("graph.tsv", tsv([["head", "relation", "tail"], ...rows]));
const load = (rows) => loadDomain({ graph: [graphOf(rows)] }, {});
const SMALL_HEAP = { env: { ...process.env, NODE_OPTIONS: "--max-old-space-size=200" } };

describe("pairs that very many relations join", () => {
  it("have every duplicate listed up to the limit", async () => {
    const { profiles } = await load(threeCrowds(500));
    expect(profiles[0]).toMatchObject({ isCrowded: false, duplicates: { length: 499 }, inverses: { length: 499 } });
  });

  it("block replacements and inventions past it", async () => {
    const { domain, profiles } = await load([...threeCrowds(501), ...chain("eats", 4), ...chain("fears", 1)]);
    const { logic, index, vocabulary } = domain;
    const [link, eats, fears] = ["link0", "eats", "fears"].map((name) => index.labels.indexOf(name));
    const relationOf = (label) => vocabulary.relationOf[label];
    expect(profiles[link]).toMatchObject({ isCrowded: true, symmetric: true });
    expect(logic.areAkin(relationOf(eats), relationOf(link))).toBe(true);
    expect(logic.areAkin(relationOf(eats), relationOf(fears))).toBe(false);
    expect(logic.isKnown({ ...domain.fact(index.labelOf.indexOf(link)), relation: relationOf(eats) })).toBe(true);
  });

  it("still count as evidence for a relation that mostly lies elsewhere", async () => {
    const inCrowd = ["eats", "devours"].map((relation) => ["A", relation, "B"]);
    const { profiles } = await load([...crowd(501, "A", "B"), ...inCrowd, ...chain("eats", 3), ...chain("devours", 2)]);
    expect(profiles.find(({ name }) => name === "eats")).toMatchObject({ isCrowded: false, duplicates: ["devours"] });
  });

  it("are inspected in a small heap", () => {
    const run = semkg(["inspect", graphOf(threeCrowds(3000)), "--json"], SMALL_HEAP);
    expect(JSON.parse(run.stdout).relations).toHaveLength(3000);
  });

  it("give an audit of triples an upper bound, which says so", () => {
    const rows = threeCrowds(3000);
    const folder = folderWith({ "train.txt": tsv(rows.slice(10)), "test.txt": tsv(rows.slice(0, 10)) });
    const { findings } = JSON.parse(semkg(["audit", folder, "--triples", "--json"], SMALL_HEAP).stdout);
    const finding = (name) => findings.find(({ check }) => check === name);
    expect(finding("repeated-triple").count).toBe(0);
    expect(finding("duplicate-relation")).toMatchObject({ count: 10, summary: expect.stringMatching(/^Up to 10 /) });
  });
});

it("a hub offers the relations that fit both ends, in the order of its roles", async () => {
  const spokes = numbers(300).map((n) => ["Hub", `link${n}`, `Leaf${n % 100}`]);
  const { roles, index } = (await load(spokes)).domain;
  const [hub, leaf] = [index.heads[0], index.tails[150]];
  const expected = [...roles.tables.fitting.get(hub)].filter((role) => roles.tables.fitting.includes(leaf, role + 1));
  expect(expected).toHaveLength(3);
  expect(roles.relationsBetween(hub, leaf)).toEqual(expected.map((role) => role / 2));
});
