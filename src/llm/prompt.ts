import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { jsonrepair } from "jsonrepair";
import type { z } from "zod";
import { errorMessage, InputError } from "../base/errors.js";
import { sha256 } from "../base/hash.js";
import { packagePath } from "../base/package.js";

/** Fills a prompt. It also gets `fence`, a line that none of the values can hold, to set them off as data. */
export type Prompt<Name extends string> = (values: Record<Name, string>) => string;

export function compilePrompt<Name extends string>(
  source: string,
  where: string,
  names: readonly Name[],
  required = names,
): Prompt<Name> {
  const template = Handlebars.compile(source, { noEscape: true, strict: true });
  const prompt: Prompt<Name> = (values) =>
    template({ ...values, fence: `=====${sha256(Object.values<string>(values)).slice(0, 8)}=====` });
  let trial: string;
  try {
    trial = prompt(Object.fromEntries(names.map((name) => [name, `\0${name}\0`])) as Record<Name, string>);
  } catch (error) {
    throw new InputError(
      `${where}: ${errorMessage(error).split("\n")[0]} A prompt may use ${[...names, "fence"].map((name) => `{{${name}}}`).join(", ")}.`,
    );
  }
  const unused = required.find((name) => !trial.includes(`\0${name}\0`));
  if (unused) throw new InputError(`${where}: the prompt never uses {{${unused}}}. Add it.`);
  return prompt;
}

export function shippedPromptText(name: string): string {
  return readFileSync(packagePath(`prompts/${name}.hbs`), "utf8");
}

export function shippedPrompt<Name extends string>(name: string, names: readonly Name[]): Prompt<Name> {
  return compilePrompt(shippedPromptText(name), name, names);
}

/** An object that holds objects this deep is no answer, and trying every level of it would take quadratic time. */
const DEEPEST = 20;

/** Where each balanced pair of braces starts and ends, an outer one before those within it. */
function bracedSpans(text: string): [start: number, end: number][] {
  const spans: [number, number][] = [];
  const open: { start: number; depth: number }[] = [];
  // A quote counts only where JSON could have one, so that a stray one in prose hides no brace.
  for (const { 0: token, index } of text.matchAll(/(?<=[{[:,])\s*"(?:[^"\\\n]|\\.)*"(?=\s*[:,\]}])|[{}]/g)) {
    if (token === "{") open.push({ start: index, depth: 1 });
    const closed = token === "}" ? open.pop() : undefined;
    if (!closed) continue;
    if (closed.depth <= DEEPEST) spans.push([closed.start, index + 1]);
    const outer = open.at(-1);
    if (outer) outer.depth = Math.max(outer.depth, closed.depth + 1);
  }
  return spans.sort(([first], [second]) => first - second);
}

/** Reads JSON as models write it, with a comma too many or quotes of the wrong kind. Nothing for braces in prose. */
function nearlyJson(text: string): unknown {
  if (!/^\{\s*(["'“]|\w+\s*:)/.test(text)) return undefined;
  try {
    const repaired = jsonrepair(text);
    // A null that the repair made up marks a guess, as when 0,2 is taken for 0 and a key.
    return repaired.includes("null") && !/null|None/.test(text) ? undefined : JSON.parse(repaired);
  } catch {
    return undefined;
  }
}

/** The JSON objects in a text, outermost ones only. */
export function objectsIn(text: string): unknown[] {
  const objects: unknown[] = [];
  let taken = 0;
  for (const [start, end] of bracedSpans(text)) {
    const object = start < taken ? undefined : nearlyJson(text.slice(start, end));
    if (object === undefined) continue;
    objects.push(object);
    taken = end;
  }
  return objects;
}

/** What follows an answer's reasoning block. Nothing, if the block never ends. */
export function conclusionOf(answer: string): string {
  const conclusion = answer.split(/<\/(?:think|thinking|reasoning)>/i).at(-1) ?? "";
  return /<(think|thinking|reasoning)>/i.test(conclusion) ? "" : conclusion;
}

/** The last object of a given shape in a model's answer, past any reasoning block and inside any code fence. */
export function readAnswer<T>(answer: string, schema: z.ZodType<T>): T | undefined {
  return objectsIn(conclusionOf(answer))
    .map((value) => schema.safeParse(value).data)
    .findLast((value) => value !== undefined);
}
