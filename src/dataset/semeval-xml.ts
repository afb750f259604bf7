import { InputError, place } from "../base/errors.js";
import type { Decoding } from "../base/files/text-file.js";
import { type Row, SAMPLE_LINES, type Table } from "../base/formats/table.js";
import { readXml, type XmlElement } from "../base/formats/xml.js";

/** A ranks a thread's comments for its question, B related questions for a new one, and C their comments for it. */
export const SUBTASKS = ["A", "B", "C"] as const;
export type Subtask = (typeof SUBTASKS)[number];

const COLUMNS = ["query_id", "query", "candidate_id", "candidate", "relevance", "rank"];
export const GRADES = new Map(
  Object.entries({ PerfectMatch: 2, Relevant: 1, Irrelevant: 0, Good: 1, PotentiallyUseful: 0, Bad: 0 }),
);

export function isSemEvalXml(start: string): boolean {
  return /^\s*</.test(start) && /<(OrgQuestion|RelQuestion)\b/.test(start);
}

/** Reads SemEval-2016 Task 3's XML as ranking rows. A question's text is its subject and its body. */
export async function openSemEval(path: string, subtask: Subtask, decoding?: Decoding): Promise<Table> {
  const rows: Row[] = [{ line: 0, text: "", cells: COLUMNS }];
  const texts = new Map<string, string>();
  const question = (kind: "Org" | "Rel") => [texts.get(`${kind}QSubject`), texts.get(`${kind}QBody`)].join(" ").trim();
  let related: XmlElement["attributes"] = {};
  let comments = 0;
  const add = (
    { line, attributes }: XmlElement,
    queryId: string | undefined,
    query: string,
    id: string,
    text: string,
    label: string,
    rank: number,
  ) => {
    if (!queryId || !attributes[id]) {
      throw new InputError(
        `${place(path, line)}: subtask ${subtask} needs the ids of the question and of its candidate. A file of threads alone is for --subtask A.`,
      );
    }
    const values = [queryId, query, attributes[id], text, GRADES.get(attributes[label] ?? "") ?? "", rank];
    rows.push({
      line,
      text: JSON.stringify(Object.fromEntries(COLUMNS.map((column, at) => [column, values[at]]))),
      cells: values.map(String),
    });
  };
  const close = (element: XmlElement, ancestors: readonly XmlElement[]) => {
    const original = ancestors.find(({ name }) => name === "OrgQuestion")?.attributes.ORGQ_ID;
    texts.set(element.name, element.text.trim());
    if (element.name === "RelQuestion") {
      related = element.attributes;
      comments = 0;
      if (subtask === "B")
        add(
          element,
          original,
          question("Org"),
          "RELQ_ID",
          question("Rel"),
          "RELQ_RELEVANCE2ORGQ",
          Number(related.RELQ_RANKING_ORDER),
        );
    }
    if (element.name !== "RelComment") return;
    const [text, position] = [texts.get("RelCText") ?? "", ++comments];
    const isRepeat = ancestors.at(-1)?.attributes.SubtaskA_Skip_Because_Same_As_RelQuestion_ID !== undefined;
    if (subtask === "A" && !isRepeat)
      add(element, related.RELQ_ID, question("Rel"), "RELC_ID", text, "RELC_RELEVANCE2RELQ", position);
    if (subtask === "C")
      add(
        element,
        original,
        question("Org"),
        "RELC_ID",
        text,
        "RELC_RELEVANCE2ORGQ",
        100 * Number(related.RELQ_RANKING_ORDER) + position,
      );
  };
  for await (const _ of readXml(path, { close }, decoding));
  return { path, format: "jsonl", sample: rows.slice(0, SAMPLE_LINES), rows: [rows] };
}
