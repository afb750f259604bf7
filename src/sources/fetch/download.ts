import { errorCode, errorMessage, InputError } from "../../base/errors.js";
import type { OutputFile } from "../../base/files/output-folder.js";
import { VERSION } from "../../base/package.js";
import type { Watch } from "../../base/progress.js";
import { counted } from "../../base/text.js";
import { checkContent, DownloadFault } from "./content.js";
import type { RemoteFile } from "./sources.js";

// Without compression on the way, the stated length is the file's own.
const HEADERS = { "accept-encoding": "identity", "user-agent": `semkg/${VERSION}` };

export interface Download extends RemoteFile {
  bytes: number;
  sha256: string;
}

function faultOf(error: unknown, bytes: number): string | undefined {
  if (error instanceof DownloadFault) return error.message;
  if (errorCode(error)?.startsWith("Z_")) return "the gzip data is damaged or cut short";
  // Node's fetch reports every network failure as a TypeError, with the reason as its cause.
  if (!(error instanceof TypeError) || error.cause === undefined) return undefined;
  const reason = errorMessage(error.cause) || errorCode(error.cause);
  return bytes > 0 ? `the download was cut short after ${counted(bytes, "byte")}` : `the connection failed (${reason})`;
}

/** Streams one file into `file`. `timeout` is the longest silence in seconds, so a slow download may go on. */
export async function download(
  { path, url }: RemoteFile,
  file: OutputFile,
  { timeout, onProgress, signal }: Watch & { timeout: number },
): Promise<Download> {
  signal?.throwIfAborted();
  const connection = new AbortController();
  const stop = () => connection.abort();
  signal?.addEventListener("abort", stop);
  const silence = setTimeout(stop, 1000 * timeout);
  let bytes = 0;
  try {
    const { status, statusText, headers, body } = await fetch(url, { headers: HEADERS, signal: connection.signal });
    if (status !== 200 || !body) throw new DownloadFault(`the server answered ${status} ${statusText}`.trim());
    const total = headers.has("content-encoding") ? undefined : Number(headers.get("content-length")) || undefined;
    const saved = async function* () {
      for await (const chunk of body) {
        file.writeBytes(chunk);
        bytes += chunk.length;
        onProgress?.({ stage: `Bytes of ${path}`, done: bytes, total });
        silence.refresh();
        yield chunk;
      }
    };
    await checkContent(path, saved(), headers.has("content-length") || headers.has("transfer-encoding"));
    return { path, url, bytes, sha256: file.finish() };
  } catch (error) {
    signal?.throwIfAborted();
    const fault = connection.signal.aborted
      ? `the server sent nothing for ${counted(timeout, "second")} (see --timeout)`
      : faultOf(error, bytes);
    if (!fault) throw error;
    throw new InputError(`${url}: ${fault}. Nothing was saved. Try again, or name another server with --mirror.`, {
      cause: error,
    });
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
