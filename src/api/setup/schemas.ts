import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readJsonIfValid } from "../../base/validate.js";
import { configSchema } from "../../generate/config.js";
import { packSchema } from "../../wording/packs/pack-file.js";

export const CONFIG_SCHEMA_FILE = "config.schema.json";
export const PACK_SCHEMA_FILE = "pack.schema.json";

const WEIGHTED = ["splits", "perturbations"];

function asJsonSchema(title: string, schema: z.ZodType): Record<string, unknown> {
  return { title, ...z.toJSONSchema(schema, { io: "input", target: "draft-7", unrepresentable: "any" }) };
}

/** The JSON Schemas that let an editor check and complete configs and packs, by file name. */
export function jsonSchemas(): Map<string, string> {
  const config = asJsonSchema("semkg config", configSchema);
  const properties = config.properties as Record<string, unknown>;
  // Weights may also be a text or a list, and keys may be spelt as flags are: both are rewritten before zod sees them.
  for (const key of WEIGHTED)
    properties[key] = { anyOf: [properties[key], { type: "string" }, { type: "array", items: { type: "string" } }] };
  for (const [key, value] of Object.entries(properties))
    properties[key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)] = value;
  const schemas = { [CONFIG_SCHEMA_FILE]: config, [PACK_SCHEMA_FILE]: asJsonSchema("semkg template pack", packSchema) };
  return new Map(Object.entries(schemas).map(([name, schema]) => [name, `${JSON.stringify(schema, null, 2)}\n`]));
}

/** The files in a folder that have a schema's name, but that semkg did not write. */
export function foreignSchemas(folder: string): string[] {
  const ownSchema = z.object({ title: z.string().startsWith("semkg ") });
  return [CONFIG_SCHEMA_FILE, PACK_SCHEMA_FILE].filter(
    (name) => existsSync(join(folder, name)) && !readJsonIfValid(join(folder, name), ownSchema),
  );
}
