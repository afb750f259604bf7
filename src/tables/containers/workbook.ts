import { posix } from "node:path";
import { getFormatFromId } from "numfmt";
import { getOrCreate } from "../../base/collections.js";
import type { Row, Table } from "../../base/table.js";
import { someOf } from "../../base/text.js";
import type { Warn } from "../../base/text-file.js";
import { type NumberWriter, numberWriter } from "./number-format.js";
import { type Sheet, sampleOf } from "./sheet-table.js";
import { WorkbookArchive } from "./workbook-archive.js";
import { type CellContext, isShownText, unescaped, worksheetRows } from "./worksheet.js";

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
  const contents = { isFrom1904: false, tabs: [] as { name: string; part: string; isHidden: boolean }[] };
  await archive.read(part, {
    open(name, attributes, parent) {
      if (name === "workbookPr" && parent === "workbook")
        contents.isFrom1904 = ["1", "true"].includes(attributes.date1904 ?? "");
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

/** A workbook stores no empty cells at a row's end, so rows are filled up to the width of the first ones. */
function tableOf(path: string, sample: Row[], batches: AsyncGenerator<Row[]>): Table {
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  const widened = (rows: Row[]) => {
    for (const { cells } of rows) while (cells.length < width) cells.push("");
    return rows;
  };
  const rows = async function* () {
    for await (const batch of batches) yield widened(batch);
  };
  return { path, format: "workbook", sample: widened(structuredClone(sample)), rows: rows() };
}

/** The visible sheets of an .xlsx file that have at least two rows. */
export async function workbookSheets(file: string, warn: Warn): Promise<Sheet[]> {
  const archive = await WorkbookArchive.open(file);
  const main = partOf(await linksOf(archive, ""), "officeDocument") ?? "xl/workbook.xml";
  const links = await linksOf(archive, main);
  const { tabs, isFrom1904 } = await readContents(archive, main, links);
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
    const onUncomputed: CellContext["onUncomputed"] = (line) => {
      if (!hasWarned)
        warn(
          `${path}, row ${line}: formulas without a saved result are read as empty. Open the workbook in Excel or LibreOffice, and save it.`,
        );
      hasWarned = true;
    };
    const batches = () => worksheetRows(archive, part, { texts, styles, onUncomputed });
    const sample = await sampleOf(batches());
    if (sample.length > 1) sheets.push({ name, file, open: async () => tableOf(path, sample, batches()) });
  }
  return sheets;
}
