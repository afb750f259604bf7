import { unpacked } from "../../base/files/file-bytes.js";

const START_BYTES = 512;

/** What is wrong with a download, worded to follow its address. */
export class DownloadFault extends Error {}

function checkStart(start: Buffer): void {
  const text = start.toString("utf8").trimStart();
  if (text === "") throw new DownloadFault("the file is empty");
  if (text.startsWith("version https://git-lfs"))
    throw new DownloadFault("the server sent a Git LFS pointer instead of the file");
  if (text.startsWith("<"))
    throw new DownloadFault("the server sent a web page instead of the file, such as a login or maintenance notice");
}

/**
 * Reads a download to its end, and refuses what cannot be the file `path`. `isFramed` says that the server marked
 * where its answer ends; if it did not, a broken connection looks like the end.
 */
export async function checkContent(path: string, chunks: AsyncGenerator<Uint8Array>, isFramed: boolean): Promise<void> {
  const isJson = path.endsWith(".json");
  const kept: Uint8Array[] = [];
  let size = 0;
  let lastByte: number | undefined;
  for await (const chunk of unpacked(chunks, path)) {
    if (isJson || size < START_BYTES) kept.push(chunk);
    if (size < START_BYTES && size + chunk.length >= START_BYTES) checkStart(Buffer.concat(kept));
    size += chunk.length;
    lastByte = chunk.at(-1) ?? lastByte;
  }
  const bytes = Buffer.concat(kept);
  if (size < START_BYTES) checkStart(bytes);
  const parses = isValidJson(bytes);
  if (isJson && !parses) throw new DownloadFault("the JSON is damaged or cut short");
  if (!isJson && parses) throw new DownloadFault("the server sent a JSON message instead of the table");
  if (!isJson && !isFramed && lastByte !== 0x0a) throw new DownloadFault("the file is cut short in mid-row");
}

function isValidJson(bytes: Buffer): boolean {
  try {
    return typeof JSON.parse(new TextDecoder().decode(bytes)) === "object";
  } catch {
    return false;
  }
}
