import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { MultiGraph } from "graphology";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/base/errors.js";
import { readGraph } from "../../src/sources/read-graph.js";
import { fileWith, folderWith, hasShared, jsonl, SHARED, tsv } from "../helpers.js";

async function read(input, options) {
  const { graph, skipped } = await readGraph(input, options);
  const shown = ({ name, types }) => (types.length > 0 ? `${name} (${types})` : name);
  return {
    facts: graph.mapEdges((_, { relation }, __, ___, head, tail) => `${shown(head)}|${relation}|${shown(tail)}`).sort(),
    nodes: graph.mapNodes((_, node) => node),
    skipped: skipped.map(({ reason }) => reason),
  };
}

const FACT = "Ada (Person)|WROTE|1984 (Book)";
const NO_NAME = "an entity with an id but no name";

const GRAPHML = `<?xml version="1.0"?><!-- <gexf> -->
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="d0" for="node" attr.name="name"/><key id="d1" for="node" attr.name="labelV"><default>Book</default></key>
<key id="d2" for="edge" attr.name="labelE"/>
<graph edgedefault="directed">
<edge source="1" target="2"><data key="d2">WROTE</data></edge>
<node id="1"><data key="d0">Ada</data><data key="d1">Person</data></node>
<node id="2"><data key="d0"><![CDATA[1984]]></data></node>
</graph></graphml>`;

const GEXF = `<gexf xmlns="http://gexf.net/1.3"><graph>
<attributes class="node"><attribute id="0" title="type"><default>Book</default></attribute></attributes>
<attributes class="edge"><attribute id="0" title="relation"/></attributes>
<nodes><node id="1" label="Ada"><attvalues><attvalue for="0" value="Person"/></attvalues></node>
<node id="2" label="1984"/></nodes>
<edges><edge source="1" target="2" type="directed"><attvalues><attvalue for="0" value="WROTE"/></attvalues></edge></edges>
</graph></gexf>`;

const NODES = [
  { id: 1, name: "Ada", type: "Person" },
  { id: 2, name: "1984", type: "Book" },
];
const NODE_TABLE = "id,name,type\n1,Ada,Person\n2,1984,Book\n";

function graphologyJson() {
  const graph = new MultiGraph();
  for (const { id, name, type } of NODES) graph.addNode(id, { label: name, type });
  graph.addEdge(1, 2, { type: "arrow", label: "WROTE" });
  return JSON.stringify(graph.export(), null, 1);
}

describe("a graph in one file", () => {
  it.each([
    ["GraphML", GRAPHML],
    [
      "Neo4j's GraphML",
      `<graphml><graph><node id="n0" labels=":Person"><data key="name">Ada</data></node>
      <node id="n1" labels=":Book"><data key="title">1984</data></node>
      <edge source="n0" target="n1" label="WROTE"/></graph></graphml>`,
    ],
    ["GEXF", GEXF],
    ["graphology JSON", graphologyJson()],
    ["node-link JSON", JSON.stringify({ nodes: NODES, links: [{ source: 1, target: 2, key: 0, relation: "WROTE" }] })],
    [
      "Cytoscape JSON",
      JSON.stringify({
        elements: {
          nodes: NODES.map((data) => ({ data })),
          edges: [{ data: { source: 1, target: 2, label: "WROTE" } }],
        },
      }),
    ],
    [
      "APOC's CSV",
      '"_id","_labels","name","title","_start","_end","_type"\n"1",":Person","Ada","",,,\n"2",":Book","","1984",,,\n,,,,"1","2","WROTE"\n',
    ],
    [
      "APOC's JSON Lines",
      jsonl([
        ...NODES.map(({ id, name, type }) => ({ type: "node", id, labels: [type], properties: { name } })),
        { id: 0, type: "relationship", label: "WROTE", start: { id: 1 }, end: { id: 2 } },
      ]),
    ],
  ])("is recognised by its content, gzipped or not: %s", async (_, content) => {
    for (const bytes of [content, gzipSync(content)])
      expect(await read(fileWith("export", bytes))).toMatchObject({ facts: [FACT], skipped: [] });
  });

  it("takes yEd's labels, and keeps two files' node numbers apart", async () => {
    const drawing = (head, tail) =>
      `<graphml xmlns:y="y"><graph>${[head, tail].map((name, at) => `<node id="n${at}"><data key="d"><y:ShapeNode><y:NodeLabel>${name}</y:NodeLabel></y:ShapeNode></data></node>`).join("")}
      <edge source="n0" target="n1"><data key="e"><y:EdgeLabel>eats</y:EdgeLabel></data></edge></graph></graphml>`;
    const folder = folderWith({ "a.graphml": drawing("owl", "vole"), "b.graphml": drawing("fox", "hare") });
    expect((await read(folder)).facts).toEqual(["fox|eats|hare", "owl|eats|vole"]);
  });

  it.each([
    ["g.graphml", GRAPHML.replace("</node>", "</nod>"), /g\.graphml, line 7: this is not well-formed XML/],
    ["g.gexf", GEXF.slice(0, -20), /g\.gexf, line 6: this is not well-formed XML/],
    [
      "g.json",
      '{"nodes": [\n{"key": "a"},\n{"key": oops}\n],\n"edges": []}',
      /g\.json, line 3: this is not valid JSON/,
    ],
    ["g.json", '[\n{"head": "a"},\n{"head" "b"}\n]', /g\.json, line 3: this is not valid JSON/],
    ["g.jsonl", '{"head":"a","relation":"r","tail":"b"}\n{"head"\n', /g\.jsonl, line 2: this is not valid JSON/],
    ["g.jsonl", `{"head":${"[".repeat(9999)}${"]".repeat(9999)}}`, /line 1: the JSON is nested more than 200 deep/],
    ["people.csv", ":ID,name\n1,Ada\n", /found nodes but no edges/],
  ])("is refused with its place: %s, case %#", async (name, content, message) => {
    await expect(readGraph(fileWith(name, content))).rejects.toThrow(message);
  });
});

describe("a graph in tables", () => {
  it.each([
    [
      "Neo4j's headers, with id spaces",
      {
        "a.csv": ":START_ID(Person),since:int,:END_ID(Book),:TYPE\n1,5,1,WROTE\n",
        "b.csv": "personId:ID(Person),name:string\n1,Ada\n",
        "c.csv": ":ID(Book),title,name:IGNORE,:LABEL\n1,1984,x,Book\n",
      },
    ],
    [
      "Neo4j's headers in files of their own",
      {
        "things-header.csv": ":ID,name,:LABEL\n",
        "things-part1.csv": "1,Ada,Person\n",
        "things-part2.csv": "2,1984,Book\n",
        "links_header.csv": ":START_ID,:END_ID,:TYPE\n",
        "links.csv": "1,2,WROTE\n",
      },
    ],
    [
      "Gremlin's headers",
      {
        "e.csv": "~id,~from,~to,~label\n9,1,2,WROTE\n",
        "v.csv": "~id,~label,name:String(single)\n1,Person,Ada\n2,Book,1984\n",
      },
    ],
    [
      "plain headers",
      {
        "a.csv": "from,to,type\n1,2,WROTE\n",
        "books.tsv": "book_id\ttitle\tkind\n2\t1984\tBook\n",
        "people.csv": "Our staff,,\nID,Label,Name\n1,Person,Ada\n",
      },
    ],
    ["Gephi's headers", { "v.csv": NODE_TABLE, "e.csv": "Source,Target,Type,Id,Label\n1,2,Directed,0,WROTE\n" }],
    ["JSON Lines", { "v.jsonl": jsonl(NODES), "e.jsonl": jsonl([{ head: 1, relation: "WROTE", tail: 2 }]) }],
    [
      "Parquet",
      {
        "v.csv": NODE_TABLE,
        "e.parquet": Buffer.from(
          parquetWriteBuffer({
            columnData: Object.entries({ subject: "1", predicate: "WROTE", object: "2" }).map(([name, cell]) => ({
              name,
              data: [cell],
            })),
          }),
        ),
      },
    ],
    ["colour codes", { "v.csv": NODE_TABLE.replace(/name|Ada/g, "\x1b[1;32m$&\x1b[0m"), "e.tsv": "1\tWROTE\t2\n" }],
  ])("is read with %s", async (_, files) => {
    expect(await read(folderWith(files))).toMatchObject({ facts: [FACT], skipped: [] });
  });

  const KGX_NODES = [
    { id: "HGNC:1", name: "SHH", category: ["biolink:Gene", "biolink:Protein"], synonym: ["HHG1"] },
    { id: "HP:2", name: "Seizure", category: ["biolink:Disease"] },
    { id: "HP:3", category: ["biolink:Disease"] },
    { id: "HP:4", name: "HP:4", category: ["biolink:Disease"] },
  ];
  const edge = (object, rest) => ({
    subject: "HGNC:1",
    relation: "RO:1",
    predicate: "biolink:causes",
    object,
    ...rest,
  });
  const KGX_EDGES = [
    ...Array(1500).fill(edge("HP:2")),
    ...["HP:3", "HP:4", "HP:5"].map((object) => edge(object)),
    edge("HP:2", { predicate: "biolink:treats", negated: true }),
  ];
  const asTsv = (records, keys) => tsv([keys, ...records.map((row) => keys.map((key) => [row[key]].flat().join("|")))]);

  it.each([
    [
      "x_edges.tsv",
      {
        "x_nodes.tsv": asTsv(KGX_NODES, ["id", "name", "category", "synonym"]),
        "x_edges.tsv": asTsv(KGX_EDGES, ["subject", "relation", "predicate", "object", "negated"]),
      },
    ],
    ["x_edges.jsonl", { "x_nodes.jsonl": jsonl(KGX_NODES), "x_edges.jsonl": jsonl(KGX_EDGES) }],
    ["x.json", { "x.json": JSON.stringify({ nodes: KGX_NODES, edges: KGX_EDGES }) }],
  ])("is read from KGX: %s", async (name, files) => {
    for (const input of [folderWith(files), join(folderWith(files), name)]) {
      const { facts, skipped, nodes } = await read(input);
      expect(facts).toEqual(["SHH (Gene,Protein)|causes|Seizure (Disease)"]);
      expect(skipped).toEqual([NO_NAME, NO_NAME, NO_NAME, "marked as negated"]);
      expect(nodes[0].aliases).toBeUndefined();
    }
  });

  it.each([
    [
      {
        "kg.csv": `relation,display_relation,x_index,x_id,x_type,x_name,x_source,y_index,y_id,y_type,y_name,y_source
drug_effect,side effect,0,7,drug,"2,4-D",DrugBank,1,7,effect/phenotype,Nausea,HPO\n`,
        "drug_features.csv": "node_index,description,half_life\n0,A weed killer,long\n",
      },
    ],
    [
      {
        "nodes.csv": 'node_index,node_id,node_type,node_name\n0,7,drug,"2,4-D"\n1,7,effect/phenotype,Nausea\n',
        "edges.csv": "relation,display_relation,x_index,y_index\ndrug_effect,side effect,0,1\n",
      },
    ],
  ])("is read from PrimeKG, layout %#", async (files) => {
    expect((await read(folderWith(files))).facts).toEqual(["2,4-D (drug)|side effect|Nausea (effect/phenotype)"]);
  });
});

describe("nodes", () => {
  const folder = () =>
    folderWith({
      "nodes.csv":
        "id,name,name_pt,aliases,born,url\n1,owl,coruja,hooter|Strix; night bird,1999,http://a.org/1\n2,vole,,,,\n3,,,,,\n",
      "facts.tsv":
        "1\teats\t2\n1\teats\t3\n1\teats\thttp://a.org/Field_mouse\n1\teats\thttp://a.org/Q7\n1\teats\tGO:0001\n",
    });

  it("stay out if they have only an opaque id", async () => {
    const { facts, skipped } = await read(folder());
    expect(facts).toEqual(["owl|eats|Field mouse", "owl|eats|vole"]);
    expect(skipped).toEqual([NO_NAME, NO_NAME, NO_NAME]);
  });

  it("are always named in a plain triple table", async () => {
    expect((await read(fileWith("g.tsv", "1984\tcites\t007\nGO:0001\tcites\towl\n"))).facts).toEqual([
      "1984|cites|007",
      "GO:0001|cites|owl",
    ]);
  });

  it("have aliases, a language and literals", async () => {
    const { facts, nodes } = await read(folder(), { language: "pt-BR", literals: true });
    expect(facts).toEqual(["coruja|born|1999 (born value)", "coruja|eats|Field mouse", "coruja|eats|vole"]);
    expect(nodes.find(({ name }) => name === "coruja").aliases).toEqual(["Strix", "hooter", "night bird"]);
  });
});

describe("edges without labels", () => {
  it.each([
    ["two columns", "owl\tvole\nfox\thare\n"],
    ["blanks and a comment", "# who eats\nowl vole\nfox hare\n"],
    ["a header", "source,target\nowl,vole\nfox,hare\n"],
    ["weights", "source,target,weight\nowl,vole,1\nfox,hare,0.5\n"],
    ["Gephi's directions", "Source,Target,Type\nowl,vole,Directed\nfox,hare,Directed\n"],
    ["Gephi's empty labels", "Source,Target,Type,Label\nowl,vole,Directed,\nfox,hare,Directed,\n"],
    ["Neo4j's headers", ":START_ID,:END_ID\nowl,vole\nfox,hare\n"],
    ["GraphML", '<graphml><edge source="owl" target="vole"/><edge source="fox" target="hare"/></graphml>'],
  ])("ask for one: %s", async (_, content) => {
    const file = fileWith("g.txt", content);
    await expect(readGraph(file)).rejects.toThrow("--relation LABEL");
    expect((await read(file, { relation: "eats" })).facts).toEqual(["fox|eats|hare", "owl|eats|vole"]);
  });
});

describe("a damaged file", () => {
  const piece = fc.constantFrom(..."<>/\"'&;:,\t\n{}[]\\\0é", "", "<node>", "</node>", "<edge/>", "__proto__", "null");
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { minLength: 1, maxLength: 4 });

  it.each([
    ["g.graphml", GRAPHML],
    ["g.gexf", GEXF],
    ["g.json", graphologyJson()],
    [
      "apoc.json",
      JSON.stringify([
        { type: "node", id: "1", labels: ["A"], properties: { name: "a" } },
        { type: "relationship", label: "R", start: { id: "1" }, end: { id: "2", properties: { name: "b" } } },
      ]),
    ],
    [
      "store.json",
      JSON.stringify({
        nodes: { a: { label: "A", name: "a" }, b: { label: "B", name: "b" } },
        relations: { r: { label: "R", source_id: "a", target_id: "b" } },
        triplets: [],
      }),
    ],
    [
      "results.json",
      JSON.stringify({
        head: { vars: ["s", "p", "o"] },
        results: { bindings: [Object.fromEntries([..."spo"].map((v) => [v, { type: "uri", value: `x:${v}ab` }]))] },
      }),
    ],
    ["g.jsonl", jsonl(Array(3).fill({ head: "a", relation: "r", tail: "b", negated: false }))],
    ["g.csv", '_id,_labels,name,_start,_end,_type\n1,:A,"a, b",,,\n2,:B,c,,,\n,,,1,2,R\n'],
    ["g.tsv", "head\trelation\ttail\na\tr\tb\nc\tr\td\n"],
  ])("gives a graph or an input error: %s", async (name, sound) => {
    const property = fc.asyncProperty(edits, async (changes) => {
      let text = sound;
      for (const [at, cut, added] of changes) {
        const start = at % (text.length + 1);
        text = text.slice(0, start) + added + text.slice(start + cut);
      }
      const outcome = await readGraph(fileWith(name, text), { literals: true }).catch((error) => error);
      expect(outcome instanceof InputError || outcome.graph?.size > 0, outcome.stack).toBe(true);
    });
    await fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
  });
});

describe.skipIf(!hasShared)("real exports", () => {
  const real = (name) => join(SHARED, "data/formats", name);

  it.each([
    ["graphml/air-routes-small-latest.graphml", 1390],
    ["graphml/epl-2013-2014.graphml", 423],
    ["gexf/arctic.gexf", 6676],
    ["gexf/les_miserables.gexf", 254],
    ["kgx", 539],
    ["neo4j/greek-mythology", 1358],
    ["neo4j/stock-kg", 12350],
  ])("account for every edge: %s", async (name, edges) => {
    const isUnlabelled = name.startsWith("gexf");
    if (isUnlabelled) await expect(readGraph(real(name))).rejects.toThrow(/no labels.*--relation LABEL/);
    const { graph, skipped, repeats } = await readGraph(real(name), isUnlabelled ? { relation: "meets" } : {});
    expect(graph.size + repeats + skipped.length).toBe(edges);
    expect(skipped.length).toBeLessThan(edges / 100);
  });

  it("give KGX's 531 distinct edges, two of them to genes without a name", async () => {
    const { facts, skipped } = await read(real("kgx"));
    expect([facts.length, skipped]).toEqual([531 - 2, [NO_NAME, NO_NAME]]);
  });
});
