import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DirectedGraph } from "graphology";
import { describe, expect, it } from "vitest";
import { inspectGraph, readGraph } from "../../src/index.js";
import { fileWith, folderWith, tsv } from "../helpers.js";

async function factsIn(input, options) {
  const { graph } = await readGraph(input, options);
  return graph.mapEdges((_, { relation }, __, ___, head, tail) => `${head.name}|${relation}|${tail.name}`).sort();
}

const FACTS = ["Zoë|eats|crème brûlée", "owl|eats|vole"];
const CLEAN = "head,relation,tail\nowl,eats,vole\nZoë,eats,crème brûlée\n";

describe("a triple table", () => {
  it.each([
    ["CSV", CLEAN],
    ["TSV", CLEAN.replaceAll(",", "\t")],
    ["no header", CLEAN.replace(/.*\n/, "")],
    ["no last line end", CLEAN.trimEnd()],
    ["gzip", gzipSync(CLEAN)],
    ["semicolons", CLEAN.replaceAll(",", ";")],
    ["Excel's sep= line", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
    ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["CR alone", CLEAN.replaceAll("\n", "\r")],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["title and empty rows", `Who eats what,,\n\n,,\n${CLEAN}\n,,\n`],
    ["quoted cells", CLEAN.replace(/[^,\n]+/g, '"$&"')],
    ["quoted cells and tabs", CLEAN.replace(/[^,\n]+/g, '"$&"').replaceAll(",", "\t")],
    ["other labels and order", "Note,OBJECT,Subject,predicate\nx,vole,owl,eats\n,crème brûlée,Zoë,eats\n"],
    ["only the relation named", "animal,relation,food\nowl,eats,vole\nZoë,eats,crème brûlée\n"],
    ["stray blanks and a repeat", `${CLEAN} owl , eats ,vole\n`],
  ])("is read with %s", async (_, content) => {
    expect(await factsIn(fileWith("facts.txt", content))).toEqual(FACTS);
  });

  it("keeps names that look like something else", async () => {
    const names = ["NA", "null", "nan", "007", "7", "constructor", "__proto__"];
    const file = fileWith("g.tsv", tsv(names.map((name) => [name, "near", "toString"])));
    expect(await factsIn(file)).toEqual(names.map((name) => `${name}|near|toString`).sort());
  });

  it("takes a quote in a TSV for a character", async () => {
    const file = fileWith("g.tsv", '"Big" Joe\tplays\t12" single\nAl\tplays\tdrums\n');
    expect(await factsIn(file)).toEqual(['"Big" Joe|plays|12" single', "Al|plays|drums"]);
  });

  it("reads a quoted CSV cell over two lines, and counts lines on", async () => {
    const file = fileWith("g.csv", 'a,near,"b,\n""c"""\n,near,d\ne,near,f\n');
    expect(await factsIn(file)).toEqual(['a|near|b, "c"', "e|near|f"]);
    expect((await readGraph(file)).skipped).toEqual([{ file, line: 3, reason: "empty head" }]);
  });

  it("takes columns by name or by position", async () => {
    const file = fileWith("drugs.csv", "from,to,kind,evidence\naspirin,pain,treats,strong\n");
    await expect(readGraph(file)).rejects.toThrow(/line 1: cannot tell.*relation.*\n.*head=from,relation=kind,tail=to/);
    expect(await factsIn(file, { columns: { relation: "kind" } })).toEqual(["aspirin|treats|pain"]);
    expect(await factsIn(file, { columns: { head: 1, tail: 2, relation: 3 } })).toEqual(["aspirin|treats|pain"]);
    const bare = fileWith("g.tsv", "aspirin\tpain\ttreats\n");
    expect(await factsIn(bare, { columns: { head: 1, tail: 2, relation: 3 } })).toEqual(["aspirin|treats|pain"]);
  });

  it("gives the line and reason of each row that it skips", async () => {
    const file = fileWith("g.csv", "head,relation,tail,negated\na,r,b,\n,r,b,\nc,r,c,\nd,r,e,TRUE\nf,r\n");
    expect((await readGraph(file)).skipped.map(({ line, reason }) => [line, reason])).toEqual([
      [3, "empty head"],
      [4, "self-loop"],
      [5, "marked as negated"],
      [6, "2 cells instead of 4"],
    ]);
  });

  it.each([
    ["many bad rows", `a,r,b\n${",r,b\n".repeat(8)}`, /line 2: empty head\. 8 of its 9 rows/],
    ["an empty file", "", /empty/],
    ["a header alone", "head,relation,tail\n", /no facts/],
    ["two columns", "a,b\nc,d\n", /line 1: found 2 of the 3 columns/],
    ["weights for relations", "source,target,weight\na,b,1\nb,c,2\n", /cannot tell which column holds the relation/],
    ["an open quote", 'a,r,b\nc,r,"d\ne,r,f\n', /line 2: a quote opens here/],
    ["binary data", Buffer.from([0x89, 0x50, 3, 4, 0, 0, 0, 0]), /not a text file/],
    ["cut gzip", gzipSync(CLEAN).subarray(0, 30), /cut short/],
    ["mixed encodings", Buffer.concat([Buffer.from("é,r,b\n"), Buffer.from("é,r,c\n", "latin1")]), /mixes encodings/],
  ])("is refused for %s", async (_, content, message) => {
    await expect(readGraph(fileWith("g.csv", content))).rejects.toThrow(message);
  });

  it("is joined with others and with a node table", async () => {
    const folder = folderWith({
      "a.tsv": "1\ttreats\t2\n",
      "b.csv": "head,relation,tail\n1,treats,fever\n1,treats,3\n",
      "nodes.csv": "id,name,type\n1,aspirin,drug;salicylate\n2,pain,symptom\n4,unused,drug\n",
      "README.txt": "Not data.",
    });
    expect(await factsIn(folder)).toEqual(["aspirin|treats|fever", "aspirin|treats|pain"]);
    const summary = await inspectGraph([join(folder, "a.tsv"), join(folder, "b.csv")], {
      nodes: join(folder, "nodes.csv"),
    });
    expect(summary.types.map(({ name }) => name).sort()).toEqual(["drug", "salicylate", "symptom"]);
    expect(summary.warnings).toEqual([expect.stringContaining('lacks 1 entity, such as "fever"')]);
    expect(summary.skipped).toMatchObject([{ line: 3, reason: "an entity with an id but no name" }]);
  });
});

describe("a native layout", () => {
  it.each([
    [
      "CoDEx",
      {
        "entities/en/entities.json": '{"Q1":{"label":"Ada"},"Q2":{"label":"London"},"Q3":{"label":"Oslo"}}',
        "relations/en/relations.json": '{"P19":{"label":"place of birth"}}',
        "triples/codex-s/train.txt": "Q1\tP19\tQ2\n",
        "triples/codex-s/test_negatives.txt": "Q1\tP19\tQ3\n",
      },
      "Ada|place of birth|London",
    ],
    [
      "FinDKG",
      {
        "entity2id.txt": "Acme\t0\tCOMP\t0\nSteel\t1\tPRODUCT\t1\n",
        "relation2id.txt": "Produce\t0\n",
        "train.txt": "0\t0\t1\t5\t0\n0\t0\t1\t6\t0\n",
      },
      "Acme|Produce|Steel",
    ],
    [
      "Hetionet",
      {
        "nodes.tsv": "id\tname\tkind\nC::1\tAspirin\tCompound\nD::1\tgout\tDisease\n",
        "metaedges.tsv": "metaedge\tabbreviation\nCompound - treats - Disease\tCtD\n",
        "edges.sif.gz": gzipSync("source\tmetaedge\ttarget\nC::1\tCtD\tD::1\n"),
      },
      "Aspirin|Compound - treats - Disease|gout",
    ],
    [
      "GloBI",
      {
        "interactions.tsv": tsv([
          ["source", "sourceTaxonName", "interactionTypeName", "targetTaxonName", "isNegated"],
          ["a paper", "Apis", "visits", "Rosa", "FALSE"],
          ["a paper", "Apis", "visits", "Poa", "TRUE"],
        ]),
        "references.tsv": "a\tb\tc\n",
      },
      "Apis|visits|Rosa",
    ],
  ])("of %s is recognised", async (_, files, fact) => {
    expect(await factsIn(folderWith(files))).toEqual([fact]);
  });
});

describe("inspecting", () => {
  it("finds hubs, components, and symmetric and inverse relations", async () => {
    const pairs = [
      ["a", "b"],
      ["a", "c"],
      ["a", "d"],
      ["x", "y"],
    ];
    const rows = pairs.flatMap(([one, other]) => [
      [one, "pal", other],
      [other, "pal", one],
      [one, "over", `${other}2`],
      [`${other}2`, "under", one],
    ]);
    const summary = await inspectGraph(fileWith("g.tsv", tsv(rows)));
    expect(summary.hubs[0]).toEqual({ name: "a", degree: 12 });
    expect(summary.components).toEqual({ count: 2, largest: 7 });
    expect(summary.relations).toMatchObject([
      { name: "pal", count: 8, symmetric: true, inverses: [] },
      { name: "over", count: 4, symmetric: false, inverses: ["under"] },
      { name: "under", count: 4, symmetric: false, inverses: ["over"] },
    ]);
  });

  it("takes a caller's graphology graph and leaves it unchanged", async () => {
    const graph = new DirectedGraph();
    graph.addNode("n1", { label: "owl", type: "bird" });
    graph.addNode("vole");
    graph.addEdge("n1", "vole", { label: "eats" });
    const before = JSON.stringify(graph.export());
    expect(await inspectGraph(graph)).toMatchObject({
      triples: 1,
      hubs: [{ name: "owl" }, { name: "vole" }],
      types: [{ name: "bird" }],
    });
    expect(JSON.stringify(graph.export())).toBe(before);
    graph.addEdge("vole", "n1");
    await expect(inspectGraph(graph)).rejects.toThrow(/"vole" to "n1" has no relation/);
  });
});
