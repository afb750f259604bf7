import { getOrCreate } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import type { Warn } from "../../base/files/text-file.js";
import { type ColumnChoice, cellAt } from "../../base/formats/columns.js";
import { openRecords, placeOfRow, type Source } from "../../base/formats/records.js";
import { commonest, hasWidth, type Table } from "../../base/formats/table.js";
import { checkIn, type Watch } from "../../base/progress.js";
import { counted } from "../../base/text.js";
import { tidy } from "../../graph/knowledge-graph.js";
import { headerRepeats } from "../../tables/body.js";
import { type EdgePlan, planEdges } from "../../tables/edges/edge-plan.js";
import { EndGaps } from "../../tables/edges/end-gaps.js";

/** A number or a date, of which parts may be unknown, as in 1997-##-##. */
const TIME = /^[-+]?[\d#][\d#.:/TZ +-]*$/;

export interface TripleOptions extends Watch {
  columns?: ColumnChoice;
  encoding?: string;
  warn: Warn;
}

/** Numbers texts in the order of their first use. */
export class Names {
  readonly texts: string[] = [];
  readonly #numbers = new Map<string, number>();

  number(text: string): number {
    return getOrCreate(this.#numbers, text, () => this.texts.push(text) - 1);
  }
}

export type Vocabulary = Record<"entities" | "relations" | "rests", Names>;

/** Every row of a file, column by column, as numbers in a vocabulary. */
export interface TripleFile {
  path: string;
  lines: number[];
  heads: number[];
  relations: number[];
  tails: number[];
  /** What a row's other cells hold, such as its time. */
  rests: number[];
}

function planOf(table: Table, { columns = {}, warn }: TripleOptions): EdgePlan {
  const width = commonest(table.sample.map(({ cells }) => cells.length));
  const extras = table.sample.flatMap(({ cells }) => cells.slice(3).filter((cell) => cell.trim() !== ""));
  // A header's labels would be among the extras, and are no times.
  const isTimed = extras.length > 0 && extras.every((cell) => TIME.test(cell.trim()));
  if (!isTimed || Object.keys(columns).length > 0) return planEdges(table, { columns });
  warn(`${table.path}: read columns 1 to 3 as head, relation and tail, and the rest as times. --columns changes that.`);
  return { head: { at: 0 }, relation: { at: 1 }, tail: { at: 2 }, width };
}

export async function readTripleFile(source: Source, names: Vocabulary, options: TripleOptions): Promise<TripleFile> {
  const table = await openRecords(source, options);
  const { path } = table;
  const empty = () => new InputError(`${path}: the file holds no triples. Give rows of head, relation and tail.`);
  if (table.sample.length === 0) throw empty();
  const plan = planOf(table, options);
  if (plan.warning) options.warn(plan.warning);
  const { header, width } = plan;
  const used = [plan.head.at, plan.relation?.at ?? 0, plan.tail.at];
  const repeatsHeader = headerRepeats(path, header);
  const gaps = new EndGaps<number>();
  const needed = Math.max(...used) + 1;
  const file: TripleFile = { path, lines: [], heads: [], relations: [], tails: [], rests: [] };
  for await (const rows of table.rows) {
    for (const row of rows) {
      if (header && (row.line <= header.line || repeatsHeader(row))) continue;
      const [head, relation, tail] = used.map((position) => tidy(cellAt(row, position)));
      const fault = !hasWidth(row, needed, width)
        ? `${row.cells.length} cells instead of ${width}`
        : !(head && relation && tail) && "the head, the relation or the tail is empty";
      if (fault) throw new InputError(`${placeOfRow(table, row.line)}: ${fault}. Mend the row, or take it out.`);
      if (gaps.doubts(head, relation, tail)) gaps.hold(head, relation, tail, file.lines.length);
      file.lines.push(row.line);
      file.heads.push(names.entities.number(head));
      file.relations.push(names.relations.number(relation));
      file.tails.push(names.entities.number(tail));
      file.rests.push(names.rests.number(tidy(row.cells.filter((_, at) => !used.includes(at)).join(" "))));
    }
    await checkIn(options, { stage: "Reading triples", done: file.lines.length });
  }
  const gapped = new Set(gaps.finish().flatMap(({ item, gap }) => (gap === undefined ? [] : [item])));
  if (gapped.size > 0) {
    const [first] = gapped;
    options.warn(
      `${placeOfRow(table, file.lines[first])}: a marker of an empty cell stands for an entity. Left out: ${counted(gapped.size, "such row")}.`,
    );
    for (const key of ["lines", "heads", "relations", "tails", "rests"] as const)
      file[key] = file[key].filter((_, at) => !gapped.has(at));
  }
  if (file.lines.length === 0) throw empty();
  return file;
}
