import { type Decoding, readStart } from "../base/files/text-file.js";
import { openRecords, type Source } from "../base/formats/records.js";
import type { Table } from "../base/formats/table.js";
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
