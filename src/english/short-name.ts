import { sensesOf, tagsOf } from "../base/words/dictionary.js";
import { WORDS } from "../base/words/word-lists.js";
import { isEveryday } from "./ordinary-phrase.js";
import {
  isAlsoGivenName,
  isFamilyName,
  isGivenName,
  isNationality,
  isProperNoun,
  isRegion,
  isWomansName,
} from "./proper-nouns.js";

export interface ShortNames {
  /** A name for a second mention: "Gabor", "Abilene". */
  proper?: string;
  /** A noun for "the …": "airport". */
  common?: string;
}

const PARTICLES = "van|von|der|den|ter|de|del|della|di|da|dos|du|la|le";
/** Given name, middle names or initials, particles, surname. */
const FULL_NAME = new RegExp(
  String.raw`^(\p{Lu}\p{Ll}+|(?:\p{Lu}\.)+)(?:-\p{Lu}\p{Ll}+)?((?: \p{Lu}\p{Ll}*\.?){0,3}?) ((?:(?:${PARTICLES}|Van|Von|De|Del|Di|Du|La|Le) )*` +
    String.raw`(?:[dO]['’]|[ae]l-)?\p{Lu}\p{Ll}+(?:-?\p{Lu}\p{Ll}+)?)$`,
  "u",
);

const LEGAL_FORM = /(?<![&,]| and),? (?:(?:Inc|Ltd|Corp|Co)\.?|LLC|LLP|plc|PLC|GmbH|AG|S\.A\.|S\.p\.A\.|N\.V\.)$/;
const PLACE_IN_PLACE = /^(\p{Lu}[\p{L}.'’ -]+)(?:, \p{Lu}[\p{L}.'’ -]+)+$/u;

/** Unlike the plain heads, these also end surnames, titles and the names of towns, so the kind must agree. */
const HEADS_BY_KIND = new Map([
  ["organisation", WORDS.organisationHeads],
  ["building", WORDS.buildingHeads],
  ["place", WORDS.placeHeads],
  ["event", WORDS.eventHeads],
]);
const INSTITUTIONS = new Set([undefined, "any", "organisation", "building", "place"]);

const isForename = (word: string) => word.endsWith(".") || isGivenName(word) || isAlsoGivenName(word);

/** "Ice", "Senator" and "Russian" open stage names and descriptions. A word that no dictionary has is taken for a name. */
function mayBeForename(word: string): boolean {
  const lower = word.toLowerCase();
  if (WORDS.familyNamesFirst.has(lower) || WORDS.titles.has(lower)) return false;
  if (isForename(word)) return true;
  const isWord = tagsOf(lower).length > 0 || sensesOf(lower).some((sense) => /person|group|^adj/.test(sense));
  return (
    !isWord && !isRegion(word) && !isNationality(word) && !/^(Mrs?|Ms|Dr|St|El|La|Le|Los|Las|San|Santa)$/.test(word)
  );
}

function surnameOf(name: string): string | undefined {
  const [, given, middle, surname] = FULL_NAME.exec(name) ?? [];
  if (!given || !mayBeForename(given) || /dóttir$|^[JS]n?r$/.test(surname)) return undefined;
  const others = middle.split(" ").filter((word) => /\p{Ll}/u.test(word) && !isForename(word));
  // The middle word may be a particle too, as in Auf der Maur.
  if (others.some((word) => word.length <= 3) && /^\p{Ll}/u.test(surname)) return undefined;
  // A Spanish surname has two parts, as in Gabriel García Márquez.
  if (others.some((word) => /[áéíóúñ]|([aoz]|[aeo]s)$/.test(word))) return undefined;
  // "Antoinette" is no surname of Marie Antoinette.
  if (isWomansName(given) && isWomansName(surname) && !sensesOf(surname.toLowerCase()).includes("noun.person"))
    return undefined;
  const isWord = isEveryday(surname.toLowerCase()) && !isFamilyName(surname);
  // "U.S. Attorney" is an office.
  if (isWord && (others.length > 0 || !isForename(given) || /^U\.[SKN]\.$/.test(given))) return undefined;
  // A long, well-known name drops its particle: Beethoven and Tocqueville, but van Gogh and de Gaulle.
  const bare = /^(?:van|von|de) (\S+)$/.exec(surname)?.[1] ?? "";
  const isLong = (bare.match(/[aeiouy]+/g) ?? []).length > 2;
  return isLong && sensesOf(bare.toLowerCase()).includes("noun.person") ? bare : surname;
}

/** "Senator Susan Collins" and "Dr. Ann Lee" without what comes before the given name. Royals keep their titles. */
function withoutOffice(name: string): string {
  const words = name.split(" ");
  const office = words.at(-3)?.toLowerCase() ?? "";
  const isOffice = /^(dr|mrs?|ms|prof|sen|rep|gov|gen)\.?$/.test(office) || sensesOf(office).includes("noun.person");
  return isOffice && !WORDS.titles.has(office) && isGivenName(words.at(-2) ?? "") ? words.slice(-2).join(" ") : name;
}

/** "V. vulpes". A vernacular name, such as "Red fox", has an everyday word. */
function abbreviatedSpecies(name: string): string | undefined {
  const [, genus, species] = /^([A-Z][a-z]{3,}) ([a-z]{3,})$/.exec(name) ?? [];
  const isLatin = genus && !isEveryday(genus.toLowerCase()) && /(a|ae|i|is|us|um|es|o|or|x|ns|er|e|on)$/.test(species);
  if (!isLatin || isNationality(genus) || isRegion(genus)) return undefined;
  return sensesOf(species).some((sense) => /^noun\.(animal|plant|food)$/.test(sense)) && isEveryday(species)
    ? undefined
    : `${genus[0]}. ${species}`;
}

/** "the Joint Institute" may stand where a person usually does, as a discoverer or a leader. */
export function namesInstitution(name: string): boolean {
  return !isForename(name.split(" ")[0]) && headNounOf(name, "organisation") !== undefined;
}

/** Where a name is a person's or a firm's: "Ann Lee", but neither "Ann Lee Ltd" nor "Exotic Liquids". */
export function namesPerson(name: string): boolean {
  const surname = surnameOf(withoutOffice(name));
  const isWord = surname !== undefined && isEveryday(surname.toLowerCase()) && !isFamilyName(surname);
  return surname !== undefined && !isWord && !LEGAL_FORM.test(name) && isForename(withoutOffice(name).split(" ")[0]);
}

/** Its last word is a learned one, as no surname is: "Chester Municipal", "Harbour Extension". */
export function namesThing(name: string): boolean {
  const last = /(?<= )\p{Lu}\p{Ll}{4,}$/u.exec(name)?.[0].toLowerCase();
  if (!last || !/(al|ion|ment|ity|ics?|ive|ure|ance|ence)$/.test(last)) return false;
  return isEveryday(last) && !isFamilyName(last) && !isForename(last) && !sensesOf(last).includes("noun.person");
}

/** "SOS AG" could be anything, unless it is known to be an organisation. */
export function withoutLegalForm(name: string, isOrganisation: boolean): string | undefined {
  const isFirm = (isOrganisation || /(Inc|Ltd|Corp)\.?$|LLC$|GmbH$/.test(name)) && LEGAL_FORM.test(name);
  return isFirm ? name.replace(LEGAL_FORM, "").replace(LEGAL_FORM, "") : undefined;
}

/** "Verrantia" for "Verrantia Laboratories": a coined name, without the plain words that say what the firm does. */
function coinedPart(name: string): string | undefined {
  const words = name.split(" ");
  const end = words.findIndex((word) => isEveryday(word.toLowerCase()));
  if (end < 1 || !words.every((word) => /^\p{Lu}\p{Ll}{3,}$/u.test(word))) return undefined;
  const [own, trade] = [words.slice(0, end), words.slice(end)];
  const isCoined = (word: string) => !isProperNoun(word) && sensesOf(word.toLowerCase()).length === 0;
  const isCoinedName = own.every(isCoined) && !isProperNoun(own.join(" "));
  return isCoinedName && trade.every((word) => isEveryday(word.toLowerCase())) ? own.join(" ") : undefined;
}

function placeAlone(name: string, isKnownPlace: boolean): string | undefined {
  const place = PLACE_IN_PLACE.exec(name)?.[1];
  // "Korea, Republic of" is inverted, and "France, Spain" is a list.
  if (!place || / (of|and|or|The)\b/.test(name) || isRegion(place)) return undefined;
  return isKnownPlace || isRegion(name.slice(name.lastIndexOf(", ") + 2)) ? place : undefined;
}

function headNounOf(name: string, kind: string | undefined): string | undefined {
  if (!INSTITUTIONS.has(kind) && kind !== "event") return undefined;
  const core = name.split(/,| \(| (?:of|for|on|in|at) /)[0];
  const head = core.slice(core.lastIndexOf(" ") + 1);
  // "State College, Pennsylvania" is a town, and "medical school" names no one school.
  const mayBeTown = kind !== "organisation" && name.includes(",") && !/^(County|Township)$/.test(head);
  if (head === name || !/^\p{Lu}/u.test(head) || mayBeTown) return undefined;
  const noun = head.toLowerCase();
  return HEADS_BY_KIND.get(kind ?? "")?.has(noun) || (kind !== "event" && WORDS.plainHeads.has(noun))
    ? noun
    : undefined;
}

/** What a writer could call a thing once it has been named. The caller checks that nothing else could be meant. */
export function shortNames(name: string, kind: string | undefined): ShortNames {
  if (kind === "person") return { proper: surnameOf(name) ?? surnameOf(withoutOffice(name)) };
  if (kind === "organism") return { proper: abbreviatedSpecies(name) };
  const isUnknown = kind === undefined || kind === "any";
  const firm = isUnknown || kind === "organisation" ? withoutLegalForm(name, !isUnknown) : undefined;
  if (firm) return { proper: firm, common: "company" };
  const proper = isUnknown || kind === "place" ? placeAlone(name, !isUnknown) : undefined;
  const common = headNounOf(name, kind);
  return { proper: kind === "organisation" && !common ? coinedPart(name) : proper, common };
}
