import { createWriteStream, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../base/errors.js";
import { isAnotherRun } from "../base/files/folder-exchange.js";
import { fingerprint } from "../base/hash.js";
import type { Reading } from "../tables/reading.js";
import { archiveKind, unpackArchive } from "./archive.js";

export const STANDARD_INPUT = "-";

const PREFIX = `semkg-input-${fingerprint(hostname()).toString(36)}-`;

/** Removes what killed runs on this machine have left, since it may be personal data. */
function removeLeftovers(): void {
  for (const name of readdirSync(tmpdir())) {
    const pid = Number.parseInt(name.slice(PREFIX.length), 10);
    if (!name.startsWith(PREFIX) || pid === process.pid || isAnotherRun(pid)) continue;
    try {
      rmSync(join(tmpdir(), name), { recursive: true, force: true });
    } catch {
      // It is another user's.
    }
  }
}

/** Gives standard input and archives a place on disk while a graph is read, since readers open a file several times. */
export class TemporaryInputs {
  readonly #folders: string[] = [];
  /** What messages call each temporary path. */
  readonly #names = new Map<string, string>();

  constructor() {
    removeLeftovers();
  }

  /** The file or folder to read for an input, which is mostly the input itself. */
  async pathOf(input: string, reading: Reading): Promise<string> {
    const path = input === STANDARD_INPUT ? await this.#saveStandardInput() : input;
    const kind = await archiveKind(path);
    if (!kind) return path;
    const folder = this.#newFolder();
    this.#names.set(folder, this.reword(path));
    await unpackArchive(path, kind, folder, reading);
    return folder;
  }

  /** A text with the user's names for the temporary paths, as in `graph.zip/train.tsv`. */
  readonly reword = (text: string): string => {
    let reworded = text;
    for (const [path, name] of this.#names) reworded = reworded.replaceAll(path, () => name);
    return reworded;
  };

  remove(): void {
    for (const folder of this.#folders) rmSync(folder, { recursive: true, force: true });
  }

  #newFolder(): string {
    const folder = mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
    this.#folders.push(folder);
    return folder;
  }

  async #saveStandardInput(): Promise<string> {
    if (process.stdin.isTTY) throw new InputError('"-" stands for standard input, but nothing is piped in.');
    if (process.stdin.readableEnded)
      throw new InputError('"-" stands for standard input, which can be read only once.');
    const file = join(this.#newFolder(), "stdin");
    this.#names.set(file, "standard input");
    await pipeline(process.stdin, createWriteStream(file));
    return file;
  }
}
