import { readFileSync } from "node:fs";
import { packagePath } from "../../base/package.js";
import { isPast, singularOf } from "../../english/inflect.js";
import { isInitialism, labelWords, readsAsNumber, relationShape } from "../../english/relation-shape.js";
import { readsAsDate } from "../../english/usual-name.js";
import { type Forms, HEAD, TAIL, type Wordings } from "../forms/form.js";

/** `npm run build` renders lexicon/ into this file, since that takes seconds. */
export const COMPILED_LEXICON = packagePath("dist/lexicon.json");

/** How people word a relation, and what is usually true of it. */
export interface LexiconEntry extends Wordings {
  labels: string[];
  /** Labels that say the same with the ends exchanged. */
  reversed: string[];
  single?: boolean;
  sensitive?: boolean;
  symmetric?: boolean;
}

/** Equal for all spellings of a label: `birthPlace`, `BIRTH_PLACE` and `dbo:birth-place`. */
export function labelKey(words: readonly string[]): string {
  const letters = words.map((word) => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
  return letters.filter((word) => !/^(an?|the)$/.test(word)).join("");
}

const exchanged = (form: string) =>
  form
    .split(HEAD)
    .map((part) => part.replace(TAIL, HEAD))
    .join(TAIL);
const opensWithHead = (form: string) => Number(form.startsWith(HEAD));

/** The entry of a label that reads the other way round. Its plainest form is the first that opens with its own head. */
function reversal(entry: LexiconEntry): LexiconEntry {
  const turned = (list: string[]) => list.map(exchanged).sort((a, b) => opensWithHead(b) - opensWithHead(a));
  const reversed = <Ends>({ head, tail, forms, negated }: Forms & { head?: Ends; tail?: Ends }) => ({
    head: tail,
    tail: head,
    forms: turned(forms),
    negated: turned(negated),
  });
  return { ...entry, ...reversed(entry), byType: entry.byType?.map(reversed), single: undefined, questions: undefined };
}

let byKey: Map<string, LexiconEntry> | undefined;

function entriesByKey(): Map<string, LexiconEntry> {
  if (byKey) return byKey;
  const entries: LexiconEntry[] = JSON.parse(readFileSync(COMPILED_LEXICON, "utf8"));
  byKey = new Map();
  for (const entry of entries) {
    for (const label of entry.labels) byKey.set(labelKey(labelWords(label)), entry);
    for (const label of entry.reversed) byKey.set(labelKey(labelWords(label)), reversal(entry));
  }
  return byKey;
}

/** "has director" is "director", and "is part of" is "part of". But "is director" and "has founded" are other relations. */
function spellingsOf(words: string[]): string[][] {
  const [first, ...rest] = words;
  const isPreposition = (word: string) => /^(of|by|in|to|at|on|for|from|with|as)$/.test(word);
  const hasPreposition = isPreposition(words[words.length - 1]);
  const isRedundant = /^(is|was)$/.test(first)
    ? hasPreposition || (/^(part|member)$/.test(rest[0]) && isPreposition(rest[1]))
    : first === "has" && !hasPreposition && !/ed$/.test(words[words.length - 1]);
  return isRedundant ? [words, rest] : [words];
}

/** Other ways to write a noun: "authors" is "author", and "origin country" is "country of origin". */
function nounSpellings(label: string, exampleTail = ""): string[][] {
  const shape = relationShape(label);
  if (shape.kind !== "attribute") return [];
  const { words } = shape;
  const [first, last] = [words[0], words[words.length - 1]];
  // Only these swap safely: a "team member" is no "member of team".
  const swaps = /^(date|year|place|country|city|language|cause)$/;
  if (words.length === 2 && swaps.test(last)) return [[last, "of", first]];
  if (words.length === 3 && words[1] === "of" && swaps.test(first)) return [[last, first]];
  // An "ISBN number" is an ISBN.
  if (words.length === 2 && /^(number|code)$/.test(last) && isInitialism(first)) return [[first]];
  // Before a number, a plural is a count.
  return readsAsNumber(exampleTail) ? [] : [words.with(-1, singularOf(last))];
}

/** "founded" may lead to a year or to a company, and forms for the one would mislead about the other. */
function suits({ tail = "" }: LexiconEntry, exampleTail: string | undefined): boolean {
  if (exampleTail === undefined) return true;
  if (tail === "date") return readsAsDate(exampleTail);
  if (tail === "number") return /\d/.test(exampleTail);
  return !/^(person|organisation|place)$/.test(tail) || /\p{L}/u.test(exampleTail);
}

/** The entry for a relation's label, however that is spelt, if one suits the graph's use of it. */
export function lookUp(label: string, exampleTail?: string): LexiconEntry | undefined {
  const find = (spellings: string[][]) =>
    spellings.map((words) => entriesByKey().get(labelKey(words))).find((entry) => entry && suits(entry, exampleTail));
  const words = labelWords(label);
  // "has published" is not "published", in any spelling.
  return find(spellingsOf(words)) ?? (isPast(words.at(-1) ?? "") ? undefined : find(nounSpellings(label, exampleTail)));
}
