import { posix } from "node:path";
import { getFormatFromId } from "numfmt";
import { getOrCreate } from "../../base/collections.js";
import type { Warn } from "../../base/files/text-file.js";
import type { Row, Table } from "../../base/formats/table.js";
import { counted, someOf } from "../../base/text.js";
import { mergedRanges } from "./cell-ranges.js";
import { type NumberWriter, numberWriter } from "./number-format.js";
import { type Sheet, sampleOf } from "./sheet-table.js";
import { isTrue, WorkbookArchive } from "./workbook-archive.js";
import { isShownText, type LeftOut, unescaped, worksheetRows } from "./worksheet.js";

interface Link {
  id?: string;
  /** The last word of its type, such as "worksheet" or "styles". */
  kind: string;
  part: string;
}

/** The parts that a part refers to. Those of "" are the archive's own. */
async function linksOf(archive: WorkbookArchive, part: string): Promise<Link[]> {
  const { dir, base } = posix.parse(part);
  const links: Link[] = [];
  await archive.read(posix.join(dir, "_rels", `${base}.rels`), {
    open(name, { Id, Type = "", Target = "" }) {
      if (name === "Relationship")
        links.push({ id: Id, kind: posix.basename(Type), part: posix.resolve("/", dir, Target).slice(1) });
    },
  });
  return links;
}

const partOf = (links: Link[], wanted: string) => links.find(({ kind }) => kind === wanted)?.part;

async function readContents(archive: WorkbookArchive, part: string, links: Link[]) {
  const contents = {
    isFrom1904: false,
    awaitsCalculation: false,
    tabs: [] as { name: string; part: string; isHidden: boolean }[],
  };
  await archive.read(part, {
    open(name, attributes, parent) {
      if (name === "workbookPr" && parent === "workbook") contents.isFrom1904 = isTrue(attributes.date1904);
      if (name === "calcPr") contents.awaitsCalculation = isTrue(attributes.fullCalcOnLoad);
      if (name !== "sheet") return;
      const linkId = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      const link = links.find(({ id }) => id === linkId);
      if (!link) throw new Error(`sheet ${attributes.name} is missing`);
      const isHidden = (attributes.state ?? "visible") !== "visible";
      if (link.kind === "worksheet")
        contents.tabs.push({ name: unescaped(attributes.name ?? ""), part: link.part, isHidden });
    },
  });
  return contents;
}

async function readTexts(archive: WorkbookArchive, part?: string): Promise<string[]> {
  const texts: string[] = [];
  let runs = "";
  if (part === undefined) return texts;
  await archive.read(part, {
    close(name, text, parent) {
      if (isShownText(name, parent)) runs += text;
      if (name !== "si") return;
      texts.push(unescaped(runs));
      runs = "";
    },
  });
  return texts;
}

/** A writer for each cell style, by its number. */
async function readStyles(archive: WorkbookArchive, isFrom1904: boolean, part?: string): Promise<NumberWriter[]> {
  const patterns = new Map<number, string | undefined>();
  const formatIds: number[] = [];
  if (part === undefined) return [];
  await archive.read(part, {
    open(name, { numFmtId = "0", formatCode }, parent) {
      if (name === "numFmt" && parent === "numFmts") patterns.set(Number(numFmtId), formatCode);
      if (name === "xf" && parent === "cellXfs") formatIds.push(Number(numFmtId));
    },
  });
  const writers = new Map<number, NumberWriter>();
  return formatIds.map((id) =>
    getOrCreate(writers, id, () => numberWriter(patterns.get(id) ?? getFormatFromId(id), isFrom1904)),
  );
}

/** The columns that only repeat the one before, because a sheet merges cells in every row to make them wider. Last first. */
function echoesIn(sample: Row[], width: number): number[] {
  return Array.from({ length: width - 1 }, (_, at) => width - 1 - at).filter((column) => {
    const filled = sample.filter(({ cells }) => cells[column]);
    return filled.length > 1 && filled.every(({ cells }) => cells[column] === cells[column - 1]);
  });
}

/** A workbook stores no empty cells at a row's end, so rows are filled up to the width of the first ones. */
function tableOf(path: string, sample: Row[], batches: AsyncGenerator<Row[]>, hasMerges: boolean): Table {
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  const echoes = hasMerges ? echoesIn(sample, width) : [];
  const widened = (rows: Row[]) => {
    for (const { cells } of rows) {
      while (cells.length < width) cells.push("");
      for (const column of echoes) if (cells[column] === cells[column - 1]) cells[column] = "";
    }
    return rows;
  };
  const rows = async function* () {
    for await (const batch of batches) yield widened(batch);
  };
  return { path, format: "workbook", sample: widened(structuredClone(sample)), rows: rows() };
}

function warnOf({ hiddenRows, hiddenColumns, formulas, firstFormulaLine }: LeftOut, path: string, warn: Warn): void {
  const hidden = Object.entries({ "hidden row": hiddenRows, "hidden column": hiddenColumns.size })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => counted(count, what));
  if (hidden.length > 0)
    warn(
      `${path}: left out ${hidden.join(" and ")}. To have all read, clear filters, expand groups and unhide the rest.`,
    );
  if (formulas > 0)
    warn(
      `${path}: left out ${counted(formulas, "formula")} with no calculated result, from row ${firstFormulaLine} on. Open the workbook in Excel, or recalculate it in LibreOffice (Ctrl+Shift+F9), and save it.`,
    );
}

/**
 * The visible sheets of an .xlsx file that have at least two rows.
 * exceljs 4.4 does not serve. For 100,000 rows it takes five times the memory, and over twice the time. When it streams,
 * it gives no merged cells or hidden rows, and garbles letters such as "ü" that lie across two chunks.
 */
export async function workbookSheets(file: string, warn: Warn): Promise<Sheet[]> {
  const archive = await WorkbookArchive.open(file);
  const main = partOf(await linksOf(archive, ""), "officeDocument") ?? "xl/workbook.xml";
  const links = await linksOf(archive, main);
  const { tabs, isFrom1904, awaitsCalculation } = await readContents(archive, main, links);
  const hidden = tabs.filter(({ isHidden }) => isHidden).map(({ name }) => name);
  if (hidden.length > 0) warn(`${file}: hidden sheets are not read: ${someOf(hidden)}. Unhide one to have it read.`);
  const visible = tabs.filter(({ isHidden }) => !isHidden);
  archive.checkSize(visible.map(({ part }) => part));
  const texts = await readTexts(archive, partOf(links, "sharedStrings"));
  const styles = await readStyles(archive, isFrom1904, partOf(links, "styles"));

  const sheets: Sheet[] = [];
  for (const { name, part } of visible) {
    const path = `${file}, sheet ${name}`;
    let hasWarned = false;
    const onEnd = (leftOut: LeftOut) => {
      if (!hasWarned) warnOf(leftOut, path, warn);
      hasWarned = true;
    };
    const context = { texts, styles, awaitsCalculation, merged: await mergedRanges(archive, part), onEnd };
    const batches = () => worksheetRows(archive, part, context);
    const sample = await sampleOf(batches());
    const open = async () => tableOf(path, sample, batches(), context.merged.length > 0);
    if (sample.length > 1) sheets.push({ name, file, open });
  }
  return sheets;
}
