import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import sqlite from "node-sqlite3-wasm";
import { folderWith } from "../helpers.js";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
const links = (targets) =>
  `<Relationships>${targets.map(([kind, target], at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${kind}" Target="${target}"/>`).join("")}</Relationships>`;

/**
 * The bytes of an .xlsx file. `sheets` gives each sheet's rows by its name. A cell is a text, a number, a boolean,
 * null, `{ value, format }` with a pattern or a built-in format's number, or `{ type, xml }` for any other content.
 * `merged` lists ranges such as "A1:B2", `hiddenRows` and `hiddenColumns` count from 1, and all three hold for every sheet.
 */
export function workbook(sheets, options = {}) {
  const { hidden = [], isFrom1904 = false, level = 6, edit = (xml) => xml } = options;
  const { merged = [], hiddenRows = [], hiddenColumns = [], awaitsCalculation = false } = options;
  const texts = [];
  const formats = [0];
  const cellXml = (cell, address) => {
    if (cell === null) return "";
    if (typeof cell === "string") return `<c r="${address}" t="s"><v>${texts.push(cell) - 1}</v></c>`;
    if (typeof cell === "boolean") return `<c r="${address}" t="b"><v>${Number(cell)}</v></c>`;
    const {
      value,
      format = 0,
      type = "n",
      xml = `<v>${value}</v>`,
    } = typeof cell === "object" ? cell : { value: cell };
    return `<c r="${address}" t="${type}" s="${formats.push(format) - 1}">${xml}</c>`;
  };
  const rowXml = (cells, at) =>
    `<row r="${at + 1}" hidden="${hiddenRows.includes(at + 1)}">${cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${at + 1}`)).join("")}</row>`;
  const names = Object.keys(sheets);
  const columns = hiddenColumns.map((at) => `<col min="${at}" max="${at}" hidden="1"/>`).join("");
  const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join("");
  const parts = {};
  for (const [at, name] of names.entries())
    parts[`xl/worksheets/s${at}.xml`] =
      `<worksheet><cols>${columns}</cols><sheetData>${sheets[name].map(rowXml).join("")}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
  const tabs = names.map(
    (name, at) =>
      `<sheet name="${escaped(name)}" state="${hidden.includes(name) ? "hidden" : "visible"}" r:id="r${at}"/>`,
  );
  const patterns = formats.map((format, at) =>
    typeof format === "string" ? `<numFmt numFmtId="${164 + at}" formatCode="${escaped(format)}"/>` : "",
  );
  const styles = formats.map((format, at) => `<xf numFmtId="${typeof format === "string" ? 164 + at : format}"/>`);
  Object.assign(parts, {
    "_rels/.rels": links([["officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": links([
      ...names.map((_, at) => ["worksheet", `worksheets/s${at}.xml`]),
      ["sharedStrings", "/xl/sharedStrings.xml"],
      ["styles", "styles.xml"],
    ]),
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><workbookPr date1904="${isFrom1904}"/><sheets>${tabs.join("")}</sheets><calcPr fullCalcOnLoad="${awaitsCalculation}"/></workbook>`,
    "xl/sharedStrings.xml": `<sst>${texts.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts>${patterns.join("")}</numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
  });
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(edit(xml))]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level }));
}

/** The path of a new SQLite file, alone in its folder. */
export function database(sql) {
  const path = join(folderWith(), "shop.db");
  const connection = new sqlite.Database(path);
  connection.exec(sql);
  connection.close();
  return path;
}
