import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { build } from "../../src/generate/build.js";
import { whyNoName } from "../../src/tables/nodes/name-check.js";
import { fileWith, folderWith, jsonl } from "../helpers.js";
import { summary } from "./ontology-helpers.js";

const read = (content, options, name = "graph.json") =>
  summary(fileWith(name, typeof content === "string" ? content : JSON.stringify(content)), options);
const FACT = "Heron | EATS | Perch";
const EDGE = { source: "Heron", target: "Perch", label: "EATS" };

describe("a name property", () => {
  it.each([
    [["docs/a.rst", "C:\\texts\\b", "c.pdf"], "it holds paths"],
    [['{"a": 1}', "['b']"], "it holds JSON"],
    [["x3Kq9ZbT0wLm7RfA2vNc-e", `chunk-${"0a".repeat(16)}`], "it holds random ids"],
    [["Fauna", "Fauna", "Fauna"], "many entities share it"],
    [["Paris", "Paris", "Lyon"], undefined],
    [["AC/DC"], undefined],
    [["Node.js"], undefined],
    [["[18F]fluoride"], undefined],
    [["getElementByIdOrNullAt2"], undefined],
  ])("is judged by its values: %j", (values, reason) => expect(whyNoName(values)).toBe(reason));

  it("gives way to the next one, with a warning", async () => {
    const nodes = ["Heron", "Perch", "Reed"].map((title, id) => ({ id, name: "Pond survey", title }));
    const { facts, warnings } = await read({ nodes, edges: [{ source: 0, target: 1, label: "EATS" }] });
    expect(facts).toEqual([FACT]);
    expect(warnings.join()).toMatch(/"name" was not used/);
  });

  it("is judged for each type apart", async () => {
    const chunks = [2, 3, 4, 5, 6].map((id) => ({ id, name: `notes/${id}.txt`, type: "Chunk" }));
    const nodes = [...["Heron", "Perch"].map((name, id) => ({ id, name, type: "Animal" })), ...chunks];
    const edges = [1, 2].map((target) => ({ source: 0, target, label: "EATS" }));
    expect((await read({ nodes, edges })).facts).toEqual([FACT]);
  });

  it("gives way to the id", async () => {
    const nodes = ["Heron", "Perch"].map((id) => ({ id, doc_name: `field/${id}.md` }));
    expect((await read({ nodes, edges: [EDGE] })).facts).toEqual([FACT]);
  });

  it("is not replaced by a random id, even one that looks like a word", async () => {
    const ids = ["x3Kq9ZbT0wLm7RfA2vNc-e", "P0o_Y7hGt5Rr2DsW9kLm1Q", "abcdeFGHIJklmnoPQRSTuv"];
    const nodes = [...ids, "Heron", "Perch"].map((id) => ({ id }));
    const { facts } = await read({ nodes, edges: [EDGE, ...ids.map((target) => ({ ...EDGE, target }))] });
    expect(facts).toEqual([FACT]);
  });
});

describe("JSON", () => {
  const heron = { id: "7", labels: ["Bird"], properties: { name: "Heron" }, type: "node" };
  const perch = { id: "8", labels: ["Fish"], properties: { name: "Perch" }, type: "node" };
  const eats = { id: "1", type: "relationship", label: "EATS", start: heron, end: perch };

  it.each([
    ["APOC's list", [heron, perch, eats]],
    ["APOC's object", { nodes: [heron, perch], rels: [eats] }],
    ["APOC's ids as keys", JSON.stringify({ nodes: { 7: heron, 8: perch }, rels: { 1: eats } }, null, 2)],
    ["APOC's relationships alone", jsonl([eats])],
    ["APOC's query rows", jsonl(Array(2).fill({ a: heron, r: eats, b: perch }))],
    [
      "LlamaIndex",
      {
        nodes: {
          Heron: { label: "Bird", name: "Heron", properties: { file_name: "a.txt" } },
          Perch: { label: "Fish", name: "Perch", properties: {} },
        },
        relations: { x: { label: "EATS", source_id: "Heron", target_id: "Perch", properties: {} } },
        triplets: [["Heron", "EATS", "Perch"]],
      },
    ],
  ])("is read with its types: %s", async (_, content) => {
    const { facts, entities } = await read(content);
    expect([facts, Object.values(entities).flatMap(({ types }) => types)]).toEqual([[FACT], ["Bird", "Fish"]]);
  });

  const nodes = [{ id: "Perch" }, { id: "Heron" }];
  it.each([
    ["positions", { nodes, links: [{ source: 1, target: 0, label: "EATS" }] }],
    ["multigraph keys", { multigraph: true, nodes, links: [{ source: "Heron", target: "Perch", key: "EATS" }] }],
    [
      "numbers that are ids",
      {
        nodes: [
          { id: 1, name: "Perch" },
          { id: 0, name: "Heron" },
        ],
        links: [{ source: 0, target: 1, label: "EATS" }],
      },
    ],
  ])("has links by %s", async (_, content) => expect((await read(content)).facts).toEqual([FACT]));

  it("takes --columns, and asks for it", async () => {
    const content = { nodes, edges: [{ hunter: "Heron", prey: "Perch", verb: "EATS", type: "seen" }] };
    await expect(read(content)).rejects.toThrow(/"hunter":"Heron".*--columns/);
    expect((await read(content, { columns: "head=hunter,relation=verb,tail=prey" })).facts).toEqual([FACT]);
  });

  it("holds SPARQL results with their labels", async () => {
    const uri = (id) => ({ type: "uri", value: `http://a.org/${id}` });
    const text = (value) => ({ type: "literal", value, "xml:lang": "en" });
    const row = { bird: uri("Q1"), birdLabel: text("Heron"), food: uri("Q2"), foodLabel: text("Perch") };
    const content = { head: { vars: Object.keys(row) }, results: { bindings: [row, { bird: uri("Q3") }] } };
    await expect(read(content)).rejects.toThrow(/SPARQL.*birdLabel \(Heron\)/);
    for (const columns of ["head=bird,tail=food", "head=birdLabel,tail=foodLabel"]) {
      expect(await read(content, { columns, relation: "feeds on" })).toMatchObject({
        facts: ["Heron | feeds on | Perch"],
        skipped: { "an unbound variable": 1 },
      });
    }
  });
});

describe("GraphML from a RAG tool", () => {
  const content = `<graphml><graph edgedefault="undirected">
    <node id='"Heron"'><data key="entity_type">"Bird"</data></node><node id='"Perch"'/>
    <edge source='"Heron"' target='"Perch"'><data key="keywords">"eats, hunts"&lt;SEP>"stalks"</data></edge>
    </graph></graphml>`;

  it("loses its quotes, and gives a fact for each keyword", async () => {
    await expect(read(content)).rejects.toThrow("keywords (eats)");
    const { facts, entities } = await read(content, { columns: "relation=keywords" });
    expect(facts).toEqual(["eats", "hunts", "stalks"].map((verb) => `Heron | ${verb} | Perch`));
    expect(entities.Heron.types).toEqual(["Bird"]);
  });
});

describe("edges without a direction", () => {
  it.each([
    ['<graphml><graph edgedefault="undirected"><edge source="a" target="b"/></graph></graphml>', true],
    ['<graphml><graph edgedefault="undirected"><edge source="a" target="b" directed="true"/></graph></graphml>', false],
    ['<gexf><graph><edge source="a" target="b"/></graph></gexf>', true],
    ['<gexf><graph defaultedgetype="directed"><edge source="a" target="b"/></graph></gexf>', false],
    [{ directed: false, nodes: [], links: [EDGE] }, true],
    [{ directed: true, nodes: [], links: [EDGE] }, false],
  ])("get a warning, case %#", async (content, isWarned) => {
    expect(/backwards/.test((await read(content, { relation: "eats" })).warnings.join())).toBe(isWarned);
  });

  it("are mentioned in the card", { timeout: 120_000 }, async () => {
    const links = Array.from({ length: 120 }, (_, at) => ({
      source: `Bird ${at % 40}`,
      target: `Fish ${at % 37}`,
      label: at % 3 ? "eats" : "avoids",
    }));
    const graph = fileWith("g.json", JSON.stringify({ directed: false, nodes: [], links }));
    const out = join(folderWith({}), "out");
    await build({ graph, out, pairs: 16, holdout: "subgraph" });
    expect(readFileSync(join(out, "README.md"), "utf8")).toContain("may be backwards");
  });
});

describe("RDF", () => {
  const turtle = (text, options) =>
    read(
      `@prefix : <http://a.org/> . @prefix s: <http://schema.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
      @prefix wd: <http://www.wikidata.org/entity/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> . ${text}`,
      options,
      "g.ttl",
    );

  it.each([
    [':x1 :name "Dawn"; :label "Oak Discs"; :by :Ida .', ["Dawn | by | Ida"]],
    [':Dawn :label "Oak Discs"; :by :Ida . :Dusk :label "Oak Discs" .', ["Dawn | by | Ida"]],
    [':x1 :label "Dawn"; :by :Ida .', ["Dawn | by | Ida"]],
    [':Dawn rdfs:label "in/a.txt"; :by :Ida .', ["Dawn | by | Ida"]],
    [":Ida :taught [ a :Tie; :target :Bo ] .", ["Ida | taught | Bo"]],
    [':Ida s:spouse [ s:spouse :Bo; s:startDate "1990" ] .', ["Ida | spouse | Bo"]],
    [
      ":Ida :knows :Bo, [ :livesIn :Rome ], [ :source :Al; :target :Cy ], [ :target :Di; :holds false ] .",
      ["Ida | knows | Bo"],
    ],
  ])("reads %s", async (text, facts) => expect((await turtle(text)).facts).toEqual(facts));

  it("leaves out Wikidata's sitelinks and external identifiers", async () => {
    const { facts, skipped } = await turtle(
      `wd:Q1 rdfs:label "Heron"; wdt:P1 wd:Q2; wdt:P2 "abc"; <http://www.wikidata.org/prop/direct-normalized/P2> :Ardea .
      wd:Q2 rdfs:label "Perch" . wd:P1 rdfs:label "eats" .
      wd:P2 <http://wikiba.se/ontology#propertyType> <http://wikiba.se/ontology#ExternalId> .
      <https://de.wikipedia.org/wiki/Reiher> s:about wd:Q1 .`,
      { literals: true },
    );
    expect(facts).toEqual(["Heron | eats | Perch"]);
    expect(skipped).toMatchObject({ sitelink: 1, "external identifier": 2 });
  });
});

it.each([
  ["// birds\nMERGE (h:Bird {name: 'Heron'})", /Cypher.*apoc\.export/],
  [{ entities: { Q5: { type: "item", id: "Q5", labels: {} } } }, /Wikidata's entity JSON/],
  ["<birds>\n<bird>Heron</bird>\n</birds>", /XML of no known graph format/],
  ["digraph pond {\n a -> b\n}", /DOT/],
  ["graph [\n node [ id 1 ]\n]", /GML/],
  [{ "@context": { a: "http://a.org/", "a:x": "a:y", "a:z": "http://a.org/z" } }, /gives "a:x" another IRI/],
])("names what it does not read, case %#", (content, message) =>
  expect(read(content, {}, "export")).rejects.toThrow(message),
);

it("does not take a table in angle brackets for XML", async () => {
  expect((await read("<Heron>\t<eats>\t<Perch>\n", {}, "g.tsv")).facts).toHaveLength(1);
});
