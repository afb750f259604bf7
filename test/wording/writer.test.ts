import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { buildBenchmark } from "../../src/index.js";
import { difference } from "../../src/wording/model/round-trip.js";
import { cli } from "../cli.js";
import { built, fileWith, folderWith, readJsonl, tsv } from "../helpers.js";
import { faithfulModel, fenced, scriptedServer } from "../scripted-server.js";

const fact = (text) => {
  const [head, relation, tail, not] = text.split("|");
  return { head, relation, tail, negated: not === "not" };
};
const writing = (server, options) => ({
  graph: "general",
  writer: "w",
  pairs: 32,
  size: "2-4",
  surface: "natural",
  ...options,
  models: { baseUrl: server.baseUrl, ...options?.models },
});

describe("a round trip", () => {
  const relations = [
    ["member of", 0, 1],
    ["has member", 0, -1],
    ["ally of", 1, 0],
    ["fought in", 2, 1],
  ].map(([label, key, order]) => ({ label, key, order }));

  it.each([
    ["Serbia|member of|League", "SERBIA|Member_Of|the League", true],
    ["Serbia|member of|League", "League|has member|Serbia", true],
    ["Serbia|ally of|Greece", "Greece|ally of|Serbia", true],
    ["Serbia|member of|League", "Serbia|not member of|League", false],
    ["Serbia|member of|League", "Serbia|member of|League|not", false],
    ["Serbia|member of|League", "League|member of|Serbia", false],
    ["Serbia|fought in|First Balkan War", "Serbia|fought in|Third Balkan War", false],
    ["Serbia|fought in|1912", "Serbia|fought in|1913", false],
    ["Serbia|ally of|Greece", "Serbia|ally of|Greece;Serbia|member of|League", false],
  ])("of %s that returns %s passes: %s", (intended, extracted, passes) => {
    expect(difference([fact(intended)], extracted.split(";").map(fact), { relations, aliases: [] }) === undefined).toBe(
      passes,
    );
  });
});

describe("model-written statements", () => {
  it("take a call per wording and none on a rerun, and the checker never sees the facts", async () => {
    const server = await scriptedServer(faithfulModel());
    const options = writing(server, { size: "1", checker: "c", models: { cache: folderWith() } });
    const first = await built(options);
    const checks = server.requests.filter(({ body }) => body.model === "c");
    const ofWritten = checks.filter(({ prompt }) => fenced(prompt)[0].startsWith("["));
    expect(
      checks.filter(({ prompt }) => prompt.includes('"negated":false') || prompt.includes('"negated":true')),
    ).toEqual([]);
    const checked = Object.values(first.manifest.passRates).reduce((total, rate) => total + rate.checked, 0);
    expect([checked >= 32, server.requests.length - checks.length, ofWritten.length]).toEqual([true, checked, 2 * 32]);
    const second = await built({ ...options, models: { ...options.models, concurrency: 1 } });
    expect([second.usage.calls, second.manifest]).toEqual([0, first.manifest]);
  });

  it("are asked for in the passive after a repeat, and a lost full stop is no new wording", async () => {
    const faithful = faithfulModel();
    const server = await scriptedServer((prompt, _, call) => {
      if (!prompt.startsWith("Write one")) return faithful(prompt);
      const [told] = /\[.*\]/.exec(JSON.parse(faithful(prompt)).statement);
      const opening = prompt.includes("begins with a fact's tail") ? "Turned: " : "";
      return JSON.stringify({ statement: opening + told + (call % 2 ? "." : "") });
    });
    const { pairs } = await built(writing(server, { size: "1", pairs: 16, perturbations: "node_replacement" }));
    const similar = pairs.filter(({ label }) => label === 1);
    expect(similar.map(({ sentence1, sentence2 }) => `${sentence1}${sentence2}`.split("Turned").length - 1)).toEqual(
      Array(8).fill(1),
    );
  });

  it("are retried and rejected with reasons, while groups stay whole, matched and held out", async () => {
    const server = await scriptedServer(faithfulModel((read) => ({ ...read, negated: false })));
    const { out, manifest, pairs, audit } = await built(
      writing(server, {
        pairs: 96,
        surface: "both",
        audit: true,
        perturbations: "edge_negation,edge_reversal,node_swap",
        attempts: 2,
      }),
    );
    expect([pairs.length, audit.passed]).toEqual([96, true]);
    expect(new Set(pairs.map(({ perturbation, surface }) => `${perturbation} ${surface}`))).toEqual(
      new Set(["edge_reversal natural", "edge_reversal matched", "node_swap natural", "node_swap matched"]),
    );
    const rejects = readJsonl(join(out, "rejects.jsonl")).filter(
      ({ perturbation }) => perturbation === "edge_negation",
    );
    expect(rejects.find(({ graph }) => graph === "perturbed").reason).toMatch(/^missing \(.*NOT .*; extra/);
    expect(manifest.passRates.edge_negation.checked - manifest.passRates.edge_negation.passed).toBe(rejects.length);
    expect(readFileSync(join(out, "README.md"), "utf8")).toContain("model-written, by w");
  });

  it("that all fail end the build, with the rejects kept", async () => {
    const server = await scriptedServer(() => "I would rather not.");
    const error = await buildBenchmark({
      ...writing(server, { pairs: 8, attempts: 1, perturbations: "node_swap" }),
      out: join(folderWith(), "b"),
    }).catch((thrown) => thrown);
    expect(error.message).toMatch(/made 0.*node_swap 0 of 10/s);
    expect(readJsonl(error.message.match(/are in (\S+\.jsonl)/)[1])[0]).toMatchObject({
      statement: "I would rather not.",
      reason: "the answer holds no statement",
    });
  });

  it("are counted by a dry run", async () => {
    const server = await scriptedServer(faithfulModel());
    const args = [
      "build",
      "general",
      "--writer",
      "w",
      "--pairs",
      "40",
      "--surface",
      "natural",
      "--json",
      "--out",
      join(folderWith(), "b"),
    ];
    const env = { OPENAI_BASE_URL: server.baseUrl, SEMKG_CACHE: folderWith() };
    const [{ calls }] = JSON.parse((await cli([...args, "--dry-run"], { env })).stdout).estimates;
    expect([calls, server.requests.length]).toEqual([10 * 12 + 12 * 2, 0]);
    expect((await cli([...args, "--max-calls", "130"], { env })).status).toBe(2);
    expect((await cli(args, { env })).status).toBe(0);
    expect(server.requests.length).toBeGreaterThanOrEqual(120);
  });
});

const RINGS = tsv(
  [1, 2].flatMap((step) =>
    [...Array(12).keys()].map((n) => [`N${n}`, step === 1 ? "zorps" : "blips", `N${(n + step) % 12}`]),
  ),
);

it("checks template text the same way", async () => {
  const templates = fileWith(
    "p.yaml",
    'relations:\n  zorps:\n    forms: ["[{{head}} / zorps / {{tail}}]", "so [{{head}} / zorps / {{tail}}]"]\n  blips:\n    forms: ["[{{tail}} / blips / {{head}}]", "so [{{tail}} / blips / {{head}}]"]\n',
  );
  const server = await scriptedServer(faithfulModel());
  const options = {
    graph: fileWith("g.tsv", RINGS),
    templates,
    writer: undefined,
    checker: "c",
    size: "1",
    pairs: 16,
    holdout: "subgraph",
    perturbations: "node_replacement",
  };
  const { out, groups } = await built(writing(server, options));
  expect(new Set(groups.map(({ original }) => original[0].relation))).toEqual(new Set(["zorps"]));
  expect(new Set(readJsonl(join(out, "rejects.jsonl")).map(({ facts }) => facts[0].relation))).toEqual(
    new Set(["blips"]),
  );
});

it("has a model draft a pack, one call per relation, checked like any pack", async () => {
  const server = await scriptedServer((prompt) => {
    const form =
      JSON.parse(fenced(prompt)[0]).label === "zorps" ? "{{head}} gently zorps {{tail}}" : "{{haed}} blips {{tail}}";
    return JSON.stringify({ forms: [form], negated: [], symmetric: false, transitive: false });
  });
  const cwd = folderWith({ "g.tsv": RINGS });
  const { stdout, stderr } = await cli(["init", "g.tsv", "--model", "m"], {
    cwd,
    env: { OPENAI_BASE_URL: server.baseUrl, SEMKG_CACHE: folderWith() },
  });
  const { zorps, blips } = parse(readFileSync(join(cwd, "templates.yaml"), "utf8")).relations;
  expect(zorps).toEqual({ draft: true, forms: ["{{head}} gently zorps {{tail}}"], negated: [] });
  expect([server.requests.length, blips.forms[0]]).toEqual([2, "the blip of {{head}} is {{tail}}"]);
  expect(stdout + stderr).toMatch(/gently zorps N\d+\..*blips keeps the forms from its label.*"haed"/s);
});
