import { maxBy } from "../../../base/collections.js";
import { InputError } from "../../../base/errors.js";
import { labelText } from "../../../base/words/label-words.js";
import { singular } from "../../../base/words/singular.js";
import { isStated, keyOf, type Qualifier, type RowPlan, type Use } from "../plan.js";
import { type Column, columnNamed, positionsOf, type Survey } from "../survey.js";
import { isWhole, looksLikeKey } from "./contents.js";
import * as says from "./header-words.js";
import { areOpponents, calendarCodes, isLongWinded, type KeyPart, keyParts, partOf } from "./key-parts.js";
import { genderColumn, hiddenPeople, type PeopleColumns, withoutSecrets } from "./people.js";
import { KeySearch, type RowKey } from "./row-key.js";

/** Each period of each column is a relation. With more, the period goes with the name. */
const MOST_RELATIONS = 2000;

/** What is known of a table beside its own cells. */
export interface Surroundings {
  /** The table's noun, where it may be relied on. */
  noun?: string;
  id?: Column;
  people: PeopleColumns[];
}

/** The parts of a row's plan that are columns. */
interface Roles {
  name: Column[];
  qualifiers: Column[];
  period: Column[];
  attribute?: Column;
  subject?: Column;
}

const columnsOf = (parts: readonly KeyPart[]) => parts.flatMap(({ columns }) => columns);
const isPair = ([first, second]: readonly Column[]) => second !== undefined && areOpponents(first, second);
const capitalised = (text: string) => text.replace(/^./u, (letter) => letter.toUpperCase());

/** A period goes with the fact, as does a column that names the one column of values. Other parts go with the name. */
function rolesOf({ name, others, isGrid }: RowKey, table: Survey, uses: readonly Use[]): Roles {
  if (name.kind === "periods") return { name: columnsOf([name, ...others]), qualifiers: [], period: [] };
  const texts = [name, ...others].filter(({ kind }) => kind === "words" || kind === "codes");
  const hasValue = isGrid && texts.length > 1 && table.columns.some(says.saysValue);
  const attribute = hasValue ? texts.find(({ columns }) => says.saysAttribute(columns[0])) : undefined;
  const [first, ...rest] = [name, ...others].filter((part) => part !== attribute && part.kind !== "periods");
  const periods = others.filter(({ kind }) => kind === "periods");
  const relations = table.hashes.count(positionsOf(columnsOf([...periods, ...(attribute ? [attribute] : [])])));
  const isFew = relations * (attribute ? 1 : uses.filter(isStated).length - others.length) <= MOST_RELATIONS;
  const isByPeriod = name.kind === "link" || (isGrid && isFew && !isPair(name.columns));
  if (!isByPeriod) return { name: name.columns, qualifiers: columnsOf(others), period: [] };
  // "May" comes before "2031".
  const period = columnsOf(periods).sort((a, b) => Number(uses[a.at].as === "date") - Number(uses[b.at].as === "date"));
  const known = first.kind === "link" ? { name: [], subject: first.columns[0] } : { name: first.columns };
  return { ...known, qualifiers: columnsOf(rest), period, attribute: attribute?.columns[0] };
}

/** A table of two links only joins them, unless it has amounts: an order line's quantity is true of neither end. */
function joiningRoles(table: Survey, uses: readonly Use[], id: Column | undefined): Roles | undefined {
  const leadsOut = (use: Use) => use.as === "link" && use.link.table !== table.name;
  const links = table.columns.filter(({ at }) => leadsOut(uses[at]));
  if (links.length < 2) return undefined;
  const own = table.columns.filter(({ at }) => isStated(uses[at]) && !leadsOut(uses[at]));
  const hasAmounts = own.some((column) => uses[column.at].as === "quantity" && !says.saysPosition(column));
  const isNamed = own.some(({ at, profile }) => uses[at].as === "entity" && profile.variety >= 0.9);
  if (isNamed || own.some(says.saysName) || (id && own.some((column) => !says.saysPosition(column)))) return undefined;
  if (hasAmounts) {
    const areKey = table.hashes.count(positionsOf(links)) === table.hashes.distinct.length;
    return { name: areKey && links.every(holdsNumbers) ? links : [], qualifiers: [], period: [] };
  }
  const subject = links.find((column) => table.noun.startsWith(singular(says.ownerOf(column)))) ?? links[0];
  return { name: [], qualifiers: [], period: [], subject };
}

function givenRoles(table: Survey, uses: readonly Use[], parts: readonly KeyPart[]): Roles | undefined {
  const { entity, qualifiers, period, attribute, numbered } = table.settings;
  const named = (setting: string, names: string | string[] = []) =>
    [names].flat().map((name) => columnNamed(table.columns, name, `tables.${table.name}.${setting}`));
  if (numbered) return { name: [], qualifiers: [], period: [] };
  const isWhole = (qualifiers ?? period ?? attribute) !== undefined;
  if (entity === undefined) {
    if (isWhole) throw new InputError(`tables.${table.name}: also give \`entity\`, the column that names each row.`);
    return undefined;
  }
  const name = named("entity", entity);
  if (isWhole) {
    const [column] = named("attribute", attribute);
    return { name, qualifiers: named("qualifiers", qualifiers), period: named("period", period), attribute: column };
  }
  const rest = parts.filter(({ columns }) => !columns.some((column) => name.includes(column)));
  return rolesOf(new KeySearch(table, rest).complete(partOf(table, name, "words")), table, uses);
}

const holdsNumbers = ({ profile }: Column) => profile.share((cell) => looksLikeKey(cell) && /\d/.test(cell)) > 0.8;

function qualifierOf(column: Column, use: Use): Qualifier {
  const areBare = column.profile.share((cell) => isWhole(cell) || cell.length === 1) > 0.8;
  const isBare = use.as !== "date" && !calendarCodes(column) && (areBare || says.saysKey(column));
  return { at: column.at, prefix: isBare ? `${says.ownerOf(column) || labelText(column.label)} ` : "" };
}

/** The column that best tells apart the rows which the key does not. */
function tieBreakerOf(row: RowPlan, { hashes }: Survey, uses: readonly Use[], parts: readonly KeyPart[]) {
  const key = keyOf(row);
  if (key.length > row.name.length) return undefined;
  const tied = hashes.distinct.filter(hashes.sharing(key));
  const candidates = parts.flatMap((part) => {
    const [column] = part.columns;
    const use = uses[column.at];
    const isPlain = ["entity", "category", "date"].includes(use.as) && isStated(use) && !use.relation.isList;
    if (!isPlain || key.includes(column.at) || part.columns.length > 1 || isLongWinded(part)) return [];
    const apart = hashes.count([...key, column.at], tied) / tied.length;
    return apart >= 0.75 ? [{ ...qualifierOf(column, use), apart }] : [];
  });
  const best = maxBy(candidates, ({ at, apart }) => apart - at / 100);
  return best && { at: best.at, prefix: best.prefix };
}

/** The type that a header gives: "drug" for `drug`, `drug_name` or `drug_id`. */
function typeOf(name: readonly Column[], id?: Column): string | undefined {
  const owners = [name.length === 1 ? name[0] : undefined, id?.at === 0 ? id : undefined].map((column) =>
    column ? says.ownerOf(column) : "",
  );
  const owner = owners.find((noun) => !says.isBland(noun));
  return owner && singular(owner);
}

/** A bare number needs its noun, as in "Order 10248". A code that starts with the noun has it. */
function prefixOf(name: readonly Column[], type: string | undefined): string {
  const [first] = name;
  if (first && (!name.every(holdsNumbers) || says.saysName(first))) return "";
  const noun = capitalised(type ?? "record");
  const needsNoun = (cell: string) =>
    /^\d/.test(cell) || (type && says.saysKey(first) && !cell.toLowerCase().startsWith(type));
  return !first || first.profile.share((cell) => Boolean(needsNoun(cell))) > 0.5 ? `${noun} ` : "";
}

/** Where people stand first and seldom repeat, they are the rows, however well a password tells the rows apart. */
function searchKey(table: Survey, parts: readonly KeyPart[], people: readonly PeopleColumns[]): RowKey | undefined {
  const search = new KeySearch(table, parts);
  const key = search.find();
  const isPeople = ({ columns }: KeyPart) => people.some((found) => !found.isId && found.columns[0] === columns[0]);
  const first = parts.find(({ kind }) => kind === "words");
  const isUnexplained = key?.name.kind === "words" && !isPeople(key.name) && !says.saysName(key.name.columns[0]);
  const isOwn = first && isPeople(first) && first.count >= table.hashes.distinct.length / 2;
  return isUnexplained && isOwn ? search.complete(first) : key;
}

/** Decides what a row of a table is. Also gives the uses that are left once people's secrets are out. */
export function guessRow(table: Survey, uses: Use[], { noun, id, people }: Surroundings): [RowPlan, Use[]] {
  const parts = keyParts(table, uses, people);
  const searched = () => {
    const key = searchKey(table, parts, people);
    return key ? rolesOf(key, table, uses) : { name: [], qualifiers: [], period: [] };
  };
  const roles: Roles = givenRoles(table, uses, parts) ?? joiningRoles(table, uses, id) ?? searched();
  const { name } = roles;
  const isPeriod = (column: Column) => parts.some(({ kind, columns }) => kind === "periods" && columns[0] === column);
  const isDated = name.length > 0 && name.every((column) => isPeriod(column) || uses[column.at].as === "date");
  const type = table.settings.type ?? noun ?? (isDated ? undefined : typeOf(name, id));
  const prefix = isDated ? "the record for " : prefixOf(name, type);
  const own = people.find(({ columns }) => name.length > 0 && name.every((column) => columns.includes(column)));
  const isPerson = own !== undefined && (!own.isId || says.isPersonNoun(type ?? ""));
  const opposing = name[0]?.words.includes("home") ? " v " : " – ";
  const row: RowPlan = {
    name: positionsOf(name),
    prefix,
    joiner: isPair(name) && !prefix ? opposing : prefix && !isDated ? "-" : " ",
    qualifiers: roles.qualifiers.map((column) => qualifierOf(column, uses[column.at])),
    period: positionsOf(roles.period),
    attribute: roles.attribute?.at,
    subject: roles.subject?.at,
    variants: table.variants,
    type,
    isPerson,
    gender: isPerson ? genderColumn(table)?.at : undefined,
  };
  const isPersonal = own !== undefined || hiddenPeople(row, people).length > 0;
  const open = isPersonal ? withoutSecrets(table, own !== undefined, uses, people) : uses;
  row.qualifiers = row.qualifiers.filter(
    ({ at }) =>
      open[at] === uses[at] ||
      people.some(({ columns }) => columns[0].at === at) ||
      table.settings.qualifiers !== undefined,
  );
  const isSpread = row.period.length > 0 || row.attribute !== undefined;
  const hasNamesakes = name.length > 0 && !isSpread && table.hashes.count(keyOf(row)) < table.hashes.distinct.length;
  return [{ ...row, hasNamesakes, tieBreaker: hasNamesakes ? tieBreakerOf(row, table, open, parts) : undefined }, open];
}
