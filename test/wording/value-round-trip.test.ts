import { expect, it } from "vitest";
import { ModelClient } from "../../src/llm/model-client.js";
import { roundTrip } from "../../src/wording/model/round-trip.js";
import { built, fileWith, tsv } from "../helpers.js";
import { faithfulModel, scriptedServer } from "../scripted-server.js";

const task = {
  checker: "c",
  aliases: [],
  types: [],
  original: [],
  perturbed: [],
  relations: [{ label: "has", meaning: "", key: 0, order: 1 }],
};

async function reasonFor(kind, tail, spelling, misread) {
  const { baseUrl } = await scriptedServer(faithfulModel(misread));
  const facts = [{ head: "Zed", relation: "has", tail, negated: false, kind }];
  return roundTrip(`It is ${spelling}. [Zed / has / ${spelling}]`, facts, task, new ModelClient({ baseUrl }));
}

it.each([
  ["quantity", "500 mg", "0.5 g", true],
  ["quantity", "500 mg", "500 milligrams", true],
  ["quantity", "1500", "1,500", true],
  ["quantity", "120 min", "two hours", true],
  ["quantity", "$1200000", "$1.2 million", true],
  ["quantity", "12%", "12 percent", true],
  ["quantity", "500 mg", "500 g", false],
  ["quantity", "500 mg", "500", false],
  ["quantity", "500 mg", "1500 mg", false],
  ["quantity", "500 mg", "about 500 mg", false],
  ["quantity", "1.04 kg", "1 kg", false],
  ["quantity", "5 mW", "5 MW", false],
  ["date", "2001-05-03", "May 3, 2001", true],
  ["date", "2001-05-03", "the 3rd of May 2001", true],
  ["date", "2001-05-03", "May 2001", false],
  ["date", "2001", "3 May 2001", false],
  ["date", "2001-05-03", "03/05/2001", false],
  ["date", "2001-05-03", "2001-05-03 10:30", false],
  ["entity", "1000", "1,000", false],
  ["category", "1 g", "1000 mg", false],
])("the %s %s, written as %s, passes: %s", async (kind, tail, spelling, passes) => {
  const reason = await reasonFor(kind, tail, spelling);
  expect(reason === undefined, reason).toBe(passes);
});

it("a checker that corrects a wrong value does not save the statement", async () => {
  expect(await reasonFor("quantity", "500 mg", "5 g", (fact) => ({ ...fact, tail: "500 mg" }))).toMatch(/not name/);
});

it("a writer may convert every value, and no model is told or asked a fact's kind", async () => {
  const faithful = faithfulModel();
  const server = await scriptedServer((prompt) =>
    faithful(prompt).replace(/(\d+) mg/g, (_, amount) => `${amount / 1000} grams`),
  );
  const rows = Array.from({ length: 24 }, (_, n) => [`Drug${n}x`, "dose", `${110 + 30 * n} mg`]);
  const { pairs, manifest } = await built({
    graph: fileWith("doses.tsv", tsv([["head", "relation", "tail"], ...rows])),
    writer: "w",
    pairs: 8,
    size: "1",
    surface: "natural",
    perturbations: "number_change",
    models: { baseUrl: server.baseUrl },
  });
  expect(pairs.filter(({ sentence1 }) => sentence1.includes(" grams"))).toHaveLength(8);
  expect(manifest.passRates.number_change.passed).toBe(8);
  expect(server.requests.filter(({ body }) => /kind/.test(JSON.stringify(body)))).toEqual([]);
});
