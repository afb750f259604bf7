import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildBenchmark, inspectGraph, readGraph } from "../../src/index.js";
import { HEAD, TAIL } from "../../src/wording/forms/form.js";
import { fallbackForms } from "../../src/wording/labels/fallback-forms.js";
import { fileWith, folderWith, jsonl, tsv } from "../helpers.js";

async function read(input, options = {}) {
  const { graph, warnings, skipped } = await readGraph(input, options);
  const facts = graph.mapEdges((_, { relation }, __, ___, head, tail) => `${head.name}|${relation}|${tail.name}`);
  return { facts: facts.sort(), warnings, reasons: skipped.map(({ reason }) => reason), entities: graph.order };
}

const FACTS = ["barn owl|eats|vole", "stoat|eats|vole"];
const ROWS = "barn owl,eats,vole\nstoat,eats,vole\n";
const EX = "https://zoo.example/";
const iriRows = (open = "", close = "") =>
  ["barn_owl", "stoat"].map((name) => [name, "terms#eats", "vole"].map((end) => open + EX + end + close));

describe("a table of facts", () => {
  it.each([
    ["a second header after a BOM", `head,relation,tail\n${ROWS}\ufeffHead,Relation,Tail\n`],
    ["a header in its own words", `hunter,action,prey\n${ROWS}`],
    ["a note as wide as the table", `Exported by,Ann,2031-04-02\nhead,relation,tail\n${ROWS}`],
    ["numbered columns", `0,1,2\n${ROWS}`],
    ["a row of totals", `head,relation,tail\n${ROWS}Total,2,\n`],
    ["empty markers", `${ROWS}stoat,eats,NULL\n\\N,eats,vole\n`],
    ["a doubtful marker under several relations", `${ROWS}stoat,eats,NA\nstoat,fears,NA\nvole,eats,NA\n`],
    ["IRIs", tsv(iriRows())],
    ["IRIs in brackets, and one without a name", tsv([...iriRows("<", ">"), [`${EX}stoat`, `${EX}eats`, `${EX}Q771`]])],
    ["ConceptNet's paths", "/c/en/barn_owl/n/wn/animal,/r/Eats,/c/en/vole\n/c/en/stoat,/r/Eats,/c/en/vole/n\n"],
    ["SPARQL's TSV", '?who\t?does\t?what\n"barn owl"@en\t"eats"\t"vole"^^<urn:text>\n"stoat"\t"eats"\t"vole"\n'],
    [
      "SPARQL's TSV, saved again with a title and remarks",
      'Query 4\t\t\t\n"?s"\t"?p"\t"?o"\tseen\n"barn owl@en"\teats@en\tvole@en-GB\tyes\nstoat@en\teats\tvole\tyes\n',
    ],
    ["SPARQL's TSV, saved as CSV", "?s,?p,?o\nbarn owl@en,eats@en,vole@en\nstoat@en,eats@en,vole@en\n"],
    [
      "label columns",
      `s,sLabel,p,pLabel,o,oLabel\n${EX}Q1,barn owl,${EX}P1,eats,${EX}Q2,vole\n${EX}Q3,stoat,${EX}P1,eats,${EX}Q2,vole\n${EX}Q4,Q4,${EX}P1,eats,${EX}Q2,vole\n`,
    ],
    [
      "labels and types in rows of their own",
      `?s\t?p\t?o\n${tsv([
        ["<urn:Q1>", "<urn:P1>", "<urn:Q2>"],
        [`<${EX}stoat>`, "<urn:P1>", "<urn:Q2>"],
        ["<urn:Q1>", "rdf:type", `<${EX}Bird>`],
        ["<urn:Q1>", "rdfs:label", '"Schleiereule"@de'],
        ["<urn:Q1>", "rdfs:label", '"barn owl"@en-GB'],
        ["<urn:Q2>", "rdfs:label", '"vole"'],
        ["<urn:P1>", "rdfs:label", '"eats"@en'],
      ])}`,
    ],
    ["a second header in quotes", `"head","relation","tail"\r\n${ROWS}\ufeff"head","relation","tail"\r\n`],
    ["a second header in its own words", `hunter,action,prey\n${ROWS}hunter,action,prey\n`],
    ["a list and an object", jsonl([{ head: ["barn owl", "stoat"], relation: "eats", tail: { name: "vole" } }])],
    ["a list from pandas", `head,relation,tail\n"['barn owl', 'stoat']",eats,vole\n`],
  ])("is read with %s", async (_, content) => {
    expect(await read(fileWith("facts.txt", content))).toMatchObject({ facts: FACTS, entities: 3 });
  });

  it.each([
    ["Total,supplies,Shell", "Total|supplies|Shell"],
    ["Canada,continent,NA", "Canada|continent|NA"],
    ["paper,cites,[1]", "paper|cites|[1]"],
    [`stoat,page,${EX}about`, `stoat|page|${EX}about`],
  ])("keeps %s", async (row, fact) => {
    expect((await read(fileWith("facts.csv", `${ROWS}${row}\n`))).facts).toContain(fact);
  });

  it("matches a pack and an exclusion that spell a relation as its IRI", async () => {
    const graph = fileWith("facts.tsv", tsv([...iriRows(), [`${EX}vole`, `${EX}fears`, `${EX}stoat`]]));
    const pack = `relations:\n  "${EX}terms#eats":\n    forms: ["{{head}} dines on {{tail}}"]\n`;
    const options = { templates: [fileWith("zoo.yaml", pack)], exclude: { relations: [`${EX}fears`] } };
    expect((await inspectGraph(graph, options)).relations).toMatchObject([{ name: "eats", pack: "zoo.yaml" }]);
  });

  it("does not take labels that many ids share for names", async () => {
    const rows = ["Q1", "Q2", "Q3"].map((id) => `${id},Animal,eats,vole\n`).join("");
    const { facts } = await read(fileWith("facts.csv", `source,source_label,relation,target\n${rows}`));
    expect(facts).toEqual(["Q1|eats|vole", "Q2|eats|vole", "Q3|eats|vole"]);
  });

  const HUNTS = ["Owl", "Fox", "Stoat"].flatMap((hunter) => [`${hunter},eats,Vole`, `${hunter},fears,Man`]).join("\n");

  it.each(["Jäger,Beziehung,Beute", "hunter,deed,victim", "WHO,DOES,WHAT"])(
    "has the header %s, by its case",
    async (first) => {
      const { facts, warnings } = await read(fileWith("facts.csv", `${first}\n${HUNTS}`));
      expect(facts).toHaveLength(6);
      expect(warnings).toEqual([expect.stringContaining("line 1 was taken for a header")]);
    },
  );

  it("has a header if a word stands above nothing but numbers", async () => {
    const rows = ["oats", "rye", "rice"].flatMap((food, at) => [`${food},fat,${at + 1}`, `${food},fibre,${at + 5}`]);
    expect((await read(fileWith("facts.csv", ["food,nutrient,amount", ...rows].join("\n")))).facts).toHaveLength(6);
  });

  it("keeps a first row that is written like the others, and warns if it stands apart", async () => {
    const { facts, warnings } = await read(fileWith("facts.csv", `Mole,digs,Earth\n${HUNTS}`));
    expect(facts).toContain("Mole|digs|Earth");
    expect(warnings).toEqual([expect.stringContaining("line 1 was read as a fact")]);
  });

  it("gets a warning for Gephi's undirected edges", async () => {
    const edges = (type) => fileWith("e.csv", `Source,Target,Type,Label\nowl,vole,${type},eats\n`);
    expect((await read(edges("Undirected"))).warnings).toEqual([expect.stringContaining("no direction")]);
    expect((await read(edges("Directed"))).warnings).toEqual([]);
  });

  it("is refused if the header comes again in another order", async () => {
    const file = fileWith("facts.csv", `head,relation,tail\n${ROWS}tail,relation,head\nvole,eats,fox\n`);
    await expect(read(file)).rejects.toThrow(/line 4: the header comes again/);
  });

  it("gets a warning if its entities are codes", async () => {
    const { warnings } = await read(fileWith("facts.tsv", "/m/01ab\teats\t/m/02cd\n"));
    expect(warnings[0]).toMatch(/codes for names.*`nodes`/);
  });

  it.each([
    ["JSON Lines", jsonl],
    [
      "a JSON graph",
      (edges) =>
        JSON.stringify({ nodes: ["rain", "moss", "dust", "ants", "frogs"].map((name) => ({ id: name, name })), edges }),
    ],
  ])("keeps the qualifiers that change a relation, in %s", async (_, written) => {
    const edge = { subject: "rain", predicate: "biolink:affects", object_aspect_qualifier: "abundance" };
    const edges = [
      { ...edge, object: "moss", object_direction_qualifier: "increased" },
      { ...edge, object: "dust", object_direction_qualifier: "decreased" },
      { ...edge, object: "ants" },
      { ...edge, object: "frogs", subject_direction_qualifier: "decreased" },
    ];
    expect((await read(fileWith("facts.txt", written(edges)))).facts).toEqual([
      "rain|affects abundance of|ants",
      "rain|decreases abundance of|dust",
      "rain|increases abundance of|moss",
    ]);
  });

  it("is not told to take ids or sentences for relations", async () => {
    const file = fileWith(
      "facts.csv",
      "id,from,to,note\ne1,owl,vole,seen once at dusk\ne2,fox,vole,seen in the snow\n",
    );
    await expect(read(file)).rejects.toThrow(/relation=COLUMN.*note: seen once at dusk.*`relation`/s);
  });
});

describe("a node table", () => {
  const BY_ID = "head,relation,tail\n1,eats,2\n3,eats,2\n";
  it.each([
    ["no header", "1\tbarn owl\n2\tvole\n3\tstoat\n", BY_ID, undefined],
    ["a delimiter after each row", "1,barn owl,\n2,vole,\n3,stoat,\n", BY_ID, undefined],
    ["ids saved as decimals", "id,name\n1.0,barn owl\n2.0,vole\n3.0,stoat\n", BY_ID, undefined],
    ["such ids in the edges", "id,name\n1,barn owl\n2,vole\n3,stoat\n", BY_ID.replaceAll("2", "2.0"), undefined],
    ["names first", "barn owl\t1\nvole\t2\nstoat\t3\n", BY_ID, undefined],
    [
      "its own labels",
      "no,name,common\n1,Tyto,barn owl\n2,Microtus,vole\n3,Mustela,stoat\n",
      BY_ID,
      "id=no,name=common",
    ],
    ["columns by position", "1,Tyto,barn owl\n2,Microtus,vole\n3,Mustela,stoat\n", BY_ID, "id=1,name=3"],
    ["ids that the edges do not use", "id,title\n1,barn owl\n2,vole\n3,stoat\n", ROWS, undefined],
  ])("is read with %s", async (_, nodes, facts, nodeColumns) => {
    const options = { nodes: fileWith("animals.txt", nodes), nodeColumns };
    expect(await read(fileWith("facts.csv", facts), options)).toMatchObject({ facts: FACTS, warnings: [] });
  });

  it("is refused with the flag that helps", async () => {
    const nodes = fileWith("animals.csv", "no,genus,common\n1,Tyto,barn owl\n");
    await expect(read(fileWith("facts.csv", BY_ID), { nodes })).rejects.toThrow(/no, genus, common.*`nodeColumns`/s);
  });
});

describe("a folder", () => {
  it.each([
    [
      "OpenKE's files",
      {
        "entity2id.txt": "3\nbarn owl\t0\nvole\t1\nstoat\t2\n",
        "relation2id.txt": "2\nfears\t0\neats\t1\n",
        "train2id.txt": "1\n0 1 1\n",
        "valid2id.txt": "1\r\n2 1 1\r\n",
      },
    ],
    [
      "a Neo4j file for each type",
      { "animals.csv": ":ID,name\n1,barn owl\n2,vole\n3,stoat\n", "rels_eats.csv": ":START_ID,:END_ID\n1,2\n3,2\n" },
    ],
  ])("is read with %s", async (_, files) => {
    expect((await read(folderWith(files))).facts).toEqual(FACTS);
  });
});

it("advises single facts, and no other hold-out, for a graph whose facts never touch", async () => {
  const graph = fileWith(
    "facts.tsv",
    tsv([..."abcdefghijklmnop"].map((key) => [`key ${key}`, "opens", `door ${key}`])),
  );
  const options = { graph, pairs: 8, audit: false, out: join(folderWith(), "out") };
  await expect(buildBenchmark({ ...options, size: "4-10" })).rejects.toThrow(/Try:\n {2}`size` 1-10/);
  expect((await buildBenchmark({ ...options, size: "1-10" })).manifest.counts.made).toBe(8);
});

it.each([
  ["capable of part of", "is capable of part of"],
  ["only in region", "is only in the region"],
])("words %s as what the head is", (label, words) => {
  const { forms } = fallbackForms(label, { oneHeadPerTail: false, oneTailPerHead: false });
  expect(forms[0]).toBe(`${HEAD} ${words} ${TAIL}`);
});
