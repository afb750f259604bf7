import lists from "./word-lists.json" with { type: "json" };

type WordLists = Record<keyof typeof lists, ReadonlySet<string>>;

/** The lists of English words in word-lists.json, which says what each is. A line there holds several, between commas. */
export const WORDS = Object.fromEntries(
  Object.entries(lists).map(([name, { words }]): [string, ReadonlySet<string>] => [
    name,
    new Set(words.flatMap((line) => line.split(", "))),
  ]),
) as WordLists;
