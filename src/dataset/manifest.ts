import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../base/errors.js";
import { recoverFolder, refuseOtherExchanges } from "../base/files/folder-exchange.js";
import { readJson, validate } from "../base/validate.js";

export const FORMAT_VERSION = 1;
export const MANIFEST_FILE = "manifest.json";
export const GROUPS_FILE = "groups.jsonl";
export const REJECTS_FILE = "rejects.jsonl";
export const CARD_FILE = "README.md";

/** What the splits may not share, strictest first. */
export const HOLDOUTS = ["entity", "triple", "subgraph"] as const;
export type Holdout = (typeof HOLDOUTS)[number];

const counts = z.record(z.string(), z.number());

const domainSchema = z.object({
  name: z.string(),
  /** Of the graph's content, so it is the same for any format and row order. */
  graphSha256: z.string(),
  entities: z.number(),
  facts: z.number(),
  skippedRows: counts,
  /** Present if the source gives some edges no direction. */
  undirected: z.boolean().optional(),
  packs: z.array(z.object({ name: z.string(), sha256: z.string() })),
  relationsInNoPack: z.array(z.string()),
  skippedPerturbations: z.record(z.string(), z.string()),
  cut: z.object({
    /** Facts that the hold-out gave to each split, and those of them in a piece large enough for a subgraph. */
    kept: counts,
    usable: counts,
    lost: z.number(),
    /** The largest total variation distance between two splits' mixes of relations, from 0 to 1. */
    relationDrift: z.number(),
    /** Families of entities that were too large for one split, and so are in several. */
    partedFamilies: z.array(z.string()).optional(),
  }),
});

const stratumSchema = z.object({
  domain: z.string(),
  perturbation: z.string(),
  surface: z.string(),
  /** Present in a stratum of long rows. */
  length: z.literal("long").optional(),
  pairs: z.number(),
  relationsEdited: z.number(),
  rejected: counts,
  ranOut: z.boolean(),

  /** Only in benchmarks of earlier versions, which exchanged relations that nothing told apart. */
  unverified: z.boolean().optional(),
});

const manifestSchema = z.object({
  formatVersion: z.number(),
  tool: z.literal("semkg"),
  version: z.string(),
  demo: z.boolean().optional(),
  seed: z.string(),
  settings: z.looseObject({
    task: z.string().optional(),
    length: z.enum(["short", "long", "both"]).optional(),
    holdout: z.enum(HOLDOUTS),
    writing: z
      .object({
        writer: z.string().optional(),
        checker: z.string(),
        attempts: z.number(),
        promptSha256: z.string().optional(),
        answeredBy: z.object({ writer: z.string().optional(), checker: z.string().optional() }).optional(),
      })
      .optional(),
  }),
  counts: z.object({ asked: z.number(), made: z.number(), splits: counts, rejected: counts }),
  domains: z.array(domainSchema),
  strata: z.array(stratumSchema),
  /** If a model checked the statements: how many of each perturbation it saw, and how many passed the round trip. */
  passRates: z.record(z.string(), z.object({ checked: z.number(), passed: z.number() })).optional(),
  /** The SHA-256 of each of the other files. */
  files: z.record(z.string(), z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** A folder's manifest, or undefined if semkg did not build it. */
export async function readManifest(folder: string): Promise<Manifest | undefined> {
  recoverFolder(folder);
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) {
    refuseOtherExchanges(folder);
    return undefined;
  }
  const found = await readJson(
    file,
    z.looseObject({ tool: z.unknown().optional(), formatVersion: z.unknown().optional() }),
  );
  if (found.tool !== "semkg") return undefined;
  if (Number(found.formatVersion) > FORMAT_VERSION) {
    throw new InputError(
      `${file}: format version ${found.formatVersion} is newer than this semkg reads. Upgrade semkg.`,
    );
  }
  return validate(manifestSchema, found, () => file);
}

/** The perturbations whose labels no template pack vouches for. */
export function unverifiedPerturbations(manifest: Manifest | undefined): string[] {
  return [...new Set(manifest?.strata.filter(({ unverified }) => unverified).map(({ perturbation }) => perturbation))];
}
