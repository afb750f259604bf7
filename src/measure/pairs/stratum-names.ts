import { SOURCE_LENGTH } from "../source-length.js";
import { VARIATION_COLUMN } from "./spots.js";

const VARIATIONS = new Map([
  ["wording", "other wording"],
  ["name", "another name for the same thing"],
  ["format", "a number or date written another way"],
  ["unit", "the same amount in another unit"],
  ["rounded", "a rounded number"],
  ["derived", "a count, total or comparison"],
  ["", "right statement"],
]);

const CLAIMS = new Map([
  ["denial", "denials"],
  ["inverse", "facts told the other way round"],
  ["joined", "claims of several facts"],
  ["one_fact", "claims of one fact"],
]);

const FORMATS = new Map([
  ["json", "JSON"],
  ["table", "a table"],
  ["list", "a list"],
  ["mixed", "mixed formats"],
]);

const spaced = (name: string) => name.replaceAll("_", " ");
export const formatName = (format: string) => FORMATS.get(format) ?? format;
export const variationName = (variation = "") => VARIATIONS.get(variation) ?? variation;

const RIGHT_STRATA = new Map<string, (value: string) => string | undefined>([
  [VARIATION_COLUMN, variationName],
  ["claim_type", (value) => CLAIMS.get(value)],
  ["question_type", (value) => `answers to “${spaced(value)}” questions`],
  ["answer_style", (value) => `answers in the “${value}” style`],
  ["relation", (value) => `“${value}” facts`],
  ["perturbation", (value) => `the right counterparts of “${spaced(value)}” errors`],
  ["length", (value) => `${value} responses`],
  ["source_format", (value) => `a source in ${formatName(value)}`],
  ["response_format", (value) => `a response written as ${formatName(value)}`],
  ["tone", (value) => `a ${value} tone`],
  [SOURCE_LENGTH, (value) => `a source of ${value} words`],
]);

/** The right statements of one stratum, to follow "stumbles on". The gate and the report both say it. */
export function rightStratumName(by: string, value: string): string {
  if (value === "") return `pairs with no ${spaced(by)}`;
  return RIGHT_STRATA.get(by)?.(value) ?? `the ${spaced(by)} “${value}”`;
}
