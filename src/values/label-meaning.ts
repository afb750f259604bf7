import { wordSet } from "../base/text.js";
import { splitLabel } from "../base/words/label-words.js";

// These lists only break ties. A label that is in none of them stays whole, with bare numbers.

export const MEASURES = wordSet(`
  amount area budget capacity cost count depth distance elevation height income length mass population price revenue
  salary total volume weight width`);

const WORDS_FOR = new Map(
  Object.entries({
    mass: "weight mass dose protein fat sugar fibre fiber carbs",
    volume: "volume capacity displacement engine",
    length: "length height width depth distance elevation altitude radius diameter thickness wingspan wavelength",
    area: "area",
    time: "time duration life runtime length delay latency age",
    data: "size memory storage ram disk",
    power: "power capacity",
    pressure: "pressure",
    temperature: "temperature temp point",
    voltage: "voltage",
    money: "price cost fee rent wage salary revenue income profit budget",
  }).map(([dimension, list]) => [dimension, wordSet(list)]),
);

const CODE_WORDS = wordSet("id ids identifier key ref zip postal fax isbn issn sku version");
const DATE_WORDS = wordSet(`
  year yr fy date dob born died birth death founded established built opened closed released published launched
  discovered approved created completed started ended joined since until inception vintage season`);

const wordsOf = (label: string) => splitLabel(label.replace(/[^\p{L}\d]+/gu, " ")).map((word) => word.toLowerCase());

export const namesDimension = (label: string, dimension: string): boolean =>
  wordsOf(label).some((word) => WORDS_FOR.get(dimension)?.has(word));

/** Whether a column's amounts are not given to three decimal places. */
export const namesLargeAmount = (label: string): boolean =>
  wordsOf(label).some((word) => ["salary", "income", "revenue", "budget", "population"].includes(word));

export const namesAmount = (label: string): boolean =>
  wordsOf(label).some((word) => MEASURES.has(word) || ["number", "num", "per"].includes(word));

/** "order_id" and "postcode", but not "lines of code". */
export function namesCode(label: string): boolean {
  const words = wordsOf(label).filter((word) => Number.isNaN(Number(word)));
  const last = words.at(-1) ?? "";
  return words.at(-2) !== "of" && (words[0] === "id" || CODE_WORDS.has(last) || /(code|phone)$/.test(last));
}

/** "discovery_year" and "founded", but not "visitors per year", "sales last year" or "total built". */
export function namesDate(label: string): boolean {
  const words = wordsOf(label);
  if (["per", "last", "this", "next"].some((word) => words.includes(word)) && words.includes("year")) return false;
  if (words.at(-1) === "date" || words.at(-1)?.endsWith("year")) return true;
  return !namesAmount(label) && words.some((word) => DATE_WORDS.has(word));
}
