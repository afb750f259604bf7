import { createReadStream, readFileSync, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { explainFileError, InputError } from "../errors.js";

const MAX_PACKING_RATIO = 200;
const PACKED_FREELY_BYTES = 32 * 2 ** 20;
const MAX_UNPACKED_BYTES = 64 * 2 ** 30;
const MAX_WHOLE_BYTES = 2 ** 31 - 1;
/** Larger chunks become strings that V8 is slow to free. */
const CHUNK_BYTES = 2 ** 15;
const GZIP_START = 0x1f;

type Chunks = AsyncGenerator<Uint8Array>;

/** A pipe can be read only once, and telling a format takes a look at the start first. */
const drainedPipes = new Map<string, Uint8Array>();

async function* storedBytes(path: string): Chunks {
  const stats = statSync(path);
  if (stats.isFile() || stats.isDirectory()) return yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const bytes = drainedPipes.get(path) ?? readFileSync(path === "/dev/stdin" ? 0 : path);
  drainedPipes.set(path, bytes);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
}

export function checkUnpackedSize(path: string, size: number, packedSize: number): void {
  const isDense = size > MAX_PACKING_RATIO * packedSize;
  if (size <= (isDense ? PACKED_FREELY_BYTES : MAX_UNPACKED_BYTES)) return;
  const limit = isDense ? `${MAX_PACKING_RATIO} times its size` : `${MAX_UNPACKED_BYTES / 2 ** 30} GiB`;
  throw new InputError(`${path}: this file unpacks to more than ${limit}. If you trust it, unpack it yourself.`);
}

/** Suspiciously dense data is held back, so that a gzip bomb is refused before any of it is parsed. */
async function* gunzipped(packed: Chunks, path: string): Chunks {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  const held: Uint8Array[] = [];
  let size = 0;
  // A failure destroys the last stream, and so is thrown by the loop that reads it.
  for await (const chunk of pipeline(packed, gunzip, () => {})) {
    held.push(chunk);
    size += chunk.length;
    checkUnpackedSize(path, size, gunzip.bytesWritten);
    if (size <= MAX_PACKING_RATIO * gunzip.bytesWritten) yield* held.splice(0);
  }
  yield* held;
}

/** Unpacks gzip, and passes anything else on. The bytes decide, not the name. */
export async function* unpacked(chunks: Chunks, path: string): Chunks {
  const first = await chunks.next();
  if (first.done) return;
  const whole = async function* () {
    yield first.value;
    yield* chunks;
  };
  yield* first.value[0] === GZIP_START ? gunzipped(whole(), path) : whole();
}

/** A file's bytes, unpacked if they are gzip. */
export async function* readBytes(path: string): Chunks {
  const stored = storedBytes(path);
  try {
    yield* unpacked(stored, path);
  } catch (error) {
    throw explainFileError(error, path);
  } finally {
    await stored.return(undefined);
  }
}

export async function readWhole(path: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readBytes(path)) {
    size += chunk.length;
    if (size > MAX_WHOLE_BYTES)
      throw new InputError(`${path}: a file of this kind is read whole, and may have up to 2 GiB. Split it.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
