import { sortedRecord, tally } from "../base/collections.js";
import { InputError, unknownName } from "../base/errors.js";
import type { Watch } from "../base/progress.js";
import { foldLabel } from "../base/text.js";
import { type ReadingNotes, tidy } from "../graph/knowledge-graph.js";
import { profileRelations, type RelationProfile } from "../graph/meaning/relation-profile.js";
import { loadGraph } from "../sources/read-graph.js";
import type { WidePlan } from "../tables/wide/plan.js";
import type { OtherNames } from "../wording/entities/portraits.js";
import { isEnglish } from "../wording/forms/language.js";
import { choosePacks } from "../wording/packs/choose-packs.js";
import { buildVocabulary, type Vocabulary } from "../wording/vocabulary.js";
import { unsharedNames } from "./aliases.js";
import { Domain } from "./domain.js";
import { type DomainConfig, domainConfigs, type ParsedConfig } from "./options.js";
import { resolveSettings } from "./resolve-settings.js";
import type { Settings } from "./settings.js";
import { taskOf } from "./tasks/index.js";
import { noPackWarning, ofDomain, skippedRowsWarning } from "./warnings.js";

export type RowNote = NonNullable<ReadingNotes["rows"]>[number];

export interface LoadedDomain {
  domain: Domain;
  profiles: RelationProfile[];
  skippedRows: Record<string, number>;
  undirected?: boolean;
  warnings: string[];
  rows: RowNote[];
  plans?: WidePlan[];
}

/** Usual names, such as "3 May 2001", are English. */
function inLanguage({ language }: Vocabulary, names: OtherNames): OtherNames {
  return isEnglish(language) ? names : { ...names, usual: new Map() };
}

export async function loadDomain(
  { name, graph, templates = [], ...reading }: DomainConfig,
  watch: Watch,
): Promise<LoadedDomain> {
  const loaded = await loadGraph(graph, { ...reading, ...watch });
  const { index } = loaded;
  loaded.graph?.clear();
  const profiles = profileRelations(index);
  const vocabulary = buildVocabulary(profiles, await choosePacks(profiles, templates), index.declarations);
  const skippedRows = sortedRecord(tally(loaded.skipped.map(({ reason }) => reason)));
  const warnings = [...loaded.warnings, ...vocabulary.warnings];
  if (loaded.skipped.length > 0) warnings.push(skippedRowsWarning(skippedRows));
  // The default name comes from the content, never from a path: the output must not depend on where the input lies.
  const domainName = (name && tidy(name)) ?? vocabulary.packs.find(({ shipped }) => shipped)?.name ?? "custom";
  return {
    domain: new Domain(domainName, index, vocabulary, inLanguage(vocabulary, unsharedNames([index])[0])),
    profiles,
    skippedRows,
    undirected: loaded.undirected,
    rows: loaded.rows ?? [],
    plans: loaded.plans,
    warnings,
  };
}

/** Spares all relations but those named. A name must be that of a relation or a column in some domain. */
function aimEdits(domains: readonly Domain[], names: readonly string[]): void {
  const wanted = new Set(names.map(foldLabel));
  const found = new Set<string>();
  for (const { index, vocabulary, columns } of domains) {
    const aimed = new Set<number>();
    for (const [label, text] of index.labels.entries()) {
      const spellings = [text, columns.nameOf(label), columns.originOf(label)?.header ?? text].map(foldLabel);
      for (const spelling of spellings.filter((each) => wanted.has(each))) {
        found.add(spelling);
        aimed.add(vocabulary.relationOf[label]);
      }
    }
    for (const relation of vocabulary.relations) relation.isSpared = !aimed.has(relation.id);
  }
  const unknown = names.find((name) => !found.has(foldLabel(name)));
  if (unknown === undefined) return;
  const known = new Set(domains.flatMap(({ index, columns }) => index.labels.map((_, label) => columns.nameOf(label))));
  throw new InputError(`--edit-relations: ${unknownName("relation", unknown, [...known])}`);
}

/** The domains of a build, with the other names that are unshared among them all. */
export async function loadDomains(options: ParsedConfig, watch: Watch): Promise<LoadedDomain[]> {
  const loaded: LoadedDomain[] = [];
  for (const config of domainConfigs(options)) loaded.push(await loadDomain(config, watch));
  if (options.editRelations)
    aimEdits(
      loaded.map(({ domain }) => domain),
      options.editRelations,
    );
  const indexes = loaded.map(({ domain }) => domain.index);
  const names = options.aliases || loaded.length > 1 ? unsharedNames(indexes, options.aliases) : [];
  for (const [position, { domain, warnings }] of loaded.entries()) {
    // A column is worded from its header, which is no cause for a warning.
    const ofColumns = new Set(domain.index.labels.filter((_, label) => domain.columns.originOf(label)));
    const labels = domain.vocabulary.undescribed.filter((label) => !ofColumns.has(label));
    if (labels.length > 0) warnings.push(noPackWarning(labels));
    Object.assign(domain.writer.portraits.names, names[position] && inLanguage(domain.vocabulary, names[position]));
    if (domain.writer.portraits.names.aliases?.size === 0)
      warnings.push(
        "No entity has an alias of its own, so --aliases changes nothing. Give the node table an aliases column.",
      );
    loaded[position].warnings = ofDomain(domain.name, loaded.length, warnings);
  }
  return loaded;
}

/** The settings once the graphs are known: the edits of values are on by default only where there are values. */
export function settingsFor(options: ParsedConfig, loaded: readonly LoadedDomain[]): Settings {
  const { task = "pairs" } = options;
  if (taskOf({ task }).needsEnglish && !loaded.every(({ domain }) => isEnglish(domain.vocabulary.language)))
    throw new InputError(`--task ${task} is worded in English only. Use an English pack, or another task.`);
  return resolveSettings(
    options,
    loaded.some(({ domain }) => domain.index.valueCount > 0),
  );
}
