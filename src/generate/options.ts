import type { AbstractGraph } from "graphology-types";
import { z } from "zod";
import { workersSchema } from "../base/thread-pool.js";
import { strictObject } from "../base/validate.js";
import { modelOptionsSchema } from "../llm/model-options.js";
import { queueSchema } from "../queue/options.js";
import { readShape } from "../tables/read-options.js";
import { settingsShape } from "./resolve-settings.js";

export const pathsSchema = z.union([z.string().transform((path) => [path]), z.array(z.string())], {
  error: "give a path or a list of paths.",
});
const graphology = z.custom<AbstractGraph>(
  (value) => typeof value === "object" && value !== null && "forEachEdge" in value,
);

export const graphSchema = z.union([pathsSchema, graphology], {
  error: "give a path, a list of paths or a graphology graph.",
});
export const readingShape = { ...readShape, templates: pathsSchema.optional() };
const domainSchema = strictObject("key", { name: z.string().min(1), graph: graphSchema, ...readingShape });

export const buildShape = {
  formatVersion: z.literal(1, { error: "this config is for a later semkg. Upgrade it." }).optional(),
  graph: graphSchema.optional(),
  domain: z.string().min(1).optional(),
  domains: z.array(domainSchema).min(1).optional(),
  ...readingShape,
  out: z.string({ error: "name the output folder, with --out DIR." }).min(1),
  force: z.boolean().optional(),
  workers: workersSchema.optional(),
  audit: z.boolean().optional(),
  models: modelOptionsSchema.optional(),
  ...settingsShape,
};

// A config file cannot name a queue: it is shared, and must neither hold a password nor send a graph elsewhere.
export const buildSchema = strictObject("option", { ...buildShape, queue: queueSchema.optional() }).superRefine(
  ({ graph, domains, domain, nodes, columns }, context) => {
    if ((graph === undefined) === (domains === undefined)) context.addIssue("give either `graph` or `domains`.");
    if (domains && (domain ?? nodes ?? columns))
      context.addIssue("with `domains`, give the name, nodes and columns within each domain.");
    const repeated = domains?.find(
      ({ name }, position) => domains.findIndex((other) => other.name === name) < position,
    );
    if (repeated)
      context.addIssue({
        code: "custom",
        path: ["domains"],
        message: `two domains are named "${repeated.name}". Rename one.`,
      });
  },
);

export type BuildConfig = z.input<typeof buildSchema>;
export type ParsedConfig = z.output<typeof buildSchema>;
export type DomainConfig = Omit<z.output<typeof domainSchema>, "name"> & { name?: string; seed?: string };

/** Each domain's source. Reading options at the top level hold for all, unless a domain gives its own. */
export function domainConfigs(options: ParsedConfig): DomainConfig[] {
  const shared = { ...z.object(readingShape).parse(options), seed: options.seed };
  if (!options.domains) return [{ ...shared, name: options.domain, graph: options.graph ?? [] }];
  return options.domains.map((domain) => ({
    ...shared,
    ...domain,
    templates: [...(shared.templates ?? []), ...(domain.templates ?? [])],
  }));
}
