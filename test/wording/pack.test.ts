import { appendFileSync, cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { foldLabel } from "../../src/base/text.js";
import { keysOf } from "../../src/wording/packs/pack.js";
import { loadPack } from "../../src/wording/packs/pack-file.js";
import { shippedPack, shippedPackNames } from "../../src/wording/packs/shipped-packs.js";
import { built, fileWith, folderWith, ROOT } from "../helpers.js";

const load = (text) => loadPack(fileWith("pack.yaml", text), "pack", false);
const withForm = (form) => `relations:\n  eats:\n    forms:\n      - "{{head}} eats {{tail}}"\n      - ${form}\n`;

describe("loading a pack", () => {
  it.each([
    ["a misspelt variable", withForm('"{{haed}} bites {{tail}}"'), /pack\.yaml, line 5: .*"haed".*Did you mean "head"/],
    ["a missing slot", withForm('"{{head}} bites"'), /line 5: .*once each/],
    ["a helper", withForm('"{{#if head}}{{head}}{{/if}} bites {{tail}}"'), /line 5: .*only text/],
    ["open braces", withForm('"{{head} bites {{tail}}"'), /line 5: .*not a Handlebars template/],
    ["a full stop", withForm('"{{head}} bites {{tail}}."'), /line 5: .*closing punctuation/],
    ["a form without quotes", withForm("{{head}} bites {{tail}}"), /line 5: .*Put quotes/],
    ["a form both ways round", withForm('"{{tail}} eats {{head}}"'), /line 5: .*both ways round/],
    [
      "a shared form",
      `${withForm('"{{head}} bites {{tail}}"')}  nips:\n    forms: ["{{head}} bites {{tail}}"]\n`,
      /line 7: .*"nips" and "eats" share/,
    ],
    [
      "a form that is also a denial",
      `${withForm('"{{head}} bites {{tail}}"')}    negated: ["{{head}} bites {{tail}}"]\n`,
      /line 6: .*affirmed and negated/,
    ],
    [
      "a misspelt key",
      `${withForm('"{{head}} bites {{tail}}"')}    symetric: true\n`,
      /line 6: .*Did you mean "symmetric"/,
    ],
    ["no relations", "", /line 1: .*relations/],
  ])("refuses %s", async (_, text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  it("lets a user's forms override the shipped ones", async () => {
    const pack = fileWith(
      "mine.yaml",
      'relations:\n  preys_on:\n    forms: ["{{head}} gobbles {{tail}}", "{{tail}} is gobbled by {{head}}"]\n',
    );
    const { pairs, groups } = await built({ graph: "biology", templates: pack, pairs: 400 });
    const preying = new Set(
      groups
        .filter(({ original }) => original.some(({ relation }) => relation === "preys on"))
        .map(({ group }) => group),
    );
    const texts = pairs
      .filter(({ group, graph1 }) => preying.has(group) && graph1 === "original")
      .map(({ sentence1 }) => sentence1);
    expect(texts.length).toBeGreaterThan(20);
    expect(texts.filter((text) => !text.includes("gobble"))).toEqual([]);
    expect(
      groups
        .flatMap(({ perturbed }) => perturbed)
        .filter(({ relation, negated }) => negated && relation === "preys on"),
    ).toEqual([]);
  });
});

it("reads a shipped pack from its YAML once that is edited", async () => {
  const copy = folderWith();
  for (const part of ["dist", "templates", "package.json"])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  appendFileSync(join(copy, "templates/finance.yaml"), '  haunts:\n    forms: ["{{head}} haunts {{tail}}"]\n');
  const edited = await (await import(join(copy, "dist/wording/packs/shipped-packs.js"))).shippedPack("finance");
  expect(edited.entries.at(-1).name).toBe("haunts");
});

describe.each(shippedPackNames())("the %s pack", (name) => {
  it("is the same compiled as read from its YAML", async () => {
    expect(existsSync(join(ROOT, "dist/packs", `${name}.json`))).toBe(true);
    expect(await shippedPack(name)).toEqual(await loadPack(join(ROOT, "templates", `${name}.yaml`), name, true));
  });

  it("passes a user's checks, and gives each relation varied forms and links that resolve", async () => {
    const { entries } = await loadPack(join(ROOT, "templates", `${name}.yaml`), name, false);
    const keys = new Set(entries.flatMap(keysOf));
    for (const entry of entries) {
      const { forms, negated } = entry.wordings;
      expect(new Set(forms).size, entry.name).toBeGreaterThanOrEqual(3);
      expect(negated.length, entry.name).toBeGreaterThanOrEqual(2);
      expect([...forms, ...negated].filter((form) => /\b(he|she|his|her|him|because)\b/.test(form))).toEqual([]);
      expect(entry.symmetric, entry.name).toBeTypeOf("boolean");
      const links = [entry.inverse ?? [], entry.implies, entry.contrasts, entry.overlaps].flat();
      expect(
        links.filter((link) => !keys.has(foldLabel(link))),
        entry.name,
      ).toEqual([]);
    }
  });
});
