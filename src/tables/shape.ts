import type { Row, Table } from "../base/table.js";
import { readHeader } from "../values/header.js";
import { importFields } from "./edges/import-header.js";
import { endsLayout, namesAnEdge } from "./edges/triple-layout.js";
import { cellsBelow, filledCells, headerEvidence, isValueLike, mostAre } from "./header.js";
import { COLUMN_LABEL, isIdLabel, isNameLabel, numberedNoun, spaced } from "./wide/labels.js";

/** Labels of an edge's parts that are also everyday headers. */
const EVERYDAY = /^(source|target|from|to|start|end|type|label|subject|object|property|[a-z])$/;
const ATTRIBUTE = /^(attribute|property|measure|metric|key|field|variable|parameter|verb|link|edge|interaction)$/;
const MEASURE = /(^| )(quantity|qty|price|cost|sales|revenue|salary|stock|units)( |$)/;

/** Whether a header such as `drug,type,source,target` lists things, though it has the labels of an edge. */
function listsThings(table: Table, header: Row, roles: readonly number[]): boolean {
  const labels = header.cells.map(spaced);
  const columns = cellsBelow(table, header);
  if (!roles.every((at) => EVERYDAY.test(labels[at] ?? ""))) return false;
  const isSpan = roles.some((at) => /^(start|from)$/.test(labels[at]) && mostAre(columns[at], isDateLike));
  const edges = table.sample.map(({ cells }) => roles.map((at) => cells[at]).join("\t"));
  const edgesRepeat = new Set(edges).size < 0.8 * edges.length;
  const namesRows = (label: string, at: number) => {
    const cells = columns[at];
    if (roles.includes(at) || new Set(cells).size < 0.8 * cells.length) return false;
    if (at > Math.min(...roles)) return edgesRepeat && isNameLabel(label);
    if (numberedNoun(label) || isNameLabel(label)) return true;
    return label !== "" && !isIdLabel(label) && mostAre(cells, (cell) => /^\p{L}\D*$/u.test(cell));
  };
  return isSpan || labels.some(namesRows);
}

const isDateLike = (cell: string) => /^\d{1,4}([-/.])\d\d?\1\d{1,4}\b/.test(cell);

const endsIn = (table: Table, header: Row) => endsLayout({ ...table, sample: [header] }, {})?.positions;

/** Whether a table's header calls it a table of edges. */
export function hasEdgeHeader(table: Table, header: Row): boolean {
  if (importFields(header.cells).some(({ role }, at) => role && header.cells[at] !== "_id")) return true;
  const ends = endsIn(table, header);
  if (ends) return !listsThings(table, header, Object.values(ends));
  const labels = filledCells(header).map(spaced);
  if (labels.length === 3) return namesAnEdge(header) || ATTRIBUTE.test(labels[1]);
  return namesAnEdge(header) && !labels.some((label) => label === "name" || /^(first|last) name$/.test(label));
}

/** Whether a table plainly has a header, and in each row one thing and its values. */
export function isPlainlyWide(table: Table, header: Row): boolean {
  if (hasEdgeHeader(table, header)) return false;
  const [first, ...others] = filledCells(header).map(spaced);
  const describesColumns = COLUMN_LABEL.test(first) && others.some((label) => /^(units?|description)$/.test(label));
  // An edge's labels that head no edges are a header all the same.
  if (describesColumns || endsIn(table, header)) return true;
  const evidence = headerEvidence(table, header);
  const hasNameOrId = [first, ...others].some((label) => isNameLabel(label) || isIdLabel(label));
  if (evidence === "data" || (evidence === "open" && others.length < 3 && !hasNameOrId)) return false;
  if (filledCells(header).length !== 3) return true;
  // Triples repeat their heads, and have words in the middle.
  const [heads, middle, tails] = cellsBelow(table, header).filter((_, at) => header.cells[at].trim() !== "");
  const isKeyed = filledCells(header).every((label) => isIdLabel(spaced(label)));
  if (isKeyed && /^rel/.test(spaced(filledCells(header)[1]))) return false;
  // In `store,product,sales`, it is the last header that says what the numbers are.
  const last = filledCells(header)[2];
  const namesMeasure = MEASURE.test(spaced(last)) || readHeader(last).unit !== undefined;
  if (mostAre(tails, isValueLike) && namesMeasure) return true;
  const isRelation = (cell: string) => /^\p{L}/u.test(cell) && !isValueLike(cell);
  return new Set(heads).size >= 0.8 * heads.length || !mostAre(middle, isRelation);
}
