import { cellAt } from "../../base/columns.js";
import { InputError, place } from "../../base/errors.js";
import type { Row, Table } from "../../base/table.js";
import { foldLabel } from "../../base/text.js";
import { startsAsNumber } from "../header.js";
import type { TripleLayout } from "./triple-layout.js";

/** Nouns that say "this column holds relations". */
const RELATION_NOUN =
  /^(verb|link|edge|effect|action|association|connection|interaction|attribute|prop(erty)?|pred)(type|name|label)?$/;

const labelsOf = ({ cells }: Row) => cells.map((cell) => foldLabel(cell.replace(/["\ufeff]/g, ""))).filter(Boolean);

/** Whether a row is the header again, as where files were joined. The same labels in another order are an error. */
export function headerRepeats(file: string, header: Row | undefined): (row: Row) => boolean {
  if (!header) return () => false;
  const labels = labelsOf(header);
  const spellings = new Set(header.cells.map((cell) => cell.trim().toLowerCase()));
  return (row) => {
    if (!spellings.has(cellAt(row, 1).toLowerCase())) return false;
    const own = labelsOf(row);
    if (own.join("\t") === labels.join("\t")) return true;
    const isReordered = own.toSorted().join("\t") === labels.toSorted().join("\t");
    if (!isReordered || labels.some((label) => label.length === 1)) return false;
    throw new InputError(
      `${place(file, row.line)}: the header comes again with its columns in another order. Give the tables as separate files.`,
    );
  };
}

const FEWEST_TO_COMPARE = 5;

const casingOf = (cell: string) => (/^\p{Ll}/u.test(cell) ? "lower" : /\p{Ll}/u.test(cell) ? "capital" : "upper");

/** Whether a row's cells are words in one case, which none of the relations below has, or none of the names. */
function isWrittenAsLabels(first: Row, rest: readonly Row[], columns: readonly (number | undefined)[]): boolean {
  const cells = columns.map((at) => cellAt(first, at));
  const casing = casingOf(cells[0]);
  if (!cells.every((cell) => /^\p{L}+([ _]\p{L}+)?$/u.test(cell) && casingOf(cell) === casing)) return false;
  const [head, relation, tail] = columns.map((at) => rest.every((row) => casingOf(cellAt(row, at)) !== casing));
  return rest.length >= FEWEST_TO_COMPARE && (relation || (head && tail));
}

/** The first row, if it is a header in words of its own: its cells read as labels, and no row below has any of them. */
export function unknownHeader({ sample }: Table, { positions }: TripleLayout): Row | undefined {
  const [first] = sample;
  const rest = sample.filter((row) => labelsOf(row).join() !== labelsOf(first).join());
  if (/^\?\w/.test(first.text)) return first;
  const columns = [positions.head, positions.relation, positions.tail];
  const [head, relation, tail] = columns.map((at) => foldLabel(cellAt(first, at)));
  const below = new Set(rest.flatMap((row) => columns.map((at) => foldLabel(cellAt(row, at)))));
  if (rest.length < 2 || [head, relation, tail].some((label) => below.has(label))) return undefined;
  // col1, col2, col3 or 0, 1, 2, above relations that are words.
  const stems = new Set([head, relation, tail].map((label) => label.replace(/\d$/, "")));
  const isNumbered = stems.size === 1 && rest.every((row) => !/\d$/.test(cellAt(row, positions.relation)));
  const headsNumbers = /^\p{L}+$/u.test(tail) && rest.every((row) => startsAsNumber(cellAt(row, positions.tail)));
  return isNumbered ||
    (headsNumbers && rest.length >= FEWEST_TO_COMPARE) ||
    RELATION_NOUN.test(relation) ||
    isWrittenAsLabels(first, rest, columns)
    ? first
    : undefined;
}
