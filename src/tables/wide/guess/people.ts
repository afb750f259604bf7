import { isCommonWord } from "../../../base/words/dictionary.js";
import { namesAmount } from "../../../values/label-meaning.js";
import { itemsOf } from "../lists.js";
import { nameLists, nameWords } from "../people/name-lists.js";
import { isStated, keyOf, type RowPlan, type Use } from "../plan.js";
import type { Column, Survey } from "../survey.js";
import { isWhole } from "./contents.js";
import * as says from "./header-words.js";
import { skip } from "./uses.js";

const NAMES_JUDGED = 200;
/** One to six words that open with a capital, or a Chinese or Korean name. */
const NAME_SHAPE =
  /^(?=\p{Lu})[\p{L}\p{M}.'’"()-]+(?:,? [\p{L}\p{M}.'’"()-]+){0,5}$|^[\p{Script=Han}\p{Script=Hangul}]{2,4}$/u;
const GENDER_CELLS = /^(m|f|male|female|man|woman)$/i;

/** Columns that together hold a person's name or id. */
export interface PeopleColumns {
  columns: Column[];
  isId: boolean;
  /** The header or the table says that these are private people, as it does of patients but not of directors. */
  isPrivate: boolean;
}

const isForename = (word: string) => nameLists().forenames.has(word);
const isSurname = (word: string) => nameLists().surnames.has(word);
/** Of "Victoria Falls" and "Harbour Foods Ltd", some word is an everyday one that is nobody's name. */
const couldBeName = (name: string) =>
  NAME_SHAPE.test(name) &&
  nameWords(name).every((word) => word.length <= 2 || isSurname(word) || isForename(word) || !isCommonWord(word));

function isFullName(name: string): boolean {
  if (!NAME_SHAPE.test(name)) return false;
  const words = nameWords(name);
  if (words.length === 1) return !/\p{Lu}/u.test(name) && isSurname(name[0]);
  // "Rosa canina" is a plant.
  const isCapitalised = !/ \p{Ll}{4}/u.test(name);
  return (
    isCapitalised &&
    words.some(isForename) &&
    (couldBeName(name) || words.filter((word) => isForename(word) || isSurname(word)).length > 2)
  );
}

/** People also type names all in lower case. */
const inCapitals = (name: string) => (name === name.toLowerCase() ? name.toUpperCase() : name);

function shareOf({ profile }: Column, use: Use, test: (name: string) => boolean): number {
  const step = Math.ceil(profile.values.length / NAMES_JUDGED);
  const cells = profile.values.filter((_, at) => at % step === 0);
  const names = cells
    .flatMap((cell) => itemsOf(cell, "list" in use ? use.list : []))
    .filter((name) => !name.includes("@"));

  return names.filter((name) => test(inCapitals(name))).length / Math.max(1, names.length);
}

export const genderColumn = ({ columns }: Survey): Column | undefined =>
  columns.find(({ profile }) => profile.values.length > 1 && profile.share((cell) => GENDER_CELLS.test(cell)) > 0.6);

/** A column of forenames and one of surnames, by their headers or, in any language, by their cells. */
function splitName(texts: readonly Column[], uses: readonly Use[]): Column[] {
  const most = (column: Column, test: (word: string) => boolean, least: number) =>
    shareOf(column, uses[column.at], (name) => NAME_SHAPE.test(name) && test(name.toLowerCase())) >= least;
  const first =
    texts.find(says.saysFirstName) ??
    texts.find((column) => column.profile.values.length >= 5 && most(column, isForename, 0.7));
  const beside = texts.filter(({ at }) => first && Math.abs(at - first.at) === 1);
  const last = texts.find(says.saysLastName) ?? beside.find((column) => most(column, isSurname, 0.4));
  return first && last && first !== last ? [first, last] : [];
}

/** The columns that hold people's names or ids. Cells tell most of them, and headers the rest. */
export function findPeople(table: Survey, uses: readonly Use[], noun: string | undefined): PeopleColumns[] {
  if (table.settings.people === false) return [];
  const own = table.columns.filter(({ at, profile }) => profile.filled > 0 && uses[at].as !== "link");
  const texts = own.filter(({ profile }) => profile.share((cell) => /^\p{L}[^\d]*$/u.test(cell)) > 0.4);
  const areRowsPeople =
    table.settings.people ??
    (says.isPersonNoun(noun ?? "") || (genderColumn(table) !== undefined && table.columns.some(says.saysAge)));
  const pair = splitName(texts, uses);
  const isOwnName = (column: Column) => says.saysName(column) && says.ownerOf(column) === "";
  const names = texts.flatMap((column): PeopleColumns[] => {
    if (pair.includes(column)) return [];
    const share = (test: (name: string) => boolean) => shareOf(column, uses[column.at], test);
    const isOfRow = isOwnName(column) && !column.words.includes("title");
    const isSaid = says.isPersonNoun(says.ownerOf(column)) || says.saysLastName(column) || says.saysFirstName(column);
    const holdsPeople =
      (table.settings.people === true && [table.settings.entity].flat().includes(column.header)) ||
      share(isFullName) >= 0.5 ||
      (column.profile.values.length > 3 && (isSaid || (isOfRow && areRowsPeople)) && share(couldBeName) >= 0.6) ||
      ((isSaid || isOfRow) && share((name) => isForename(name.toLowerCase())) >= 0.7);
    return holdsPeople ? [{ columns: [column], isId: false, isPrivate: isSaid || isOfRow }] : [];
  });
  const isPersonsId = (column: Column) =>
    !texts.includes(column) &&
    column.profile.share((cell) => !cell.includes(" ")) === 1 &&
    (says.saysKey(column) || !isStated(uses[column.at]) || column.at === 0) &&
    (says.isPersonNoun(says.ownerOf(column)) || (areRowsPeople && column.profile.variety >= 0.9));
  return [
    ...(pair.length > 0 ? [{ columns: pair, isId: false, isPrivate: true }] : []),
    ...names,
    ...own.filter(isPersonsId).map((column) => ({ columns: [column], isId: true, isPrivate: true })),
  ];
}

/** The people who get stand-ins. Only in a table of named things, such as films, may some be public. */
export function hiddenPeople(row: RowPlan, people: readonly PeopleColumns[]): PeopleColumns[] {
  const isAmong = ({ columns }: PeopleColumns, positions: readonly number[]) =>
    columns.some(({ at }) => positions.includes(at));
  const isOfThings = row.name.length > 0 && row.prefix === "" && !people.some((found) => isAmong(found, row.name));
  // Ids outside a row's name are left out.
  return people.filter((found) => (found.isId ? isAmong(found, keyOf(row)) : found.isPrivate || !isOfThings));
}

/** Whether a column of bare numbers holds codes, such as PINs and accounts: they are long, or all of one width, and not round. */
function holdsLongNumbers(column: Column, use: Use): boolean {
  const { label, profile } = column;
  if (use.as !== "quantity" || use.unit || profile.share(isWhole) < 1) return false;
  const areYears = profile.share((cell) => Number(cell) >= 1000 && Number(cell) <= 2100) === 1;
  if (areYears || (namesAmount(label) && !says.saysKey(column))) return false;
  const { length } = profile.values[profile.values.length >> 1];
  const areAlike = length >= 4 && profile.share((cell) => cell.length === length) >= 0.85;
  return (areAlike || length >= 7) && profile.share((cell) => cell.endsWith("00")) < 0.5;
}

/**
 * In a table about people, texts and codes that are mostly distinct stay out. That catches passwords, addresses and
 * account numbers in any language.
 */
export function withoutSecrets(
  table: Survey,
  areRowsPeople: boolean,
  uses: readonly Use[],
  people: readonly PeopleColumns[],
): Use[] {
  const named = people.filter(({ isId }) => !isId).flatMap(({ columns }) => columns);
  const realWords = new Set(named.flatMap(({ profile }) => profile.values.flatMap(nameWords)));
  return uses.map((use, at) => {
    const column = table.columns[at];
    const { profile, settings } = column;
    if (settings.as !== undefined || named.includes(column)) return use;
    if (isStated(use) && people.some(({ columns }) => columns[0] === column)) return skip("people's ids");
    const isText = use.as === "category" || use.as === "entity";
    if (isText && profile.share((cell) => realWords.has(cell.toLowerCase())) > 0.5) return skip("parts of names");
    const isTelling = profile.variety > (areRowsPeople ? 0.5 : 0.8) && profile.values.length > 2;
    // "12 Mill Lane" can pass for an amount.
    const hasWords = use.as === "quantity" && use.format.kind === "quantity" && Boolean(use.format.words?.length);
    const isSecret = isTelling && (isText || hasWords || holdsLongNumbers(column, use));
    return isSecret ? skip("it differs from person to person, so it may be a secret or a contact detail") : use;
  });
}
