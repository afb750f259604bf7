import { InputError } from "../../base/errors.js";
import { readText } from "../../base/files/text-file.js";
import { compileWriterPrompt } from "../../wording/model/write-group.js";

/** The text of a user's prompt. A faulty one is refused here, before a graph is read or a call is paid for. */
export async function readWriterPrompt(file: string, writer: string | undefined): Promise<string> {
  if (!writer) throw new InputError("--writer-prompt has no use without a writer. Name one with --writer MODEL.");
  const source = await readText(file);
  compileWriterPrompt(source, file);
  return source;
}
