import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { initProject } from "../../src/api/setup/init.js";
import { readConfig } from "../../src/generate/config.js";
import { inspectGraph } from "../../src/generate/inspect.js";
import { readGraph } from "../../src/sources/read-graph.js";
import { blocksIn, fileWith, folderWith, jsonl, SHARED } from "../helpers.js";
import { database, workbook } from "./sheet-files.js";

async function read(input, options = {}) {
  const { graph, ...notes } = await readGraph(input, { realNames: true, ...options });
  const shown = ({ name, value }) => (value?.isTrue === false ? `not ${name}` : name);
  const facts = graph.mapEdges((_, { relation }, __, ___, head, tail) => `${head.name}|${relation}|${shown(tail)}`);
  const entities = graph.mapNodes((_, entity) => entity).sort((first, second) => (first.id < second.id ? -1 : 1));
  return { facts: facts.sort(), entities, ...notes };
}

const factsIn = async (text, options = {}) => (await read(fileWith("t.csv", text), options)).facts;
const csv = (rows) => rows.map((row) => row.join(",")).join("\n");

const DRUGS = [
  ["drug", "dose", "dose_unit", "price (USD)", "approved", "is_generic"],
  ["Aspirin", 500, "mg", 2.5, "1965-03-01", "yes"],
  ["Aspirin", 1, "g", 4.25, "1970-11-20", "yes"],
  ["Digoxin", 2, "mg", 12.75, "1997-09-30", "no"],
];

describe("a wide table", () => {
  it("gives a fact for each cell, and keeps namesakes apart", async () => {
    const { facts, entities } = await read(fileWith("t.csv", csv(DRUGS)));
    expect(facts.filter((fact) => fact.startsWith("Digoxin"))).toEqual([
      "Digoxin|approved|1997-09-30",
      "Digoxin|dose|2 mg",
      "Digoxin|is generic|not generic",
      "Digoxin|price|$12.75",
    ]);
    expect(entities.filter(({ name }) => name.startsWith("Aspirin"))).toMatchObject([
      { name: "Aspirin (1965-03-01)", types: ["drug"], family: "aspirin" },
      { name: "Aspirin (1970-11-20)", types: ["drug"], family: "aspirin" },
    ]);
  });

  it("is the same graph in any format, file name and order of rows", async () => {
    const [header, ...rows] = DRUGS;
    const values = rows.map((row) => `(${row.map((cell) => (typeof cell === "string" ? `'${cell}'` : cell))})`);
    const inputs = [
      fileWith("other.csv", csv([["Stock list"], header, rows[2], header, rows[1], rows[0], ["Total", "", "", 19.5]])),
      fileWith("x.jsonl", jsonl(rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at]]))))),
      fileWith("book.xlsx", workbook({ Stock: DRUGS, Notes: [["Checked in May"], ["by the pharmacy"]] })),
      database(`create table goods (${header.map((key) => `"${key}"`)}); insert into goods values ${values}`),
    ];
    const { facts, entities } = await read(fileWith("drugs.csv", csv(DRUGS)));
    for (const input of inputs) expect(await read(input)).toMatchObject({ facts, entities });
  });

  it.each([
    ["three columns", "drug,dose_mg,price\nAspirin,500,3\nDigoxin,2,9", "Aspirin|dose|500 mg"],
    ["two columns", "drug,dose_mg\nAspirin,500\nDigoxin,2", "Aspirin|dose|500 mg"],
    [
      "an edge's labels",
      "drug,type,source,target\nAspirin,salt,willow,enzyme\nDigoxin,sugar,foxglove,pump",
      "Aspirin|source|willow",
    ],
    [
      "only numbers",
      "OrderID,ShipName,OrderDate\n10248,Acme,1996-07-04\n10249,Bolt,1996-07-15",
      "Order 10248|date|1996-07-04",
    ],
    ["headers in one word", "ORDERNUMBER,UNITPRICE,CUSTOMERID\n7,5,31\n8,6,32", "Order 7|unit price|5"],
    ["first and last names", "last_name,first_name,title,age\nLee,Ann,Clerk,31\nFox,Ed,Cook,45", "Ann Lee|age|31"],
    ["a list", "name,effects,age\nAspirin,rash; nausea,3\nDigoxin,rash,4", "Aspirin|effects|nausea"],
    ["a currency column", "name,weight,price,currency\nPen,5,2.5,USD\nInk,7,3,EUR", "Pen|weight|5"],
    ["NA among codes", "name,zone,age\nAb,NA,1\nBo,NA,2\nCy,EU,3\nDi,EU,4\nEd,EU,5", "Ab|zone|NA"],
    ["doses among remarks", "name,strength\nAb,5 mg\nBo,2 g\nCy,as needed", "Bo|strength|2 g"],
    ["tildes between cells", "name~form~dose\nAb~gel, cold~5 mg\nBo~gel~2 g", "Ab|dose|5 mg"],
    ["two columns in one", "name,form;route,age\nAb,gel;skin,1\nBo,pill;mouth,2", "Ab|route|skin"],
    ["words run together", "ITEMNAME,UNITSINSTOCK,SHELFLIFE\nPen,5,7\nInk,7,9", "Pen|units in stock|5"],
    ["a foreign header", "name,hersteller,preis\nPen,Acme,7\nInk,Bolt,9", "Pen|hersteller|Acme"],
    ["a scale in a header", "name,Score (1-5),Hours/Week\nAnn,4,32\nEd,3,40", "Ann|score (1-5)|4"],
    ["a rate in a header", "name,Score (1-5),Hours/Week\nAnn,4,32\nEd,3,40", "Ann|hours/week|32"],
    ["years as headers", "port,2019,2020,2021\nOslo,5,7,8\nCork,2,3,4", "Cork|value in 2020|3"],
    ["a number among its headers", "car,0-60,seats,weight\nAb,5.5,4,900\nBo,7.5,2,800", "Bo|seats|2"],
    [
      "a row for each line of an order",
      "order_no,item_code,quantity\n7,A1,5\n7,B2,6\n8,A1,9\n9,C3,2\n10,B2,2",
      "Order 7 (item B2)|quantity|6",
    ],
    ["places with commas", 'site,age\n"Leeds, England",31\n"Cork, Ireland",45', "Cork, Ireland|age|45"],
  ])("is read with %s", async (_, text, fact) => {
    expect(await factsIn(text)).toContain(fact);
  });

  it.each([
    ["no header", "aspirin,dose,500\ndigoxin,dose,2\nheparin,price,9", "aspirin|dose|500"],
    ["attributes and values", "drug,relation,value\naspirin,dose,500\ndigoxin,price,2", "aspirin|dose|500"],
    ["ids and weights", "id,source,type,target,weight\n1,owl,eats,vole,3\n2,fox,eats,hare,4", "owl|eats|vole"],
  ])("is not seen in triples with %s", async (_, text, fact) => {
    expect(await read(fileWith("t.csv", text))).toMatchObject({ facts: expect.arrayContaining([fact]) });
    expect((await read(fileWith("t.csv", text))).columns).toBeUndefined();
  });

  it("leaves out ids, contact details, secrets, prose and empty markers", async () => {
    const text = csv([
      ["id", "name", "age", "team_id", "contact", "zip", "password", "site", "shade", "notes", "realm"],
      [
        1,
        "Ann",
        31,
        7,
        "a@b.org",
        10115,
        "Tiger",
        "https://a.org",
        "#ff0000",
        "Takes tea at five without fail.",
        "Earth",
      ],
      [2, "Ed", "NULL", 8, "e@b.org", 20095, "Lion", "https://e.org", "#00ff00", "Is away until spring.", "Earth"],
      [3, "Bo", 45, 8, "b@b.org", 80331, "Puma", "https://b.org", "#0000ff", "New", "Earth"],
    ]);
    expect(await factsIn(text)).toEqual(["Ann|age|31", "Bo|age|45"]);
  });

  it("unites spellings of a category, and takes no day's number for an amount", async () => {
    const text = "name,route,approved\nAb,oral,36526\nBo,oral,40000\nCy,Oral.,41000\nDi,nasal,42000";
    expect(await factsIn(text)).toEqual(["Ab|route|oral", "Bo|route|oral", "Cy|route|oral", "Di|route|nasal"]);
  });

  it("reads the plain doses among mixtures, and counts the rest", async () => {
    const rows = ["Ab,5,mg/1", "Bo,2,[iU]/mL", "Cy,5; 20,mg/1; mg/1", "Di,1; 2,g/1; g/1", "Ed,3; 4,g/1; g/1"];
    const { facts, warnings } = await read(fileWith("t.csv", ["name,strength,strength_unit", ...rows].join("\n")));
    expect(facts).toEqual(["Ab|strength|5 mg", "Bo|strength|2 IU/mL"]);
    expect(warnings).toEqual([expect.stringContaining('left out 3 cells of "strength"')]);
  });

  it("splits lists at commas only where their items change places", async () => {
    const text = `name,mood,form,age\nAb,"Calm, Dark","gel, cold",1\nBo,"Dark, Warm","gel, clear",2\nCy,"Warm, Calm",gel,3`;
    expect((await factsIn(text)).filter((fact) => fact.startsWith("Ab"))).toEqual([
      "Ab|age|1",
      "Ab|form|gel, cold",
      "Ab|mood|Calm",
      "Ab|mood|Dark",
    ]);
  });

  it("does not say a header's scale of numbers that it has scaled", async () => {
    const { facts } = await read(fileWith("t.csv", "firm,sales (millions),sales (kg)\nAb,2,30\nBo,3,40"));
    expect(facts.slice(0, 2)).toEqual(["Ab|sales (kg)|30", "Ab|sales (millions)|2"]);
  });

  it("keeps short years as they are written until it is told their century", async () => {
    const file = fileWith("t.csv", "name,age,joined\nAnn,31,3/24/98\nEd,45,5/6/02");
    expect((await read(file)).facts).toContain("Ann|joined|3/24/98");
    const tables = { t: { columns: { joined: { firstYear: 1950 }, age: "skip" } } };
    expect((await read(file, { tables })).facts).toEqual(["Ann|joined|1998-03-24", "Ed|joined|2002-05-06"]);
  });

  it("keeps ambiguous dates as they are written until the config settles it", async () => {
    const file = fileWith("t.csv", "name,age,joined\nAnn,31,03/04/2001\nEd,45,05/06/2002");
    const { facts, columns } = await read(file);
    expect(facts).toContain("Ann|joined|03/04/2001");
    expect(columns[2]).toMatchObject({
      as: "category",
      reason: expect.stringContaining("tables.t.columns.joined.dates"),
    });
    const tables = { t: { columns: { joined: { dates: "day-first" }, age: "skip" } } };
    expect((await read(file, { tables })).facts).toEqual(["Ann|joined|2001-04-03", "Ed|joined|2002-06-05"]);
  });

  it.each([
    [{ entity: "drugg" }, /Did you mean "drug"/],
    [{ tables: { tt: {} } }, /unknown table "tt". Did you mean "t"/],
    [{ tables: { t: { columns: { dosse: "skip" } } } }, /Did you mean "dose"/],
    [{ tables: { t: { columns: { dose: "quantty" } } } }, /Did you mean "quantity"/],
    [{ tables: { t: { columns: { dose: { unitt: "mg" } } } } }, /Did you mean "unit"/],
  ])("refuses the setting %j", async (options, message) => {
    await expect(factsIn(csv(DRUGS), options)).rejects.toThrow(message);
  });

  it("is judged alike in any order when its columns are sampled", async () => {
    const rows = Array.from({ length: 4500 }, (_, at) => [at + 1, `Item ${at % 4200}`, at % 97, at && at % 3000]);
    const header = ["id", "name", "weight_kg", "parent_id"];
    const [forward, backward] = await Promise.all(
      [rows, rows.toReversed()].map((body) => read(fileWith("t.csv", csv([header, ...body])))),
    );
    expect(forward.facts).toContain("Item 400|parent|Item 399");
    expect([backward.facts, backward.entities]).toEqual([forward.facts, forward.entities]);
  });

  it("reads the manual's example", async () => {
    expect(await factsIn(blocksIn("docs/tables.md", "csv")[0])).toContain("Aspirin|half life|3.5 h");
  });
});

describe("several wide tables", () => {
  const shop = (items = "order_id,product_id,position\n10,1,1\n10,2,2\n11,2,1") =>
    folderWith({
      "staff.csv": "id,first_name,last_name,sex,reports_to\n1,Ann,Lee,F,\n2,Ed,Fox,M,1.0",
      "products.csv": "id,name,mass\n1,Pen,5\n2,Ink,70",
      "orders.csv": "id,staff_id,total\n10,2,9.5\n11,9,3\n12,2,4",
      "order_items.csv": items,
      "fields.csv": "column,unit,meaning\nname,,What it is called\nmass,g,How heavy it is",
    });

  it("are joined by their keys", async () => {
    const { facts, entities, skipped } = await read(shop());
    expect(facts.filter((fact) => !/total|sex/.test(fact))).toEqual([
      "Ed Fox|reports to|Ann Lee",
      "Ink|mass|70 g",
      "Order 10|product|Ink",
      "Order 10|product|Pen",
      "Order 10|staff|Ed Fox",
      "Order 11|product|Ink",
      "Order 12|staff|Ed Fox",
      "Pen|mass|5 g",
    ]);
    expect(entities.find(({ name }) => name === "Ann Lee")).toMatchObject({
      types: ["person", "staff"],
      gender: "female",
    });
    expect(skipped).toMatchObject([{ line: 3, reason: "a key that leads to no single row" }]);
  });

  const LINES = "order_id,product_id,quantity\n10,1,4\n10,2,1\n11,2,2";
  const KEYED_LINES = "id,order_id,product_id,quantity\n7,10,1,4\n8,10,2,1\n9,11,2,2";

  it.each([
    ["Order item 10-1", LINES],
    ["Order item 7", KEYED_LINES],
  ])("keep the amounts of a link table, as facts about %s", async (line, items) => {
    const { facts } = await read(shop(items));
    expect(facts.filter((fact) => fact.startsWith(line) || /^Order \d+\|product/.test(fact))).toEqual([
      `${line}|order|Order 10`,
      `${line}|product|Pen`,
      `${line}|quantity|4`,
    ]);
    await expectSameFromConfig(shop(items));
  });

  it("link directly once a link table's amounts are skipped", async () => {
    const { facts } = await read(shop(LINES), { tables: { order_items: { columns: { quantity: "skip" } } } });
    expect(facts).toContain("Order 10|product|Pen");
  });

  it("follow declared keys of any name", async () => {
    const file =
      database(`create table firm (no integer primary key, name); insert into firm values (4, 'Acme'), (5, 'Bolt');
      create table tool (name, maker references firm); insert into tool values ('Saw', 5), ('Axe', 4)`);
    expect((await read(file)).facts).toEqual(["Axe|maker|Acme", "Saw|maker|Bolt"]);
  });

  async function expectSameFromConfig(graph) {
    const { config } = await initProject({ graph: [graph], out: folderWith() });
    expect(readFileSync(config, "utf8")).toContain("tables:");
    const { tables } = await readConfig(config);
    const [plain, configured] = [await read(graph), await read(graph, { tables })];
    expect([configured.facts, configured.entities]).toEqual([plain.facts, plain.entities]);
  }

  it("are read alike with the config that init writes", () => expectSameFromConfig(shop()));

  const real = (name) => join(SHARED, "data/tables", name);
  it.skipIf(!existsSync(real("chinook"))).each(["elements", "countries", "chinook"])(
    "are read alike with the config that init writes: %s",
    (name) => expectSameFromConfig(real(name)),
    120_000,
  );

  it("are explained by inspect", async () => {
    expect((await inspectGraph(shop())).columns).toContainEqual(
      expect.objectContaining({ table: "orders", column: "staff_id", as: "link", target: "staff" }),
    );
  });
});

it("does not name the rows after a maker for standing first", async () => {
  const rows = ["Astra", "Corsa", "Mokka", "Fiesta", "Focus", "Puma"].map((model, at) => [
    at < 3 ? "Opel" : "Ford",
    model,
    900 + at,
  ]);
  const table = [["maker", "car", "weight (kg)"], ...rows];
  const facts = await factsIn(csv(table));
  expect(facts).toContain("Astra|maker|Opel");
  expect(facts).toEqual(await factsIn(csv(table.map(([maker, ...rest]) => [...rest, maker]))));
});
