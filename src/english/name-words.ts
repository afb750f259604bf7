import { wordSet } from "../base/text.js";

/** Names that these nouns head take "the": unions of states, seas and ranges, institutions, wars, laws and prizes. */
export const DEFINITE_HEADS = wordSet(`
  commonwealth confederation emirates empire federation kingdom nations republic states union
  canal desert gulf islands mountains ocean peninsula river sea strait
  academy administration agency army assembly association authority board bureau commission committee council court
  department foundation government institute league legislature military ministry museum navy organisation organization parliament party
  senate society
  act agreement award championship constitution cup medal prize revolution treaty war`);

/** These take "the" after words that describe: the Asian Development Bank, but Deutsche Bank. */
export const INSTITUTION_HEADS = wordSet(`
  alliance archives bank center centre church club coalition community conference congress convention corporation corps
  exchange force forces forum front fund gallery group guard institution laboratory library movement observatory office
  orchestra order program programme reserve service survey system tribunal`);

/** In other languages the noun comes first: the Académie française, the Università di Bologna. */
export const FOREIGN_INSTITUTIONS = wordSet(`
  academia académie accademia akademie conservatoire école escuela fédération institut instituto istituto musée museo
  organisation organización sociedad società société universidad universidade università universität université`);

/** Nouns that can hardly stand bare in the singular: the exchange rate, the signaling pathway, the short story. */
export const COUNT_HEADS = wordSet(`
  accord ban bill budget campaign cascade ceremony chain crisis curve cycle deal deficit economy election essay
  festival gap hearing index industry initiative lawsuit majority market meeting merger novel outbreak outlook package
  pandemic pathway plan program programme project proposal rate ratio referendum report scandal scheme sector shutdown
  story summit survey system tournament trial`);

export const DEFINITE_NAMES = new Set([
  ...wordSet(`
    Americas Antarctic Arctic Atlantic Bahamas Caribbean Comoros Gambia Maldives Netherlands Pacific Philippines Seychelles Vatican
    EU UAE UK UN US USA USSR`),
  "Far East",
  "Middle East",
  "Near East",
]);

/** Plural in form, but they end the name of one firm. */
export const FIRM_ENDINGS = wordSet(
  "airlines airways brothers holdings industries laboratories motors pictures recordings records studios systems technologies works",
);

export const IRREGULAR_PLURALS = wordSet("bacteria children feet fungi geese men mice people police teeth women");

/** Parts of the body that are stuff, and so stand bare. */
export const BODY_STUFF = wordSet("blood cartilage fat fluid marrow plasma saliva tissue urine");

export const PERSON_TYPE = /^(human|person|people|character|(.* )?deity)$/i;
/** A person or a firm, which only the name and the relations can tell. */
export const PARTY_TYPE =
  /^(buyer|carrier|client|contractor|customer|dealer|distributor|insurer|manufacturer|partner|publisher|retailer|seller|shipper|sponsor|supplier|vendor)$/i;
/** What no longer exists is told of in the past. */
export const BYGONE_TYPE = /^((historical|former) (country|state)|defunct .+)$/i;
/** People put the titles of these in quotes. */
export const QUOTED_TYPE = /^(track|song|episode|poem)$/i;
export const ANATOMY_TYPE = /^anatom(y|ical.?(entity|structure))$|^cell(ular)?.?component$/i;
/** Craft take "the", by class or by name: the X-wing, the Titanic. */
export const CRAFT_TYPE = /^(vehicle|(star|space|war)?ship|(air|space|water)craft)$/i;
/** The words of a brand or a title do not describe it, so they decide neither article nor number. */
export const BRAND_TYPE = /^(comp(any)?|business|enterprise|brand|team|club|work|film|movie|book|album|song|track)$/i;
/** A development bank may be listed as a business too, but its name describes it. */
export const PUBLIC_BODY_TYPE = /\b(international|intergovernmental|government)\b/i;
/** Their names are symbols, which keep their case. */
export const GENE_TYPE = /^(gene|protein)\b/i;
export const SINGULAR_TYPE =
  /^(gene|protein|compound|drug|pathway|language|playlist)$|country|state|city|place|location|planet|taxon/i;
export const PLACE_TYPE = /^(city|continent|country|county|province|region|town|village)$/i;

/** The kind that a type leaves no doubt of. */
export function kindNamedBy(type: string): string | undefined {
  return PERSON_TYPE.test(type) ? "person" : PLACE_TYPE.test(type) ? "place" : undefined;
}
