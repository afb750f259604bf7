import { describe, expect, it } from "vitest";
import { nounPhrase } from "../../src/english/noun-phrase.js";
import { usualName } from "../../src/english/usual-name.js";
import { fittingForms } from "../../src/wording/forms/fitting-forms.js";
import { analyseForm, HEAD, TAIL } from "../../src/wording/forms/form.js";
import { fallbackForms } from "../../src/wording/labels/fallback-forms.js";
import { withTypeForms } from "../../src/wording/labels/type-forms.js";
import { lookUp } from "../../src/wording/packs/lexicon.js";

const marked = (form) => form.replace(/\bH\b/, HEAD).replace(/\bT\b/, TAIL);
const many = { oneHeadPerTail: false, oneTailPerHead: false };
const phrase = (name, kind) => nounPhrase({ id: name, name, types: [] }, kind);

it.each([
  ["1", ["H has T floors", "there are T floors in H", "H is T tall"], ["H has T floor", "H is T tall"]],
  ["12", ["H has T floors"], ["H has T floors"]],
  ["Rail Network", ["H is on the network T", "T carries H"], ["T carries H"]],
  ["Rail Network", ["H is on the network T"], ["H is on the network T"]],
])("the forms for the tail %s fit it", (tail, forms, fitting) =>
  expect(fittingForms(forms.map(marked), tail)).toEqual(fitting.map(marked)),
);

it.each([
  ["cell", undefined, "a cell"],
  ["sharp slowdown", undefined, "a sharp slowdown"],
  ["reptile", undefined, "a reptile"],
  ["mammal", "organism", "a mammal"],
  ["brown bear", "organism", "the brown bear"],
  ["hardware", undefined, "hardware"],
  ["metabolic process", "process", "metabolic process"],
  ["FBI", "organisation", "the FBI"],
  ["NATO", "organisation", "NATO"],
  ["1987 Monaco Grand Prix", undefined, "the 1987 Monaco Grand Prix"],
  ["1901 Main Street", undefined, "1901 Main Street"],
])("%s (%s) stands as %s", (name, kind, text) => expect(phrase(name, kind).text.own).toBe(text));

it("leaves a common noun bare after “a kind of”", () => {
  const { second } = analyseForm(marked("H is a kind of T"));
  expect([phrase("owl").text[second], phrase("Red Army").text[second]]).toEqual(["owl", "the Red Army"]);
});

it("gives capitals back to places and initialisms", () => {
  expect(["north_dakota.n.01", "turkey.n.01"].map(usualName)).toEqual(["North Dakota", "turkey"]);
  expect(fallbackForms("lccn_code", many).forms[0]).toBe(marked("the LCCN code of H is T"));
});

describe("forms by the graph's types", () => {
  const typed = (label, headType, tailType, type) => {
    const usage = { ...many, headType, tailType };
    const { byType = [] } = withTypeForms(lookUp(label) ?? fallbackForms(label, usage), label, usage);
    return byType.find(({ head }) => head?.includes(type))?.forms[0];
  };

  it.each([
    ["species", "Person", "Species", "film", "H features the species T"],
    ["nationality", "Person", "Country", "book", "the nationality of H is T"],
  ])("word %s", (label, headType, tailType, type, form) =>
    expect(typed(label, headType, tailType, type)).toBe(marked(form)),
  );
});
