import { InputError, place } from "../../base/errors.js";
import { cellAt, type Positions } from "../../base/formats/columns.js";
import type { Row, Table } from "../../base/formats/table.js";
import { hasLetter } from "../cell-kind.js";
import { rowsBelow } from "../header.js";
import { ROLES, type Role } from "./edge-words.js";

export const ASK_FOR_RELATION = 'Say what they mean with --relation LABEL, as in --relation "is linked to".';
const IF_UNLABELLED = "If the edges have no labels, say what they mean with --relation LABEL.";
const IF_WIDE = "If each row is one thing with its values, put a header above them and give --entity COLUMN.";
const MOST_WORDS_IN_RELATION = 3;

/** Whether a column is worth suggesting. Relations are a few words, which repeat. No part of a fact is JSON. */
function couldHold(role: Role, cells: readonly string[]): boolean {
  if (cells.some((cell) => cell.startsWith("{") || cell.includes("["))) return false;
  if (role !== "relation") return true;
  if (cells.length >= 10) return cells.some(hasLetter) && new Set(cells).size <= cells.length / 2;
  return cells.every((cell) => hasLetter(cell) && !/\d/.test(cell) && cell.split(" ").length <= MOST_WORDS_IN_RELATION);
}

/** Says which parts of a fact have no column, with the flag that would most likely name them. */
export function unclearColumns(table: Table, first: Row, isHeader: boolean, positions: Positions<Role>): InputError {
  const where = place(table.path, first.line);
  const labels = first.cells.map((cell) => cell.trim().slice(0, 40));
  const rows = rowsBelow(table, isHeader ? first : undefined);
  const free = labels.flatMap((label, at) => (label && !Object.values(positions).includes(at) ? [at] : []));
  const columnAt = (at: number) => rows.map((row) => cellAt(row, at));
  const columns = ROLES.map((role, order) => {
    // Without labels, only the usual order is worth suggesting.
    if (!isHeader) return ROLES.every((each, at) => couldHold(each, columnAt(at))) ? order : undefined;
    if (positions[role] !== undefined) return positions[role];
    const fitting = free.findIndex((at) => couldHold(role, columnAt(at)));
    return fitting < 0 ? undefined : free.splice(fitting, 1)[0];
  });
  const nameOf = (at: number) => (isHeader ? labels[at] : at + 1);
  const example = columns.map((at, order) => `${ROLES[order]}=${at === undefined ? "COLUMN" : nameOf(at)}`);
  const cells = rows[0]?.cells.map((cell, at) => `\n  ${nameOf(at)}: ${cell.trim().slice(0, 60)}`) ?? [];
  const shown = columns.includes(undefined) ? ` The first row has:${cells.join("")}` : "";
  const missing = ROLES.filter((role) => positions[role] === undefined);
  const problem =
    labels.length < 3
      ? `found ${labels.length} of the 3 columns needed. Give head, relation and tail, separated by tabs or commas.`
      : `cannot tell which column holds the ${missing.join(" or the ")}. Columns: ${labels.join(", ")}.\nName it with --columns ${example.join(",")}.${shown}`;
  const hints = [missing.length === 1 && missing[0] === "relation" ? IF_UNLABELLED : [], isHeader ? [] : IF_WIDE];
  return new InputError([`${where}: ${problem}`, ...hints.flat()].join("\n"));
}
