// A step of `npm run build`.
import { writeFileSync } from "node:fs";
import { allLocales, en } from "@faker-js/faker";
import { NAME_LISTS, type NameLists } from "./name-lists.js";

const all = (byGender: object | null | undefined): string[] => Object.values(byGender ?? {}).flat();
const inAnyLanguage = (part: "first_name" | "last_name") =>
  [
    ...new Set(
      Object.values(allLocales).flatMap(({ person }) => all(person?.[part]).map((name) => name.toLowerCase())),
    ),
  ].join("\t");
const plain = (names: readonly string[] = []) => names.filter((name) => /^[A-Z][a-z]{2,}$/.test(name));

const lists: NameLists = {
  known: { first: inAnyLanguage("first_name"), last: inAnyLanguage("last_name") },
  female: plain(en.person?.first_name?.female),
  male: plain(en.person?.first_name?.male),
  last: plain(all(en.person?.last_name)),
};
writeFileSync(NAME_LISTS, JSON.stringify(lists));
