import { closeSync, openSync, readSync, statSync } from "node:fs";

const PEEK_BYTES = 2 ** 16;
const SQLITE_START = "SQLite format 3\0";
const ZIP_START = "PK\x03\x04";
/** Microsoft's compound file, which holds both .xls workbooks and encrypted .xlsx ones. */
const COMPOUND_START = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
const ENCRYPTED_STREAM = Buffer.from("EncryptedPackage", "utf16le").toString("latin1");

export const SAVE_AGAIN = "Open it in Excel or LibreOffice, and save it as .xlsx, or each sheet as CSV.";

type Container = "workbook" | "sqlite" | { refusal: string };

/** A file's first and last bytes. A pipe gives none, since it can be read only once. */
export function endsOf(path: string): string {
  let file: number | undefined;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return "";
    file = openSync(path, "r");
    const length = Math.min(stats.size, PEEK_BYTES);
    const bytes = Buffer.alloc(2 * length);
    readSync(file, bytes, 0, length, 0);
    readSync(file, bytes, length, length, stats.size - length);
    return bytes.toString("latin1");
  } catch {
    // Whichever reader opens the file next explains why it cannot.
    return "";
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Which kind of file of several tables this is, if any. A zip archive lists the names of its parts at its end. */
export function containerOf(path: string): Container | undefined {
  const ends = endsOf(path);
  if (ends.startsWith(SQLITE_START)) return "sqlite";
  if (ends.startsWith(COMPOUND_START)) {
    return ends.includes(ENCRYPTED_STREAM)
      ? { refusal: "this workbook is encrypted. Open it in Excel or LibreOffice, and save a copy without a password." }
      : { refusal: `this is an old Office file, such as .xls, or has a password. ${SAVE_AGAIN} Set no password.` };
  }
  if (!ends.startsWith(ZIP_START)) return undefined;
  if (ends.includes("opendocument.spreadsheet") || /\.ods$/i.test(path))
    return { refusal: `OpenDocument spreadsheets (.ods) are not read. ${SAVE_AGAIN}` };
  if (ends.includes("xl/workbook.bin")) return { refusal: `binary workbooks (.xlsb) are not read. ${SAVE_AGAIN}` };
  // A workbook that is cut short may show no part, and is best told that it is damaged.
  return /xl\/(workbook|worksheets)/.test(ends) || /\.xls[xm]$/i.test(path) ? "workbook" : undefined;
}
