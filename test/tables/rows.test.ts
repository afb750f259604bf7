import { describe, expect, it } from "vitest";
import { initProject } from "../../src/api/setup/init.js";
import { readConfig } from "../../src/generate/config.js";
import { readGraph } from "../../src/index.js";
import { fileWith, folderWith } from "../helpers.js";

const quoted = (cell) => (/[,"]/.test(cell) ? `"${String(cell).replaceAll('"', '""')}"` : cell);
const fileOf = (rows) => fileWith("t.csv", rows.map((row) => row.map(quoted).join(",")).join("\n"));
const grid = (...lists) =>
  lists.reduce((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
const withAmount = (rows) => rows.map((row, at) => [...row, 100.5 + 7 * at]);

async function factsOf(file, settings?) {
  const { graph } = await readGraph(file, settings && { tables: { t: settings } });
  return graph.mapEdges((_, { relation }, __, ___, head, tail) => `${head.name}|${relation}|${tail.name}`).sort();
}

const LANDS = ["Avaria", "Borland", "Cremia", "Dunmark", "Estavia"];
const TOWNS =
  "Arden Belford Calder Dunley Elwick Farley Garton Hadley Ilford Jarrow Kendal Lydney Marlow Norton Oakley Penrith Quorn Ripley Selby Tenby".split(
    " ",
  );
const TEAMS = ["Arden Rovers", "Belford Town", "Calder City", "Dunley United", "Elwick Athletic"];

const TABLES = {
  "a name and a year": [
    [
      ["land", "sea", "year", "harvest"],
      ...withAmount(
        grid(LANDS, [2010, 2011, 2012]).map(([land, year]) => [land, land < "C" ? "North" : "South", year]),
      ),
    ],
    ["Avaria|harvest in 2011|107.5", "Avaria|sea|North"],
  ],
  "a column for each year": [
    [["land", "Harvest 2010", "Harvest 2011"], ...LANDS.map((land, at) => [land, 100.5 + at, 107.5 + at])],
    ["Avaria|harvest in 2011|107.5"],
  ],
  "a month and a year": [
    [["shop", "year", "month", "sales"], ...withAmount(grid(LANDS, [2010, 2011], ["May", "June"]))],
    ["Avaria|sales in June 2010|107.5"],
  ],
  "a month's number and a year": [
    [["shop", "year", "month", "sales"], ...withAmount(grid(LANDS, [2010, 2011], [5, 6]))],
    ["Avaria|sales in June 2010|107.5"],
  ],
  "a number and a day": [
    [["Store", "Day", "Sales"], ...withAmount(grid([1, 2, 3, 4], ["2020-01-03", "2020-01-10", "2020-01-17"]))],
    ["Store 1|sales on 10 January 2020|107.5"],
  ],
  "a column that names the values": [
    [["land", "indicator", "year", "value"], ...withAmount(grid(LANDS, ["Harvest", "Rainfall"], [2010, 2011]))],
    ["Avaria|rainfall in 2010|114.5"],
  ],
  "nothing but days": [
    [["day", "rain"], ...withAmount(grid(["2020-01-03", "2020-01-10", "2020-01-17"]))],
    ["the record for 2020-01-10|rain|107.5"],
  ],
  "a name and a size": [
    [["portion", "soup", "price"], ...withAmount(grid(["cup", "bowl"], TOWNS.slice(0, 6)))],
    ["Belford (cup)|price|107.5"],
  ],
  "two teams": [
    [["Home", "Away", "Crowd"], ...withAmount(grid(TEAMS, TEAMS).filter(([home, away]) => home !== away))],
    ["Arden Rovers v Calder City|crowd|107.5"],
  ],
  "two towns of one name": [
    [["town", "land", "area"], ...withAmount([...TOWNS, "Arden"].map((town, at) => [town, LANDS[at % 3]]))],
    ["Arden (Avaria)|area|100.5", "Arden (Cremia)|area|240.5", "Belford|land|Borland"],
  ],
  "a ticket's number before its customer": [
    [
      ["Ticket ID", "Customer Name", "Ticket Type", "Fee"],
      ...withAmount(TOWNS.map((town, at) => [at + 1, `${town} Works`, LANDS[at % 2]])),
    ],
    ["Ticket 2|fee|107.5", "Ticket 2|type|Borland"],
  ],
  "variants below their product": [
    [
      ["slug", "title", "maker", "Option name", "Option value", "price"],
      ...withAmount(grid(TOWNS.slice(0, 4), ["brass", "oak"])).map(([town, finish, price]) => [
        `${town}-lamp`.toLowerCase(),
        ...(finish === "brass" ? [`${town} Lamp`, town < "C" ? "Acme" : "Bolt", "Finish"] : ["", "", ""]),
        finish,
        price,
      ]),
    ],
    ["Arden Lamp (oak)|price|107.5", "Arden Lamp (oak)|maker|Acme"],
  ],
  "columns of attributes' names and values": [
    [
      ["name", "Trait 1 name", "Trait 1 value"],
      ...TOWNS.map((town, at) => [
        town,
        ...[
          ["Colour", "red"],
          ["Wood", "oak"],
        ][at % 2],
      ]),
    ],
    ["Arden|colour|red", "Belford|wood|oak"],
  ],
  "a mark that another column settles": [
    [
      ["name", "fee", "pupils"],
      ["Arden", 2.75, "1,001"],
      ["Belford", 3.5, "2,432"],
      ["Calder", 4.5, "7,117"],
    ],
    ["Arden|pupils|1001"],
  ],
  "numbered columns": [
    [["film", "Star1", "Star2"], ...TOWNS.slice(0, 5).map((town, at) => [town, LANDS[at % 2], LANDS[2 + (at % 3)]])],
    ["Arden|star|Avaria", "Arden|star|Cremia"],
  ],
  "lists, and names that look like them": [
    [
      ["firm", "zones", "sector"],
      ...TOWNS.map((town, at) => [
        town,
        ["z1, z2", "z2, z3", "z1, z3", "z3"][at % 4],
        ["Repair & Parts", "Oil & Gas", "Food & Drink"][at % 3],
      ]),
    ],
    ["Arden|zones|z2", "Arden|sector|Repair & Parts"],
  ],
};

describe.each(Object.entries(TABLES))("a table with %s", (_, [[header, ...rows], expected]) => {
  it("is read as a person would, in any order of rows and with the config that init writes", async () => {
    const file = fileOf([header, ...rows]);
    const facts = await factsOf(file);
    expect(facts).toEqual(expect.arrayContaining(expected));
    expect(await factsOf(fileOf([header, ...rows.toReversed()]))).toEqual(facts);
    const { config } = await initProject({ graph: [file], out: folderWith() });
    expect(await factsOf(file, (await readConfig(config)).tables.t)).toEqual(facts);
  });
});

describe("one name denotes one row", () => {
  const BIRDS = [["species", "mass"], ...withAmount(Array.from({ length: 40 }, (_, at) => [["Tern", "Gull"][at % 2]]))];
  const massesOf = (facts) => facts.filter((fact) => fact.includes("|mass|")).map((fact) => fact.split("|")[0]);

  it("where rows have no key, and are numbered by their content", async () => {
    const facts = await factsOf(fileOf(BIRDS));
    expect(new Set(massesOf(facts))).toEqual(new Set(BIRDS.slice(1).map((_, at) => `Record ${at + 1}`)));
    expect(await factsOf(fileOf([BIRDS[0], ...BIRDS.slice(1).toReversed()]))).toEqual(facts);
  });

  it("where the user names the rows by a category", async () => {
    const names = massesOf(await factsOf(fileOf(BIRDS), { entity: "species" }));
    expect(new Set(names).size).toBe(40);
    expect(names).toContain("Tern (record 20)");
  });

  it("where two rows disagree about one period", async () => {
    const rows = [["land", "year", "harvest"], ...withAmount([...grid(TOWNS, [2010, 2011, 2012]), ["Arden", 2011]])];
    expect((await factsOf(fileOf(rows))).filter((fact) => fact.startsWith("Arden"))).toEqual([
      "Arden|harvest in 2010|100.5",
      "Arden|harvest in 2012|114.5",
    ]);
  });

  it("where a year tells listings apart by chance, and is no period", async () => {
    const rows = grid(TOWNS, [0, 1, 2]).map(([town], at) => [town, 1990 + ((at * 7) % 29)]);
    expect(await factsOf(fileOf([["car", "year", "price"], ...withAmount(rows)]))).toContain(
      "Arden (1997)|price|107.5",
    );
  });
});

it("scales, rounds, names codes and splits lists as a column's settings say", async () => {
  const file = fileOf([
    ["name", "yield", "route", "makers", "pe"],
    ["Arden", 0.012249, "P", "Acme, Bolt", 3.5],
    ["Belford", 0.5, "O", "Cox; Dunn", "x"],
  ]);
  const columns = {
    yield: { scale: 100, unit: "%", round: 2 },
    route: { codes: { P: "parenteral" } },
    makers: { list: "," },
    pe: { relation: "P/E ratio", gaps: ["x"] },
  };
  expect(await factsOf(file, { columns })).toEqual([
    "Arden|P/E ratio|3.5",
    "Arden|makers|Acme",
    "Arden|makers|Bolt",
    "Arden|route|parenteral",
    "Arden|yield|1.22%",
    "Belford|makers|Cox; Dunn",
    "Belford|route|O",
    "Belford|yield|50%",
  ]);
});
