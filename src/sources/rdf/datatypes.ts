import { wordSet } from "../../base/text.js";
import type { ColumnHints } from "../../values/guess.js";
import { XSD } from "./vocabulary.js";

/** What a literal's datatype says it is. */
export type Datatype = "number" | "date" | "boolean";

const NUMBERS = wordSet(`
  decimal double float integer long int short byte nonNegativeInteger positiveInteger nonPositiveInteger negativeInteger
  unsignedLong unsignedInt unsignedShort unsignedByte`);
const DATES = wordSet("date dateTime dateTimeStamp gYear gYearMonth");

export function datatypeOf(iri = ""): Datatype | undefined {
  if (!iri.startsWith(XSD)) return undefined;
  const name = iri.slice(XSD.length);
  return NUMBERS.has(name) ? "number" : DATES.has(name) ? "date" : name === "boolean" ? name : undefined;
}

/** How to read a relation whose literals have these datatypes. Where they differ, the texts decide. */
export function hintsFor(datatypes: ReadonlySet<Datatype | undefined>): ColumnHints {
  if (datatypes.size > 1) return {};
  return datatypes.has("date") ? { as: "date" } : datatypes.has("number") ? { decimal: ".", areNumbers: true } : {};
}
