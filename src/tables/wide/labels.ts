import pluralize from "pluralize";
import { wordSet, words } from "../../base/text.js";

/** Databases write `OrderDate` as `ORDERDATE` or `orderdate`. */
const GLUED_ENDING = /(?<=[a-z]{3})(?:(?:first|last)?name|date|price|number|code|id)$/;
const WHOLE_WORD =
  /^(surname|nickname|forename|candidate|mandate|validate|barcode|unicode)$|update$|([ao]|[lq]u|ac|[ao]l|[ai]p|br|gr|hum|cov|[as]m)id$/;

function unglued(word: string): string {
  return WHOLE_WORD.test(word) ? word : word.replace(GLUED_ENDING, " $&").replace(/(first|last)(?=name$)/, "$& ");
}

/** A header or a table's name as lower-case words: "unit price" for `UnitPrice`. The patterns below match these. */
export function spaced(label: string): string {
  const apart = label.replace(/(?<=\p{L}\p{Ll}|\d)(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ");
  return words(apart.replace(/(?<=\p{L}) ?#$/u, " no").replace(/\(s\)/g, "s"))
    .map(unglued)
    .join(" ");
}

export const singular = (phrase: string): string => phrase.replace(/\S+$/, (word) => pluralize.singular(word));

const ID = /(^| )(ids?|key|uuid|guid|identifier|pk|fk)$/;
const KEY_ENDING = /(^| )(id|key|uuid|guid|identifier|pk|fk|code|no|nr|num|number|ref|reference)$/;

export const isIdLabel = (label: string): boolean => ID.test(label) || /^id /.test(label);
export const isKeyLabel = (label: string): boolean => KEY_ENDING.test(label) || label === "sku";

/** What a key is the key of: "artist" for "artist id". */
export const stemOf = (label: string): string => label.replace(KEY_ENDING, "").replace(/^id /, "");

/** Words before "name" that say which name it is, rather than whose. */
const KINDS_OF_NAME = wordSet(`
  full display common official short long generic brand trade proprietary nonproprietary scientific preferred english
  local native legal first last middle given family nick user file`);

export const isNameLabel = (label: string): boolean => /(^| )(name|title)$|^(label|name \w\w)$/.test(label);

/** Whose name a column holds: "product" for "product name", and nothing for "name" or "brand name". */
export function ownerOfName(label: string): string {
  const owner = label.replace(/ ?(name|title)$|^(label|name \w\w)$/, "");
  return owner.split(" ").some((word) => KINDS_OF_NAME.has(word)) ? "" : owner;
}

export const FIRST_NAME = /(^| )((first|given|fore) ?name|name first)$/;
export const LAST_NAME = /(^| )((last|family|sur) ?name|name last)$/;

/** Types of rows that are always people. A customer or a member may be a firm. */
export const PEOPLE = wordSet("person employee staff worker student pupil teacher patient doctor nurse author player");

/** Headers of what many rows have in common. */
export const GROUPING = wordSet(`
  artist author brand category city class company continent country department family genre group maker manufacturer
  publisher region state supplier team type vendor`);

export const isGenderLabel = (label: string): boolean => label === "gender" || label === "sex";

const GENDERS = new Map(Object.entries({ m: "male", f: "female" }));

/** The word for "M" or "F". */
export const genderOf = (cell: string): string | undefined => GENDERS.get(cell.toLowerCase());

/** Things that go by a number, whatever names their rows mention. */
export const NUMBERED = wordSet(`
  order invoice transaction payment purchase sale receipt bill booking reservation shipment delivery ticket claim
  case visit appointment prescription encounter admission trip transfer loan contract quote request incident`);

/** The noun of a label such as "order no" or "invoice". */
export function numberedNoun(label: string): string | undefined {
  const stem = stemOf(label).replace(/(?<=\w{4})no$/, "");
  return NUMBERED.has(stem.split(" ").at(-1) ?? "") && (stem !== label || !stem.includes(" ")) ? stem : undefined;
}

/** Tables and sheets whose names say nothing about their rows. */
export const isBlandName = (name: string): boolean =>
  /^(sheet|table|tab|data|dataset|export|main|list|file|book|part|tabelle|feuil|hoja)? ?[\d ]*$/.test(name);

/** The header under which a table lists the columns of others. */
export const COLUMN_LABEL = /^(column|field|variable|attribute|property|header)( name)?$/;

export const MONEY =
  /(^| )(price|cost|amount|total|subtotal|fee|salary|wage|revenue|sales|profit|balance|freight|shipping|tax|charge|budget|paid|value|msrp)s?( |$)/;

/** Columns that stay out for what their header says, with the reason. */
export const UNWANTED_LABELS: readonly [RegExp, string][] = [
  [
    /(^| )(pass ?word|passwd|pwd|passcode|secret|token|hash|api ?key|ssn|social security|national insurance|passport|iban|cvv|cvc|credit ?card|(card|account|routing|licen[cs]e|tax) (no|num|number))( |$)|^(pin|salt|login|user ?name)$/,
    "a secret",
  ],
  [
    /(^| )(e ?mail|(tele|cell|mobile)?phone|fax|address(line)?|addr|street|post(al)? ?code|zip ?(code)?)\d?( |$)|^(tel|mobile|extension|ip)( no| number)?$/,
    "contact details",
  ],
  [/(^| )(url|uri|website|homepage|link|image|photo|picture|thumbnail|path|slug)s?$/, "addresses of pages or files"],
  [/(^| )(regexp?|emoji)( |$)|(^| )symbol$/, "patterns or symbols"],
  [/(^| )(note|comment|remark|summary|annotation|bio)s?$/, "free text"],
  [/^(native( name)?|local name|alias(es)?|synonyms?)$/, "other names of the same thing"],
  [/^(unnamed \d+|index|idx|row|row (no|num|number)|no|nr|s no|)$/, "row numbers, or a column without a header"],
];

const VERB = /^(is|are|was|has|have|had|can|does|needs|requires|contains|allows|supports|includes) (?=.)/;

/** Whether a header suggests that 0 and 1 mean no and yes. */
export const suggestsFlag = (label: string): boolean =>
  VERB.test(label) ||
  /^(in|on) |(^| )(flag|yn|\w{2,}[^e]ed|\w+[ai]ble|\w+ive|free|only|paid|sold|done|valid|open)$/.test(label);

export const flagRelation = (label: string): string => label.replace(/ (flag|yn|y n|yes no)$/, "");
export const flagName = (label: string): string => flagRelation(label).replace(VERB, "");
