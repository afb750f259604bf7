import { chmodSync, copyFileSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import sqlite from "node-sqlite3-wasm";
import { afterEach, describe, expect, it, vi } from "vitest";
import { InputError } from "../../src/base/errors.js";
import { holdsSheets, sheetsIn } from "../../src/tables/containers/sheet.js";
import { fileWith, folderWith, hasShared, SHARED } from "../helpers.js";
import { database, workbook } from "./sheet-files.js";

afterEach(() => vi.unstubAllEnvs());

async function rowsOf(sheet) {
  const rows = [];
  for await (const batch of (await sheet.open()).rows) rows.push(...batch);
  return rows;
}

async function read(path) {
  const warnings = [];
  const sheets = await sheetsIn(path, { warn: (message) => warnings.push(message) });
  const cells = {};
  for (const sheet of sheets) cells[sheet.name] = (await rowsOf(sheet)).map((row) => row.cells);
  return { sheets, cells, warnings };
}

async function expectRefusal(path, message) {
  expect(holdsSheets(path)).toBe(true);
  const error = await read(path).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
}

const xlsx = (sheets, options) => fileWith("shop.xlsx", workbook(sheets, options));
const cellOf = async (cell, options) =>
  (
    await read(
      xlsx(
        {
          S: [
            ["name", "value"],
            ["x", cell],
          ],
        },
        options,
      ),
    )
  ).cells.S[1][1];
const SMALL = {
  S: [
    ["name", "dose"],
    ["Alba", 125],
  ],
};

it("gives the same cells for one table as CSV, as a workbook and as SQLite", async () => {
  const expected = [
    ["name", "dose", "approved", "generic", "code", "note"],
    ["Alba & Söhne", "0.3", "2001-05-03", "true", "9007199254740993", "two\nlines"],
    ["Brio", "500", "2001-05-03T18:00:00", "false", "7", ""],
    ["Cura", "0.0000001", "", "", "", ""],
  ];
  const paths = [
    fileWith("drugs.csv", expected.map((row) => row.map((cell) => `"${cell}"`).join(",")).join("\r\n")),
    xlsx({
      drugs: [
        expected[0],
        ["Alba & Söhne", 0.1 + 0.2, { value: 37014, format: 14 }, true, 9007199254740993n, "two_x000D_\nlines"],
        ["Brio", 500, { value: 37014.75, format: 22 }, false, 7],
        ["Cura", 1e-7],
      ],
    }),
    database(`CREATE TABLE drugs (name TEXT, dose REAL, approved DATETIME, generic BOOLEAN, code INTEGER, note);
      INSERT INTO drugs VALUES ('Alba & Söhne', 0.1 + 0.2, '2001-05-03 00:00:00', 1, 9007199254740993, 'two\r\nlines'),
        ('Brio', 500, '2001-05-03 18:00:00.000', 0, 7, x'00ff'), ('Cura', 1e-7, NULL, NULL, NULL, NULL)`),
  ];
  expect(paths.map(holdsSheets)).toEqual([false, true, true]);
  for (const path of paths) {
    const { cells, sheets, warnings } = await read(path);
    expect(cells).toEqual({ drugs: expected });
    expect((await sheets[0].open()).sample).toEqual(await rowsOf(sheets[0]));
    expect(warnings).toEqual([]);
  }
});

it("tells a file by its content", () => {
  expect(holdsSheets(fileWith("export.csv", workbook(SMALL)))).toBe(true);
  expect(holdsSheets(fileWith("text.xlsx", "a,b\n"))).toBe(false);
  expect(holdsSheets(fileWith("a.zip", zipSync({ "a.csv": strToU8("a,b") })))).toBe(false);
  expect([folderWith(), join(folderWith(), "missing.db")].map(holdsSheets)).toEqual([false, false]);
});

describe("a workbook", () => {
  it.each([
    [1e21, 0, "1000000000000000000000"],
    [1234.567, "#,##0.00", "1234.57"],
    [8.98089024680968, "0.00", "8.98"],
    [1.005, "0.00", "1.01"],
    [1234.567, 0, "1234.567"],
    [12.34, "0", "12.34"],
    [1 / 3, "0", "0.333333"],
    [0.25, '0" mg"', "0.25 mg"],
    [-0.25, '#" mg"', "-0.25 mg"],
    [250.4, '0" mg"', "250 mg"],
    [2.25, 'General" mg"', "2.25 mg"],
    [1.49, '"$"#,##0', "$1.49"],
    [0.004, 9, "0.4%"],
    [0.12804, "0.0%", "12.8%"],
    [100.25, "# ?/?", "100.25"],
    [-5, "0_);(0)", "-5"],
    [1234567, '0.0,,"M"', "1234567"],
    [0.12, 9, "12%"],
    [0.125, 10, "12.50%"],
    [9.99, '"$"#,##0.00', "$9.99"],
    [-1234.5, 44, "-$1,234.50"],
    [0, 44, "$0.00"],
    [9.99, "#,##0.00\\ [$€-407]", "9.99 €"],
    [2.5, '0.0" mg"', "2.5 mg"],
    [2134, "00000", "02134"],
    [37014, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "2001-05-03"],
    [37014.999999999, 22, "2001-05-04"],
    [37012, "mmm-yy", "2001-05"],
    [59, 14, "1900-02-28"],
    [61, 14, "1900-03-01"],
    [0, 14, ""],
    [1e9, 14, ""],
    [37014.75, 14, "2001-05-03"],
    [37014, 31, "2001-05-03"],
    [37014, "mmmm", "May"],
    [37014, "yyyy", "2001"],
    [0.875, "h:mm AM/PM", "21:00"],
    [37014.375, "h:mm:ss", "09:00:00"],
    [2, 46, "48 hours"],
    [1.5 / 24, "[h]:mm", "1.5 hours"],
    [80 / 1440, "[h]:mm", "80 minutes"],
    [4833 / 86400, "[h]:mm", "80 minutes"],
    [200 / 86400, "mm:ss", "200 seconds"],
    [58.634 / 86400, "mm:ss.00", "58.63 seconds"],
  ])("writes %s in the format %s as %j", async (value, format, expected) => {
    expect(await cellOf({ value, format })).toBe(expected);
  });

  it.each([
    ["a formula", "n", "<f>1+1</f><v>2</v>", "2"],
    ["a formula's text", "str", "<f>A1</f><v>007</v>", "007"],
    ["an error", "e", "<f>1/0</f><v>#DIV/0!</v>", ""],
    ["an ISO date", "d", "<v>2001-05-03T00:00:00Z</v>", "2001-05-03"],
    ["rich text", "inlineStr", "<is><r><t>a</t></r><r><t> </t></r><r><t>b</t></r><rPh><t>c</t></rPh></is>", "a b"],
  ])("reads %s", async (_, type, xml, expected) => {
    expect(await cellOf({ type, xml })).toBe(expected);
  });

  it.each(["Pacific/Kiritimati", "America/Los_Angeles"])("reads both date systems in %s", async (zone) => {
    vi.stubEnv("TZ", zone);
    expect(await cellOf({ value: 37014, format: 14 })).toBe("2001-05-03");
    expect(await cellOf({ value: 35552, format: 14 }, { isFrom1904: true })).toBe("2001-05-03");
  });

  it.each([
    ["prefixed names", (xml) => xml.replace(/<(\/?)/g, "<$1x:")],
    ["no addresses", (xml) => xml.replace(/ r="\w+"/g, "")],
    ["indented XML", (xml) => xml.replaceAll("><", ">\n  <")],
  ])("may have %s", async (_, edit) => {
    expect((await read(xlsx(SMALL, { edit }))).cells.S).toEqual([
      ["name", "dose"],
      ["Alba", "125"],
    ]);
  });

  it("keeps rows' numbers and gaps, and warns once of what it leaves out", async () => {
    const uncomputed = { xml: "<f>1+1</f><v/>" };
    const Orders = [[], ["a", "b", "c"], [], [1, null, 3], [4, uncomputed, uncomputed]];
    const path = xlsx({ Empty: [], Orders, Header: [["a", "b"]], Old: SMALL.S }, { hidden: ["Old"] });
    const { sheets, cells, warnings } = await read(path);
    expect(cells).toEqual({
      Orders: [
        ["a", "b", "c"],
        ["1", "", "3"],
        ["4", "", ""],
      ],
    });
    expect((await rowsOf(sheets[0])).map(({ line }) => line)).toEqual([2, 4, 5]);
    expect((await sheets[0].open()).path).toBe(`${path}, sheet Orders`);
    expect(warnings).toEqual([expect.stringMatching(/hidden.*Old/), expect.stringMatching(/2 formulas.*row 5/)]);
  });

  it("fills merged cells, but keeps a row of one text as one cell", async () => {
    const S = [
      ["Lamps"],
      ["range", "name", "price"],
      [null, null, "retail", "trade"],
      [null, "For desks"],
      ["Fen", "Alba", 5, 4],
      ["stale", "Brio", 7],
      [null, null, null, null],
      [null, "Cura", 9, 8],
    ];
    const merged = ["A5:A7", "A1:D1", "A2:A3", "B2:B3", "C2:D2", "B4:D4", "C6:D6"];
    expect((await read(xlsx({ S }, { merged }))).cells.S).toEqual([
      ["Lamps", "", "", ""],
      ["range", "name", "price", "price"],
      ["range", "name", "retail", "trade"],
      ["", "For desks", "", ""],
      ["Fen", "Alba", "5", "4"],
      ["Fen", "Brio", "7", "7"],
      ["", "Cura", "9", "8"],
    ]);
  });

  it("gives a column once if all its cells are merged with the next", async () => {
    const S = SMALL.S.map(([name, dose]) => [name, null, null, dose]);
    expect((await read(xlsx({ S }, { merged: ["A1:C1", "A2:C2"] }))).cells.S).toEqual([
      ["name", "", "", "dose"],
      ["Alba", "", "", "125"],
    ]);
  });

  it("finds the merged cells of a sheet that is read in many pieces", async () => {
    const S = Array.from({ length: 4000 }, (_, at) => [at % 2 === 0 ? at : null, "x"]);
    const merged = Array.from({ length: 2000 }, (_, at) => `A${2 * at + 1}:A${2 * at + 2}`);
    const { cells } = await read(xlsx({ S }, { merged }));
    expect(cells.S.map(([first]) => first)).toEqual(S.map((_, at) => String(at - (at % 2))));
  });

  it("leaves out hidden rows and columns, and counts those that hold something", async () => {
    const S = [["range", "cost", "name"], ["Fen", 1, "Alba"], [null, 2, "Brio"], []];
    const options = { merged: ["A2:A3"], hiddenRows: [2, 4], hiddenColumns: [2, 9] };
    const { sheets, cells, warnings } = await read(xlsx({ S }, options));
    expect(cells.S).toEqual([
      ["range", "name"],
      ["Fen", "Brio"],
    ]);
    expect(JSON.stringify(await rowsOf(sheets[0]))).not.toContain("cost");
    expect(warnings).toEqual([expect.stringMatching(/sheet S: left out 1 hidden row and 1 hidden column.*filters/)]);
  });

  it.each([
    [true, ["", "2", "0", "", "", "0"], [expect.stringMatching(/3 formulas with no calculated result, from row 1/)]],
    [false, ["0", "2", "0", "0", "0", "0"], []],
  ])("takes a formula's 0 for no result if it awaits calculation: %s", async (awaitsCalculation, values, warned) => {
    const array = { xml: '<f t="array" ref="B4:B5">C4:C5</f><v>0</v>' };
    const column = [{ xml: "<f>1+1</f><v>0</v>" }, { xml: "<f>1+1</f><v>2</v>" }, 0, array, 0, 0];
    const { cells, warnings } = await read(xlsx({ S: column.map((cell) => ["x", cell]) }, { awaitsCalculation }));
    expect(cells.S.map(([, value]) => value)).toEqual(values);
    expect(warnings).toEqual(warned);
  });

  /** Changes the unpacked size that the archive's directory gives for a part. */
  function declaring(part, size) {
    const bytes = workbook(SMALL);
    bytes.writeUInt32LE(size, bytes.lastIndexOf(part) - 22);
    return bytes;
  }
  const compound = (name) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(name, "utf16le")]);
  const changed = Buffer.from(workbook(SMALL, { level: 0 }).toString("latin1").replace(">125<", ">725<"), "latin1");

  it.each([
    ["large sheets", declaring("xl/worksheets/s0.xml", 3 * 2 ** 30), /3072 MiB, and the limit is 2048 MiB.*CSV/],
    ["large texts", declaring("xl/sharedStrings.xml", 2 ** 29), /512 MiB, and the limit is 256 MiB.*CSV/],
    ["an understated size", declaring("xl/worksheets/s0.xml", 10), /damaged \(too many bytes/],
    ["a changed digit", changed, /damaged.*checksum/],
    ["a missing end", workbook(SMALL).subarray(0, 400), /damaged/],
    ["broken XML", workbook(SMALL, { edit: (xml) => xml.replace("</worksheet>", "") }), /damaged/],
    ["no rows", workbook({ S: [] }), /no visible sheet has rows/],
    ["the old format", compound("Workbook"), /\.xls.*save it as \.xlsx/],
    ["encryption", compound("EncryptedPackage"), /encrypted.*without a password/],
    ["the binary format", zipSync({ "xl/workbook.bin": strToU8("") }), /\.xlsb.*save it as \.xlsx/],
    [
      "OpenDocument",
      zipSync({ mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet") }, { level: 0 }),
      /\.ods.*save it as \.xlsx/,
    ],
  ])("is refused for %s", (_, bytes, message) => expectRefusal(fileWith("shop", bytes), message));
});

describe("a Parquet file", () => {
  const cellsOf = async (name) =>
    (await read(join(import.meta.dirname, `../fixtures/parquet/${name}.parquet`))).cells[name];

  it("gives each value as it was given to pyarrow", async () => {
    const [header, ...rows] = await cellsOf("types");
    expect(Object.fromEntries(header.map((name, at) => [name, rows.map((row) => row[at])]))).toEqual({
      single: ["18.8", "16777216"],
      half: ["18.8", "1025"],
      double: ["", "0.30000000000000004"],
      decimal: ["-19.9", "12345678901234567890.12"],
      duration: ["81 hours", "2 days"],
      time: ["09:20", "23:59:58"],
      date: ["2001-05-03", "1815-06-18"],
      moment: ["2001-05-03", "2001-05-03T14:30:00"],
      tokyo: ["2001-05-03", ""],
      offset: ["2001-05-02T22:30:00", ""],
      list: ["[0.1,18.8]", "[]"],
      struct: ['{"width":1.1,"wait":"80 minutes"}', ""],
      map: ['{"a":1.1}', ""],
      bytes: ["", "Söhne"],
    });
  });

  it.each([
    ["named-index", "drug,Y,Q,M,W,D", "Brio,1970,1970Q1,1970-01,1969-12-29/1970-01-04,1969-12-25"],
    ["text-index", ",dose", "Brio,500"],
    ["range-index", "year,dose", "2006,500"],
    ["row-numbers", "dose", "500"],
  ])("from pandas is read with its %s", async (name, header, last) => {
    const lines = (await cellsOf(name)).map((cells) => cells.join());
    expect([lines[0], lines.at(-1)]).toEqual([header, last]);
  });
});

describe("an SQLite file", () => {
  const ONE_ROW = "CREATE TABLE t (a); INSERT INTO t VALUES (1);";
  const WAL = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;";
  const MANY_ROWS = `CREATE TABLE t AS WITH RECURSIVE n(a) AS (SELECT 1 UNION ALL SELECT a + 1 FROM n WHERE a < 5000) SELECT a FROM n`;

  it("may have any names, and gives only its own tables that have rows", async () => {
    const { cells, warnings } = await read(
      database(`CREATE TABLE "a ""b""; --" ("order" INTEGER PRIMARY KEY AUTOINCREMENT, "__proto__", "1" AS ("order" * 2));
        INSERT INTO "a ""b""; --" VALUES (4, 'x'); CREATE TABLE empty (a); CREATE VIEW seen AS SELECT 1;
        CREATE VIRTUAL TABLE search USING fts5(a); INSERT INTO search VALUES ('x')`),
    );
    expect(cells).toEqual({
      'a "b"; --': [
        ["order", "__proto__", "1"],
        ["4", "x", "8"],
      ],
    });
    expect(warnings).toEqual([expect.stringMatching(/not read: search, seen/)]);
  });

  // The days are those of SQLite's date(), with 'unixepoch' where it applies.
  it.each([
    ["DATE", [988848000, -86400, 1078948800, 0], ["2001-05-03", "1969-12-31", "2004-03-10T20:00:00", ""]],
    ["DATETIME", [988848000000, 988848000000, 172800000], ["2001-05-03", "2001-05-03", "1970-01-03"]],
    ["TIMESTAMP", [2452032.5, 2452032.9, "'2001-05-04'"], ["2001-05-03", "2001-05-03T09:36:00", "2001-05-04"]],
    ["DATE", [2001, 1999], ["2001", "1999"]],
    ["DATE", [20010503], ["20010503"]],
    ["INTEGER", [988848000], ["988848000"]],
    ["BIT", [0, 1, 2], ["false", "true", "2"]],
  ])("reads a column of the type %s that holds %j", async (type, stored, expected) => {
    const values = stored.map((value) => `('x', ${value})`);
    const { cells } = await read(database(`CREATE TABLE t (a, b ${type}); INSERT INTO t VALUES ${values}`));
    expect(cells.t.slice(1).map(([, cell]) => cell)).toEqual(expected);
  });

  it("gives its keys, spelt as its tables and columns are", async () => {
    const { sheets } = await read(
      database(`PRAGMA foreign_keys = OFF; CREATE TABLE Maker (Id INTEGER PRIMARY KEY, Code UNIQUE);
        CREATE TABLE Drug (a REFERENCES maker, b REFERENCES MAKER (code), PRIMARY KEY (b, a), FOREIGN KEY (a, b) REFERENCES Maker (Id, Code));
        INSERT INTO Maker VALUES (1, 'x'); INSERT INTO Drug VALUES (1, 'x')`),
    );
    expect(sheets[0].primaryKey).toEqual(["b", "a"]);
    expect(sheets[0].foreignKeys).toEqual([
      { column: "a", table: "Maker", references: "Id" },
      { column: "b", table: "Maker", references: "Code" },
    ]);
  });

  it.each([
    ["a journal", ""],
    ["WAL", WAL],
  ])("with %s is read in batches, and nothing is written", async (_, mode) => {
    const path = database(mode + MANY_ROWS);
    const before = readFileSync(path);
    const temporary = folderWith();
    vi.stubEnv("TMPDIR", temporary);
    chmodSync(dirname(path), 0o555);
    try {
      const [sheet] = await sheetsIn(path, { warn: () => {} });
      let count = 0;
      for await (const batch of (await sheet.open()).rows) {
        expect(batch.length).toBeLessThan(1000);
        expect(readdirSync(dirname(path))).toEqual(["shop.db"]);
        count += batch.length;
      }
      expect(count).toBe(5001);
    } finally {
      chmodSync(dirname(path), 0o755);
    }
    expect(readdirSync(temporary)).toEqual([]);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("is refused while its log holds changes", async () => {
    const path = database(WAL + ONE_ROW);
    const writer = new sqlite.Database(path);
    writer.exec(`${WAL} INSERT INTO t VALUES (2)`);
    await expectRefusal(path, /changes in .*shop\.db-wal.*\.backup/);
    writer.close();
    expect((await read(path)).cells.t).toEqual([["a"], ["1"], ["2"]]);
  });

  it("is refused if it changes between two passes", async () => {
    const path = database(ONE_ROW);
    const { sheets } = await read(path);
    copyFileSync(database(ONE_ROW.replace("1", "2")), path);
    utimesSync(path, 1, 1);
    await expect(rowsOf(sheets[0])).rejects.toThrow(/changed while it was read/);
  });

  it("is refused if it is cut short or has no rows", async () => {
    await expectRefusal(fileWith("cut.db", readFileSync(database(MANY_ROWS)).subarray(0, 10_000)), /cannot be read/);
    await expectRefusal(database("CREATE TABLE t (a)"), /no table has rows/);
  });

  it.skipIf(!hasShared)("gives as many of Chinook's rows as the sqlite3 shell counts", async () => {
    const { cells } = await read(join(SHARED, "data/tables/chinook/Chinook_Sqlite.sqlite"));
    expect(Object.keys(cells)).toHaveLength(11);
    expect([cells.Track.length - 1, cells.PlaylistTrack.length - 1]).toEqual([3503, 8715]);
  });
});
