import { expect, it } from "vitest";
import { verbalize } from "../../src/index.js";
import { cli } from "../cli.js";
import { fileWith, jsonl, tsv } from "../helpers.js";

const graph = fileWith(
  "graph.tsv",
  tsv([
    ["head", "relation", "tail"],
    ["Ada_Lovelace", "birthPlace", "London"],
    ["Ada_Lovelace", "birthDate", "1815-12-10"],
    ["Mary_Somerville", "birthDate", "1780"],
    ["Ada_Lovelace", "guards", "Mary_Somerville"],
  ]),
);
const factOf = (text) => {
  const [head, relation, tail, not] = text.split("|");
  return { head, relation, tail, negated: not === "not" };
};
const worded = (facts, options) => verbalize({ graph, sets: [{ id: "a", facts: facts.map(factOf) }], ...options });

it.each([
  [["Ada_Lovelace|birthDate|1815-12-10"], "Ada Lovelace was born on 10 December 1815."],
  [["Mary_Somerville|birthDate|1780"], "Mary Somerville was born in 1780."],
  [["Ada_Lovelace|birthPlace|London|not"], "Ada Lovelace was not born in London."],
  [["London|guards|London"], "London guards London."],
  [["Ada_Lovelace|guards|London", "Ada_Lovelace|guards|London"], "Ada Lovelace guards London."],
  [
    ["Ada_Lovelace|birthPlace|London", "London|guards|Ada_Lovelace", "Ada_Lovelace|guards|Mary_Somerville"],
    "Ada Lovelace was born in London, is guarded by London and guards Mary Somerville.",
  ],
  [
    ["Mary_Somerville|birthDate|1780", "Ada_Lovelace|guards|Mary_Somerville"],
    "Ada Lovelace guards Mary Somerville, who was born in 1780.",
  ],
  [
    ["Ada_Lovelace|guards|Mary_Somerville|not", "Mary_Somerville|birthDate|1780"],
    "Ada Lovelace does not guard Mary Somerville. Somerville was born in 1780.",
  ],
  [[], ""],
])("words %j", async (facts, plainest) => {
  const { sets } = await worded(facts, { wordings: 3 });
  expect(sets).toEqual([{ id: "a", statements: [plainest, expect.any(String), expect.any(String)] }]);
});

it("words what the graph lacks, and says so", async () => {
  const { sets, warnings } = await worded(["Euler|deathPlace|London"]);
  expect(sets[0].statements).toEqual(["Euler died in London."]);
  expect(warnings).toEqual([expect.stringContaining("Euler"), expect.stringContaining("deathPlace")]);
});

it("draws the other wordings from the seed", async () => {
  const facts = ["Ada_Lovelace|birthPlace|London", "Ada_Lovelace|guards|Mary_Somerville"];
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => worded(facts, { wordings: 6, seed })));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

it("prints a line for each set, and names the line of a faulty one", async () => {
  const set = { id: 7, facts: [factOf("Ada_Lovelace|birthPlace|London")] };
  const run = (rows) => cli(["verbalize", graph, "--facts", fileWith("sets.jsonl", jsonl(rows))]);
  expect((await run([set])).stdout).toBe('{"id":7,"statements":["Ada Lovelace was born in London."]}\n');
  expect(await run([set, { id: 8, facts: [{ head: "Euler" }] }])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/line 2.*relation/s),
  });
});
