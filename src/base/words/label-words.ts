import { isCommonWord } from "./dictionary.js";

/** Where one word ends and the next begins with no blank between them. */
const JOINT = new RegExp(
  [
    // unitPrice, but not vCPUs or McCartney
    String.raw`(?<=\p{Ll}{2}\d*)(?<!Ma?c)(?=\p{Lu})`,
    // IsActive, but not GiB or PhD
    String.raw`(?<=\p{Lu}\p{Ll})(?<!Mc)(?=\p{Lu}\p{L})`,
    // XMLFile and ISO3166Code, but not IPv6
    String.raw`(?<=[\p{Lu}\d])(?=\p{Lu}\p{Ll}{2})`,
    // star1, but not km2 or ipv6
    String.raw`(?<=\p{L}\p{Ll}{3})(?=\d)`,
    // Sugars(g)
    "(?=[([])",
  ].join("|"),
  "gu",
);
/** What stands in brackets, or else a run of letters with its digits. */
const WORD = /[([][^)\]]*[)\]]|\p{L}[\p{L}\p{M}\d]*/gu;
/** In a label that is all capitals, a longer word is seldom an acronym. */
const LONGEST_ACRONYM = 5;

/** A label's words in their written case. Slashes, hyphens and brackets stay: "Price/Earnings" is one word. */
export function splitLabel(label: string): string[] {
  return label
    .replaceAll("(s)", (ending, at) => (/\p{L}/u.test(label[at - 1] ?? "") ? "s" : ending))
    .replace(JOINT, " ")
    .split(/[\s_]+/)
    .filter(Boolean);
}

/** A symbol such as "Nm", "Mg" or the "A" of a vitamin would mean something else in lower case. */
const hasOrdinaryCapital = (word: string) =>
  /^\p{Lu}[\p{Ll}\p{M}]+\d*$/u.test(word) && !/^[b-df-hj-np-tv-xz]+$/i.test(word);

function isShoutedWord(word: string): boolean {
  // "US" and "IT" spell pronouns, which no header holds.
  if (word.length === 1 || word === "US" || word === "IT") return false;
  return word.length > LONGEST_ACRONYM || isCommonWord(word.toLowerCase());
}

/** A label as it stands within a sentence: "max IPs" for "Max_IPs", and "GDP per capita" for "GDP_PER_CAPITA". */
export function labelText(label: string): string {
  const isOrdinary = /\p{Ll}/u.test(label) ? hasOrdinaryCapital : isShoutedWord;
  return splitLabel(label)
    .join(" ")
    .replace(WORD, (word) => (/^\p{L}/u.test(word) && isOrdinary(word) ? word.toLowerCase() : word));
}
