import { copyFileSync, mkdtempSync, realpathSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sqlite, { type Database } from "node-sqlite3-wasm";
import { explainFileError, InputError } from "../../base/errors.js";
import { endsOf } from "./container.js";

const saveCopy = (path: string) => `sqlite3 "${path}" ".backup copy.sqlite"`;

/** Fails if the file alone is not the whole database. A journal that is kept for reuse starts with zeros. */
function checkSettled(path: string): void {
  const real = realpathSync(path);
  const pending = [`${real}-wal`, `${real}-journal`].find((file) => /^[^\0]/.test(endsOf(file)));
  if (pending === undefined) return;
  throw new InputError(
    `${path}: this database is in use, or was not closed, and has changes in ${pending}. Read a copy made with: ${saveCopy(path)}`,
  );
}

function versionOf(path: string): string {
  const { size, mtimeMs } = statSync(path);
  return `${size} ${mtimeMs}`;
}

/**
 * Even to read, the library makes a lock and a log beside the path that it is given. So it is given a link in a
 * temporary folder, and the database's own folder is never written to.
 */
function* connect(path: string): Generator<Database> {
  const folder = mkdtempSync(join(tmpdir(), "semkg-sqlite-"));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  const link = join(folder, "database");
  // Windows allows neither links without a privilege nor the removal of open files.
  const isWindows = process.platform === "win32";
  let database: Database | undefined;
  try {
    (isWindows ? copyFileSync : symlinkSync)(realpathSync(path), link);
    database = new sqlite.Database(link, { readOnly: true });
    // Only with an exclusive lock can the library read a file in WAL mode. The first query takes it.
    database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA trusted_schema = OFF; SELECT count(*) FROM sqlite_schema");
    // Removed now, the folder is not left behind by an interrupted run.
    if (!isWindows) removeFolder();
    yield database;
  } finally {
    database?.close();
    removeFolder();
  }
}

export type Query = <T>(read: (database: Database) => Iterable<T>) => Generator<T>;

/** Queries a database, which is open only while results are taken. No lock keeps writers out, so a change is an error. */
export function queriesOn(path: string): Query {
  const version = versionOf(path);
  const checkUnchanged = () => {
    if (versionOf(path) !== version)
      throw new InputError(
        `${path}: this database changed while it was read. Read a copy made with: ${saveCopy(path)}`,
      );
  };
  return function* (read) {
    try {
      checkSettled(path);
      for (const database of connect(path)) yield* read(database);
      checkUnchanged();
    } catch (error) {
      if (!(error instanceof sqlite.SQLite3Error)) throw explainFileError(error, path);
      checkUnchanged();
      throw new InputError(
        `${path}: this database cannot be read (${error.message}). Get the file again, or export each table with: sqlite3 -header -csv "${path}" "SELECT * FROM name" > name.csv`,
        { cause: error },
      );
    }
  };
}
