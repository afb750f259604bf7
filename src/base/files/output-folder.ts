import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { explainFileError, InputError } from "../errors.js";
import { type Claim, displacedBy } from "./claim.js";
import { exchange, ifPossible, recoverFolder } from "./folder-exchange.js";

const PENDING_LENGTH = 2 ** 16;

/** A file that is written in pieces. */
export class OutputFile {
  readonly #hash = createHash("sha256");
  #descriptor?: number;
  #pending = "";

  constructor(path: string) {
    fs.mkdirSync(dirname(path), { recursive: true });
    this.#descriptor = fs.openSync(path, "wx");
  }

  write(text: string): void {
    this.#pending += text;
    if (this.#pending.length > PENDING_LENGTH) this.writeBytes();
  }

  /** Writes the pending text, and then `bytes`. */
  writeBytes(bytes: Uint8Array = new Uint8Array()): void {
    if (this.#descriptor === undefined) return;
    for (const part of [Buffer.from(this.#pending), bytes]) {
      this.#hash.update(part);
      fs.writeFileSync(this.#descriptor, part);
    }
    this.#pending = "";
  }

  /** Completes the file and returns its SHA-256. */
  finish(): string {
    this.writeBytes();
    if (this.#descriptor !== undefined) fs.fsyncSync(this.#descriptor);
    this.close();
    return this.#hash.copy().digest("hex");
  }

  close(): void {
    if (this.#descriptor !== undefined) fs.closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}

/**
 * Writes a set of files that appears whole or not at all. `fill` writes into a hidden draft. A new folder then
 * arrives by one rename. In an existing folder the files are exchanged one by one, with the marker absent meanwhile.
 * After an error the earlier files are put back. After a kill, the next run makes one of the two sets whole.
 */
export async function writeFolder<T>(
  folder: string,
  claim: Claim,
  fill: (create: (name: string) => OutputFile) => Promise<T>,
): Promise<{ result: T; renamed: string[] }> {
  const files: OutputFile[] = [];
  let draft: string | undefined;
  try {
    const target = resolve(folder);
    checkFolder(folder, claim);
    const home = fs.existsSync(target) ? target : dirname(target);
    fs.mkdirSync(home, { recursive: true });
    recoverFolder(home);
    draft = fs.mkdtempSync(join(home, `.semkg-draft-${process.pid}-`));
    // A folder of its own, since mkdtemp's is closed to other users.
    const content = join(draft, "files");
    fs.mkdirSync(content);
    const result = await fill((name) => {
      const file = new OutputFile(join(content, name));
      files.push(file);
      return file;
    });
    for (const file of files) file.finish();
    const isNew = home !== target && tryRename(content, target);
    return { result, renamed: isNew ? [] : exchange(draft, folder, claim) };
  } catch (error) {
    throw explainFileError(error, folder);
  } finally {
    for (const file of files) ifPossible(() => file.close());
    ifPossible(() => draft && fs.rmSync(draft, { recursive: true, force: true }));
  }
}

/** Throws unless files can be made in a folder or, if there is none yet, where it would be. */
function checkWritable(folder: string): void {
  const found = fs.statSync(folder, { throwIfNoEntry: false });
  if (found && !found.isDirectory())
    throw new InputError(`${folder} is a file, where a folder is needed. Move it, or name another folder with --out.`);
  if (found) fs.accessSync(folder, fs.constants.W_OK);
  else checkWritable(dirname(folder));
}

/** Refuses now what `writeFolder` would refuse, so that no work is wasted. Some files may go into a `subfolder`. */
export function checkFolder(folder: string, claim: Claim, subfolder = "."): void {
  try {
    checkWritable(folder);
    if (!fs.existsSync(folder)) return;
    checkWritable(join(folder, subfolder));
    recoverFolder(folder);
    displacedBy(claim, folder);
  } catch (error) {
    throw explainFileError(error, folder);
  }
}

function tryRename(from: string, to: string): boolean {
  try {
    fs.renameSync(from, to);
    return true;
  } catch (error) {
    if (fs.existsSync(to)) return false;
    throw error;
  }
}

/** Writes one file, whole or not at all, where there is none. */
export async function writeNewFile(path: string, parts: Iterable<string>): Promise<void> {
  const survey = () => {
    if (fs.existsSync(path)) throw new InputError(`${path} exists already. Name a new file.`);
    return { names: [] };
  };
  await writeFolder(dirname(path), { marker: basename(path), survey }, async (create) => {
    const file = create(basename(path));
    for (const part of parts) file.write(part);
  });
}
