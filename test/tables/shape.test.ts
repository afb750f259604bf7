import { describe, expect, it } from "vitest";
import { openTable } from "../../src/base/formats/table.js";
import { readGraph } from "../../src/sources/read-graph.js";
import { headerOf } from "../../src/tables/header.js";
import { shapeOf } from "../../src/tables/shape.js";
import { fileWith } from "../helpers.js";

const NAMES = "Ash Birch Cedar Elm Fir Hazel Larch Maple Oak Pine Rowan Yew".split(" ");
const cycle = (list) => (at) => list.split("|")[at % list.split("|").length];
const name = (at) => NAMES[at];
const owner = (at) => NAMES[Math.floor(at / 3)];
const amount = (at) => 12.5 + 7 * at;
const id = (at) => at + 1;
const date = (at) => `2031-03-${10 + at}`;
const [city, otherCity] = [cycle("Oslo|Cork|Bari"), cycle("Riga|Oslo|Cork|Vigo")];
const verb = cycle("shades|feeds|shelters");

describe("a table's shape", () => {
  it.each([
    ["wide", "Name,Category,Price", [name, cycle("Tools|Toys"), amount]],
    ["wide", "name,category,price", [owner, cycle("tools|toys"), amount]],
    ["wide", "Country,Year,Value", [owner, cycle("2019|2020|2021"), amount]],
    ["wide", "ITEM,PRICE", [name, amount]],
    ["wide", "Tree,Town", [name, city]],
    ["wide", "Employee,Department,City", [name, cycle("Sales|Legal"), city]],
    ["wide", "Student,Subject,Grade", [owner, cycle("Art|Maths|Music"), cycle("A|B")]],
    ["wide", "Name,Relationship,Age", [name, cycle("spouse|child"), id]],
    ["wide", "Ticket,Subject,Type", [id, name, cycle("bug|task")]],
    ["wide", "From,To,Airline", [city, otherCity, cycle("Nordair|Sunjet")]],
    ["wide", "From,To,Type,Price", [city, otherCity, cycle("economy|business"), amount]],
    ["wide", "ID,From,To,Type,Weight", [id, city, otherCity, cycle("Parcel|Letter"), amount]],
    ["wide", "Label,Start,End", [name, date, date]],
    ["wide", "Source,Target,Actual", [name, id, amount]],
    ["wide", "Campaign,Source,Target,Type", [name, cycle("web|mail"), cycle("teens|adults"), cycle("paid|free")]],
    ["wide", "chrom,start,end,type", [cycle("chr1|chr2"), id, id, cycle("exon|gene")]],
    ["wide", "No,Tree,Town", [id, name, city]],
    ["wide", ",Height,Girth", [name, amount, id]],
    ["edges", "entity,attribute,value", [owner, cycle("Height|Girth|Age"), amount]],
    ["edges", "from,to,type", [owner, name, verb]],
    ["edges", "source,target,type,since,score", [owner, name, verb, date, amount]],
    ["edges", "Subject,Predicate,Object,Page,Seen", [owner, cycle("Shades|Feeds"), name, id, date]],
    ["triples", "Baum,Merkmal,Wert", [owner, cycle("Höhe|Ort|Alter"), (at) => (at % 3 === 1 ? "Ulm" : at)]],
    ["triples", "Teak,shades,Moss", [name, verb, city]],
    ["triples", "Teak,Outlives,Moss", [owner, cycle("Shades|Feeds"), (at) => name(11 - at)]],
    ["triples", "Teak,outlives,Moss", [owner, verb, name]],
  ])("is %s under %s, in either order of the rows", async (shape, first, columns) => {
    const rows = NAMES.map((_, at) => columns.map((cell) => cell(at)).join());
    for (const body of [rows, rows.toReversed()]) {
      const table = await openTable(fileWith("t.csv", [first, ...body].join("\n")));
      expect(shapeOf(table, headerOf(table), false)).toBe(shape);
    }
  });

  it("is told in a sentence", async () => {
    const { rows } = await readGraph(fileWith("t.csv", "from,to,kind\nowl,vole,eats\nfox,hare,eats"));
    expect(rows).toMatchObject([{ text: "Each row is one fact: head in from, relation in kind, tail in to." }]);
  });

  it("is triples where only later rows repeat the first one's relation", async () => {
    const rows = Array.from({ length: 200 }, (_, at) => `tree ${at},${at % 100 ? verb(at) : "hosts"},moth ${at}`);
    expect((await readGraph(fileWith("t.csv", rows.join("\n")))).graph.size).toBe(200);
  });
});

it("leaves out a spreadsheet's errors, and keeps NA among codes", async () => {
  const text = "head,relation,tail\n#REF!,in,EU\nPeru,in,#VALUE!\nItaly,in,EU\nCuba,in,NA\nHaiti,in,NA\nBelize,in,NA";
  const { graph, skipped } = await readGraph(fileWith("t.csv", text));
  expect([graph.size, skipped.map(({ line }) => line)]).toEqual([4, [2, 3]]);
});
