import { z } from "zod";
import { sum } from "../base/collections.js";
import { InputError } from "../base/errors.js";
import { formatCount } from "../base/text.js";
import { oneOf, seedSchema } from "../base/validate.js";
import { weights } from "../base/weights.js";
import { HOLDOUTS } from "../dataset/manifest.js";
import { SPLITS } from "../dataset/rows.js";
import { SURFACES } from "../wording/surface/surface.js";
import { PAPER_KINDS } from "./perturb/index.js";
import { MOST_ENTRIES } from "./schedule/repeats.js";
import type { Range, Settings } from "./settings.js";
import { BENCHMARK_KINDS, perturbationsOf, type TaskName, taskOf } from "./tasks/index.js";

const DEFAULT_PAIRS = 4000;
const LARGEST_SUBGRAPH = 100;

const wholeNumber = "give a whole number above 0.";
const countRange = z
  .union([z.number(), z.string()], { error: "give a number or a range, such as 4-10." })
  .transform((value, context): Range => {
    const [, min, max = min] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(String(value).trim()) ?? [];
    if (!(1 <= Number(min) && Number(min) <= Number(max) && Number(max) <= LARGEST_SUBGRAPH)) {
      context.addIssue(
        `"${value}" is no range. Give MIN-MAX or one number, from 1 to ${LARGEST_SUBGRAPH}, such as 4-10.`,
      );
    }
    return { min: Number(min), max: Number(max) };
  });

const TASK_NAMES = Object.keys(BENCHMARK_KINDS) as TaskName[];
const KINDS = [...new Set(TASK_NAMES.flatMap((task) => perturbationsOf({ task }).map(({ name }) => name)))];

export const settingsShape = {
  task: oneOf("task", TASK_NAMES).optional(),
  pairs: z.int({ error: wholeNumber }).positive(wholeNumber).optional(),
  seed: seedSchema.optional(),
  holdout: oneOf("hold-out", HOLDOUTS).optional(),
  splits: weights("split", SPLITS)
    .refine(({ val, test }) => val && test, "give both val and test a share, as in val=0.5,test=0.5.")
    .optional(),
  surface: oneOf("surface", ["both", ...SURFACES]).optional(),
  length: oneOf("length", ["both", "short", "long"]).optional(),
  perturbations: weights("perturbation", KINDS).optional(),
  editRelations: z
    .union([z.string().transform((list) => list.split(",")), z.array(z.string())], {
      error: "give a list of relations.",
    })
    .transform((names) => names.map((name) => name.trim()).filter(Boolean))
    .refine((names) => names.length > 0, "name at least one relation.")
    .optional(),
  profile: oneOf("profile", ["default", "paper"]).optional(),
  size: countRange.optional(),
  edits: countRange.optional(),
  reuseEdits: z.boolean().optional(),
  inventSensitive: z.boolean().optional(),
  aliases: z.boolean().optional(),
  writer: z.string().min(1).optional(),
  writerPrompt: z.string().min(1).optional(),
  checker: z.string().min(1).optional(),
  attempts: z.int({ error: wholeNumber }).positive(wholeNumber).max(20).optional(),
  allowFewer: z.boolean().optional(),
};

type Given = z.output<z.ZodObject<typeof settingsShape>>;

/** Fills in the profile's defaults. What the user gave prevails. */
export function resolveSettings(given: Given, hasValues = false): Settings {
  const isPaper = given.profile === "paper";
  const { task = "pairs", writer, checker = writer, attempts = 3 } = given;
  if (writer && given.aliases)
    throw new InputError("A model spells names as it is given them. Leave out --aliases or --writer.");
  const { ownWording, pairsPerGroup, subgraphsPerGroup, size, hasOneEdit, long } = taskOf({ task });
  if (given.length && !long)
    throw new InputError(
      `--task ${task} has rows of one length. Leave out --length, or give --task answers or claims.`,
    );
  const length = long && (given.length ?? "both");
  const offered = perturbationsOf({ task, length }).filter(
    ({ name }, at, all) => all.findIndex((other) => other.name === name) === at,
  );
  const kinds = offered.filter(({ name, needsValues }) =>
    isPaper ? PAPER_KINDS.includes(name) : hasValues || !needsValues,
  );
  const names = offered.map(({ name }) => name);
  const stray = Object.keys(given.perturbations ?? {}).find((name) => !names.includes(name));
  if (stray) {
    const asked = length === "short" ? `--task ${task} --length short` : `--task ${task}`;
    throw new InputError(`${asked} has no perturbation "${stray}". Choose from ${names.join(", ")}.`);
  }
  if (hasOneEdit && (isPaper || (given.edits?.max ?? 1) > 1))
    throw new InputError(`A group of --task ${task} has one error. Leave out --edits and --profile.`);
  const mostPairs = Math.floor(MOST_ENTRIES / subgraphsPerGroup) * pairsPerGroup;
  if (given.pairs !== undefined && given.pairs > mostPairs) {
    throw new InputError(
      `${formatCount(given.pairs)} pairs are more than one benchmark holds. Ask for at most ${formatCount(mostPairs)}.`,
    );
  }
  if (ownWording && (checker ?? given.surface))
    throw new InputError(`${ownWording} Leave out --writer, --checker and --surface.`);
  const settings: Settings = {
    task,
    pairs: given.pairs ?? DEFAULT_PAIRS,
    allowFewer: given.pairs === undefined || given.allowFewer === true,
    seed: given.seed ?? "1",
    holdout: given.holdout ?? "entity",
    splits: given.splits ?? { val: 0.5, test: 0.5 },
    surface: given.surface ?? (isPaper || ownWording ? "natural" : "both"),
    ...(length && { length }),
    perturbations:
      given.perturbations ??
      Object.fromEntries(kinds.map(({ name, weight = 1 }) => [name, weight / sum(kinds, (kind) => kind.weight ?? 1)])),
    editRelations: given.editRelations,
    profile: given.profile ?? "default",
    // A tree of 10 to 19 nodes has one fact fewer.
    size: given.size ?? (isPaper ? { min: 9, max: 18 } : (size ?? { min: 4, max: 10 })),
    edits: given.edits ?? (isPaper ? "paper" : { min: 1, max: 1 }),
    reuseEdits: given.reuseEdits ?? false,
    inventSensitive: given.inventSensitive ?? false,
    aliases: given.aliases ?? false,
    writing: checker === undefined ? undefined : { writer, checker, attempts },
  };
  if (settings.edits !== "paper" && settings.edits.min > settings.size.max) {
    throw new InputError(
      `${settings.edits.min} edits do not fit into ${settings.size.max} facts. Lower --edits or raise --size.`,
    );
  }
  return settings;
}
