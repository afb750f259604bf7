import { getOrCreate } from "../../base/collections.js";
import { InputError, place, unknownName } from "../../base/errors.js";
import { cellAt, parseTruth } from "../../base/formats/columns.js";
import { hasWidth, type Row, type Table } from "../../base/formats/table.js";
import { foldLabel } from "../../base/text.js";
import { ARTICLES, type Source, tidy } from "../../graph/knowledge-graph.js";
import { headerRepeats } from "../body.js";
import { openGraphTable, recordOf } from "../containers/graph-table.js";
import { asKey } from "../profile.js";
import { forEachRow, type Reading } from "../reading.js";
import { describeNodes, planNodes } from "./node-plan.js";
import { NodeReader, type Properties, parseArticle, propertiesOf } from "./node-properties.js";
import { keyIn, type ListedNode, NodeRegister } from "./node-register.js";

function checkGrammar(article: string, plural: string, { file, line }: Source): void {
  if (article && !parseArticle(article))
    throw new InputError(`${place(file, line)}: ${unknownName("article", article, ARTICLES)}`);
  if (plural && parseTruth(plural) === undefined)
    throw new InputError(`${place(file, line)}: plural is "${plural}". Write true or false.`);
}

/** Reads entities' names and types. Facts refer to the id column or, without one, to the name. */
export async function readNodes(table: Table, reading: Reading): Promise<void> {
  const { builder } = reading;
  const file = table.path;
  const plan = planNodes(table, reading.nodeColumns);
  const { header, space, isExport } = plan;
  reading.rowNotes.push({ table: file, text: describeNodes(plan) });
  const columnOf = (name: string) => plan.properties.find(([key]) => foldLabel(key) === name)?.[1];
  const [articleAt, pluralAt] = [columnOf("article"), columnOf("plural")];
  const isJson = ["jsonl", "json", "parquet"].includes(table.format);
  const propertiesIn = (row: Row): Properties => {
    if (isJson && !isExport && !reading.nodeColumns) return propertiesOf(recordOf(row));
    const types = plan.types.map((at) => cellAt(row, at)).filter(Boolean);
    const own = plan.properties.map(([key, at]) => [key, cellAt(row, at)] as const);
    return [...own, [":label", types.join(";") || space]];
  };
  const reader = new NodeReader(reading);
  const nodes: ListedNode[] = [];
  const faults: [reason: string, source: Source][] = [];
  const repeatsHeader = headerRepeats(file, header);
  await forEachRow(table, header, reading, (row) => {
    const source = { file, line: row.line };
    const id = tidy(cellAt(row, plan.id));
    if (isExport && id === "") return;
    if (!hasWidth(row, 1, plan.width)) faults.push(["more cells than the header", source]);
    else if (repeatsHeader(row)) builder.skip("repeats the header", source);
    else {
      const draft = reader.read(propertiesIn(row));
      if (!isExport) checkGrammar(cellAt(row, articleAt), cellAt(row, pluralAt), source);
      const isKnown = plan.id === undefined ? (draft.name ?? draft.label ?? draft.lesserName) : id;
      if (isKnown) nodes.push({ ...draft, id, key: keyIn(space, id), source });
      else faults.push(["a node without an id or a name", source]);
    }
  });
  if (faults.length > 5 && faults.length > nodes.length / 9) {
    const [[reason, { line }]] = faults;
    throw new InputError(`${place(file, line)}: ${reason}. ${faults.length} of its rows cannot be read. Mend them.`);
  }
  for (const [reason, source] of faults) builder.skip(reason, source);
  if (!nodes.some(({ name, label, lesserName }) => name ?? label ?? lesserName))
    builder.warn(
      `${file}: this node table gives no names. Put them in a column called name, or choose one with --node-columns name=COLUMN.`,
    );
  NodeRegister.of(reading).add(nodes);
  getOrCreate(listings, reading, () => ({ nodes: [] })).nodes.push(nodes);
}

/** The node tables of each reading. Their names are indexed only if an edge turns out to need that. */
const listings = new WeakMap<Reading, { nodes: ListedNode[][]; idsByName?: Map<string, string | undefined> }>();

/** Edges may call a node by its name although it has an id, or write its id 3 as 3.0. A shared name finds no node. */
export function listedId(end: string, reading: Reading): string {
  const listing = listings.get(reading);
  if (!listing || reading.builder.isDescribed(end)) return end;
  if (!listing.idsByName) {
    const ids = new Map<string, string | undefined>();
    for (const { name, key } of listing.nodes.flat())
      for (const other of key ? [name, asKey(key)] : [])
        if (other) ids.set(other, ids.has(other) && ids.get(other) !== key ? undefined : key);
    for (const { key } of listing.nodes.flat()) ids.delete(key);
    listing.idsByName = ids;
  }
  return listing.idsByName.get(end) ?? (reading.builder.isDescribed(asKey(end)) ? asKey(end) : end);
}

export async function readNodeTable(file: string, reading: Reading): Promise<void> {
  await readNodes(await openGraphTable(file, reading), reading);
}
