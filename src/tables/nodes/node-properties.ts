import { parseTruth } from "../../base/formats/columns.js";
import { isRecord } from "../../base/formats/json.js";
import { foldLabel, wordSet } from "../../base/text.js";
import { ARTICLES, type Entity } from "../../graph/knowledge-graph.js";
import { clean, isIdentifier, withoutBiolink } from "../../graph/names.js";
import { mayBeGap } from "../../values/gaps.js";
import { hasLetter } from "../cell-kind.js";
import type { Reading } from "../reading.js";

const MAX_LITERAL_LENGTH = 40;
const MAX_DESCRIPTION_LENGTH = 80;

const TRUTH_VALUES = wordSet("true false");

const keys = (list: string) => [...wordSet(list)];
const NAME_KEYS = keys("name nodename entityname displayname preferredname preflabel fullname rdfs:label lbl");
const LESSER_NAME_KEYS = keys("title caption displaylabel nodelabel entity node term symbol");
const ENDS_IN_NAME = /(?<!nick|file[_ -]?)name(?:$|[_:@.-][a-z]{2}$)/i;
const LAST_RESORT_KEYS = keys("desc description text value code");
const TYPE_KEYS = keys(":label labelv labels type types nodetype entitytype kind category class");
const ALIAS_KEYS = keys("aliases alias synonyms exactsynonyms exactsynonym altlabel altlabels");
const NO_LITERALS = wordSet(
  `id key index identifier uuid uri iri url label article plural synonym xref providedby x y z r g b size color colour
   shape hidden image ${[...NAME_KEYS, ...TYPE_KEYS, ...ALIAS_KEYS].join(" ")}`,
);

/** A node's or an edge's properties. A list holds several values; a text may too, separated by `|` or `;`. */
export type Properties = Iterable<readonly [key: string, value: string | string[]]>;

export type Offer = [property: string, value: string];

/** What a node's properties say. Whether `label` is a name or a type depends on the other nodes. */
export interface NodeDraft extends Pick<Entity, "types" | "aliases" | "article" | "plural" | "gender"> {
  name?: string;
  label?: string;
  lesserName?: string;
  lastResort?: string;
  /** All the properties that could give `name` and `lesserName`, the best first, in case the data rules one out. */
  offers?: Record<"name" | "lesserName", Offer[]>;
  literals: [relation: string, value: string][];
}

const isScalar = (value: unknown) => ["string", "number", "boolean", "bigint"].includes(typeof value);

/** The properties in a JSON object, with those of its `attributes`, `properties` or `data`. */
export function propertiesOf(record: Record<string, unknown>): [string, string | string[]][] {
  const inner = [record.attributes, record.properties, record.data].filter(isRecord);
  return [record, ...inner].flatMap(Object.entries).flatMap(([key, value]): [string, string | string[]][] => {
    if (Array.isArray(value)) return [[key, value.filter(isScalar).map(String)]];
    return isScalar(value) ? [[key, String(value)]] : [];
  });
}

/** Reads nodes' properties. It remembers their keys, which repeat from node to node. */
export class NodeReader {
  readonly #folded = new Map<string, string>();
  readonly #nameKeys: string[];

  constructor(private readonly reading: Pick<Reading, "language" | "literals" | "builder">) {
    const language = foldLabel(reading.language ?? "en");
    const base = (reading.language ?? "en").toLowerCase().split(/[-_]/)[0];
    const inLanguage = (tag: string) => ["name", "label", "title"].flatMap((key) => [key + tag, tag + key]);
    const asked = [...inLanguage(language), ...inLanguage(base)];
    this.#nameKeys = [...(reading.language ? asked : []), ...NAME_KEYS, ...inLanguage("en")];
  }

  read(properties: Properties): NodeDraft {
    const values = new Map<string, string | string[]>();
    const spellings = new Map<string, string>();
    for (const [key, value] of properties) {
      const cleaned = typeof value === "string" ? clean(value) : value.map(clean).filter(Boolean);
      if (cleaned.length === 0) continue;
      values.set(this.#fold(key), cleaned);
      spellings.set(this.#fold(key), key);
    }
    const one = (key = "") => [values.get(key) ?? []].flat().at(0);
    const many = (key = "") => {
      const value = values.get(key) ?? [];
      return typeof value === "string" ? value.split(/[;|]/) : value;
    };
    const present = (candidates: string[]) => candidates.find((key) => values.has(key));

    const typeKey = present(TYPE_KEYS);
    // Neo4j writes labels as ":Person:Actor".
    const types = many(typeKey).flatMap((type) =>
      type.startsWith(":") ? type.split(":") : withoutBiolink(type.trim()),
    );
    const nameKey = present(this.#nameKeys);
    const person = [one("firstname") ?? one("givenname"), one("lastname") ?? one("familyname") ?? one("surname")];
    const lesserKeys = [
      ...LESSER_NAME_KEYS.filter((key) => values.has(key)),
      ...[...spellings].filter(([, spelling]) => ENDS_IN_NAME.test(spelling)).map(([key]) => key),
    ];
    const [lesserKey] = lesserKeys;
    const offered = (candidates: string[]) =>
      [...new Set(candidates)].map((key): Offer => [spellings.get(key) ?? key, one(key) ?? ""]);
    const fullName: Offer[] = person.every(Boolean) ? [["first and last name", person.join(" ")]] : [];
    const offers = {
      name: offered(this.#nameKeys.filter((key) => values.has(key))),
      lesserName: [...fullName, ...offered(lesserKeys.filter((key) => !this.#nameKeys.includes(key)))],
    };
    const isShort = (text = "") => text !== "" && text.length <= MAX_DESCRIPTION_LENGTH;
    const literals: NodeDraft["literals"] = [];
    for (const [key, spelling] of spellings) {
      if (NO_LITERALS.has(key) || key === (nameKey ?? lesserKey) || isPlumbing(spelling)) continue;
      for (const value of [values.get(key) ?? []].flat().filter(isLiteral)) {
        if (this.reading.literals) literals.push([clean(spelling), value]);
        else this.reading.builder.unusedLiteral(clean(spelling), value);
      }
    }
    return {
      name: one(nameKey),
      label: one("label"),
      lesserName: offers.lesserName.at(0)?.[1],
      offers,
      lastResort: LAST_RESORT_KEYS.map((key) => one(key)).find(isShort),
      types: types.filter(Boolean),
      aliases: ALIAS_KEYS.flatMap((key) => many(key)),
      article: parseArticle(one("article") ?? ""),
      plural: parseTruth(one("plural") ?? ""),
      gender: one("gender") ?? one("sex"),
      literals,
    };
  }

  #fold(key: string): string {
    const folded = this.#folded.get(key) ?? foldLabel(key.replace(/^(name|label|title)[:@.]/i, "$1"));
    this.#folded.set(key, folded);
    return folded;
  }
}

/** Ids, indexes and names in other languages. */
function isPlumbing(key: string): boolean {
  return /^[~:_]|[_ ](id|index|source)$|^(name|label|title)[_:@.-]/i.test(key) || /[a-z]I[dD]$/.test(key);
}

/** Two letters may be a code, as NA is for Namibia. */
const isGap = (value: string) => mayBeGap(value) && !(value.length === 2 && hasLetter(value));

function isLiteral(value: string): boolean {
  return (
    value.length <= MAX_LITERAL_LENGTH &&
    !isIdentifier(value) &&
    !TRUTH_VALUES.has(value.toLowerCase()) &&
    !isGap(value)
  );
}

export function parseArticle(cell: string): Entity["article"] {
  return ARTICLES.find((known) => known === cell.toLowerCase().replace(/^an$/, "a"));
}
