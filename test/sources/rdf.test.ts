import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { syntaxOf } from "../../src/sources/rdf/syntax.js";
import { fileWith } from "../helpers.js";
import { outcomeOf, summary } from "./ontology-helpers.js";

const RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
const PREFIXES = `@prefix : <http://e.org/> . @prefix rdf: <${RDF}> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix foaf: <http://xmlns.com/foaf/0.1/> . @prefix dc: <http://purl.org/dc/terms/> .\n`;
const turtle = (text, options) => summary(fileWith("g.ttl", PREFIXES + text), options);
const xml = (body, doctype = "") =>
  `<?xml version="1.0"?>${doctype}\n<rdf:RDF xmlns:rdf="${RDF}" xmlns="http://e.org/">\n${body}\n</rdf:RDF>`;
const lines = (end) =>
  [`<${RDF}type> <http://e.org/Bird>`, '<http://e.org/name> "barn owl"', "<http://e.org/preysOn> <http://e.org/vole>"]
    .map((rest) => `<http://e.org/a1> ${rest}${end}\n`)
    .join("");
const OWL_NODE = {
  "@id": "http://e.org/a1",
  "@type": "Bird",
  name: "barn owl",
  preysOn: { "@id": "http://e.org/vole" },
};
const CONTEXT = { "@vocab": "http://e.org/" };

const SYNTAXES = {
  "g.ttl": `# birds\n${PREFIXES}:a1 a :Bird; :name "barn owl"; :preysOn :vole .`,
  "g.trig": 'PREFIX : <http://e.org/>\n:g { :a1 a :Bird; :name "barn owl" } :h { :a1 :preysOn :vole }',
  "g.nt": lines(" ."),
  "g.nq": lines(" <http://e.org/g> ."),
  "g.owl": xml(
    '<Bird rdf:about="&e;a1"><name>barn<!-- --> <![CDATA[owl]]></name><preysOn rdf:resource="&e;vole"/></Bird>',
    '<!DOCTYPE rdf:RDF [<!ENTITY site "http://e.org"><!ENTITY e "&site;&#47;">]>',
  ),
  "g.rdf": `<Bird xmlns:rdf="${RDF}" xmlns="http://e.org/" rdf:about="http://e.org/a1"><name>barn owl</name><preysOn rdf:resource="http://e.org/vole"/></Bird>`,
  "g.jsonld": JSON.stringify({ "@context": CONTEXT, "@graph": [OWL_NODE] }, null, 1),
};

describe("syntaxes", () => {
  it.each(Object.entries(SYNTAXES))("reads %s, also gzipped under another name", async (name, text) => {
    for (const path of [fileWith(name, text), fileWith("export.txt", gzipSync(text))]) {
      const { facts, entities, total } = await summary(path);
      expect([facts, entities["http://e.org/a1"].types, total]).toEqual([["barn owl | preys on | vole"], ["Bird"], 3]);
    }
  });

  it.each([
    ["g.tsv", "<a>\t<b>\t<c>\n<d>\t<e>\t<f>\n"],
    ["g.csv", "prefix,base,name\n"],
    ["g.xml", `<graphml xmlns:rdf="${RDF}"><graph/></graphml>`],
    ["g.xml", `<gexf version="1.3"><rdf:RDF xmlns:rdf="${RDF}"/></gexf>`],
    ["g.jsonl", '{"@context": "x", "head": "a"}\n{"@context": "x", "head": "b"}\n'],
    ["g.json", '{"nodes": [{"key": "a", "attributes": {"@id": "a", "@context": "x"}}], "edges": []}'],
    ["g.json", '[{"@id": "1", "head": "a", "relation": "b", "tail": "c"}]'],
  ])("leaves %s to other readers: %j", (path, start) => {
    expect(syntaxOf({ path, start, isFolder: false })).toBeUndefined();
  });

  const laughs = Array.from({ length: 9 }, (_, n) => `<!ENTITY a${n + 1} "${`&a${n};`.repeat(10)}">`).join("");
  const wide = `<!DOCTYPE r [<!ENTITY a "${"x".repeat(9000)}">]>`;
  it.each([
    ["bad Turtle", "g.ttl", `${PREFIXES}:a :b :c .\n:a :b ; .`, /g\.ttl, line 5: this is not valid Turtle/],
    ["cut Turtle", "g.ttl", `${PREFIXES}:a :b :c .\n:a :b :d`, /line 5/],
    ["deep Turtle", "g.ttl", `${PREFIXES}:a ${":b [ ".repeat(999)}`, /line 4: brackets are nested more than 200/],
    ["bad XML", "g.rdf", xml("<A>\n</B>"), /g\.rdf, line 4: this is not valid RDF\/XML/],
    ["cut XML", "g.rdf", SYNTAXES["g.owl"].slice(0, -10), /line 4: .*unclosed tag/],
    ["deep XML", "g.rdf", xml("<A><b>".repeat(999)), /line 3: elements are nested more than 200/],
    ["a billion laughs", "g.rdf", xml("&a9;", `<!DOCTYPE r [<!ENTITY a0 "lol">${laughs}]>`), /more than 10,000 char/],
    ["a much-used entity", "g.rdf", xml("&a;".repeat(9000), wide), /more than 10 times/],
    ["a circular entity", "g.rdf", xml("", '<!DOCTYPE r [<!ENTITY a "&a;">]>'), /nested more than 10/],
    ["an external entity", "g.rdf", xml("&a;", '<!DOCTYPE r [<!ENTITY a SYSTEM "x.txt">]>'), /undefined entity/],
    ["a stray token", "g.jsonld", '{\n"a": 1,\n"b": oops,\n"c": 2}', /g\.jsonld, line 3: this is not valid JSON/],
    ["a missing comma", "g.jsonld", '{\n"a": 1\n"b": 2\n}', /line 3/],
    ["deep JSON", "g.jsonld", "[".repeat(999), /nested more than 200/],
    ["bad JSON-LD", "g.jsonld", '{"@id": 7}', /not valid JSON-LD: "@id" value/],
    ["OWL/XML", "g.owl", '<Ontology xmlns="http://www.w3.org/2002/07/owl#"/>', /OWL\/XML.*as RDF\/XML or Turtle/],
    ["functional syntax", "g.owl", "Prefix(:=<http://e.org/>)\nOntology()", /functional.*as RDF\/XML or Turtle/],
    ["opaque IRIs only", "g.ttl", `${PREFIXES}:Q1 :likes :Q2 .`, /unnamed entity 1\). Add the file/],
  ])("refuses %s", (_, name, text, message) => expect(summary(fileWith(name, text))).rejects.toThrow(message));

  it.each(Object.entries(SYNTAXES))(
    "ends in a result or an input error for a damaged %s",
    async (name, sound) => {
      const marks = fc.constantFrom(
        ...'"\\{}[]()<>:;.,@&#% \n',
        "<<",
        "_:",
        "null",
        '"@list":',
        '"@reverse":',
        "__proto__",
      );
      const edit = fc.tuple(
        fc.nat(sound.length),
        fc.nat(6),
        fc.oneof(marks, fc.string({ unit: "binary", maxLength: 3 })),
      );
      const property = fc.asyncProperty(fc.array(edit, { maxLength: 2 }), async (edits) => {
        const text = edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), sound);
        expect(await outcomeOf(name, text, { literals: true })).toBe("answered");
      });
      await fc.assert(property, { seed: 1, numRuns: 100 });
    },
    60_000,
  );

  it("downloads a JSON-LD context only when allowed to", async () => {
    const context = JSON.stringify({ "@context": CONTEXT });
    let requests = 0;
    const server = createServer((request, response) => {
      requests++;
      response
        .writeHead(request.url === "/context" ? 200 : 404, { "content-type": "application/ld+json" })
        .end(context);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}/context`;
    const read = (address, options) =>
      summary(fileWith("g.json", JSON.stringify({ "@context": address, ...OWL_NODE })), options);
    await expect(read(url)).rejects.toThrow(/--context URL=FILE.*--remote-contexts/);
    const local = await read(url, { contexts: { [url]: fileWith("c.json", context) } });
    expect([local.facts, requests]).toEqual([["barn owl | preys on | vole"], 0]);
    expect(await read(url, { remoteContexts: true })).toEqual(local);
    await expect(read(`${url}/gone`, { remoteContexts: true })).rejects.toThrow(/could not be downloaded/);
  });
});

describe("meaning", () => {
  it.each([
    [':x1 rdfs:label "Hund"@de, "dog"@en, "hound"', undefined, "dog"],
    [':x1 rdfs:label "Hund"@de, "dog"@en', "de", "Hund"],
    [':x1 rdfs:label "cão"@pt-PT, "dog"@en', "pt", "cão"],
    [':x1 rdfs:label "Hund"@de, "dog"@en', "fr", "dog"],
    [':x1 rdfs:label "Hund"@de', undefined, "Hund"],
    [':x1 rdfs:label "cur"; skos:prefLabel "hound"', undefined, "hound"],
    [':x1 foaf:title "Dr"; foaf:givenName "Ada"; foaf:familyName "King"', undefined, "Ada King"],
    [':x1 rdfs:label "http://e.org/x1"; dc:title "Dune"', undefined, "Dune"],
    [':x1 a :Drug; :drugName "aspirin"; :makerName "Acme"', undefined, "aspirin"],
    [':x1 :called "Rex" . :called rdfs:subPropertyOf rdfs:label', undefined, "Rex"],
  ])("names %s in %s", async (text, language, name) => {
    expect((await turtle(`:x1 :likes :cat . ${text} .`, { language })).facts).toEqual([`${name} | likes | cat`]);
  });

  it.each([
    ["Caf%C3%A9_de_Flore", "Café de Flore"],
    ["o#TomatoTopping", "Tomato Topping"],
    ["Paul_McCartney", "Paul McCartney"],
    ["barn-owl/", "barn owl"],
    ["alice#me", "alice"],
    ["Apollo_11", "Apollo 11"],
    ["COVID-19", "COVID-19"],
    ["TP53", "TP53"],
    ...["Q42", "GO_0008150", "people-1", "HGNC:1100", "1984", "3f2a9c1e-77b0", "a.html", "?id=x", ""].map((end) => [
      end,
    ]),
  ])("reads the local name %s as %s", async (end, name) => {
    const { facts } = await turtle(`<http://e.org/${end}> :likes :cat . :cat :sees :dog .`);
    expect(facts.find((fact) => fact.includes("likes"))?.split(" | ")[0]).toBe(name);
  });

  const PIZZA = `:Margherita a owl:Class; rdfs:label "Margarida"@pt; skos:altLabel "plain pizza"@en, "simples"@pt .
    :Margherita rdfs:subClassOf :Pizza, owl:Thing, _:a, [ owl:onProperty :hasTopping; owl:allValuesFrom :Ham ] .
    _:a owl:onProperty :hasTopping; owl:someValuesFrom :Tomato .
    :Roman owl:equivalentClass [ owl:intersectionOf ( :Pizza [ owl:onProperty :from; owl:hasValue :Italy ] ) ] .
    :Either rdfs:subClassOf [ owl:unionOf ( :Pizza [ owl:onProperty :from; owl:hasValue :Italy ] ) ] .
    :Veg rdfs:subClassOf [ owl:complementOf [ owl:onProperty :hasTopping; owl:someValuesFrom :Ham ] ] .
    :Old owl:deprecated true; rdfs:subClassOf :Pizza .
    :Italy a :Country, owl:NamedIndividual; owl:sameAs :Italia; foaf:depiction :flag; :borders :France; :area 301340 .
    :Italy rdfs:comment "A country"; :note2 :Spain . :note2 a owl:AnnotationProperty .
    :borders a owl:SymmetricProperty .
    :hasTopping owl:inverseOf :isToppingOf; rdfs:subPropertyOf :hasPart, owl:topObjectProperty .
    :hasPart a owl:TransitiveProperty, owl:IrreflexiveProperty .`;

  it("keeps facts and simple restrictions, and leaves the plumbing out", async () => {
    const { facts, entities, declarations, skipped } = await turtle(PIZZA);
    expect(facts).toEqual([
      "Italy | borders | France",
      "Margherita | has topping | Tomato",
      "Margherita | is a kind of | Pizza",
      "Roman | from | Italy",
      "Roman | is a kind of | Pizza",
    ]);
    expect(entities["http://e.org/Italy"].types).toEqual(["Country"]);
    expect(entities["http://e.org/Margherita"].aliases).toEqual(["plain pizza"]);
    expect(skipped).toMatchObject({ "cross-reference": 2, annotation: 2, "obsolete term": 1, literal: 1 });
    expect(declarations).toMatchObject({
      borders: { symmetric: true },
      "has topping": { symmetric: false, inverses: ["is topping of"], implies: ["has part"] },
      "has part": { symmetric: false, transitive: true },
    });
    expect(declarations.from).toBeUndefined();
  });

  it("depends on neither the order of triples nor the labels of blank nodes", async () => {
    expect(await turtle(PIZZA.replaceAll("_:a", "_:z").split("\n").reverse().join("\n"))).toEqual(await turtle(PIZZA));
  });

  it("keeps the blank nodes of two files apart", async () => {
    const file = (name, filler) =>
      fileWith(
        `${name}.ttl`,
        `${PREFIXES}:${name} rdfs:subClassOf _:b . _:b owl:onProperty :eats; owl:hasValue :${filler} .`,
      );
    expect((await summary([file("owl", "vole"), file("cow", "hay")])).facts).toEqual([
      "cow | eats | hay",
      "owl | eats | vole",
    ]);
  });

  it("lets short literals in on request", async () => {
    const text = `:Dune :year 1965; :plot "${"sand ".repeat(20)}"; :shop "www.e.org"; :genre "Roman"@de; rdfs:comment "ok" .`;
    expect((await turtle(text, { literals: true })).facts).toEqual(["Dune | year | 1965"]);
    await expect(turtle(text)).rejects.toThrow(/--literals/);
  });

  it("warns of a relation without a name, and of a language without names", async () => {
    const { warnings } = await turtle(':owl :P17 :vole; rdfs:label "owl"@en .', { language: "eng" });
    expect(warnings).toEqual([expect.stringContaining("1 relation: P17"), expect.stringContaining('"eng"')]);
  });
});
