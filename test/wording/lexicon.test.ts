import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { groupBy } from "../../src/base/collections.js";
import { labelWords } from "../../src/english/relation-shape.js";
import { usualName } from "../../src/english/usual-name.js";
import { HEAD, TAIL } from "../../src/wording/forms/form.js";
import { COMPILED_LEXICON, labelKey, lookUp } from "../../src/wording/packs/lexicon.js";
import { built, fileWith, tsv } from "../helpers.js";

const plainest = (...args) =>
  lookUp(...args)
    ?.forms[0].replace(HEAD, "H")
    .replace(TAIL, "T");

describe("the lexicon", () => {
  it.each(["birthPlace", "BIRTH_PLACE", "hasBirthPlace", "dbo:birth-place", "/people/person/place_of_birth"])(
    "finds %s",
    (label) => expect(plainest(label)).toBe("H was born in T"),
  );

  it("has an entry for each of the commonest relations", () => {
    const labels = `owner developer operator manufacturer currency director designer builder inventor author publisher
      founder employer spouse parent child sibling birthPlace deathDate nationality occupation country state region city
      capital population language genre award winner predecessor successor inception license website email telephone
      address age jobTitle competitor supplier price sku created_at updated_by MEMBER_OF WORKS_FOR INFLUENCED_BY LIKES
      programmingLanguage operatingSystem part_of has_input has_output participates_in capable_of treats causes`;
    expect(labels.split(/\s+/).filter((label) => !lookUp(label))).toEqual([]);
  });

  it.each([
    ["owner", "H is owned by T"],
    ["OWNS", "H owns T"],
    ["manufactures", "H makes T"],
    ["has_member", "T is a member of H"],
    ["parent", "H is a child of T"],
    ["predecessor", "H follows T"],
  ])("reads %s the right way round", (label, form) => expect(plainest(label)).toBe(form));

  it("finds a noun in the plural or in another order, but does not take a count for it", () => {
    expect([plainest("birth_places"), plainest("birthPlaces", "3")]).toEqual(["H was born in T", undefined]);
    expect(lookUp("citizenship country")).toBe(lookUp("country of citizenship"));
    expect(lookUp("citizenship country")).toBeDefined();
  });

  it("exchanges the ends for a label that reads the other way round", () => {
    const forms = lookUp("is_birthplace_of").forms.map((form) => form.replace(HEAD, "H").replace(TAIL, "T"));
    expect([forms[0], forms.includes("T was born in H")]).toEqual(["H is the birthplace of T", true]);
  });

  it("passes over an entry whose tail is of another kind", () => {
    expect([plainest("birthPlace", "1984"), plainest("birthDate", "Basel")]).toEqual([undefined, undefined]);
  });

  it("gives no label to two entries", () => {
    const keys = JSON.parse(readFileSync(COMPILED_LEXICON, "utf8")).flatMap(({ labels, reversed }) => [
      ...new Set([...labels, ...reversed].map((label) => labelKey(labelWords(label)))),
    ]);
    expect(keys.length).toBeGreaterThan(1000);
    expect([...groupBy(keys, (key) => key).values()].filter(({ length }) => length > 1)).toEqual([]);
  });
});

it.each([
  ["2006-12-18", "18 December 2006"],
  ['"1988-11-22"', "22 November 1988"],
  ["1990-01-01T00:00:00Z", "1 January 1990"],
  ["27400.0 (kilometres)", "27,400 kilometres"],
  ["-1234.5678 (square metres)", "-1,234.5678 square metres"],
  ["Starting_Over_(Reba_McEntire_album)", "Starting Over"],
  ["Andrew White (musician)", "Andrew White"],
  ["tree_shrew.n.01", "tree shrew"],
  ...["2006-02-30", "2006-13-01", "2006-07", "10115", "Diabetes (type 2)", "Glucose (low)"].map((name) => [
    name,
    undefined,
  ]),
])("%s is usually written %s", (name, usual) => expect(usualName(name)).toBe(usual));

describe("a build with no pack", () => {
  const letters = [..."BCDFGHJKLMNPQRSTVWXZ"];
  const people = letters.flatMap((first) => letters.slice(0, 8).map((last) => `${first}an ${last}ole`));
  const graph = fileWith(
    "graph.tsv",
    tsv([
      ["head", "relation", "tail"],
      ...people.flatMap((person, at) => [
        [person, "WORKS_AT", `${letters[at % 20]}orex (company)`],
        [person, "LIVES_IN", at % 2 ? `${letters[at % 19]}orex` : `${letters[at % 13]}uton (town)`],
        [person, "REPORTS_TO", people[(at * 7 + 1) % people.length]],
      ]),
    ]),
  );

  it("shortens only the names that stay distinct in their group, lists them, and has no filler", async () => {
    const { pairs, groups } = await built({ graph, pairs: 400, holdout: "triple", size: "4-8" });
    const text = pairs.map(({ sentence1 }) => sentence1).join("\n");
    const namesakes = pairs.flatMap(({ group, sentence1 }) => {
      const { original, perturbed } = groups.find((other) => other.group === group);
      const isInBoth = (name) => [original, perturbed].every((facts) => facts.some(({ tail }) => tail === name));
      const towns = original.filter(({ tail }) => isInBoth(tail) && isInBoth(`${tail} (company)`));
      return towns.map(({ tail }) => ({ name: tail, sentence1 }));
    });
    expect(namesakes.length).toBeGreaterThan(0);
    for (const { name, sentence1 } of namesakes) expect(sentence1).toContain(`${name} (company)`);
    expect(text).not.toMatch(/\(town\)|Zorex \(|known t|is the case|In fact/);
    const listed = groups.flatMap(({ aliases = [] }) => aliases);
    expect(listed).toContainEqual({ name: "Buton (town)", aliases: ["Buton"] });
    const isShortened = ({ original, aliases = [] }) =>
      aliases.some(({ name }) => original.some(({ tail }) => name === `${tail} (company)`));
    expect(groups.filter(isShortened)).toEqual([]);
  });

  it("still finds matched wordings for single facts", async () => {
    const options = { graph, pairs: 400, holdout: "triple", size: "1", surface: "matched" };
    expect((await built({ ...options, perturbations: "edge_negation" })).pairs).toHaveLength(400);
  });
});
