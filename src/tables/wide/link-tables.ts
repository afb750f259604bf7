import { wordSet } from "../../base/text.js";
import { isIdLabel, isNameLabel, LAST_NAME, NUMBERED, singular, stemOf } from "./labels.js";
import type { Link } from "./links.js";
import type { Column, Survey } from "./survey.js";

const FILLERS = wordSet("line item detail entry link map mapping xref to has x");
const CONTAINER = /(list|set|collection|album|cart|basket|bundle|kit|recipe|menu)$/;

const wordsOf = (noun: string) => noun.split(" ").map(singular);

/** The words of a link table's name that are not those of the tables that it joins. */
function ownWords(table: Survey, links: Iterable<Link>): string[] {
  const joined = new Set([...links].flatMap(({ target }) => wordsOf(target.noun)));
  return wordsOf(table.noun).filter((word) => !joined.has(word));
}

/**
 * The link whose entity a table's rows speak of, if they are no things of their own. Such a table joins two others,
 * or gives more columns to one.
 */
export function subjectOf(table: Survey, links: ReadonlyMap<Column, Link>, key?: Column): Column | undefined {
  const others = table.columns.filter((column) => !links.has(column));
  const isNamed = others.some(({ label }) => isNameLabel(label) || LAST_NAME.test(label));
  const outward = [...links].filter(([, { target }]) => target !== table);
  if (table.settings.entity !== undefined || outward.length === 0) return undefined;
  if (outward.length === 1) {
    const [[column]] = outward;
    return !isNamed && (!key || key === column) && column.profile.variety === 1 ? column : undefined;
  }
  const own = ownWords(table, links.values());
  const isNamedAsLinks = own.every((word) => FILLERS.has(word));
  const isBare = others.every(({ label }) => isIdLabel(label)) && !NUMBERED.has(table.noun);
  if (!isNamedAsLinks && (isNamed || (key && !isBare))) return undefined;
  return (outward.find(([, { target }]) => table.noun.startsWith(target.noun)) ?? outward[0])[0];
}

/** "includes track" for a playlist's tracks, and "actor" for a film's. */
export function joiningLabel(table: Survey, subject: Link, column: Column, link: Link): string {
  const noun = stemOf(column.label).replace(/ name$/, "") || link.target.noun;
  const own = ownWords(table, [subject, link]).filter((word) => !FILLERS.has(word));
  if (own.length > 0) return subject.target === link.target ? `has ${own.join(" ")} with` : `${own.join(" ")} ${noun}`;
  return hasLines(subject.target) ? `includes ${noun}` : noun;
}

/** Whether a table's rows are made up of others, as orders and playlists are. */
export const hasLines = ({ noun }: Survey): boolean => NUMBERED.has(noun) || CONTAINER.test(noun);

/** Whether a column only puts a link table's rows in order. */
export const isPosition = ({ label }: Column): boolean =>
  /(^| )(position|pos|sequence|seq|order|ordering|ordinal|sort|rank|index|line)$/.test(label);
