import { isRecord } from "../../base/formats/json.js";
import { tidy } from "../../graph/knowledge-graph.js";

const NAME_KEYS = ["name", "label", "title", "text", "value", "id"];
const PYTHON_TEXT = /'([^'\\]*)'|"([^"\\]*)"/g;

/** An RDF term without its notation: no angle brackets, language tag or datatype. `isTerm` says that bare quotes are notation too. */
export function plainTerm(cell: string, isTerm = false): string {
  if (cell[0] === "<") return /^<([a-z][\w+.-]*:[^\s<>]*)>$/i.exec(cell)?.[1] ?? cell;
  if (cell[0] !== '"') return cell;
  const [, text, suffix] = /^"(.*)"(@[a-z][\w-]*|\^\^[^\s"]+)?$/is.exec(cell) ?? [];
  if (text === undefined || !(suffix || isTerm)) return cell;
  return text.replace(/\\([tnr"'\\])/g, (_, escaped) => ("tnr".includes(escaped) ? " " : escaped));
}

function parsed(cell: string): unknown {
  try {
    return JSON.parse(cell);
  } catch {
    // pandas writes a list into a CSV as Python prints it.
    const isList = /^\[(, ?)*\]$/.test(cell.replace(PYTHON_TEXT, "")) && /['"]/.test(cell);
    return isList ? [...cell.matchAll(PYTHON_TEXT)].map(([, single, double]) => single ?? double) : undefined;
  }
}

/**
 * What a cell refers to: itself, each item of a list, or the name in an object. An item without a name is empty.
 * In delimited text, `[1]` is a name.
 */
export function itemsIn(cell: string, isDelimited: boolean, prefersIds: boolean): string[] {
  const value = cell[0] === "[" || cell[0] === "{" ? parsed(cell) : undefined;
  if (value === undefined) return [cell];
  const items: unknown[] = [value].flat();
  if (isDelimited && items.some((item) => typeof item === "number")) return [cell];
  const keys = prefersIds ? ["id", ...NAME_KEYS] : NAME_KEYS;
  const isText = (item: unknown) => typeof item === "string" || typeof item === "number";
  return items.map((item) => tidy(String((isRecord(item) ? keys.map((key) => item[key]) : [item]).find(isText) ?? "")));
}
