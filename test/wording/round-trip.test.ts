import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { built, fileWith, folderWith, ROOT, tsv } from "../helpers.js";
import {
  expectNone,
  expectNoRivalForIt,
  expectNoRivalForNoun,
  expectRoundTrip,
  USUAL_FEATURES,
} from "./expect-round-trip.js";
import { entitiesOf, grammarOf, parseStatement, statementsOf } from "./parse-statement.js";

const PACK = `relations:
  guards:
    forms:
      - "{{head}} guards {{tail}}"
      - "{{tail}} is guarded by {{head}}"
      - "{{head}} watches over {{tail}}"
      - "{{tail}} has {{head}} as its guard"
      - "the guard of {{tail}} is {{head}}"
      - "the duty of guarding {{tail}} falls to {{head}}"
    negated: ["{{head}} does not guard {{tail}}", "{{tail}} is not guarded by {{head}}"]
    symmetric: false
    contrasts: [robs]
  robs:
    forms: ["{{head}} robs {{tail}}", "{{tail}} was robbed by {{head}}", "{{head}} carries loot away from the {{tail}}"]
    negated: ["{{head}} does not rob {{tail}}"]
    symmetric: false
  duels:
    forms: ["{{head}} duels {{tail}}", "{{tail}} is in a duel with {{head}}", "{{head}} and {{tail}} cross swords"]
    negated: ["{{head}} does not duel {{tail}}"]
    symmetric: true
  imitates:
    forms: ["{{head}} imitates {{tail}}", "{{head}} poses as a {{tail}}", "{{tail}} is a model for {{head}}"]
`;

const AWKWARD_NAMES = [
  ...["Ann", "Bo", "Cy and Di", "Cy, Di", "Cy; Di", "Cy guards Di", "St. Cy", "Also, Di", "the Ann", "Acme Inc."],
  ...["Crohn's & 5'-UTR", "{{tail}}", "1984", "constructor", "__proto__", "élan", "Железо", "iPod", "owls", "eagle"],
];

function tableOf(names, relations) {
  const rows = names.flatMap((head, index) =>
    [1, 2, 3, 4, 5, 7].map((step) => [
      head,
      relations[(index + (step >> 1)) % 4],
      names[(index + step) % names.length],
    ]),
  );
  return tsv([["head", "relation", "tail"], ...rows]);
}

function buildWithPack(names, settings = {}) {
  const folder = folderWith({
    "graph.tsv": tableOf(names, ["guards", "robs", "duels", "imitates"]),
    "pack.yaml": PACK,
  });
  const [graph, templates] = [join(folder, "graph.tsv"), join(folder, "pack.yaml")];
  return built({ graph, templates, pairs: 1000, holdout: "subgraph", ...settings });
}

const LEXICON_LABELS = ["lives in", "largest city", "reports to", "works at"];

function typesOfSample(sample) {
  const [, ...rows] = readFileSync(join(ROOT, "kg-samples", sample, "nodes.tsv"), "utf8").split("\n");
  return new Map(rows.map((row) => row.split("\t")));
}

const PEOPLE = ["Ada", "Ben", "Cora", "Dan", "Eva", "Finn"].flatMap((given, row) =>
  ["Ash", "Brook", "Carr", "Dale", "Frost", "Grey"].map((family, column) => ({
    name: `${given} ${family}${["by", "ford", "ham", "ley", "ton", "well"][row]}`,
    gender: row % 2 === 0 ? "female" : "male",
    isDead: column % 2 === 0,
  })),
);

function buildPeople() {
  const towns = ["Arlow", "Belmar", "Corvin", "Dunmere", "Elstow", "Farley", "Girton"];
  const firms = ["Ambix", "Borex", "Cantel", "Dovex", "Elmix"];
  const facts = PEOPLE.flatMap(({ name, gender, isDead }, index) => [
    [name, "gender", gender],
    [name, "place of birth", towns[index % 7]],
    [name, "lives in", towns[(index + 2) % 7]],
    [name, "works at", firms[index % 5]],
    [name, "reports to", PEOPLE[(index + 7) % PEOPLE.length].name],
    [name, "date of birth", index % 3 === 0 ? `${1900 + index}` : `${1900 + index}-03-14`],
    ...(isDead ? [[name, "place of death", towns[(index + 4) % 7]]] : []),
  ]);
  const nodes = [
    ...PEOPLE.map(({ name }) => [name, "person"]),
    ...towns.map((name) => [name, "city"]),
    ...firms.map((name) => [name, "company"]),
  ];
  const graph = folderWith({
    "triples.tsv": tsv([["head", "relation", "tail"], ...facts]),
    "nodes.tsv": tsv([["name", "type"], ...nodes]),
  });
  return built({ graph, pairs: 1000, holdout: "subgraph", size: "4-8" });
}

function buildProducts() {
  const stems = ["Alvo", "Brexa", "Cordi", "Dulo", "Efra", "Galo", "Hexa", "Ivo"];
  const drugs = stems.flatMap((stem) => ["mab", "nib", "pril", "statin", "zole"].map((ending) => stem + ending));
  const towns = stems.map((stem) => `${stem}ville`);
  const firms = stems.flatMap((stem) => [`${stem}tech`, `${stem}gen`]);
  const dateOf = (index) =>
    [`${1950 + index}`, `${1950 + index}-05`, `${1950 + index}-03-${10 + (index % 18)}`][index % 3];
  const facts = [
    ...drugs.flatMap((drug, index) => [
      [drug, "dose", `${250 * (1 + (index % 9))} mg`],
      ...(index % 2 === 0 ? [5, 20] : []).map((dose) => [drug, "dose", `${dose + index} mg`]),
      [drug, "price", `$${3 + index}.50`],
      [drug, "inception", dateOf(index)],
      [drug, "manufacturer", firms[index % firms.length]],
    ]),
    ...firms.flatMap((firm, index) => [
      [firm, "revenue", `$${(index + 2) * 1500000}`],
      [firm, "number of employees", `${index + 2}`],
      [firm, "founding date", dateOf(index + 7)],
      [firm, "headquarters", towns[index % towns.length]],
      [firm, "competitor", firms[(index + 3) % firms.length]],
    ]),
    ...towns.map((town, index) => [town, "population", `${1500 + 2700 * index}`]),
  ];
  const graph = fileWith("graph.tsv", tsv([["head", "relation", "tail"], ...facts]));
  return built({ graph, pairs: 1000, holdout: "subgraph", size: "4-8" });
}

const EVERYWHERE = [
  ...USUAL_FEATURES,
  ...["also", "subject list", "echo", "possessive", "it"],
  ...["relative", "whose", "appositive", "before the verb"],
];
const SAMPLE_FEATURES = {
  general: ["past", "alias", "description", "its"],
  finance: ["by type", "alias", "description", "its"],
  biology: [],
  biomedicine: ["description", "its", "plural noun"],
};

describe("every reading of a statement is its graph", () => {
  it.each(Object.entries(SAMPLE_FEATURES))("in the %s sample", async (graph, features) => {
    const statements = expectRoundTrip(await built({ graph, pairs: 1000 }), {
      features: [...EVERYWHERE, ...features],
    });
    expectNoRivalForIt(statements, typesOfSample(graph));
    expectNoRivalForNoun(statements, typesOfSample(graph));
  });

  // Statements that keep to one topic seldom have room for these constructions.
  it("in the paper's trees, which wander from entity to entity", async () => {
    const benchmark = await built({ graph: "general", pairs: 1000, profile: "paper", holdout: "subgraph" });
    expectRoundTrip(benchmark, { features: ["second clause", "chained"] });
  });

  it("with people of known gender, some of them dead", async () => {
    const benchmark = await buildPeople();
    const people = new Map(PEOPLE.map((person) => [person.name, person]));
    const pronouns = { female: ["she", "her"], male: ["he", "his"] };
    const pronounsOf = (name) => pronouns[people.get(name)?.gender] ?? ["it", "its"];
    const features = ["he", "she", "his", "her", "past", "in a year", "fronted"];
    const statements = expectRoundTrip(benchmark, { pronounsOf, features });

    // A death that an edit adds counts on both sides, so that tense gives no label away.
    const isDead = (name, { perturbed }) =>
      people.get(name)?.isDead ||
      perturbed.some(({ head, relation }) => head === name && relation === "place of death");
    const hasPastOfLiving = ({ facts, group }) =>
      facts.some(
        ({ head, tail, features }) => features.includes("past") && !isDead(head, group) && !isDead(tail, group),
      );
    expectNone(
      statements.filter(hasPastOfLiving).map(({ text }) => text),
      "statements put the living into the past",
    );
  });

  it("with doses, dates and amounts", async () => {
    const benchmark = await buildProducts();
    expectRoundTrip(benchmark, { features: [...USUAL_FEATURES, "value", "respelt value", "in a year"] });
    expect(benchmark.pairs.map(({ perturbation }) => perturbation)).toEqual(
      expect.arrayContaining(["number_change", "unit_change", "date_change", "value_swap"]),
    );
  });

  it("in subgraphs of one or two facts, which may be padded", async () => {
    const graph = fileWith(
      "graph.tsv",
      tableOf(
        PEOPLE.map(({ name }) => name),
        LEXICON_LABELS,
      ),
    );
    const benchmark = await built({ graph, pairs: 1000, holdout: "subgraph", size: "1-2" });
    expectRoundTrip(benchmark, { features: ["padding"] });
  });

  it("with a user's pack", async () => {
    const names = ["Knight", "owl", "archer"].flatMap((word) => [..."BCDEFGHJKLMN"].map((mark) => `${word} ${mark}`));
    expectRoundTrip(await buildWithPack(names), { packs: [PACK] });
  });

  it("with the lexicon's forms, through relative clauses", async () => {
    const names = ["Knight", "Owl", "Archer"].flatMap((word) => [..."BCDEFGHJKLMN"].map((mark) => `${word} ${mark}`));
    const graph = fileWith("graph.tsv", tableOf(names, LEXICON_LABELS));
    const benchmark = await built({ graph, pairs: 1000, holdout: "subgraph", size: "4-8" });
    expectRoundTrip(benchmark, {
      features: [...USUAL_FEATURES, "relative", "whose", "by type"],
    });
  });

  it("with names that look like the grammar", async () => {
    expectRoundTrip(await buildWithPack(AWKWARD_NAMES), { packs: [PACK] });
  });

  it("with a name that is a list of two others", async () => {
    const names = AWKWARD_NAMES.map((name) => (name === "Cy and Di" ? "Ann and Bo" : name));
    expectRoundTrip(await buildWithPack(names), { packs: [PACK] });
  });
});

describe("the parser", () => {
  const grammar = grammarOf([PACK], ["guards", "robs", "duels", "imitates"]);
  const read = (text, names = ["Ann", "Bo", "Cy", "owls", "Acme Inc."]) =>
    parseStatement(
      text,
      grammar,
      names.map((name) => ({ name, aliases: name === "Bo" ? ["the knight"] : [] })),
    ).map(({ facts }) => facts.map(grammar.factKey));

  it.each([
    ["Ann guards Bo.", ["Ann | guards | Bo"]],
    ["Bo guards Ann.", ["Bo | guards | Ann"]],
    ["Bo is guarded by Ann.", ["Ann | guards | Bo"]],
    ["Ann does not guard Bo.", ["not Ann | guards | Bo"]],
    ["Bo duels Ann.", ["Ann | duels | Bo"]],
    ['The owls have "Ann" as their guard.', ["Ann | guards | owls"]],
    ["Ann robs Acme Inc. In fact, Bo robs Cy.", ["Ann | robs | Acme Inc.", "Bo | robs | Cy"]],
    ["Ann robs Bo, Cy and the owls.", ["Ann | robs | Bo", "Ann | robs | Cy", "Ann | robs | owls"]],
    ["Ann robs Bo; Cy; and the owls.", ["Ann | robs | Bo", "Ann | robs | Cy", "Ann | robs | owls"]],
    ["Ann robs Bo, who guards Cy.", ["Ann | robs | Bo", "Bo | guards | Cy"]],
    ["Ann robs Bo and guards Cy, and Cy robs Bo.", ["Ann | robs | Bo", "Ann | guards | Cy", "Cy | robs | Bo"]],
    ["Ann and Bo are models for Cy.", ["Cy | imitates | Ann", "Cy | imitates | Bo"]],
    ["Ann is guarded by Bo, as is Cy.", ["Bo | guards | Ann", "Bo | guards | Cy"]],
    ["Ann, who robs Bo, guarded Cy.", ["Ann | robs | Bo", "Ann | guards | Cy"]],
    ["Guarded by Bo, Ann robs Cy.", ["Bo | guards | Ann", "Ann | robs | Cy"]],
    ["Ann robs Bo, a model for Cy, who duels Ann.", ["Ann | robs | Bo", "Cy | imitates | Bo", "Ann | duels | Cy"]],
    ["Ann robs Bo. She is also not guarded by Cy.", ["Ann | robs | Bo", "not Cy | guards | Ann"]],
    ["Bo was robbed by Ann. He guards Cy.", ["Ann | robs | Bo", "Bo | guards | Cy"]],
    ["Ann robs Bo. The knight guards Cy.", ["Ann | robs | Bo", "Bo | guards | Cy"]],
    ["Ann's guards are Bo and Cy.", ["Bo | guards | Ann", "Cy | guards | Ann"]],
    ["Ann robs Bo, and her guard is Cy.", ["Ann | robs | Bo", "Cy | guards | Ann"]],
    ["Ann robs Bo, whose guard is Cy.", ["Ann | robs | Bo", "Cy | guards | Bo"]],
  ])("reads %s", (text, facts) => {
    expect(read(text)).toEqual([facts]);
  });

  it.each([
    "Ann guards Bo",
    "Ann guards Di.",
    "Ann likes Bo.",
    "Ann robs Acme Inc..",
    "Ann robs Bo, Cy.",
    "Ann robs Bo; and Cy.",
    "",
    "It robs Bo.",
    "The knight robs Cy.",
    "Ann and Bo rob Cy. It guards Ann.",
  ])("finds no reading of '%s'", (text) => {
    expect(read(text)).toEqual([]);
  });

  it("finds both readings of an ambiguous statement", () => {
    expect(read("Cy robs Ann and Bo.", ["Ann", "Bo", "Cy", "Ann and Bo"]).sort()).toEqual([
      ["Cy | robs | Ann and Bo"],
      ["Cy | robs | Ann", "Cy | robs | Bo"],
    ]);
  });

  it.each([
    ["swapped names", "edge_reversal", (text, { head, tail }) => swap(text, head, tail)],
    ["a dropped negation", "edge_negation", (text) => text.replace(/does not (\w+)/, "$1s").replace("is not", "is")],
  ])("notices %s in built statements", async (_, kind, corrupt) => {
    const knights = [..."BCDEFGHJKLMNOPQRSUVW"].map((mark) => `Knight ${mark}`);
    const benchmark = await buildWithPack(knights, { perturbations: kind, pairs: 120 });
    const statements = statementsOf(benchmark).filter(
      ({ row, side }) => row.perturbation === kind && side !== "original",
    );
    expect(statements.length).toBeGreaterThan(20);
    for (const { text, group } of statements) {
      const readings = parseStatement(corrupt(text, group.edits[0].added[0]), grammar, entitiesOf(group));
      expect(readings, text).not.toEqual([]);
      expect(
        readings.map(({ facts }) => grammar.graphKey(facts)),
        text,
      ).not.toContain(grammar.graphKey(group.perturbed));
    }
  });
});

function swap(text, one, other) {
  return text
    .split(one)
    .map((piece) => piece.replaceAll(other, one))
    .join(other);
}
