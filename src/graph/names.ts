import { stripVTControlCharacters } from "node:util";
import { tidy } from "./knowledge-graph.js";

const IRI = /^<?(?:[a-z][a-z\d+.-]*:\/\/|urn:)[^\s<>]+>?$/i;
const CURIE = /^[a-z_][\w.-]*::?[^\s:]\S*$/i;
const CODE = /^(?:Q\d{4,}|[\da-f]{16,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i;
const HASH = /^(?:\w{1,12}[-_:])?(?:[\da-f]{24,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:[-_:]\d+)?$/i;
const COUNTER = /^(?:-?\d+(?:\.0)?|(?:n|v|node|id)[_-]?\d+(?:::n\d+)*)$/i;

export function withoutColour(text: string): string {
  return text.includes("\x1b") ? stripVTControlCharacters(text) : text;
}

export const clean = (text: string): string => tidy(withoutColour(text));

/** A hash or a UUID, alone or after a prefix, or a jumble such as `x3Kq9ZbT0wLm7RfA2vNc`. */
export function isRandomId(text: string): boolean {
  if (text.length < 16 || !/^[\w:-]+={0,2}$/.test(text)) return false;
  if (HASH.test(text)) return true;
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const switches = count(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g);
  const inWords = (text.match(/[A-Z]?[a-z]{3,}/g) ?? []).filter((run) => /[aeiou]/i.test(run)).join("").length;
  return (
    text.length >= 20 && switches >= 5 && count(/[a-z]/g) >= 4 && count(/[A-Z]/g) >= 4 && 2 * inWords < text.length
  );
}

/** An IRI, a CURIE, a random id or a Wikidata id. */
export const isIdentifier = (text: string): boolean =>
  IRI.test(text) || CURIE.test(text) || CODE.test(text) || isRandomId(text);

/** An id that only counts nodes, as `7` or `n7` does. */
export const isCounter = (id: string): boolean => COUNTER.test(id);

/** The words that an id spells, if any: "Alan Turing" for `dbr:Alan_Turing`, and none for `HP:0001250`. */
export function wordsOfId(id: string): string | undefined {
  if (isRandomId(id)) return undefined;
  if (!isIdentifier(id)) return id;
  const local =
    id
      .replace(/[>/#]+$/, "")
      .split(IRI.test(id) ? /[/#:]/ : ":")
      .pop() ?? "";
  let words = local;
  try {
    words = decodeURIComponent(local);
  } catch {
    // A stray percent sign is just a character.
  }
  const isOpaque =
    CODE.test(words) ||
    isCounter(words) ||
    /^[QP]\d+$/.test(words) ||
    !/\p{L}/u.test(words) ||
    /^[a-z_.-]*\d{2,}[\w.-]*$/i.test(words);
  const hasWords = /\p{L}\p{Ll}{2}.*_|_\p{L}\p{Ll}{2}/u.test(words.slice(0, 200)) && !/\d{5}/.test(words);
  return isOpaque && !hasWords ? undefined : clean(words.replaceAll("_", " ")) || undefined;
}

export const withoutBiolink = (label: string): string => (label.startsWith("biolink:") ? label.slice(8) : label);
