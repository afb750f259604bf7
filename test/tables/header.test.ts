import { describe, expect, it } from "vitest";
import { openTable } from "../../src/base/formats/table.js";
import { forEachRecord } from "../../src/tables/body.js";
import { headerEvidence, headerOf } from "../../src/tables/header.js";
import { fileWith } from "../helpers.js";

const open = (text) => openTable(fileWith("t.csv", text));
const LAMPS = "Arc,58,28,1.9,7.7\nOrb,84,39,3.4,8.8\nRay,64,41,2.3,8.3\nSol,86,24,3.3,6.5";
const PORTS = "Oslo,5,7\nCork,2,3\nBari,9,4\nRiga,6,6";
const STAFF = "Ann,Sales,Oslo\nEd,Sales,Cork\nBo,Legal,Oslo";
const GROUPED = "Name|Retail Price (USD)|Trade Price (USD)|Net Weight (kg)|Packed Weight (kg)";

describe("a header", () => {
  it.each([
    ["titles and notes", `Ports,,\nPrinted:,May,\nPort,In,Out\n${PORTS}`, "Port|In|Out"],
    ["a note as wide as the table", `Printed:,2031-04-02,by Ann\nPort,In,Out\n${PORTS}`, "Port|In|Out"],
    ["a merged title", `Ports,Ports,Ports\nPort,In,Out\n${PORTS}`, "Port|In|Out"],
    ["a title in the middle", `,Our ports,\nPort,In,Out\n${PORTS}`, "Port|In|Out"],
    ["an empty corner", `,2019,2020\n${PORTS}`, "|2019|2020"],
    ["an empty corner and one label", ",Price\nPen,5\nInk,7\nPad,2", "|Price"],
    ["groups", `,Price (USD),,Weight (kg),\nName,Retail,Trade,Net,Packed\n${LAMPS}`, GROUPED],
    ["groups beside the name", `Name,Price (USD),,Weight (kg),\n,Retail,Trade,Net,Packed\n${LAMPS}`, GROUPED],
    [
      "merged groups",
      `Name,Price (USD),Price (USD),Weight (kg),Weight (kg)\nName,Retail,Trade,Net,Packed\n${LAMPS}`,
      GROUPED,
    ],
    ["three rows", `Name,Price,,Weight,\n,Retail,Trade,Net,Packed\n,USD,USD,kg,kg\n${LAMPS}`, GROUPED],
    ["units", `Port,Depth,Area\nUnit,m,km2\n${PORTS}`, "Port|Depth (m)|Area (km2)"],
    ["years below", `Port,Ships,Cranes\n,2020,2021\n${PORTS}`, "Port|Ships 2020|Cranes 2021"],
    ["years in a group", `,Ships,\nPort,2020,2021\n${PORTS}`, "Port|Ships 2020|Ships 2021"],
    ["groups of text", `Name,Office,\n,Team,City\n${STAFF}`, "Name|Team Office|City Office"],
    ["a first row without figures", `Port,In,Out\nVigo,closed,on request\n${PORTS}`, "Port|In|Out"],
    ["such a row below an empty corner", `,In,Out\nVigo,closed,on request\n${PORTS}`, "|In|Out"],
    ["a first row without a name", `Port,In,Out\n,2020,4\n${PORTS}`, "Port|In|Out"],
    ["a section below it", `Port,In,Out\nNorth,,\n${PORTS}`, "Port|In|Out"],
  ])("is found with %s", async (_, text, labels) => {
    expect(headerOf(await open(text)).cells.join("|")).toBe(labels);
  });

  it.each([
    ["header", `Port,12/31/2030,12/31/2029\n${PORTS}`],
    ["header", "Branch,Staff,Rooms,Good\nEast,5,7,Fair\nWest,9,3,Good"],
    ["data", PORTS],
    ["data", STAFF],
    ["open", `Name,Team,City\n${STAFF}`],
  ])("has the evidence %s in %j", async (evidence, text) => {
    const table = await open(text);
    expect(headerEvidence(table, headerOf(table))).toBe(evidence);
  });
});

describe("a table's body", () => {
  it.each([
    ["a total", `Port,In,Out\n${PORTS}\nTotal,22,20`, "Bari Cork Oslo Riga"],
    ["a total on top", `Port,In,Out\nTotal,22,20\n${PORTS}`, "Bari Cork Oslo Riga"],
    ["a total in another language", `Hafen,Ein,Aus\n${PORTS}\nGesamt,22,20`, "Bari Cork Oslo Riga"],
    ["a firm called Total", "Firm,Sites\nShell,40\nEni,12\nTotal,31", "Eni Shell Total"],
    ["a line that sums others", "Item,Sum\nFees,4\nRent,5\nTotal Revenue,9\nTax,2", "Fees Rent Tax Total Revenue"],
    ["subtotals", "Item,Aisle,Stock\nPen,A,4\nInk,A,5\nAll of A,,9\nPad,B,2\nPin,B,6\nAll of B,,8", "Ink Pad Pen Pin"],
    [
      "sections and notes",
      `Port,In,Out\nNorth,North,North\n${PORTS}\nSource:,Our count,\n* Draft`,
      "Bari Cork Oslo Riga",
    ],
    ["a header of two rows, twice", `Port,Ships,\n,In,Out\n${PORTS}\nPort,Ships,\n,In,Out`, "Bari Cork Oslo Riga"],
  ])("is read with %s", async (_, text, expected) => {
    const table = await open(text);
    const names = [];
    await forEachRecord(table, headerOf(table), { rows: 0 }, ([name]) => names.push(name));
    expect(names.sort().join(" ")).toBe(expected);
  });
});
