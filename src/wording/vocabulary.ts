import { getOrCreate, groupBy, maxBy } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { foldLabel, someOf } from "../base/text.js";
import { labelWords, relationShape, withInitialisms } from "../english/relation-shape.js";
import type { GraphIndex } from "../graph/graph-index.js";
import type { Meanings, RelationMeaning } from "../graph/meaning/relation.js";
import type { ColumnProfile, RelationProfile } from "../graph/meaning/relation-profile.js";
import { columnForms, flagForms } from "./columns/column-forms.js";
import { type Forms, HEAD, skeleton, TAIL, type Wordings } from "./forms/form.js";
import { inPast } from "./forms/form-variants.js";
import { ENGLISH, type Language } from "./forms/language.js";
import { fallbackForms, opaqueForms } from "./labels/fallback-forms.js";
import { kindredLabels } from "./labels/kindred-labels.js";
import { likelyContrasts } from "./labels/likely-contrasts.js";
import { attributeForms } from "./labels/noun-forms.js";
import { withTypeForms } from "./labels/type-forms.js";
import { lookUp } from "./packs/lexicon.js";
import { keysOf, type Pack, type PackEntry } from "./packs/pack.js";
import { FEWEST_TO_SHOW_SINGLE, rankOf, type Traits, traitsOf } from "./relation-traits.js";

/** A relation's meaning, with the forms that word it. */
export interface Relation extends RelationMeaning, Wordings, Traits {
  pack?: Pack;
  column?: ColumnProfile;
}

/** Whether a fact may be told with its ends exchanged. Symmetry that is only seen in the data does not allow that. */
export function isMutual({ symmetric, isMutual }: Relation): boolean {
  return symmetric ?? isMutual ?? false;
}

export interface Vocabulary extends Meanings {
  relations: Relation[];
  packs: Pack[];
  language: Language;
  /** The labels that no pack describes. */
  undescribed: string[];
  warnings: string[];
}

function overlap(first: Relation, second: Relation): void {
  if (first === second) return;
  first.overlaps.add(second.id);
  second.overlaps.add(first.id);
}

/** What holds in one period says nothing of another, however alike their labels or their facts are. */
function areOfTwoPeriods({ column: first }: Relation, { column: second }: Relation): boolean {
  return first?.period !== undefined && second?.period !== undefined && first.period !== second.period;
}

/** The lexicon lends its forms but vouches for nothing: a label may mean something else in this graph. */
function wordingsOfLabel(profile: RelationProfile): Wordings {
  if (profile.tailKind === "flag") return flagForms(labelWords(profile.name).join(" "), profile.exampleTail ?? "");
  const entry = lookUp(profile.name, profile.exampleTail);
  if (!entry && namesValue(profile))
    return attributeForms(withInitialisms(labelWords(profile.name)), profile.oneTailPerHead, profile.exampleTail);
  if (!entry) return withTypeForms(fallbackForms(profile.name, profile), profile.name, profile);
  const { forms, negated, head, tail, byType, tense, symmetric, questions } = entry;
  return withTypeForms(
    { forms, negated, head, tail, byType, tense, isMutual: symmetric, questions },
    profile.name,
    profile,
  );
}

/** Before a value, "block" is a noun and "c6" a name, though they read as a verb and as a code. */
function namesValue({ name, tailKind = "entity" }: RelationProfile): boolean {
  const shape = relationShape(name);
  const isBareVerb = shape.kind === "verb" && shape.verb === labelWords(name)[0] && !shape.past;
  return tailKind !== "entity" && (shape.kind === "opaque" || isBareVerb) && labelWords(name).length > 0;
}

/** Drops "its customers include Ann" where each head has one, and "has the route oral" before a category. */
function suitedToTails(wordings: Wordings, profile: RelationProfile): Wordings {
  const { name, oneTailPerHead, count, tailKind, exampleTail } = profile;
  const isSingle = oneTailPerHead && count >= FEWEST_TO_SHOW_SINGLE;
  const isUnsuited = (form: string) =>
    (isSingle && form.includes(`${HEAD} include ${TAIL}`)) ||
    (tailKind === "category" && form.startsWith(`${HEAD} has the `) && !form.includes(" of "));
  const forms = wordings.forms.filter((form) => !isUnsuited(form));
  if (forms.length > 1 || forms.length === wordings.forms.length) return { ...wordings, forms };
  // What is left may still speak of one among several: "is a customer of".
  const isNoun = isSingle && relationShape(name).kind === "attribute";
  const { tail, byType } = wordings;
  return isNoun ? { ...attributeForms(labelWords(name), true, exampleTail), tail, byType } : wordings;
}

/** In another language, a label's own words are all there is. */
function bareForms(label: string): Wordings {
  return { forms: [`${HEAD} ${labelWords(label).join(" ")} ${TAIL}`], negated: [] };
}

function wordingsInNoPack(profile: RelationProfile, language: Language): Wordings {
  if (language !== ENGLISH) return bareForms(profile.name);
  return profile.column ? columnForms(profile.column, profile) : suitedToTails(wordingsOfLabel(profile), profile);
}

/** Gives each of a graph's labels its forms and its logic. Earlier packs prevail. */
export function buildVocabulary(
  profiles: readonly RelationProfile[],
  packs: Pack[],
  declarations: GraphIndex["declarations"],
): Vocabulary {
  const language = packs[0]?.language ?? ENGLISH;
  const relations: Relation[] = [];
  const byKey = new Map<string, Relation[]>();
  const add = (name: string, keys: string[], fields: Partial<Relation>): Relation => {
    const relation: Relation = {
      id: relations.length,
      name,
      label: -1,
      forms: [],
      negated: [],
      isVouchedFor: false,
      transitive: false,
      inverses: [],
      implies: [],
      contrasts: [],
      overlaps: new Set(),
      ...fields,
    };
    relations.push(relation);
    for (const key of keys) getOrCreate(byKey, key, (): Relation[] => []).push(relation);
    return relation;
  };
  const entries = new Map<Relation, PackEntry>();
  for (const pack of packs) {
    for (const entry of pack.entries) {
      const { draft, transitive = false } = entry;
      const symmetric = draft && entry.symmetric ? undefined : entry.symmetric;
      entries.set(add(entry.name, keysOf(entry), { pack, isVouchedFor: !draft, symmetric, transitive }), entry);
    }
  }
  const resolve = (name: string) => byKey.get(foldLabel(name)) ?? [add(name, [foldLabel(name)], {})];
  const relationOf = profiles.map(({ name }) => resolve(name)[0].id);
  for (const [id, labels] of groupBy(profiles.keys(), (label) => relationOf[label])) {
    const label = maxBy(labels, (candidate) => profiles[candidate].count);
    const [profile, entry] = [profiles[label], entries.get(relations[id])];
    const wordings = entry?.wordings ?? wordingsInNoPack(profile, language);
    Object.assign(relations[id], { label, column: profile.column }, traitsOf(profile, entry, language), wordings);
  }

  const warnings = unusedEntries(entries, byKey);
  // An overridden entry keeps its links, so that rewording a relation cannot lose what blocks a wrong edit.
  for (const [first, ...overridden] of byKey.values()) {
    for (const other of overridden) {
      first.implies.push(other.id);
      other.implies.push(first.id);
      if (other.label < 0) other.symmetric = false;
    }
  }
  for (const [relation, entry] of entries)
    linkDeclared(relation, { ...entry, inverses: [entry.inverse ?? []].flat() }, resolve);
  for (const [name, { symmetric, transitive, inverses = [], implies = [] }] of declarations) {
    const [relation] = resolve(name);
    // The user's own word prevails over the source's, and the source's over a shipped pack's.
    const isUsers = relation.pack?.shipped === false;
    relation.symmetric = isUsers ? (relation.symmetric ?? symmetric) : (symmetric ?? relation.symmetric);
    relation.transitive ||= transitive === true;
    linkDeclared(relation, { name, inverses, implies, overlaps: [], contrasts: [] }, resolve);
  }
  profiles.forEach(({ inverses, duplicates, isCrowded }, label) => {
    const relation = relations[relationOf[label]];
    if (isCrowded) relation.isCrowded = true;
    for (const other of [...inverses, ...duplicates].map((name) => resolve(name)[0])) {
      if (areOfTwoPeriods(relation, other)) continue;
      if (!relation.isVouchedFor || !other.isVouchedFor || inverses.includes(profiles[other.label].name))
        overlap(relation, other);
    }
  });
  const used = relations.filter(({ label }) => label >= 0);
  for (const relation of used) relation.rank = rankOf(relation, profiles[relation.label]);
  linkKindredNames(used);
  linkOpposites(used);
  settleSharedForms(used, entries, language);
  if (language === ENGLISH) linkSharedPasts(used.filter(({ column, pack }) => pack || !column));
  const undescribed = profiles.filter((_, label) => !relations[relationOf[label]].pack).map(({ name }) => name);
  return { relations, relationOf, packs, language, undescribed, warnings };
}

type Links = { name: string } & Record<"inverses" | "implies" | "overlaps" | "contrasts", string[]>;

function linkDeclared(relation: Relation, entry: Links, resolve: (name: string) => Relation[]): void {
  for (const other of entry.inverses.flatMap(resolve)) {
    relation.inverses.push(other.id);
    other.inverses.push(relation.id);
  }
  for (const other of entry.implies.flatMap(resolve)) relation.implies.push(other.id);
  for (const other of entry.overlaps.flatMap(resolve)) for (const self of resolve(entry.name)) overlap(self, other);
  for (const other of entry.contrasts.flatMap(resolve)) {
    if (!relation.contrasts.includes(other.id)) relation.contrasts.push(other.id);
    if (!other.contrasts.includes(relation.id)) other.contrasts.push(relation.id);
  }
}

/** A misspelt name in a user's pack would otherwise do nothing, silently. */
function unusedEntries(entries: Map<Relation, PackEntry>, byKey: Map<string, Relation[]>): string[] {
  const own = [...entries].filter(([{ pack }]) => !pack?.shipped).map(([, entry]) => entry);
  const absent = own.filter((entry) => !keysOf(entry).some((key) => byKey.get(key)?.some(({ label }) => label >= 0)));
  const dangling = own.flatMap(({ where, inverse, implies, contrasts, overlaps }) =>
    [inverse ?? [], implies, contrasts, overlaps]
      .flat()
      .filter((name) => !byKey.has(foldLabel(name)))
      .map((name) => `${where}: "${name}" is in neither the graph nor a pack. Check its spelling.`),
  );
  if (absent.length === 0) return dangling;
  return [
    `${absent[0].where}: the graph has no relation ${someOf(absent.map(({ name }) => `"${name}"`))}.`,
    ...dangling,
  ];
}

function linkKindredNames(used: readonly Relation[]): void {
  for (const [few, many] of kindredLabels(used.map(({ name }) => name))) {
    const [first, second] = [used[few], used[many]];
    if (areOfTwoPeriods(first, second)) continue;
    if (!(first.isVouchedFor && second.isVouchedFor) && !second.contrasts.includes(first.id)) overlap(first, second);
  }
}

/** Where no pack tells two relations apart, only opposite words in their labels do. */
function linkOpposites(used: readonly Relation[]): void {
  likelyContrasts(used.map(({ name }) => name)).forEach((opposites, at) => {
    const relation = used[at];
    for (const other of opposites.map((position) => used[position]))
      if (!(relation.pack && other.pack) && !relation.contrasts.includes(other.id)) relation.contrasts.push(other.id);
  });
}

/** Within a pack no two relations share a form. Otherwise the one that prevails keeps it. */
function settleSharedForms(used: readonly Relation[], entries: Map<Relation, PackEntry>, language: Language): void {
  const sharersOf = new Map<string, Set<Relation>>();
  for (const relation of used) {
    const isOwn = (form: string) => {
      const sharers = getOrCreate(sharersOf, skeleton(form), () => new Set()).add(relation);
      const [owner] = sharers;
      if (owner === relation || (owner.pack && owner.pack === relation.pack)) return true;
      if (relation.pack && !relation.pack.shipped && !owner.pack?.shipped) {
        throw new InputError(
          `${entries.get(relation)?.where}: "${relation.name}" shares a form with "${owner.name}" (${entries.get(owner)?.where}). Reword one.`,
        );
      }
      for (const other of sharers) if (other !== relation) overlap(relation, other);
      // "has part" and "part of" are worded alike because they say the same, so both may keep their forms.
      return !relation.pack && !owner.pack;
    };
    const own = <Some extends Forms>(some: Some) => ({
      ...some,
      forms: some.forms.filter(isOwn),
      negated: some.negated.filter(isOwn),
    });
    const { forms, negated } = own(relation);
    const lastResort = language === ENGLISH ? opaqueForms : bareForms;
    Object.assign(relation, forms.length > 0 ? { forms, negated } : lastResort(relation.name));
    relation.byType = relation.byType?.map(own);
  }
}

/** Of someone dead, "is married to" reads like "was married to". */
function linkSharedPasts(used: readonly Relation[]): void {
  const owners = new Map<string, Relation>();
  for (const relation of used) {
    const forms = [relation, ...(relation.byType ?? [])].flatMap((some) => some.forms);
    for (const form of forms)
      overlap(
        relation,
        getOrCreate(owners, skeleton(inPast(form) ?? form), () => relation),
      );
  }
}
