import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { z } from "zod";
import { errorMessage, InputError, place, unknownName } from "./errors.js";
import { readText } from "./files/text-file.js";
import { parseJson } from "./formats/json.js";

export type Path = readonly PropertyKey[];

export const seedSchema = z.union([z.string().min(1), z.number()]).transform(String);

export const encodingSchema = z.string().refine((name): boolean => iconv.encodingExists(name), {
  error: ({ input }) =>
    `unknown encoding "${input}". Give --encoding a name such as utf-8, utf-16, windows-1251, iso-8859-2, shift_jis or gbk.`,
});

/** A zod object that refuses an unknown key and names the nearest known one. */
export function strictObject<Shape extends z.ZodRawShape>(what: string, shape: Shape) {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? unknownName(what, issue.keys[0], Object.keys(shape)) : undefined,
  });
}

/** A zod enum whose error names the nearest known value. */
export function oneOf<const Name extends string>(what: string, names: readonly Name[]) {
  return z.enum(names, { error: ({ input }) => unknownName(what, String(input), names) });
}

/** Checks outside data. `locate` says where a faulty value stands, if it came from a file. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, locate?: (path: Path) => string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt key also shows as a missing one, and is the better thing to say.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue.path;
  throw new InputError([locate?.(path), issue.path.join("."), issue.message].filter(Boolean).join(": "));
}

export async function readJson<T>(file: string, schema: z.ZodType<T>): Promise<T> {
  const where = () => file;
  return validate(schema, parseJson(await readText(file), where), where);
}

/** A record that semkg may have left in a folder. Undefined if it is absent, damaged or someone else's. */
export function readJsonIfValid<T>(file: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return undefined;
  }
}

export interface YamlFile {
  text: string;
  value: unknown;
  /** The file and line of the value at a path, or of the nearest value above it. */
  locate(path: Path): string;
}

export async function readYaml(file: string): Promise<YamlFile> {
  const { isMap, isNode, isScalar, LineCounter, parseDocument } = await import("yaml");
  const text = await readText(file);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "error" });
  const at = (offset: number) => place(file, lineCounter.linePos(offset).line);
  const [problem] = document.errors;
  if (problem) {
    const hint = text.includes("{{") ? ' Put quotes around a text that starts with "{{".' : "";
    throw new InputError(`${at(problem.pos[0])}: this is not valid YAML: ${problem.message}.${hint}`);
  }
  const locate = (path: Path): string => {
    if (path.length === 0) return at(0);
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) && node.range ? at(node.range[0]) : locate(path.slice(0, -1));
  };
  try {
    return { text, value: document.toJS(), locate };
  } catch (error) {
    throw new InputError(`${file}: this YAML cannot be read: ${errorMessage(error)}.`);
  }
}

/** A share, written as 0.1 or as "10%". */
export const shareSchema = z
  .union([z.number(), z.string()], { error: "give a share, such as 0.1 or 10%." })
  .transform((given) => {
    const [, digits, percent] = /^(\d*\.?\d+) ?(%?)$/.exec(String(given).trim()) ?? [];
    return typeof given === "number" ? given : Number(percent ? `${digits}e-2` : digits);
  })
  .refine((share) => share >= 0 && share <= 1, "give a share from 0 to 1, such as 0.1 or 10%.");
