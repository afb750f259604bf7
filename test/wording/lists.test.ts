import { describe, expect, it } from "vitest";
import { HEAD, TAIL } from "../../src/wording/forms/form.js";
import { asPart, asWhole, slotToldInFull } from "../../src/wording/forms/list-forms.js";
import { built, fileWith, tsv, withShortRows } from "../helpers.js";

const marked = (form) => form?.replace(/\bH\b/, HEAD).replace(/\bT\b/, TAIL);
const graphOf = (facts) => fileWith("g.tsv", tsv([["head", "relation", "tail"], ...facts]));
const textsOf = (rows) => rows.flatMap(({ sentence1, sentence2 }) => [sentence1, sentence2]);

describe("a form", () => {
  it.each([
    ["the genre of H is T", "the genres of H include T"],
    ["T was not the place of work of H", "the places of work of H did not include T"],
    ["H is the owner of T", "the owners of T include H"],
    ["the tracks of H are given as T", "the tracks of H include T"],
  ])("%j tells a part as %j", (form, part) => expect(asPart(marked(form))).toBe(marked(part)));

  it.each([
    ["the genes associated with H include T", "the gene associated with H is T", "the genes associated with H are T"],
    ['the "sold to" entries for H include T', 'the "sold to" entry for H is T', 'the "sold to" entries for H are T'],
    ["T is a member of H", "the member of H is T", "the members of H are T"],
    ["the crew of H included T", undefined, undefined],
  ])("%j tells the whole as %j or %j", (form, one, several) =>
    expect([false, true].map((isPlural) => asWhole(marked(form), isPlural))).toEqual([one, several].map(marked)),
  );

  it.each([
    ["H has T as its engine", TAIL],
    ["H consists of T", TAIL],
    ["H has T as a member", undefined],
    ["H is the same as T", undefined],
    ["the gene H is associated with T", undefined],
  ])("%j claims all of %j", (form, slot) => expect(slotToldInFull(marked(form))).toBe(slot));
});

describe("where each head has three tails", () => {
  const facts = Array.from({ length: 360 }, (_, n) => [`Box${Math.floor(n / 3)}x`, "gadget", `Part${n}x`]);
  const packOf = (...forms) => fileWith("p.yaml", JSON.stringify({ relations: { gadget: { forms } } }));
  const sources = {
    label: undefined,
    "pack that tells the whole": packOf(
      "the gadget of {{head}} is {{tail}}",
      "{{tail}} is the chief gadget of {{head}}",
    ),
    "pack that tells a part": packOf("the gadgets of {{head}} include {{tail}}", "{{tail}} is a gadget of {{head}}"),
  };
  const build = (templates, options) =>
    built({ graph: graphOf(facts), templates, pairs: 48, size: "2-3", allowFewer: true, ...options });

  describe.each(Object.entries(sources))("with forms from a %s", (_, templates) => {
    it.each(["pairs", "claims"])("no statement of %s names them all", async (task) => {
      const texts = textsOf((await build(templates, withShortRows(task))).pairs);
      expect(texts.length).toBeGreaterThan(20);
      expect(
        texts.filter((text) =>
          /(the|its|whose|'s) (chief )?gadgets? (of \w+ )?(is|are)|is (not )?the (chief )?gadget/i.test(text),
        ),
      ).toEqual([]);
    });

    it("an answer names them all, right or wrong", async () => {
      const { pairs } = await build(templates, { task: "answers", size: "3", perturbations: "missing_item" });
      const sentences = pairs.filter(({ answer_style }) => answer_style === "sentence");
      expect(new Set(sentences.map(({ label }) => label))).toEqual(new Set([0, 1]));
      for (const { sentence2 } of sentences)
        expect(sentence2).toMatch(/gadgets (of \w+ )?are Part\w+(, \w+)? and \w+\.$/);
    });
  });
});

it("brackets stay only beside a namesake", async () => {
  const facts = Array.from({ length: 80 }, (_, n) => [
    [`Cut${n}x (album)`, "producer", `Maker${n}x`],
    [`Cut${n}x (song)`, "producer", `Maker${n % 2 ? n : n + 100}x`],
  ]).flat();
  const { groups, pairs } = await built({ graph: graphOf(facts), pairs: 80, size: "1-2", allowFewer: true });
  const seen = new Set();
  for (const { group, original, perturbed } of groups) {
    const names = [...original, ...perturbed].map(({ head }) => head).filter((name) => name.includes("("));
    const hasNamesakes = new Set(names).size > new Set(names.map((name) => name.split(" ")[0])).size;
    const texts = textsOf(pairs.filter((pair) => pair.group === group));
    expect(texts.some((text) => text.includes("("))).toBe(hasNamesakes);
    seen.add(hasNamesakes);
  }
  expect(seen.size).toBe(2);
});
