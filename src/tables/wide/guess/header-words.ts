import { wordSet } from "../../../base/text.js";
import { singular } from "../../../base/words/singular.js";
import { FLAG_VERBS } from "../flags.js";
import type { Column } from "../survey.js";

// The few things that English headers say. They only break ties that the cells leave.

const IDS = wordSet("id ids key uuid guid identifier pk fk");
const KEYS = new Set([...IDS, ...wordSet("code no nr num number ref reference sku")]);
const NAMES = wordSet("name title label");
/** Words before "name" that say which name it is, rather than whose. */
const KINDS_OF_NAME = wordSet(`
  full display common official short long generic brand trade proprietary nonproprietary scientific preferred english
  local native legal first last middle given family nick user file`);
const BLAND = wordSet("sheet table tab data dataset export main list file book row entity index unnamed description");
const ATTRIBUTES = wordSet("attribute column field variable property indicator series measure metric parameter");
const VALUES = wordSet("value values");
const UNITS = wordSet("unit units uom currency ccy");
const AGES = wordSet("age born birth birthday birthdate dob");
/** Roles in which people are private. Directors and authors are not among them. */
const PEOPLE = wordSet(`
  person people patient employee emp staff worker student pupil teacher customer client member user guest passenger
  applicant participant respondent donor tenant contact`);
const ADDRESSES = wordSet("address addressline street postcode postalcode zip zipcode");
const FIRST_NAMES = wordSet("firstname givenname forename namefirst");
const LAST_NAMES = wordSet("lastname familyname surname namelast");
const CHANGES = wordSet("update updated modified");
const OWN_KIND = wordSet("parent manager supervisor boss mentor predecessor successor");
const TOWARDS = wordSet("to by with");
const POSITIONS = wordSet("position pos sequence seq order ordering ordinal sort rank index line");
const FLAG_MARKS = wordSet("flag yn");

type Headed = Pick<Column, "words">;

const endsIn =
  (set: ReadonlySet<string>) =>
  ({ words }: Headed) =>
    set.has(words.at(-1) ?? "");
const mentions =
  (set: ReadonlySet<string>) =>
  ({ words }: Headed) =>
    words.some((word) => set.has(word));
const spells =
  (set: ReadonlySet<string>) =>
  ({ words }: Headed) =>
    set.has(words.slice(-2).join("")) || set.has(words.at(-1) ?? "");

export const saysId = (column: Headed): boolean => endsIn(IDS)(column) || column.words[0] === "id";
export const saysKey = (column: Headed): boolean => endsIn(KEYS)(column) || saysId(column);
export const saysName = endsIn(NAMES);
export const saysFirstName = spells(FIRST_NAMES);
export const saysLastName = spells(LAST_NAMES);
export const saysAge = mentions(AGES);
export const saysAddress = (column: Headed): boolean => mentions(ADDRESSES)(column) || spells(ADDRESSES)(column);
export const isPersonNoun = (noun: string): boolean => PEOPLE.has(singular(noun).replace(/.* /, ""));
export const saysAttribute = mentions(ATTRIBUTES);
export const saysValue = endsIn(VALUES);
export const saysUnit = mentions(UNITS);
export const saysChange = mentions(CHANGES);
export const saysOwnKind = (column: Headed): boolean =>
  OWN_KIND.has(column.words[0]) || endsIn(TOWARDS)({ words: ownerOf(column).split(" ") });
export const saysPosition = endsIn(POSITIONS);

export const saysFlag = (column: Column): boolean =>
  FLAG_VERBS.has(column.words[0]) || endsIn(FLAG_MARKS)(column) || column.header.endsWith("?");

/** Whose key or name a column holds: "artist" for "artist id" and "artist name", and nothing for "id" or "full name". */
export function ownerOf(column: Headed): string {
  const own = column.words.filter((word) => !KEYS.has(word) && !NAMES.has(word));
  return saysName(column) && own.some((word) => KINDS_OF_NAME.has(word)) ? "" : own.join(" ");
}

/** Whether a table's name or a header says nothing of what the rows are. */
export const isBland = (noun: string): boolean =>
  noun.split(" ").every((word) => BLAND.has(word) || /^\d*$/.test(word));
