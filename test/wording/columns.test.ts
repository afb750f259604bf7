import { describe, expect, it } from "vitest";
import { asGraphology } from "../../src/graph/as-graphology.js";
import { GraphBuilder } from "../../src/graph/graph-builder.js";
import { profileRelations } from "../../src/graph/meaning/relation-profile.js";
import { verbalize } from "../../src/index.js";
import { choosePacks } from "../../src/wording/packs/choose-packs.js";
import { buildVocabulary } from "../../src/wording/vocabulary.js";
import { built } from "../helpers.js";

const SOURCE = { file: "table.csv" };

const amount = (amount, unit = "") => ({ name: `${amount} ${unit}`.trim(), value: { kind: "quantity", amount, unit } });
const day = (date) => ({ name: date, value: { kind: "date", date } });
const category = (name) => ({ name, value: { kind: "category" } });
const flag = (name) => ({ name, value: { kind: "flag", isTrue: true } });
const labelOf = ({ words, period }) => (period ? `${words} ${period}` : words);

/** A table's index. Each cell is `[row, column, tail]`, and a tail without a value is an entity. */
function tableOf(cells, types = []) {
  const builder = new GraphBuilder();
  for (const [row, column, { name, value }] of cells) {
    builder.declare(labelOf(column), { column: { header: column.words, ...column } });
    builder.describe({ id: row, name: row, types }, SOURCE);
    if (value) builder.value(row, labelOf(column), name, value, SOURCE);
    else {
      builder.describe({ id: name, name, types: [] }, SOURCE);
      builder.fact(row, labelOf(column), name, SOURCE);
    }
  }
  return builder.finish("The table").index;
}

/** The plainest statement of the cells, and 60 drawn ones. */
async function statements(cells, { types = [], negated = false } = {}) {
  const facts = cells.map(([head, column, { name }]) => ({ head, relation: labelOf(column), tail: name, negated }));
  const { sets } = await verbalize({
    graph: asGraphology(tableOf(cells, types)),
    sets: [{ id: 1, facts }],
    wordings: 61,
  });
  return sets[0].statements;
}

const of = (column, tail, options) =>
  statements([["Arvo", typeof column === "string" ? { words: column } : column, tail]], options);

it.each([
  ["enrollment", amount("274"), "Arvo has an enrollment of 274."],
  ["discounts", amount("3", "$"), "Arvo has discounts of $3."],
  ["total fat", amount("5", "g"), "Arvo has 5 g of total fat."],
  ["cholesterols", amount("5", "mg"), "Arvo has 5 mg of cholesterol."],
  ["added sugars", amount("5", "g"), "Arvo has 5 g of added sugars."],
  ["released year", day("1971"), "Arvo was released in 1971."],
  ["weight", amount("5", "kg"), "Arvo weighs 5 kg."],
  ["weight", amount("5", "%"), "Arvo has a weight of 5%."],
  ["number of beds", amount("12"), "Arvo has 12 beds."],
  ["uses", category("paint"), 'The "uses" entry for Arvo is paint.'],
  ["treats", category("gout"), "Arvo treats gout."],
  ["exports", amount("8", "$"), "Arvo has exports of $8."],
  ["rank at entry 2022", amount("8"), 'The "rank at entry 2022" figure for Arvo is 8.'],
  ["compare at price", amount("8"), 'The "compare at price" figure for Arvo is 8.'],
  ["zone", amount("3"), "The zone of Arvo is 3."],
  ["unemployed", amount("2769"), 'The "unemployed" figure for Arvo is 2,769.'],
  ["vitamins", amount("25"), 'The "vitamins" figure for Arvo is 25.'],
  ["km driven", amount("900"), 'The "km driven" figure for Arvo is 900.'],
  [{ words: "1 kg", header: "1 Kg" }, amount("8500"), 'The "1 Kg" figure for Arvo is 8,500.'],
  [{ words: "P/E ratio", header: "pe", isGiven: true }, amount("35"), "Arvo has a P/E ratio of 35."],
  [{ words: "unemployed", header: "n", isGiven: true }, amount("7"), 'The "unemployed" figure for Arvo is 7.'],
  ["expiry", day("2041-03-27"), "Arvo has an expiry of 27 March 2041."],
  ["approval year", day("1998"), "Arvo was approved in 1998."],
  ["approval year", day("2041"), "Arvo has an approval year of 2041."],
  ["founded", day("1928"), "Arvo was founded in 1928."],
  ["sex", category("MALE"), "The sex of Arvo is MALE."],
  ["published", category("web"), 'The "published" entry for Arvo is web.'],
  ["conditions", category("gout"), "The conditions of Arvo include gout."],
  ["cleared by", category("CYP3A4"), "Arvo is cleared by CYP3A4."],
  [{ words: "treats", isGiven: true }, { name: "gout" }, "Arvo treats gout."],
  [{ words: "is made by", isGiven: true }, { name: "Belko" }, "Arvo is made by Belko."],
  ["reports to", { name: "Belko" }, "Arvo reports to Belko."],
  ["part of", { name: "Belko" }, "Arvo is a part of Belko."],
  ["includes track", { name: "Belko" }, "Arvo includes the track Belko."],
  ["is generic", flag("generic"), "Arvo is generic."],
  ["requires shipping", flag("shipping"), "Arvo requires shipping."],
  ["survived", flag("survived"), 'Arvo is marked yes for "survived".'],
  ["has garage", flag("garage"), "Arvo has a garage."],
  ["IPv6 support", flag("IPv6 support"), 'Arvo is marked yes for "IPv6 support".'],
])("the column %j, with %j, reads: %s", async (column, tail, plain) => {
  const [first, ...others] = await of(column, tail);
  expect(first).toBe(plain);
  const denials = await of(column, tail, { negated: true });
  expect(denials.filter((text) => !/\bnot?\b/.test(text))).toEqual([]);
  expect(others.filter((text) => /\bnot?\b/.test(text))).toEqual([]);
});

it.each([
  ["enrollment", amount("274"), /students/],
  ["price", amount("9", "$"), /sells|costs/],
  ["director", { name: "Belko" }, /directed/],
  ["release date", day("2041-03-27"), /\b(was|were|had)\b/],
  [{ words: "special feature", isList: true }, category("Outtakes"), /feature (of Arvo )?is|as its/],
  [{ words: "genre", isList: true }, category("jazz"), /genre (of Arvo )?is|as its/],
])("no wording of %j, with %j, has %s", async (column, tail, added) => {
  const texts = new Set(await of(column, tail));
  expect(texts.size).toBeGreaterThan(2);
  expect([...texts].filter((text) => added.test(text))).toEqual([]);
});

it("never calls a person it", async () => {
  const cells = ["department", "skills"].map((words) => ["Ann Lee", { words }, category(`${words} A`)]);
  const texts = await statements(cells, { types: ["employee", "person"] });
  expect(texts.filter((text) => /\b(its?|which)\b/i.test(text))).toEqual([]);
});

it.each(["Athens (Georgia)", "100% Bran", "Smith, Young", "BANK OF ARVO", "Acme Inc.", "Arvo Airport", "Corn Flakes"])(
  "the row %s keeps its name, with no article or plural",
  async (row) => {
    const cells = ["price", "height", "age", "rating"].map((words, at) => [row, { words }, amount(`${at + 20}`)]);
    for (const text of await statements(cells)) {
      expect(text).toContain(row);
      expect(text).not.toMatch(new RegExp(`\\b(the|an?) ${row.slice(0, 4)}|\\b(they|their|have)\\b`, "i"));
      expect(text.replaceAll(row, "")).not.toMatch(/Athens|Bran|Smith|Arvo|Acme|Corn|airport/i);
    }
  },
);

describe("periods", () => {
  const YEARS = [1992, 1997, 2040];
  const inYear = (words, year) => ({ words, period: `in ${year}` });

  it.each(["life exp", "unemployed"])("each stay with their own value of %s", async (words) => {
    const cells = YEARS.map((year, at) => ["Arvo", inYear(words, year), amount(`5${at}.5`)]);
    for (const negated of [false, true]) {
      for (const text of await statements(cells, { negated })) {
        const figures = text.match(/5\d\.5|\d{4}/g);
        const pairs = [0, 2, 4].map((at) => `${figures.slice(at, at + 2).sort()}`);
        expect(pairs.sort(), text).toEqual(["1992,50.5", "1997,51.5", "2040,52.5"]);
        expect(text).not.toMatch(/2040 was/);
      }
    }
  });

  it("are in every question", async () => {
    const cells = Array.from({ length: 60 }, (_, row) =>
      ["life exp", "unemployed"].flatMap((words, column) =>
        YEARS.map((year, at) => [
          `Land ${row}`,
          inYear(words, year),
          amount(`${100 + ((row * 37 + at * 11 + column) % 400)}`),
        ]),
      ),
    ).flat();
    const { pairs } = await built({
      graph: asGraphology(tableOf(cells)),
      task: "answers",
      pairs: 100,
      allowFewer: true,
    });
    expect(pairs.length).toBeGreaterThan(50);
    expect(pairs.filter(({ question }) => !/ in \d{4}/.test(question))).toEqual([]);
  });

  it("make no synonyms of a column's relations", () => {
    const columns = ["in 2010", "in May 2010"].map((period) => ({ words: "champion", period }));
    const cells = ["A", "B", "C"].flatMap((row) => columns.map((column) => [row, column, { name: `Club ${row}` }]));
    const index = tableOf(cells);
    const { relations } = buildVocabulary(profileRelations(index), [], index.declarations);
    expect(relations.map(({ overlaps, implies }) => [...overlaps, ...implies])).toEqual([[], []]);
  });
});

it("chooses no shipped pack by a table's headers", async () => {
  const cells = ["genre", "occupation", "country"].map((words) => ["Arvo", { words }, category(`${words} A`)]);
  const profiles = profileRelations(tableOf(cells));
  const asLabels = profiles.map(({ name, count }) => ({ name, count }));
  expect([(await choosePacks(profiles, [])).length, (await choosePacks(asLabels, [])).length]).toEqual([0, 1]);
});
