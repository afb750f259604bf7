import { z } from "zod";
import { byName } from "../by-name.js";
import { InputError, place, unknownName } from "../errors.js";
import { foldLabel } from "../text.js";
import type { Row, Table } from "./table.js";

/** For each role, the labels that a column may have, the most telling first. */
export type ColumnLabels<Role extends string> = Record<Role, readonly string[]>;

/** The user's choice of columns, each by its label or by its position from 1. */
export type ColumnChoice = Readonly<Record<string, string | number>>;

/** Columns as a map, or as the flag gives them: "head=from,relation=kind". */
export const columnsSchema = z.union(
  [
    z.record(z.string(), z.union([z.string(), z.int().positive()])),
    z
      .string()
      .regex(/^[^=,]+=[^,]+(,[^=,]+=[^,]+)*$/, "write it as role=column,role=column.")
      .transform((text) => {
        const items = text.split(",").map((item) => item.split(/=(.*)/, 2));
        return byName(items.map(([role, column]) => [role.trim(), column.trim()]));
      }),
  ],
  { error: "write it as role=column,role=column." },
);

export type Positions<Role extends string> = Partial<Record<Role, number>>;

export interface Layout<Role extends string> {
  /** Absent if the table has no header. */
  header?: Row;
  positions: Positions<Role>;
}

function chosenPosition(choice: string | number, cells: readonly string[]): number {
  const named = cells.findIndex((cell) => foldLabel(cell) === foldLabel(String(choice)));
  if (!/^[1-9]\d*$/.test(String(choice))) return named;
  return Number(choice) <= cells.length ? Number(choice) - 1 : -1;
}

/** The columns that a row would name if it were the header. */
export function locateColumns<Role extends string>(
  cells: readonly string[],
  labels: ColumnLabels<Role>,
  choice: ColumnChoice = {},
): Positions<Role> {
  const folded = cells.map((cell) => foldLabel(cell.replace(/^#/, "")));
  const roles = Object.keys(labels) as Role[];
  const positions: Positions<Role> = {};
  const taken = new Set<number>();
  for (const role of [...roles.filter((role) => role in choice), ...roles.filter((role) => !(role in choice))]) {
    const candidates =
      role in choice
        ? [chosenPosition(choice[role], cells)]
        : labels[role].map((label) => folded.indexOf(foldLabel(label)));
    const position = candidates.find((candidate) => candidate >= 0 && !taken.has(candidate));
    if (position === undefined) continue;
    positions[role] = position;
    taken.add(position);
  }
  return positions;
}

/** The first of a table's opening rows that names all the required columns. Rows above it are titles. */
export function findHeader<Role extends string>(
  table: Table,
  labels: ColumnLabels<Role>,
  required: readonly NoInfer<Role>[],
  choice: ColumnChoice = {},
): Required<Layout<Role>> | undefined {
  const unknown = Object.keys(choice).find((role) => !Object.hasOwn(labels, role));
  if (unknown) throw new InputError(`--columns: ${unknownName("role", unknown, Object.keys(labels))}`);
  const needed = [...required, ...(Object.keys(choice) as Role[])];
  for (const header of table.sample) {
    const positions = locateColumns(header.cells, labels, choice);
    if (needed.some((role) => positions[role] === undefined)) continue;
    refuseRepeatedLabels(table.path, header, positions, choice);
    return { header, positions };
  }
  return undefined;
}

function refuseRepeatedLabels(path: string, header: Row, positions: Positions<string>, choice: ColumnChoice): void {
  const folded = header.cells.map(foldLabel);
  for (const [role, position = 0] of Object.entries(positions)) {
    if (typeof choice[role] === "number" || /^\d+$/.test(String(choice[role]))) continue;
    if (folded.lastIndexOf(folded[position]) === position) continue;
    throw new InputError(
      `${place(path, header.line)}: two columns are named "${header.cells[position]}". Rename one, or choose by position with --columns ${role}=${position + 1}.`,
    );
  }
}

export function cellAt({ cells }: Row, position: number | undefined): string {
  return position === undefined ? "" : (cells[position] ?? "").trim();
}

const TRUTH = new Map([
  ...["1", "1.0", "1,0", "true", "t", "yes", "y"].map((word) => [word, true] as const),
  ...["0", "0.0", "0,0", "false", "f", "no", "n"].map((word) => [word, false] as const),
]);

export function parseTruth(cell: string): boolean | undefined {
  return TRUTH.get(cell.trim().toLowerCase());
}

/** A number as people write it, a decimal comma included. NaN if the cell is none. */
export function parseNumber(cell: string): number {
  const text = cell.trim().replace("−", "-");
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}
