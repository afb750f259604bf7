import { range } from "../base/collections.js";
import { entityAt, type GraphIndex, isValue } from "./graph-index.js";
import { isRandomId } from "./names.js";

const ENTITIES_TO_JUDGE_BY = 1000;

const CODES = [
  /^\d+$/,
  // Q42, DB00945, HP:0001250, Gene::9021
  /^[QP]\d+$|^[A-Z]{1,8}[_-]?\d{5,}$|^[A-Za-z][\w.]*::?[A-Z]{0,4}[:_]?\d+$/,
  // Freebase's keys
  /^\/?[mg][/.]\d\w+$/,
  /^<?[a-z]+:\/\/\S+$/,
];

/** Whether a text stands for a name, and says nothing itself. */
export const isCode = (text: string): boolean => isRandomId(text) || CODES.some((form) => form.test(text));

/** Says so if most entities have only codes, and where names can come from. */
export function codesWarning(index: GraphIndex): string | undefined {
  const count = Math.min(index.entityCount, ENTITIES_TO_JUDGE_BY);
  const names = range(count)
    .map((step) => Math.floor((step * index.entityCount) / count))
    .filter((entity) => !isValue(index, entity))
    .map((entity) => entityAt(index, entity).name);
  const codes = names.filter(isCode);
  if (2 * codes.length <= names.length) return undefined;
  return `Most entities have codes for names, such as "${codes[0]}", and so will the statements. Give a table of ids and names with --nodes FILE.`;
}
