import { createWriteStream, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { errorMessage, InputError } from "../base/errors.js";
import { checkUnpackedSize, readBytes } from "../base/files/file-bytes.js";
import { checkIn } from "../base/progress.js";
import { containerOf, endsOf } from "../tables/containers/container.js";
import type { Reading } from "../tables/reading.js";

const MOST_ENTRIES = 10_000;
const TAR_MARK_AT = 257;
const FILE_KIND_BITS = 0o170000;
const LINK_KIND = 0o120000;

interface Entry {
  name: string;
  kind: "file" | "folder" | "link";
  bytes: AsyncIterable<unknown>;
}

async function* zipEntries(path: string): AsyncGenerator<Entry> {
  const { default: yauzl } = await import("yauzl");
  const zip = await yauzl.openPromise(path, { autoClose: false, validateEntrySizes: true });
  try {
    let size = 0;
    for await (const entry of zip.eachEntry()) {
      const name = entry.fileName;
      if (entry.isEncrypted()) throw new InputError(`${path}: this archive has a password. Unpack it yourself.`);
      // Unpacking stops as soon as an entry outgrows the size that it declares.
      size += entry.uncompressedSize;
      checkUnpackedSize(path, size, zip.fileSize);
      const bytes = async function* () {
        let checksum = 0;
        for await (const chunk of await zip.openReadStreamPromise(entry)) {
          checksum = crc32(chunk, checksum);
          yield chunk;
        }
        if (checksum !== entry.crc32) throw new Error(`${name} has the wrong checksum`);
      };
      const isLink = ((entry.externalFileAttributes >>> 16) & FILE_KIND_BITS) === LINK_KIND;
      yield { name, kind: name.endsWith("/") ? "folder" : isLink ? "link" : "file", bytes: bytes() };
    }
  } finally {
    zip.close();
  }
}

async function* tarEntries(path: string): AsyncGenerator<Entry> {
  const tar = (await import("tar-stream")).default.extract();
  // A failure destroys the last stream, and so is thrown by the loop that reads it.
  const fed = pipeline(readBytes(path), tar).catch(() => {});
  for await (const entry of tar) {
    const { name, type } = entry.header;
    yield { name, kind: type === "file" ? "file" : type === "directory" ? "folder" : "link", bytes: entry };
    entry.resume();
  }
  await fed;
}

/** A workbook is a zip archive too, and has its own reader. */
export async function archiveKind(path: string): Promise<"zip" | "tar" | undefined> {
  if (!statSync(path).isFile()) return undefined;
  if (endsOf(path).startsWith("PK\x03\x04")) return /\.zip$/i.test(path) || !containerOf(path) ? "zip" : undefined;
  for await (const start of readBytes(path))
    return /^ustar(\0| {2}\0)/.test(Buffer.from(start).toString("latin1", TAR_MARK_AT, TAR_MARK_AT + 8))
      ? "tar"
      : undefined;
  return undefined;
}

/** Writes an archive's files into an empty folder. No link is made, so no later entry can be led out of it. */
export async function unpackArchive(
  path: string,
  kind: "zip" | "tar",
  folder: string,
  reading: Reading,
): Promise<void> {
  let done = 0;
  try {
    for await (const entry of kind === "zip" ? zipEntries(path) : tarEntries(path)) {
      if (++done > MOST_ENTRIES)
        throw new InputError(`${path}: this archive has more than ${MOST_ENTRIES} entries. Unpack it yourself.`);
      const parts = entry.name.split(/[/\\]/);
      if (parts.includes("..") || /^([/\\]|[a-z]:)/i.test(entry.name))
        throw new InputError(`${path}: the entry "${entry.name}" lies outside the archive. Nothing was read.`);
      if (entry.kind === "link") reading.warn(`Not read: ${entry.name} in ${path} is no ordinary file.`);
      if (entry.kind !== "file" || parts[0] === "__MACOSX") continue;
      const file = join(folder, ...parts);
      mkdirSync(dirname(file), { recursive: true });
      await pipeline(entry.bytes, createWriteStream(file), { signal: reading.signal });
      await checkIn(reading, { stage: "Unpacking files", done });
    }
  } catch (error) {
    if (error instanceof InputError || reading.signal?.aborted) throw error;
    const problem = `this archive cannot be unpacked (${errorMessage(error)})`;
    throw new InputError(`${path}: ${problem}. Unpack it yourself, or get it again.`, { cause: error });
  }
}
