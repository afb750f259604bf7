import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { InputError } from "../base/errors.js";
import { isRecord } from "../base/formats/json.js";
import { readJson, validate } from "../base/validate.js";
import { tidy } from "../graph/knowledge-graph.js";
import { filesIn, type GraphReader, oneByOne, SPLIT_FILE } from "../tables/reading.js";
import { readIdTriples } from "./id-triples.js";

const labelsSchema = z.record(z.string(), z.object({ label: z.string().nullish() }));
/** The file covers every size of CoDEx, so only the entries that are used get checked. */
const typesByIdSchema = z.custom<Record<string, unknown>>(isRecord, "expected an object of each entity's types.");
const typesSchema = z.array(z.string());

/** The path may be the repository, its data folder, one size's folder or one of that size's files. */
function rootOf(path: string): string | undefined {
  const inSize = /codex-[a-z]+[\\/]?([^\\/]+\.txt(\.gz)?)?$/.test(path) ? ["../..", "../../.."] : [];
  return [".", "data", ...inSize]
    .map((step) => join(path, step))
    .find((root) => ["triples", "entities/en/entities.json"].every((part) => existsSync(join(root, part))));
}

function tripleFiles(path: string, root: string): string[] {
  if (/\.txt(\.gz)?$/.test(path)) return [path];
  const sizes = filesIn(join(root, "triples"), /^codex-[a-z]+$/);
  const chosen = sizes.filter((size) => sizes.length === 1 || basename(size) === basename(path));
  if (chosen.length !== 1) {
    throw new InputError(`${path}: name one size of CoDEx by its folder. Found: ${sizes.join(", ") || "none"}.`);
  }
  return [...filesIn(chosen[0], SPLIT_FILE), ...filesIn(chosen[0], /_negatives\.txt/)];
}

async function readLabels(path: string): Promise<Map<string, string>> {
  const entries = Object.entries(await readJson(path, labelsSchema));
  return new Map(entries.flatMap(([id, { label }]) => (label?.trim() ? [[id, tidy(label)]] : [])));
}

export const codex: GraphReader = {
  recognises: ({ path }) => rootOf(path) !== undefined,
  read: oneByOne(async (path, reading) => {
    const root = rootOf(path) ?? path;
    const file = join(root, "entities/en/entities.json");
    const [typesFile, typeNamesFile] = [join(root, "types/entity2types.json"), join(root, "types/en/types.json")];
    const types = existsSync(typesFile) ? await readJson(typesFile, typesByIdSchema) : {};
    const typeNames = existsSync(typeNamesFile) ? await readLabels(typeNamesFile) : undefined;
    for (const [id, name] of await readLabels(file)) {
      const own = Object.hasOwn(types, id) ? validate(typesSchema, types[id], () => `${typesFile}: ${id}`) : [];
      const named = own.map((type) => typeNames?.get(type) ?? type);
      reading.builder.describe({ id, name, types: named }, { file });
    }
    const relations = await readLabels(join(root, "relations/en/relations.json"));
    for (const triples of tripleFiles(path, root)) await readIdTriples(triples, relations, "", reading);
  }),
};
