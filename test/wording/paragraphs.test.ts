import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { verbalize } from "../../src/index.js";
import { built, fileWith, folderWith, ROOT, tsv } from "../helpers.js";

const factsOf = (lines) => lines.map((line) => line.split("|"));

/** The plainest statement of `told` and 60 drawn ones, where the graph also knows `others`. */
async function wordings(told, others = [], options = {}) {
  const graph = fileWith("g.tsv", tsv([["head", "relation", "tail"], ...factsOf([...told, ...others])]));
  const facts = factsOf(told).map(([head, relation, tail]) => ({ head, relation, tail }));
  const { sets } = await verbalize({ graph, sets: [{ id: 1, facts }], wordings: 61, ...options });
  return sets[0].statements;
}
const packWith = (text) => ({ templates: fileWith("p.yaml", text) });

describe("tense", () => {
  const pack = packWith(`relations:
  speaks: { head: person, forms: ["{{head}} speaks {{tail}}"] }
  place of death: { head: person, forms: ["{{head}} died in {{tail}}"] }`);

  it.each([
    [[], "Ada Byron speaks Greek."],
    [["Ada Byron|place of death|London"], "Ada Byron spoke Greek."],
    [["Mary Shelley|place of death|London"], "Ada Byron speaks Greek."],
  ])("follows the graph's %j", async (others, text) => {
    expect((await wordings(["Ada Byron|speaks|Greek"], others, pack))[0]).toBe(text);
  });

  const DEATH = ["Ada Byron|place of death|London"];

  it("puts a later form into the past though the first is there already", async () => {
    const born = packWith(`relations:
  born: { head: person, forms: ["{{head}} was born in {{tail}}", "{{head}} is a native of {{tail}}"] }`);
    const texts = await wordings(["Ada Byron|born|Bath"], DEATH, born);
    expect(texts).toContain("Ada Byron was a native of Bath.");
    expect(texts.filter((text) => text.includes("is a native"))).toEqual([]);
  });

  it("stays where a pack says that a form always holds", async () => {
    const lasting = packWith(`relations:
  known for: { head: person, tense: always, forms: ["{{head}} is known for {{tail}}"] }`);
    expect((await wordings(["Ada Byron|known for|Note G"], DEATH, lasting))[0]).toBe("Ada Byron is known for Note G.");
  });
});

describe("a paragraph", () => {
  it.each([
    [
      "gives a deed its doer and its date",
      ["Vesta|discoverer|Heinrich Olbers", "Vesta|discovery date|1807-03-29"],
      "Vesta was discovered by Heinrich Olbers on 29 March 1807.",
    ],
    [
      "shows where the first of two names ends",
      ["Aero|serves|Newark, Liberty", "Aero|serves|Denver"],
      "Aero serves Newark, Liberty, as well as Denver.",
    ],
  ])("%s", async (_, facts, text) => {
    expect((await wordings(facts))[0]).toBe(text);
  });

  it("takes no surname for a plural", async () => {
    const facts = ["birthPlace|Leeds", "employer|Telus", "spouse|Ann Lee", "almaMater|Yale", "residence|York"];
    const texts = await wordings(facts.map((fact) => `Mark Philips|${fact}`));
    expect(texts.filter((text) => /\. Philips /.test(text)).length).toBeGreaterThan(0);
    expect(texts.filter((text) => /(?<!and )Philips (work|live|are|were|reside) /.test(text))).toEqual([]);
  });

  it("hangs no bare description on one of two people", async () => {
    const texts = await wordings(["Tom Hale|father|John Hale", "Tom Hale|spouse|Ann Lee", "John Hale|residence|York"]);
    expect(texts.filter((text) => /is the father of Tom Hale, (the|a) /.test(text))).toEqual([]);
  });

  it("never says the same of one subject twice in a row", async () => {
    const rivals = packWith(`relations:
  rival: { symmetric: true, forms: ["the rivals of {{head}} include {{tail}}"] }
  member: { forms: ["{{head}} belongs to {{tail}}"] }`);
    const facts = ["Medra|rival|Solquin", "Solquin|rival|Verra", "Medra|member|Averly", "Medra|member|Tarn"];
    const twice = /(rivals of Solquin|Solquin's rivals) include \w+\. (The rivals of Solquin|Solquin's rivals)/;
    expect((await wordings(facts, [], rivals)).filter((text) => twice.test(text))).toEqual([]);
  });
});

describe("a pronoun", () => {
  const LIFE = ["Ada Byron|birthPlace|London", "Ada Byron|nickname|Enchantress", "Ada Byron|birthDate|1815"];
  const count = (texts, pattern) => texts.filter((text) => pattern.test(text)).length;

  it("is he or she only where the graph gives a gender, and the statement does not", async () => {
    const personal = /\b(he|his|she|her|its?)\b/i;
    expect(count(await wordings(LIFE), personal)).toBe(0);
    expect(count(await wordings([...LIFE, "Ada Byron|gender|female"]), personal)).toBe(0);
    const known = await wordings(LIFE, ["Ada Byron|gender|female"]);
    expect([count(known, /\b(she|her)\b/i) > 10, count(known, /\b(he|his|its?)\b/i)]).toEqual([true, 0]);
  });

  it("takes the gender from a node table", async () => {
    const nodes = fileWith("nodes.csv", "name,type,gender\nAda Byron,person,female\nLondon,city,\n");
    expect(count(await wordings(LIFE, [], { nodes }), /\b(she|her)\b/i)).toBeGreaterThan(10);
  });

  it("is not used where the other name could be meant", async () => {
    const pack = packWith(`relations:
  in: { head: place, tail: place, forms: ["{{head}} is in {{tail}}"] }
  anthem: { head: place, tail: work, forms: ["{{head}} sings {{tail}}"] }
  mayor: { head: place, tail: person, forms: ["the mayor of {{head}} is {{tail}}"] }`);
    const plain = async (first) => (await wordings([first, "Lyon|mayor|Ann"], [], pack))[0];
    expect(await plain("Lyon|anthem|Marseillaise")).toBe("Lyon sings Marseillaise, and its mayor is Ann.");
    expect(await plain("Lyon|in|France")).toBe("Lyon is in France. The mayor of Lyon is Ann.");
  });
});

describe("facts of one subject", () => {
  const pack = packWith(`relations:
  born in: { head: person, tail: place, forms: ["{{head}} was born in {{tail}}"] }
  born on: { head: person, tail: date, forms: ["{{head}} was born on {{tail}}"] }
  mass: { head: product, tail: number, forms: ["{{head}} has a mass of {{tail}}"] }
  width: { head: product, tail: number, forms: ["{{head}} has a width of {{tail}}"] }
  price: { head: product, tail: number, forms: ["the price of {{head}} is {{tail}}"] }
  stock: { head: product, tail: number, forms: ["the stock of {{head}} is {{tail}}"] }
  sold in: { tail: place, forms: ["{{head}} is sold in {{tail}}"] }
  eats: { head: organism, tail: organism, forms: ["{{head}} eats {{tail}}"], negated: ["{{head}} does not eat {{tail}}"] }`);

  it.each([
    [["Ada Byron|born in|London", "Ada Byron|born on|1815-12-10"], "Ada Byron was born in London on 10 December 1815."],
    [["Zumo|mass|8 kg", "Zumo|width|2 m"], "Zumo has a mass of 8 kg and a width of 2 m."],
    [["Zumo|price|$4", "Zumo|stock|80"], "The price of Zumo is $4 and its stock is 80."],
    [["Zumo|sold in|Peru", "Zumo|sold in|Trinidad and Tobago"], "Zumo is sold in Peru, and Trinidad and Tobago."],
  ])("are joined: %j", async (facts, text) => expect((await wordings(facts, [], pack))[0]).toBe(text));

  it("are finished before a digression from a list", async () => {
    const facts = ["Lynx lynx|eats|Vulpes vulpes", "Lynx lynx|eats|Lepus timidus", "Vulpes vulpes|eats|Sorex minutus"];
    expect((await wordings([...facts, "Lynx lynx|sold in|Peru"], [], pack))[0]).toBe(
      "Lynx lynx is sold in Peru, and eats Vulpes vulpes and Lepus timidus. V. vulpes eats Sorex minutus.",
    );
  });
});

it("shortens a name only if no one else in the statement has that name", async () => {
  const about = (other) =>
    wordings(["Mary Shelley|birthPlace|London", "Mary Shelley|nickname|May", `Mary Shelley|spouse|${other}`]);
  const shortened = (texts) => texts.filter((text) => /(?<!Mary |Percy )Shelley/.test(text)).length;
  expect(shortened(await about("Percy Smith"))).toBeGreaterThan(10);
  expect(shortened(await about("Percy Shelley"))).toBe(0);
});

it("words a two-way relation by its ends' types, whichever way it is stored", async () => {
  const nodes = fileWith("nodes.csv", "name,type\nzinc,drug\nacne,disease\ngout,disease\n");
  const pack = packWith(`relations:
  link:
    symmetric: true
    forms: ["{{head}} goes with {{tail}}"]
    byType: [{ head: Drug, tail: disease, forms: ["{{head}} is given for {{tail}}"] }]`);
  const plain = async (fact) => (await wordings([fact], [], { nodes, ...pack }))[0];
  expect(await Promise.all(["zinc|link|acne", "acne|link|zinc", "acne|link|gout"].map(plain))).toEqual([
    "Zinc is given for acne.",
    "Zinc is given for acne.",
    "Acne goes with gout.",
  ]);
});

describe("a pack in another language", () => {
  const manual = readFileSync(join(ROOT, "docs/templates.md"), "utf8");
  const PACK = /```yaml\n(language: pt\n.*?)```/s.exec(manual)[1];

  it("gives the manual's sentence", async () => {
    const [plain] = await wordings(["Ana|nasceu em|Braga", "Ana|fala|inglês", "Ana|fala|francês"], [], packWith(PACK));
    expect(manual).toContain(`"${plain}"`);
  });

  it.each(["1-2", "3-5"])("leaves no word but its own and the names, in statements of %s facts", async (size) => {
    const rows = [...Array(60).keys()].flatMap((n) => [
      [`Royal Society ${n}`, "nasceu em", `Isle of Man ${n % 9}`],
      [`Royal Society ${n}`, "fala", `owls ${n % 7}`],
      [`Royal Society ${n}`, "fala", `2001-05-1${n % 5}`],
      [`Royal Society ${n}`, "visita", `Isle of Man ${(n + 1) % 9}`],
    ]);
    const folder = folderWith({ "g.tsv": tsv([["head", "relation", "tail"], ...rows]), "p.yaml": PACK });
    const options = { graph: join(folder, "g.tsv"), templates: join(folder, "p.yaml"), holdout: "triple" };
    const { pairs } = await built({ ...options, size, pairs: 80 });
    const names = /Royal Society \d+|Isle of Man \d|owls \d|2001-05-1\d/gi;
    const used = new Set(
      pairs.flatMap(({ sentence1 }) =>
        sentence1
          .replace(names, "")
          .toLowerCase()
          .match(/\p{L}+/gu),
      ),
    );
    const own = new Set([
      ...PACK.match(/".*"/g)
        .join(" ")
        .match(/\p{L}+/gu),
      "e",
      "visita",
    ]);
    expect([used.size > 8, [...used].filter((word) => !own.has(word))]).toEqual([true, []]);
  });

  it("can do without blanks and without joining", async () => {
    const pack = packWith(
      'language: zh\njoining: { stop: "。", space: "" }\nrelations:\n  r: { forms: ["{{head}}位于{{tail}}"] }',
    );
    expect((await wordings(["甲|r|乙", "甲|r|丙"], [], pack))[0]).toBe("甲位于乙。甲位于丙。");
  });

  it("is not mixed with an English one", async () => {
    const templates = [fileWith("p.yaml", PACK), "general"];
    await expect(wordings(["Ana|fala|inglês"], [], { templates })).rejects.toThrow(
      /p.yaml is in "pt", but general is not/,
    );
  });
});

it("records each pair's harmless variation, which does not tell its label, and lists every spelling", async () => {
  // A value's spelling outranks a name's in `variation`, so names are judged without values.
  const exclude = { relations: ["date of birth", "date of death", "river length", "population"] };
  const { pairs, groups } = await built({ graph: "general", pairs: 1200, exclude });
  const named = pairs.filter(({ variation }) => variation === "name");
  expect(new Set(pairs.map(({ variation }) => variation))).toContain("wording");
  expect(named.length).toBeGreaterThan(200);
  // An edit can change which names recur, and so which are shortened. That leaves a slight lean to the negatives.
  expect(Math.abs(named.filter(({ label }) => label === 1).length / named.length - 0.5)).toBeLessThan(0.08);
  const aliasesOf = new Map(groups.map(({ group, aliases }) => [group, aliases]));
  const shortened = pairs.filter(({ sentence1 }) => /(?<!Johannes )Brahms/.test(sentence1));
  expect(shortened.length).toBeGreaterThan(0);
  for (const { group } of shortened)
    expect(aliasesOf.get(group)).toContainEqual({ name: "Johannes Brahms", aliases: ["Brahms"] });
});
