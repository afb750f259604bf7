import { foldLabel } from "../base/text.js";
import { splitLabel } from "../base/words/label-words.js";
import { tidy } from "./knowledge-graph.js";

const ADDRESS = /\b(?:https?|ftps?|file):\/\/|\bwww\.\w|\b(?:mailto|urn):\S/i;
const FILE_ENDING =
  /\.(s?html?|php|aspx?|jsp|pdf|jpe?g|png|gif|svg|webp|tiff?|mp[34]|ogg|txt|csv|zip|gz|xml|json(ld)?|rdf|owl|obo|ttl|nt|nq|trig|n3)$/i;

/** What identifiers look like, and names such as Apollo_11, COVID-19 or TP53 do not. */
const IDENTIFIERS = [
  /^\P{L}*$/u,
  /\d{5}/,
  // Q42, people-1, Item7
  /^(\p{Lu}-?|\p{Ll}+[-_]?|\p{Lu}\p{Ll}+-?)\d+$/u,
  // HGNC:1100, CHEBI_1234, NCIT_C3262, NCBITaxon_9606
  /:[A-Z]{0,3}\d+$|^(\p{L}|[A-Z]{2}[A-Za-z]*)_[A-Z]{0,3}\d+$|[_-]0\d+$/u,
  // UUIDs, hashes, and the keys of Freebase and UniProt
  /^(?=.*\d)[\da-f-]{8,}$|^[mg]\.[\d][\w]+$|\d[a-z]+\d+[a-z]+\d/i,
  /^[OPQ]\d[A-Z\d]{3}\d$/,
];

export function hasAddress(text: string): boolean {
  return ADDRESS.test(text);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The end of an IRI or a CURIE, decoded. That of a site, a query or a mailbox is empty. */
export function localName(iri: string): string {
  if (/^(mailto|tel|data):/i.test(iri)) return "";
  const hash = iri.indexOf("#");
  const fragment = hash < 0 ? "" : iri.slice(hash + 1);
  if (!/^(|me|this|id|it|i)$/.test(fragment)) return decoded(fragment.slice(fragment.lastIndexOf("/") + 1));
  const address = hash < 0 ? iri : iri.slice(0, hash);
  const path = /^[a-z][\w+.-]*:\/\/[^/]*(.*)/is.exec(address)?.[1];
  if (path === undefined) return decoded(address.split(/[:/]/).at(-1) ?? "");
  // A title such as AC/DC keeps its slash.
  const title = /(?:dbpedia\.org\/resource|wikipedia\.org\/wiki)\/(?:Category:)?(.+)/.exec(address)?.[1];
  return decoded(title ?? (path.includes("?") ? "" : (path.split("/").findLast(Boolean) ?? "")));
}

export const propertyKey = (iri: string): string => foldLabel(localName(iri)).replace(/^has/, "");

export function isOpaque(local: string): boolean {
  return (
    local.length > 200 || hasAddress(local) || FILE_ENDING.test(local) || IDENTIFIERS.some((form) => form.test(local))
  );
}

/** A local name as words. Where it has separators, its capitals are part of the spelling. */
export function readable(local: string): string {
  if (/[_ ]/.test(local)) return tidy(local.replaceAll("_", " "));
  return tidy(/\p{Lu}/u.test(local) ? splitLabel(local).join(" ") : local.replaceAll("-", " "));
}

/** "hasTopping", "has_topping" and "HAS_TOPPING" as "has topping". A label with blanks is left as its author wrote it. */
export function relationWords(label: string): string {
  if (label.includes(" ")) return label;
  const isShouted = !/\p{Ll}/u.test(label) && label.includes("_");
  return splitLabel(tidy(label))
    .map((word) => (!isShouted && /\p{Lu}{2}|\d/u.test(word) ? word : word.toLowerCase()))
    .join(" ");
}

/** A table's relation as it is read: the words of an IRI or a ConceptNet path, or else the label itself. */
export function relationOfAddress(label: string): string {
  const isAddress = /^<?([a-z][a-z\d+.-]*:\/\/|urn:|\/r\/)\S+$/i.test(label);
  return (isAddress && relationWords(localName(label.replace(/^<|>$/g, "")))) || label;
}
