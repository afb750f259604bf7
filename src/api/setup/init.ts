import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { z } from "zod";
import { type Claim, renamedWarnings } from "../../base/files/claim.js";
import { checkFolder, writeFolder } from "../../base/files/output-folder.js";
import type { Watch } from "../../base/progress.js";
import { strictObject, validate } from "../../base/validate.js";
import { Domain } from "../../generate/domain.js";
import { loadDomain } from "../../generate/load-domain.js";
import { pathsSchema, readingShape } from "../../generate/options.js";
import { type ModelOptions, modelOptionsSchema } from "../../llm/model-options.js";
import { CONFIG_FILE, draftConfig, PACK_FILE } from "./draft-config.js";
import { type Draft, draftPack } from "./draft-pack.js";
import { draftTables } from "./draft-tables.js";
import { foreignSchemas, jsonSchemas } from "./schemas.js";
import { type RelationSample, sampleSentences } from "./sentences.js";

const initSchema = strictObject("option", {
  graph: pathsSchema,
  ...readingShape,
  out: z.string().default("."),
  force: z.boolean().optional(),
  /** A model that drafts the forms of the relations that no pack describes. */
  model: z.string().min(1).optional(),
  models: modelOptionsSchema.default({}),
});

export type InitOptions = z.input<typeof initSchema> & Watch;

export interface InitResult {
  config: string;
  pack: string;
  samples: RelationSample[];
  warnings: string[];
}

/** These two files are the user's work, so even with force they are set aside, not replaced. */
function claim(force = false): Claim {
  const guarded = [CONFIG_FILE, PACK_FILE];
  return {
    marker: CONFIG_FILE,
    force,
    survey: (folder) => ({ names: [...guarded, ...foreignSchemas(folder)], guarded }),
  };
}

async function askModel(domain: Domain, model: string, models: ModelOptions, watch: Watch) {
  const [{ draftByModel }, { clientFor }] = await Promise.all([
    import("./model-draft.js"),
    import("../../llm/model-client.js"),
  ]);
  return draftByModel(domain, model, clientFor(models), watch);
}

function withDrafts({ name, index, vocabulary, writer }: Domain, drafts: ReadonlyMap<number, Draft>): Domain {
  const relations = vocabulary.relations.map((relation) => ({
    ...relation,
    ...(drafts.has(relation.id) && { byType: [] }),
    ...drafts.get(relation.id),
  }));
  return new Domain(name, index, { ...vocabulary, relations }, writer.portraits.names);
}

/** What drafting would send to a model server. No call is made. */
export async function estimateInit(options: InitOptions) {
  const { out: _, force: __, model, models, ...source } = validate(initSchema, options);
  const [{ draftRequests }, { clientFor }] = await Promise.all([
    import("./model-draft.js"),
    import("../../llm/model-client.js"),
  ]);
  return model
    ? [
        {
          name: model,
          ...clientFor(models).chat.estimate(draftRequests((await loadDomain(source, {})).domain, model).values()),
        },
      ]
    : [];
}

/** Writes a commented config and a draft template pack for a graph. `names` are the graph's inputs as the config gives them. */
export async function initProject(
  { onProgress, signal, ...options }: InitOptions,
  names?: readonly string[],
): Promise<InitResult> {
  const { out, force, model, models, ...source } = validate(initSchema, options);
  checkFolder(out, claim(force));
  const loaded = await loadDomain(source, { onProgress, signal });
  const drafted =
    model === undefined ? undefined : await askModel(loaded.domain, model, models, { onProgress, signal });
  const fromConfig = (path: string) => (existsSync(path) ? relative(out, path).replaceAll("\\", "/") || "." : path);
  const { graph, templates: _, nodes, contexts, entity: __, tables, ...reading } = source;
  const config = draftConfig(
    {
      graph: (names ?? graph).map(fromConfig),
      nodes: nodes && fromConfig(nodes),
      contexts:
        contexts && Object.fromEntries(Object.entries(contexts).map(([address, file]) => [address, fromConfig(file)])),
      ...reading,
    },
    draftTables(loaded.plans ?? [], tables),
  );
  const { renamed } = await writeFolder(out, claim(force), async (create) => {
    for (const [name, text] of [
      ...jsonSchemas(),
      [PACK_FILE, draftPack(loaded, drafted?.drafts)],
      [CONFIG_FILE, config],
    ])
      create(name).write(text);
  });
  return {
    config: join(out, CONFIG_FILE),
    pack: join(out, PACK_FILE),
    samples: sampleSentences(drafted ? withDrafts(loaded.domain, drafted.drafts) : loaded.domain, "1"),
    warnings: [...loaded.warnings, ...(drafted?.warnings ?? []), ...renamedWarnings(renamed)],
  };
}
