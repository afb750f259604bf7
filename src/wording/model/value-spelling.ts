import { range } from "../../base/collections.js";
import type { NamedFact } from "../../dataset/rows.js";
import { NUMBER_WORDS } from "../../english/value-spellings.js";
import { valueKey } from "../../values/compare.js";
import { readDate, readDigitsAsDate } from "../../values/dates.js";
import { quantityOf, splitQuantity } from "../../values/read-quantity.js";

/** As in "1.2 million kilometres per hour". */
const MOST_WORDS = 6;

function dateKey(spelling: string): string | undefined {
  // A time of day says more than the date, and 03/04/2001 says two things.
  if (spelling.includes(":")) return undefined;
  const [dayFirst, monthFirst] = (["day-first", "month-first"] as const).map((order) => readDate(spelling, order));
  if (dayFirst && monthFirst && dayFirst.date !== monthFirst.date) return undefined;
  const day = dayFirst ?? monthFirst ?? readDigitsAsDate(spelling);
  return day && valueKey(day);
}

function quantityKey(spelling: string): string | undefined {
  const inDigits = spelling.replace(/^[a-z]+(?= |$)/i, (word) => {
    const number = NUMBER_WORDS.indexOf(word.toLowerCase());
    return number < 0 ? word : String(number);
  });
  const written = splitQuantity(inDigits);
  const quantity = written && quantityOf(written, ".");
  return quantity && valueKey(quantity);
}

/** Equal for exact spellings of one quantity or date, such as "0.5 g" and "500 milligrams". Other kinds have none. */
export function spellingKey(spelling: string, kind: NamedFact["kind"]): string | undefined {
  if (kind === "date") return dateKey(spelling.replace(/^the /i, ""));
  return kind === "quantity" ? quantityKey(spelling) : undefined;
}

/** Whether some words of a text spell a fact's value. */
export function spellsValue(text: string, { tail, kind }: NamedFact): boolean {
  const key = spellingKey(tail, kind);
  if (key === undefined) return false;
  const words = text.split(/\s+/);
  return words.some((_, start) =>
    range(MOST_WORDS).some((more) => {
      const phrase = words.slice(start, start + more + 1).join(" ");
      return spellingKey(phrase.replace(/^["'“‘([]+|["'”’)\].,;:!?]+$/g, ""), kind) === key;
    }),
  );
}
