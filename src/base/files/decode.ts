import { isAscii } from "node:buffer";
import { analyse } from "chardet";
import iconv from "iconv-lite";
import { errorCode, InputError } from "../errors.js";
import { readBytes } from "./file-bytes.js";

const UNICODE = ["UTF-16LE", "UTF-16BE", "UTF-8"];
const WINDOWS = "Windows-1252";
const SAMPLE_BYTES = 2 ** 18;

export type Warn = (message: string) => void;

/** How a user's data file is turned into text. */
export interface Decoding {
  /** Without it, the encoding is told from the bytes. */
  encoding?: string;
  warn?: Warn;
}

/**
 * The first letters outside ASCII decide, so that a file which mixes encodings is refused later and not misread.
 * Any Unicode that fits them is taken. No library's own choice will do: chardet misread 5 of 15 short UTF-8 files,
 * and jschardet garbles every accent of a UTF-8 file that has one line in Windows-1252.
 */
function guessEncoding(bytes: Uint8Array): string {
  const raw = Buffer.from(bytes).toString("latin1");
  // chardet knows UTF-16 only by its BOM.
  if (/^([^\0]\0){2}/.test(raw)) return "UTF-16LE";
  if (/^(\0[^\0]){2}/.test(raw)) return "UTF-16BE";
  const firstLetters = /.?[\x80-\xff]+/s.exec(raw)?.[0] ?? "";
  const fitting = analyse(Buffer.from(`${firstLetters}\n`, "latin1")).map(({ name }): string => name);
  return UNICODE.find((name) => fitting.includes(name)) ?? WINDOWS;
}

/** Some of a file's bytes, from the first chunk that `isOfInterest`. */
async function sampleOf(path: string, isOfInterest = (_bytes: Uint8Array) => true): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const bytes of readBytes(path)) {
    if (size === 0 && !isOfInterest(bytes)) continue;
    chunks.push(bytes);
    size += bytes.length;
    if (size >= SAMPLE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** Plain ASCII says nothing about the encoding. */
const isTelling = (bytes: Uint8Array) => !isAscii(bytes) || bytes.includes(0);

/** A file's first piece, decoded leniently, to tell its format by. */
export async function readStart(path: string, { encoding }: Decoding = {}): Promise<string> {
  const bytes = await sampleOf(path);
  return iconv.decode(bytes, encoding ?? guessEncoding(bytes));
}

/** iconv-lite would replace damaged Unicode with U+FFFD, which a sound file may hold too. */
async function* decodeUnicode(path: string, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const bytes of readBytes(path)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (errorCode(error) !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw error;
    throw new InputError(
      `${path}: the text is damaged or mixes encodings. Save it again as UTF-8, or name its encoding with --encoding.`,
    );
  }
}

async function* decodeOther(path: string, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const bytes of readBytes(path)) yield decoder.write(Buffer.from(bytes));
  yield decoder.end() ?? "";
}

/** A file's text in pieces, without a BOM. */
export async function* decode(path: string, { encoding: named, warn }: Decoding = {}): AsyncGenerator<string> {
  if ((await readStart(path, { encoding: named })).slice(0, 4096).includes("\0")) {
    throw new InputError(
      `${path}: this is not a text file. If it is a spreadsheet or an archive, save it as CSV first. If it is text, name its encoding with --encoding.`,
    );
  }
  const encoding = named ?? guessEncoding(await sampleOf(path, isTelling));
  if (/^utf-?8$|^utf-16[lb]e$/i.test(encoding)) return yield* decodeUnicode(path, encoding);
  if (!named) warn?.(`${path} is not UTF-8 and was read as ${WINDOWS}. If its letters look wrong, pass --encoding.`);
  for await (const text of decodeOther(path, encoding)) {
    if (named && text.includes("\ufffd"))
      throw new InputError(`${path}: the text is damaged or is not ${named}. Check --encoding.`);
    yield text;
  }
}
