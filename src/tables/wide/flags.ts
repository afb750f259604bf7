import { wordSet } from "../../base/text.js";

/** A header that opens with one of these asks a question of yes or no. */
export const FLAG_VERBS = wordSet("is are was has have had can does needs requires contains allows supports includes");

/** What a yes/no column affirms or denies: "generic" for "is generic?". */
export function flagName(words: string): string {
  const [first, ...rest] = words.replace(/\?$/, "").split(" ");
  return (FLAG_VERBS.has(first) && rest.length > 0 ? rest : [first, ...rest]).join(" ");
}
