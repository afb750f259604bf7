import { openRecords, type Source } from "../base/records.js";
import type { Table } from "../base/table.js";
import { type Decoding, readStart } from "../base/text-file.js";
import { isSemEvalXml, openSemEval, type Subtask } from "./semeval-xml.js";

/** Opens a file of pairs or of ranking rows, in any format, as a table. */
export async function openDataset(
  source: Source,
  { subtask = "B", ...decoding }: Decoding & { subtask?: Subtask },
): Promise<Table> {
  return typeof source === "string" && isSemEvalXml(await readStart(source, decoding))
    ? openSemEval(source, subtask, decoding)
    : openRecords(source, decoding);
}
