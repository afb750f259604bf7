import { formatName, variationName } from "../../measure/pairs/stratum-names.js";
import { SOURCE_LENGTH } from "../../measure/source-length.js";

/** Only for the kinds of error whose own names would not tell a newcomer what they are. */
const ERRORS = new Map([
  ["edge_addition", "added fact"],
  ["edge_deletion", "missing fact"],
  ["edge_negation", "negated fact"],
  ["edge_replacement", "wrong relation"],
  ["edge_reversal", "reversed roles"],
  ["node_removal", "missing name or value"],
  ["node_replacement", "wrong name or value"],
  ["node_swap", "swapped names"],
  ["number_change", "wrong number"],
  ["unit_change", "wrong unit"],
  ["date_change", "wrong date"],
  ["value_swap", "swapped values"],
  ["wrong_entity", "wrong name"],
  ["missing_item", "incomplete list"],
  ["false_item", "false item in a list"],
  ["neighbouring_answer", "answer to another question"],
  ["wrong_yes_no", "wrong yes or no"],
  ["false_extra", "false further fact"],
  ["unsupported", "fact that the source lacks"],
  ["wrong_total", "wrong total or difference"],
  ["wrong_extreme", "wrong highest or lowest"],
  ["wrong_all", "wrong “all”, “none” or “only”"],
  ["wrong_refusal", "refusal though the source has the answer"],
  ["missed_refusal", "answer though the source has none"],
  ["no_answer", "reply that never answers"],
  ["", "wrong statement"],
]);

const VALUE_ERRORS = new Map<string, (relation: string) => string>([
  ["number_change", (relation) => `wrong ${relation}`],
  ["unit_change", (relation) => `wrong unit of ${relation}`],
  ["date_change", (relation) => (/\b(date|year)\b/i.test(relation) ? `wrong ${relation}` : `wrong “${relation}” date`)],
  ["value_swap", (relation) => `swapped ${relation} values`],
]);

const COLUMNS = new Map([
  ["perturbation", "kind of error"],
  ["length", "short or long"],
  ["source_format", "format of the source"],
  ["response_format", "format of the response"],
  ["position", "place of the error"],
  [SOURCE_LENGTH, "words in the source"],
]);

const PLACES = new Map([
  ["early", "early in"],
  ["middle", "in the middle of"],
  ["late", "late in"],
]);

/** What follows "errors" in the name of a stratum. */
const STRATA = new Map<string, (value: string) => string>([
  ["length", (value) => `in ${value} responses`],
  ["source_format", (value) => `against a source in ${formatName(value)}`],
  ["response_format", (value) => `in a response written as ${formatName(value)}`],
  ["tone", (value) => `in a ${value} tone`],
  ["position", (value) => `${PLACES.get(value) ?? `at “${value}” in`} a response`],
  ["variation", (value) => (value ? `beside ${variationName(value)}` : "with no harmless variation")],
  [SOURCE_LENGTH, (value) => `against a source of ${value} words`],
]);

export const columnName = (by: string) => COLUMNS.get(by) ?? by.replaceAll("_", " ");

/** A kind of error as a newcomer would call it. An edit of a value names its relation, as in "wrong dose". */
export function errorName(perturbation = "", relation = ""): string {
  const ofValue = relation ? VALUE_ERRORS.get(perturbation)?.(relation.replaceAll("_", " ")) : undefined;
  return ofValue ?? ERRORS.get(perturbation) ?? perturbation.replaceAll("_", " ");
}

/** The errors of one stratum of a decision. */
export function stratumName(by: string, value: string): string {
  if (by === "perturbation") return errorName(value);
  const where = STRATA.get(by)?.(value);
  if (where) return `errors ${where}`;
  return by === "relation" ? `wrong “${value}” facts` : `errors in the ${by.replaceAll("_", " ")} “${value}”`;
}

/** A share in percent. Near either end, where targets lie, it has a decimal, and only all or none is 100% or 0%. */
export function shareText(share: number, digits = share < 0.15 || share > 0.85 ? 1 : 0): string {
  const rounded = Number((100 * share).toFixed(digits));
  const step = 1 / 10 ** digits;
  if (rounded === 0 && share > 0) return `<${step}%`;
  return rounded === 100 && share < 1 ? `>${100 - step}%` : `${rounded}%`;
}

/** The same for a table, where decimals line up. */
export function shareCell(share: number | null | undefined): string {
  return share === null || share === undefined ? "–" : shareText(share, 1).replace(/^(\d+)%$/, "$1.0%");
}
