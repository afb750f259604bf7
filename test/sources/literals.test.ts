import { describe, expect, it } from "vitest";
import { readGraph } from "../../src/sources/read-graph.js";
import { fileWith, folderWith } from "../helpers.js";

const XSD = "http://www.w3.org/2001/XMLSchema#";
const turtle = (text) =>
  fileWith("g.ttl", `@prefix : <http://e.org/> . @prefix xsd: <${XSD}> . :owl :eats :vole . ${text}`);
const quantity = (amount) => ({ kind: "quantity", amount, unit: "" });

async function valuesIn(file) {
  const { graph, warnings } = await readGraph(file, { literals: true });
  expect(warnings).toEqual([]);
  return graph.mapNodes((_, { value }) => value).filter(Boolean);
}

describe("a literal's datatype", () => {
  it.each([
    [':debut "1965"^^xsd:gYear', [{ kind: "date", date: "1965" }]],
    [':debut "1965+02:00"^^xsd:gYear', [{ kind: "date", date: "1965" }]],
    [':debut "2001-02"^^xsd:gYearMonth', [{ kind: "date", date: "2001-02" }]],
    [":founded 1965", [{ kind: "date", date: "1965" }]],
    [":score 1.500", [quantity("1.5")]],
    [":score 1.5E3", [quantity("1500")]],
    [":followers 123456789", [quantity("123456789")]],
    [':followers "123456789"', [{ kind: "category" }]],
    [":zip 90210", [{ kind: "category" }]],
    [':nocturnal "1"^^xsd:boolean', []],
  ])("decides %s", async (statement, expected) => {
    expect(await valuesIn(turtle(`:owl ${statement} .`))).toEqual(expected);
  });

  it("counts in JSON-LD and RDF/XML too", async () => {
    const json = {
      "@id": "http://e.org/owl",
      "http://e.org/debut": { "@value": "1965", "@type": `${XSD}gYear` },
      "http://e.org/followers": 123456789,
    };
    const xml = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://e.org/">
      <rdf:Description rdf:about="http://e.org/owl"><debut rdf:datatype="${XSD}gYear">1965</debut>
      <followers rdf:datatype="${XSD}long">123456789</followers></rdf:Description></rdf:RDF>`;
    for (const file of [fileWith("g.jsonld", JSON.stringify(json)), fileWith("g.rdf", xml)])
      expect(new Set(await valuesIn(file))).toEqual(new Set([{ kind: "date", date: "1965" }, quantity("123456789")]));
  });
});

describe("values that go unused", () => {
  const nodeTable = "id,name,mass,born,zip,call\n1,owl,330 g,1999,90210,hoot\n2,vole,25 g,NA,10001,squeak\n";
  const nodeLink = {
    nodes: [
      { id: "owl", mass: "330 g", born: 1999, zip: 90210, call: "hoot" },
      { id: "vole", mass: "25 g" },
    ],
    links: [{ source: "owl", target: "vole", label: "eats" }],
  };

  it.each([
    ["RDF", () => turtle(':owl :mass "330 g"; :born 1999; :zip 90210; :call "hoot" . :vole :mass "25 g" .')],
    ["a node table", () => folderWith({ "nodes.csv": nodeTable, "facts.tsv": "head\trelation\ttail\n1\teats\t2\n" })],
    ["a property graph", () => fileWith("g.json", JSON.stringify(nodeLink))],
  ])("are named once for %s", async (_, input) => {
    expect((await readGraph(input())).warnings).toEqual([
      expect.stringMatching(/2 relations.*: mass.* born\. .*--literals/),
    ]);
    expect((await readGraph(input(), { literals: true })).warnings).toEqual([]);
  });

  it("are not codes or words", async () => {
    expect((await readGraph(turtle(':owl :zip 90210; :call "hoot" .'))).warnings).toEqual([]);
  });
});
