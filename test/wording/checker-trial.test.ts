import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { buildBenchmark } from "../../src/index.js";
import { fileWith, folderWith, tsv } from "../helpers.js";
import { faithfulModel, fenced, scriptedServer } from "../scripted-server.js";

const FACTS = Array.from({ length: 60 }, (_, n) => [`N${n}x`, "zorps", `N${(n + 1) % 60}x`]);
const PACK = `relations:
  zorps:
    symmetric: false
    forms: ["[{{head}} / zorps / {{tail}}]", "so [{{head}} / zorps / {{tail}}]"]
    negated: ["[{{head}} / NOT zorps / {{tail}}]"]`;
const isTrue = (head, tail) => FACTS.some(([from, , to]) => from === head && to === tail);

async function buildWith(script, models = {}) {
  const server = await scriptedServer(script);
  const out = join(folderWith(), "b");
  const build = () =>
    buildBenchmark({
      graph: fileWith("g.tsv", tsv([["head", "relation", "tail"], ...FACTS])),
      templates: fileWith("p.yaml", PACK),
      writer: "w",
      checker: "c",
      pairs: 8,
      size: "2",
      surface: "natural",
      audit: false,
      out,
      force: true,
      models: { baseUrl: server.baseUrl, ...models },
    });
  return { server, out, build };
}

/** Reads the facts as `recall` says, from the names that a text holds. */
const guessing = (recall) => (prompt) => {
  if (!prompt.includes('"relation":"zorps","meaning"')) return faithfulModel()(prompt);
  const read = JSON.parse(faithfulModel()(prompt)).facts;
  return JSON.stringify({ facts: recall(read, fenced(prompt)[0].match(/N\d+x/g)) });
};
const knownAmong = (names) =>
  FACTS.filter(([head, , tail]) => names.includes(head) && names.includes(tail)).map(([head, relation, tail]) => ({
    head,
    relation,
    tail,
    negated: false,
  }));

it("a strict checker passes its trial, which a rerun takes from the cache", async () => {
  const { build } = await buildWith(faithfulModel(), { cache: folderWith() });
  expect((await build()).warnings.join()).not.toContain("checker");
  expect((await build()).usage.calls).toBe(0);
});

it.each([
  [
    "reverses",
    faithfulModel((fact) => (isTrue(fact.head, fact.tail) ? fact : { ...fact, head: fact.tail, tail: fact.head })),
  ],
  ["denies", faithfulModel((fact) => ({ ...fact, negated: false }))],
  ["drops", guessing((read, names) => (read.length === 1 ? knownAmong(names) : read))],
])("a checker that passes a statement which %s a fact is refused before anything is written", async (flaw, script) => {
  const { server, out, build } = await buildWith(script);
  await expect(build()).rejects.toThrow(
    new RegExp(`passed \\d of 8 .*This one ${flaw} a fact: .*N\\d+x.*\`checker\``, "s"),
  );
  expect(server.requests.length).toBeLessThanOrEqual(24);
  expect([server.requests.some(({ body }) => body.model === "w"), existsSync(out)]).toEqual([false, false]);
});

it("a checker that rejects right statements is named as the cause", async () => {
  const { build } = await buildWith(guessing(() => []));
  await expect(build()).rejects.toThrow(/checker c rejected 4 of 4 template statements that are known to be right/);
});
