import { maxBy } from "../../base/collections.js";
import { isValueLike } from "../header.js";
import { asKey } from "../profile.js";
import { isCode, isProperName, unwanted } from "./contents.js";
import {
  FIRST_NAME,
  GROUPING,
  isBlandName,
  isIdLabel,
  isKeyLabel,
  isNameLabel,
  LAST_NAME,
  NUMBERED,
  numberedNoun,
  ownerOfName,
  PEOPLE,
  singular,
  stemOf,
} from "./labels.js";
import { type Column, columnNamed, type Survey } from "./survey.js";

/** How a table's rows are called. */
export interface Naming {
  /** Those that serve only as the name. */
  columns: Column[];
  reason: string;
  type?: string;
  isPerson: boolean;
  /** Empty if the row has no name. */
  nameOf(cells: readonly string[]): string;
}

export interface NamingClues {
  key?: Column;
  /** The columns that are no links. */
  free: Column[];
  /** The table's noun, where it may be relied on. */
  noun?: string;
}

/** "Lee, Ann", but not "Ed Fox, Jr." or "Ann Lee, MD". */
const LAST_NAME_FIRST = /^([^,]+), ?(?![JS]r\b)(\p{Lu}(?:\p{Ll}+|\p{Lu}{2,})(?:[ -]\p{Lu}\p{L}*\.?)*)$/u;

const ITEM_KEY = /(^| )(line|item|product|stock|article|part) (id|code|no|number)$|^sku$/;

const isWordy = ({ profile }: Column) =>
  profile.share((cell) => /\p{L}/u.test(cell) && !isValueLike(cell) && cell.length <= 120) >= 0.7;
const holdsCodes = ({ profile }: Column) => profile.share((cell) => isCode(cell) && /\d/.test(cell)) > 0.8;

function chooseColumns(table: Survey, { key, free, noun }: NamingClues): [Column[], string] | undefined {
  const full = free.filter(({ profile, settings }) => profile.filled >= 0.8 * table.rowCount && !settings.as);
  const texts = full.filter((column) => isWordy(column) && !unwanted(column));
  const [first, last] = [FIRST_NAME, LAST_NAME].map((pattern) => texts.find(({ label }) => pattern.test(label)));
  const named = texts.filter(
    (column) => isNameLabel(column.label) && !(first && last && [first, last].includes(column)),
  );
  const own = [noun, key && stemOf(key.label)].filter(Boolean);

  const number = full.find((column) => numberedNoun(column.label) && holdsCodes(column));
  const leads = number && (number === key || isKeyLabel(number.label) || number.at === 0);
  if (leads && named.every(({ at }) => at > number.at)) {
    // Where an order has a row for each product, a row's quantity and price are not those of the order.
    const item = full.find((column) => ITEM_KEY.test(column.label) && holdsCodes(column)) ?? key;
    const areLines = number.profile.variety < 0.9 && item !== undefined;
    return areLines
      ? [[number, item], "several rows share a number, so each is a line"]
      : [[number], "the rows go by their numbers"];
  }
  const dated = free.some(
    ({ label }) => NUMBERED.has(label.replace(/ (date|total|status)$/, "")) && label.includes(" "),
  );
  const isRecord = noun === undefined ? dated && !stemOf(key?.label ?? "") : NUMBERED.has(noun);
  const plain = named.find(({ label }) => /^(full |display )?name$/.test(label));
  if (key && isRecord && !plain) return [[key], "the rows go by their numbers"];

  if (plain) return [[plain], "by its header"];
  const ownName = named.find(({ label }) => own.includes(ownerOfName(label)) && !label.endsWith("title"));
  if (ownName) return [[ownName], "by its header"];
  if (first && last) return [[first, last], "first and last name"];
  const ownNoun = texts.find(({ label }) => own.includes(label) || own.some((word) => label === `${word} description`));
  const leading = texts.find(({ at, profile }) => at <= (key?.at === 0 ? 1 : 0) && profile.variety >= 0.8);
  // In `drug,manufacturer_name`, the name is another thing's.
  const fitting = named.filter(
    ({ label, profile }) =>
      !(ownNoun ?? leading) || label === "title" || profile.variety > (leading?.profile.variety ?? 1),
  );
  const titled = fitting.find(({ profile }) =>
    fitting.every((other) => profile.variety >= 0.5 * other.profile.variety),
  );
  const words = (column?: Column) =>
    column && !isKeyLabel(column.label) && column.profile.share(isCode) < 0.5 ? column : undefined;
  const byHeader = titled ?? words(ownNoun) ?? (words(leading) ? undefined : named[0]);
  if (byHeader) return [[byHeader], "by its header"];

  const hasUnique = texts.some((column) => words(column) && column.profile.variety >= 0.8);
  // A first column may repeat its names, as a drug's does for each strength. One that groups the rows only happens to be first.
  const mayRepeat = ({ at, label }: Column) => at === 0 && !(hasUnique && GROUPING.has(label));
  const likely = texts.filter((column) => words(column) && column.profile.variety >= (mayRepeat(column) ? 0.2 : 0.8));
  const best = maxBy(likely, ({ at, profile }) => profile.variety + profile.share(isProperName) / 4 + 1 / (at + 1));
  const isLate = best && key && stemOf(key.label) !== "" && best.at > key.at + 2;
  if (best && !isLate) return [[best], "the text that looks most like names"];
  const [make, model] = [/^(make|brand|manufacturer)$/, /^model$/].map((pattern) =>
    full.find(({ label }) => pattern.test(label)),
  );
  if (make && model && !key) return [[make, model], "make and model"];
  return key && [[key], "the rows go by their numbers"];
}

/** The type that headers give: "drug" for a column `drug`, `drug_name` or `drug_id`. */
function typeByHeaders(table: Survey, [{ label }, second]: readonly Column[], key?: Column): string | undefined {
  const owner = second
    ? ""
    : (numberedNoun(label) ?? (isNameLabel(label) ? ownerOfName(label) : stemOf(label).replace(/ description$/, "")));
  const ofKey = key && isIdLabel(key.label) ? stemOf(key.label) : "";
  const ofRecord = table.columns.map((column) => column.label.split(" ")[0]).find((word) => NUMBERED.has(word));
  const type = owner || ofKey || (isKeyLabel(label) ? ofRecord : undefined);
  return type && !isBlandName(type) && !/^(row|entity|desc|description)$/.test(type) ? singular(type) : undefined;
}

function numberedName(type = "record", keys: readonly string[]): string {
  return `${type.replace(/^./u, (letter) => letter.toUpperCase())} ${keys.map(asKey).join("-")}`;
}

/** A row that joins others goes by its own key, or else by theirs: "Order line 17" or "Order line 10248-11". */
export function namingOfLine(table: Survey, key: Column | undefined, links: readonly Column[]): Naming | undefined {
  const keys = key ? [key] : links;
  if (!keys.every(holdsCodes)) return undefined;
  const type = table.settings.type ?? table.noun;
  return {
    columns: key ? [key] : [],
    reason: "the rows go by their numbers",
    type,
    isPerson: false,
    nameOf: (cells) =>
      numberedName(
        type,
        keys.map(({ at }) => cells[at]),
      ),
  };
}

export function namingOf(table: Survey, clues: NamingClues): Naming | undefined {
  const { entity } = table.settings;
  const given =
    entity && [entity].flat().map((name) => columnNamed(table.columns, name, `tables.${table.name}.entity`));
  const [columns, reason] = given ? [given, "as chosen"] : (chooseColumns(table, clues) ?? []);
  if (!columns || !reason) return undefined;
  const record = columns.length > 1 ? numberedNoun(columns[0].label) : undefined;
  const type =
    table.settings.type ?? (record ? `${record} line` : (clues.noun ?? typeByHeaders(table, columns, clues.key)));
  const hasLabel = (pattern: RegExp) => columns.some(({ label }) => pattern.test(label));
  const isNumbered = columns.every((column) => holdsCodes(column) && !isNameLabel(column.label));
  const isInverted = PEOPLE.has(type ?? "") && columns[0].profile.share((cell) => LAST_NAME_FIRST.test(cell)) > 0.8;
  return {
    columns,
    reason,
    type,
    isPerson: hasLabel(FIRST_NAME) && hasLabel(LAST_NAME),
    nameOf(cells) {
      const parts = columns.flatMap(({ at, profile }) => (profile.isEmpty(cells[at]) ? [] : cells[at]));
      if (isNumbered && parts.length > 0) return numberedName(type, parts);
      return isInverted ? parts.join(" ").replace(LAST_NAME_FIRST, "$2 $1") : parts.join(" ");
    },
  };
}
