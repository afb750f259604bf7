import { groupBy } from "../base/collections.js";
import type { Watch } from "../base/progress.js";
import { seedSchema, strictObject, validate } from "../base/validate.js";
import { componentSizes } from "../graph/components.js";
import { hubsOf } from "../graph/graph-index.js";
import type { SkippedRow } from "../graph/knowledge-graph.js";
import { profileRelations } from "../graph/meaning/relation-profile.js";
import { type GraphInput, loadGraph } from "../sources/read-graph.js";
import type { ColumnReport } from "../tables/wide/report.js";
import { choosePacks } from "../wording/packs/choose-packs.js";
import { buildVocabulary } from "../wording/vocabulary.js";
import { Columns } from "./columns.js";
import type { RowNote } from "./load-domain.js";
import { type BuildConfig, buildSchema, domainConfigs, readingShape } from "./options.js";

const HUBS_SHOWN = 10;

export interface RelationSummary {
  name: string;
  /** For a column by period, which has a relation for each period: its name without that. */
  column?: string;
  count: number;
  /** Declared so by a pack or, if no pack says, stored both ways round in most cases. */
  symmetric: boolean;
  /** The share of its facts that are also stored the other way round. */
  reversedShare: number;
  /** The graph's relations that are declared or seen to be its inverse. */
  inverses: string[];
  /** The pack that words it, if any. */
  pack: string | null;
}

export interface GraphSummary {
  entities: number;
  triples: number;
  relations: RelationSummary[];
  types: { name: string; count: number }[];
  /** For each table, a sentence that says what a row was taken to be. */
  rows: RowNote[];
  /** What became of each column of the wide tables. */
  columns: ColumnReport[];
  hubs: { name: string; degree: number }[];
  components: { count: number; largest: number };
  /** Entities whose name, folded, is an earlier entity's. */
  namesakes: number;
  repeats: number;
  skipped: SkippedRow[];
  warnings: string[];
}

export type InspectOptions = Pick<BuildConfig, keyof typeof readingShape | "seed"> & Watch;

/** Describes a graph as a build would see it. */
export async function inspectGraph(
  input: GraphInput,
  { onProgress, signal, ...options }: InspectOptions = {},
): Promise<GraphSummary> {
  const { templates = [], ...reading } = validate(
    strictObject("option", { ...readingShape, seed: seedSchema.optional() }),
    options,
  );
  const loaded = await loadGraph(input, { ...reading, onProgress, signal });
  const { index, skipped, repeats, warnings, columns = [], rows = [] } = loaded;
  const profiles = profileRelations(index);
  const vocabulary = buildVocabulary(profiles, await choosePacks(profiles, templates), index.declarations);
  const origins = new Columns(index, vocabulary);
  const labelsOf = groupBy(profiles.keys(), (label) => vocabulary.relationOf[label]);
  const relations = profiles.map(({ name, count, symmetric, reversedShare, inverses }, label): RelationSummary => {
    const declared = vocabulary.relations[vocabulary.relationOf[label]];
    const declaredInverses = declared.inverses
      .flatMap((inverse) => labelsOf.get(inverse) ?? [])
      .sort((a, b) => a - b)
      .map((other) => index.labels[other]);
    return {
      name,
      ...(origins.originOf(label)?.period && { column: origins.nameOf(label) }),
      count,
      symmetric: declared.symmetric ?? symmetric,
      reversedShare,
      inverses: [...new Set([...declaredInverses, ...inverses])],
      pack: declared.pack?.name ?? null,
    };
  });
  const sizes = componentSizes(loaded);
  loaded.graph?.clear();
  const types = index.types.map((name, type) => ({ name, count: index.typeCounts[type] }));
  return {
    entities: index.entityCount,
    triples: index.size,
    relations: relations.sort((a, b) => b.count - a.count),
    types: types.sort((a, b) => b.count - a.count),
    rows,
    columns,
    hubs: hubsOf(index, HUBS_SHOWN),
    components: { count: sizes.length, largest: sizes[0] },
    namesakes: index.entityCount - index.nameCount,
    repeats,
    skipped,
    warnings: [...warnings, ...vocabulary.warnings],
  };
}

/** Describes each graph that a build with these settings would read, with its domain's name if it has one. */
export async function inspectConfig(
  config: Partial<BuildConfig>,
  watch: Watch,
): Promise<(GraphSummary & { name?: string })[]> {
  const summaries = [];
  for (const { name, graph, ...reading } of domainConfigs(validate(buildSchema, { ...config, out: "." })))
    summaries.push({ name, ...(await inspectGraph(graph, { ...reading, ...watch })) });
  return summaries;
}
