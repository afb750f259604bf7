import { basename } from "node:path";
import { getOrCreate } from "../../base/collections.js";
import { type ColumnChoice, cellAt, findHeader, parseTruth } from "../../base/columns.js";
import { InputError, place, unknownName } from "../../base/errors.js";
import { hasWidth, type Row, type Table } from "../../base/table.js";
import { foldLabel } from "../../base/text.js";
import { isCode } from "../../graph/coded-names.js";
import { ARTICLES, type Source, tidy } from "../../graph/knowledge-graph.js";
import { isCounter, isIdentifier } from "../../graph/names.js";
import { firstFullRow, openGraphTable, recordOf } from "../containers/graph-table.js";
import { type Field, hasEnds, importFields, positionOf, positionOfKey } from "../edges/import-header.js";
import { namesAnEdge } from "../edges/triple-layout.js";
import { forEachRow, type Reading } from "../reading.js";
import { NodeReader, type Properties, parseArticle, propertiesOf } from "./node-properties.js";
import { keyIn, type ListedNode, NodeRegister } from "./node-register.js";

const COLUMNS = {
  // PrimeKG's edges use its index, since its ids repeat between sources.
  id: ["node index", "id", "node id", "entity id", "identifier", "key", "curie", "uri", "iri"],
  name: ["name", "node name", "entity name", "label", "title", "entity", "node"],
  type: ["type", "types", "node type", "entity type", "kind", "category", "class", "labels"],
};
const NAME_LIKE = /name$|^(name|label|title)([_:@. -][a-z]{2})?$/i;
const ID_LIKE = /[_ ][iI][dD]$|[a-z]I[dD]$/;

export function isNodeTable(path: string): boolean {
  return /(^|[-_.])(nodes?|entities|vertices|entity2(text|name|label))\.(tsv|csv|txt|jsonl|ndjson|parquet)(\.gz)?$/i.test(
    basename(path),
  );
}

function idPosition(fields: readonly Field[]): number | undefined {
  return positionOf(fields, "id") ?? positionOfKey(fields, COLUMNS.id) ?? (ID_LIKE.test(fields[0].key) ? 0 : undefined);
}

/** The header of a table that lists nodes, whatever its file is called. */
export function nodeHeader(table: Table): Row | undefined {
  const header = firstFullRow(table);
  if (!header) return undefined;
  const fields = importFields(header.cells);
  const has = (keys: string[]) => positionOfKey(fields, keys) !== undefined;
  // APOC's export has nodes and edges in one table. Gremlin's edges have an id too.
  if (hasEnds(fields)) return header.cells.includes("_labels") ? header : undefined;
  if (namesAnEdge(header)) return undefined;
  if (positionOf(fields, "id") !== undefined) return header;
  const names = fields.filter(({ key }) => NAME_LIKE.test(key));
  const hasId = has(COLUMNS.id) || fields.filter(({ key }) => ID_LIKE.test(key)).length === 1;
  const isListing = hasId && idPosition(fields) !== undefined && (names.length > 0 || has(COLUMNS.type));
  return isListing || (has(COLUMNS.name.slice(0, 3)) && has([...COLUMNS.type, "aliases"])) ? header : undefined;
}

/** The header that the user's choice amounts to. Columns chosen by position need none in the file. */
function chosenHeader(table: Table, choice: ColumnChoice): Row {
  const found = findHeader(table, COLUMNS, [], choice);
  if (!found) throw unclearColumns(table, "not all the columns of --node-columns are there");
  const isByPosition = Object.values(choice).every((column) => /^\d+$/.test(String(column)));
  const roles = new Map(Object.entries(found.positions).map(([role, at]) => [at, role]));
  const isOutranked = (cell: string) =>
    Object.entries(COLUMNS).some(([role, keys]) => role in choice && keys.map(foldLabel).includes(foldLabel(cell)));
  const cells = found.header.cells.map((cell, at) => {
    const role = roles.get(at) ?? "";
    return role in choice ? role : isByPosition || isOutranked(cell) ? "" : cell;
  });
  return { line: isByPosition ? 0 : found.header.line, text: "", cells };
}

/** A header for two columns that have none: ids, which have no blanks, and names, in either order. */
function impliedHeader({ sample, format }: Table): Row | undefined {
  const rows = sample.filter((row) => hasWidth(row, 2, 2));
  if (format !== "delimited" || rows.length < 0.9 * sample.length || rows.length === 0) return undefined;
  const likeness = (at: number) => {
    const cells = rows.map((row) => cellAt(row, at));
    const areIds = new Set(cells).size >= 0.9 * cells.length && !cells.some((cell) => cell.includes(" "));
    return areIds ? cells.filter((cell) => isCode(cell) || isIdentifier(cell) || isCounter(cell)).length : 0;
  };
  if (Math.max(likeness(0), likeness(1)) < rows.length / 2) return undefined;
  return { line: 0, text: "", cells: likeness(0) >= likeness(1) ? ["id", "name"] : ["name", "id"] };
}

function unclearColumns({ path, sample: [first] }: Table, problem: string): InputError {
  const columns = first?.cells.map((cell) => cell.trim().slice(0, 40)).join(", ") ?? "none";
  return new InputError(
    `${place(path, first?.line || undefined)}: ${problem}. Columns: ${columns}.\nName them with --node-columns id=COLUMN,name=COLUMN, and type=COLUMN if there is one, by label or by position from 1.`,
  );
}

function headerOf(table: Table, choice: ColumnChoice | undefined): Row {
  if (choice) return chosenHeader(table, choice);
  const labelled = (findHeader(table, COLUMNS, ["name"]) ?? findHeader(table, COLUMNS, ["id"]))?.header;
  // Below the first row, "title" or "key" may be a name.
  const isFirst = labelled !== undefined && labelled === firstFullRow(table);
  const header = nodeHeader(table) ?? (isFirst ? labelled : (impliedHeader(table) ?? labelled));
  if (!header) throw unclearColumns(table, "cannot tell which columns hold the nodes' ids and names");
  // This refuses two columns of one name.
  findHeader({ ...table, sample: [header] }, COLUMNS, []);
  return header;
}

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
  const header = headerOf(table, reading.nodeColumns);
  const fields = importFields(header.cells.map((cell) => cell.replace(/^#/, "")));
  const idAt = idPosition(fields);
  const space = idAt === undefined ? "" : fields[idAt].space;
  const isPlain = !fields.some(({ role }) => role);
  const [articleAt, pluralAt] = [positionOfKey(fields, ["article"]), positionOfKey(fields, ["plural"])];
  const isMixed = hasEnds(fields);
  const isProperty = ({ key, role }: Field, at: number) =>
    key !== "" && role !== "ignored" && (at !== idAt || NAME_LIKE.test(key));
  const propertiesIn = (row: Row): Properties => {
    if (table.format !== "delimited" && isPlain && !reading.nodeColumns) return propertiesOf(recordOf(row));
    const labels = row.cells.filter((cell, at) => fields[at]?.role === "labels" && cell !== "").join(";");
    const own = fields.flatMap((field, at) => (isProperty(field, at) ? [[field.key, cellAt(row, at)] as const] : []));
    return [...own, [":label", labels || space]];
  };
  const reader = new NodeReader(reading);
  const nodes: ListedNode[] = [];
  const faults: [reason: string, source: Source][] = [];
  const headerText = foldLabel(header.cells.join("\t"));
  await forEachRow(table, header, reading, (row) => {
    const source = { file, line: row.line };
    const id = tidy(cellAt(row, idAt));
    if (isMixed && id === "") return;
    if (!hasWidth(row, 1, header.cells.length)) faults.push(["more cells than the header", source]);
    else if (row.cells[0] === header.cells[0] && foldLabel(row.cells.join("\t")) === headerText)
      builder.skip("repeats the header", source);
    else {
      const draft = reader.read(propertiesIn(row));
      if (isPlain) checkGrammar(cellAt(row, articleAt), cellAt(row, pluralAt), source);
      const isKnown = idAt === undefined ? (draft.name ?? draft.label ?? draft.lesserName) : id;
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

/** Edges may call a node by its name although it has an id, as GraphRAG's do. A name of several nodes finds none. */
export function listedId(end: string, reading: Reading): string {
  const listing = listings.get(reading);
  if (!listing || reading.builder.isDescribed(end)) return end;
  if (!listing.idsByName) {
    const ids = new Map<string, string | undefined>();
    for (const { name, key } of listing.nodes.flat())
      if (name && key) ids.set(name, ids.has(name) && ids.get(name) !== key ? undefined : key);
    for (const { key } of listing.nodes.flat()) ids.delete(key);
    listing.idsByName = ids;
  }
  return listing.idsByName.get(end) ?? end;
}

export async function readNodeTable(file: string, reading: Reading): Promise<void> {
  await readNodes(await openGraphTable(file, reading), reading);
}
