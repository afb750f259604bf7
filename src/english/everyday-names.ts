import { tagsOf } from "../base/words/dictionary.js";
import { withoutLegalForm } from "./short-name.js";

/** Each row names one and the same thing. Only the longer names give way to the shorter. */
const SAME_NAMES = [
  ["United States of America", "United States", "USA", "US"],
  ["United Kingdom of Great Britain and Northern Ireland", "United Kingdom", "UK"],
  ["Union of Soviet Socialist Republics", "Soviet Union", "USSR"],
  ["People's Republic of China", "China"],
  ["Russian Federation", "Russia"],
  ["United Arab Emirates", "UAE"],
  ["European Union", "EU"],
  ["United Nations", "UN"],
];
const SHORTER = new Map(
  SAME_NAMES.flatMap((row) => row.flatMap((name, at) => (name.includes(" ") ? [[name, row.slice(at + 1)]] : []))),
);

/** Other names that mean exactly the same and need no introduction: "US", "English", "Adobe", "AS Roma". */
export function everydayNames(name: string): readonly string[] {
  const language = /^(\p{Lu}\p{Ll}{2,}) language$/u.exec(name)?.[1];
  // "Sign language" is not "Sign".
  if (language) return tagsOf(language.toLowerCase()).some((tag) => /^(NN|JJ|VB[GN])/.test(tag)) ? [] : [language];
  const firm = withoutLegalForm(name, false);
  if (firm) return [firm];
  const undotted = name.replace(/(?<=^| )(\p{Lu}\.){2,}(?= |$)/gu, (initials) => initials.replaceAll(".", ""));
  return undotted !== name ? [undotted] : (SHORTER.get(name.replace(/^[Tt]he /, "")) ?? []);
}
