import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fileWith, hasShared } from "../helpers.js";
import { outcomeOf, realFile, summary } from "./ontology-helpers.js";

const ANATOMY = String.raw`format-version: 1.4
default-namespace: body_part

[Term]
id: AN:1
name: heart {source="x"} ! a comment
def: "It pumps! {Really}" [url:http\://example.org]
synonym: "the \"ticker\"" EXACT []
synonym: "core" RELATED []
xref: FMA:7088
is_a: AN:2 {source="y"} ! organ
relationship: part_of AN:3 ! chest
relationship: BFO:0000051 AN:4
relationship: BFO:0000051 AN:3 {cardinality="0"}
relationship: part_of ZZ:0000009

[Term]
id: AN:2
name: organ
is_a: BFO:0000040 ! material entity

[Term]
id: AN:3
name: chest
namespace: region

[Term]
id: AN:4
name: 2-{amino}valve
intersection_of: AN:2
intersection_of: part_of AN:1

[Term]
id: AN:5
name: humour
is_obsolete: true
is_a: AN:2

[Typedef]
id: part_of
name: part_of
is_transitive: true
is_anti_symmetric: true
inverse_of: BFO:0000051
is_a: overlaps

[Typedef]
id: overlaps
is_symmetric: true
`;

describe("OBO", () => {
  it("reads terms, relationships and what is declared about them", async () => {
    const { facts, entities, declarations, skipped } = await summary(fileWith("a.obo", ANATOMY));
    expect(facts).toEqual([
      "2-{amino}valve | is a kind of | organ",
      "2-{amino}valve | part of | heart",
      "heart | has part | 2-{amino}valve",
      "heart | is a kind of | organ",
      "heart | part of | chest",
      "organ | is a kind of | material entity",
    ]);
    expect(entities["AN:1"]).toMatchObject({ types: ["body part"], aliases: ['the "ticker"'] });
    expect(entities["AN:3"].types).toEqual(["region"]);
    expect(declarations).toMatchObject({
      "is a kind of": { symmetric: false, transitive: true },
      "part of": { symmetric: false, transitive: true, inverses: ["has part"], implies: ["overlaps"] },
      overlaps: { symmetric: true },
    });
    expect(skipped).toMatchObject({ "obsolete term": 1, "about an obsolete term": 3, "unnamed entity": 1 });
  });

  it("reads the same when gzipped, with CRLF, under any name, with its stanzas in any order", async () => {
    const [header, ...stanzas] = ANATOMY.split("\n\n");
    const resaved = gzipSync([header, ...stanzas.reverse()].join("\n\n").replaceAll("\n", "\r\n"));
    expect(await summary(fileWith("export", resaved))).toEqual(await summary(fileWith("a.obo", ANATOMY)));
  });

  it("takes a name from an RDF file", async () => {
    const labels = '<http://purl.obolibrary.org/obo/ZZ_0000009> <http://www.w3.org/2000/01/rdf-schema#label> "body" .';
    const { facts } = await summary([fileWith("a.obo", ANATOMY), fileWith("b.nt", labels)]);
    expect(facts).toContain("heart | part of | body");
  });

  it.each([
    ["[Term]\nid: A:1\nno colon here", /a\.obo, line 3: this is not valid OBO/],
    ["[Term]\nname: heart", /line 1: this \[Term\] has no id/],
    ["[Term]\nid: A:1\n\nid: A:2", /line 4: a second id/],
    ["[Term]\nid: A:1\nrelationship: part_of", /line 3: "relationship" needs a relation and an id/],
    ['[Term]\nid: A:1\nsynonym: "open EXACT []', /line 3: "synonym" needs a text in quotes/],
    ["", /no facts between named entities/],
  ])("refuses %j", (text, message) => expect(summary(fileWith("a.obo", text))).rejects.toThrow(message));

  it("ends in a result or an input error, whatever the text", async () => {
    const marks = fc.constantFrom(
      ...'"\\{}[]!:= \n%',
      "[Instance]\n",
      "property_value: ",
      "instance_of: ",
      "__proto__",
    );
    const edit = fc.tuple(fc.nat(ANATOMY.length), fc.nat(12), fc.oneof(marks, fc.string({ unit: "binary" })));
    const property = fc.asyncProperty(fc.array(edit, { maxLength: 4 }), async (edits) => {
      const text = edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), ANATOMY);
      expect(await outcomeOf("a.obo", text, { literals: true })).toBe("answered");
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  }, 60_000);
});

describe.skipIf(!hasShared)("the Symptom Ontology", () => {
  it("has 898 is_a among its 1,020 terms, of which 125 are obsolete", async () => {
    const { facts, entities, skipped } = await summary(realFile("obo/symp.obo"));
    expect([facts.length, Object.keys(entities).length, skipped["obsolete term"]]).toEqual([898, 1020 - 125, 125]);
  });
});
