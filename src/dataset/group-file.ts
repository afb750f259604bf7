import { place } from "../base/errors.js";
import { readLines } from "../base/files/text-file.js";
import { parseJson } from "../base/formats/json.js";
import { validate } from "../base/validate.js";
import { type GroupRow, groupSchema } from "./rows.js";

/** Streams groups.jsonl. `mayMatter` can pass over a line before it is parsed. */
export async function* readGroups(
  path: string,
  mayMatter?: (text: string) => boolean,
): AsyncGenerator<(GroupRow & { line: number })[]> {
  for await (const lines of readLines(path)) {
    yield lines
      .filter(({ text }) => text.trim() !== "" && (!mayMatter || mayMatter(text)))
      .map(({ line, text }) => {
        const where = () => place(path, line);
        return { ...validate(groupSchema, parseJson(text, where), where), line };
      });
  }
}
