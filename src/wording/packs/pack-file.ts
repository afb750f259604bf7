import Handlebars from "handlebars";
import { z } from "zod";
import { errorMessage, InputError, unknownName } from "../../base/errors.js";
import { sha256 } from "../../base/hash.js";
import { foldLabel } from "../../base/text.js";
import { oneOf, type Path, readYaml, strictObject, validate } from "../../base/validate.js";
import { type Forms, HEAD, skeleton, TAIL, TENSES, type Wordings } from "../forms/form.js";
import { KINDS } from "../forms/kinds.js";
import { isEnglish } from "../forms/language.js";
import { keysOf, type Pack, type PackEntry } from "./pack.js";
import { phrasesSchema } from "./phrases-schema.js";

const SLOTS = ["head", "tail"];

const template = z.string({ error: 'a form is a text in quotes, such as "{{head}} treats {{tail}}".' });
const label = z.union([z.string().min(1), z.number().transform(String)]);
const labels = z.array(label, { error: "give a list of relations, such as [eats]." }).default([]);

const forms = z.array(template, { error: "give a list of forms." }).min(1, "give at least one form.");
const types = z.union([label.transform((type) => [type]), z.array(label)], {
  error: "give a type, or a list of types.",
});

/** Forms for the facts whose ends have certain types. */
const byTypeSchema = z
  .array(
    strictObject("key", {
      head: types.optional(),
      tail: types.optional(),
      forms,
      negated: z.array(template).default([]),
    }),
  )
  .default([]);

/** One relation, in a pack or in the lexicon. */
export const relationSchema = strictObject("key", {
  forms,
  negated: z.array(template).default([]),
  head: oneOf("kind", KINDS).optional(),
  tail: oneOf("kind", KINDS).optional(),
  tense: oneOf("tense", TENSES).optional(),
  byType: byTypeSchema,
  questions: z.array(template).optional(),
  draft: z.boolean().optional(),
  symmetric: z.boolean().optional(),
  transitive: z.boolean().optional(),
  single: z.boolean().optional(),
  sensitive: z.boolean().optional(),
  inverse: label.optional(),
  implies: labels,
  contrasts: labels,
  overlaps: labels,
  aliases: labels,
});

export const packSchema = strictObject("key", {
  formatVersion: z.literal(1, { error: "this pack is for a later semkg. Upgrade it." }).optional(),
  language: z.string({ error: "give a language's code, such as pt." }).min(1).optional(),
  joining: strictObject("key", {
    and: z.string().min(1).optional(),
    comma: z.string().optional(),
    stop: z.string().optional(),
    space: z.string().optional(),
  }).optional(),
  responses: phrasesSchema.optional(),
  relations: z.record(z.string(), relationSchema, {
    error: "a pack maps each relation to its forms, under the key `relations`.",
  }),
});

export function renderForm(source: string, where: () => string, isQuestion = false): string {
  const refuse = (problem: string) => new InputError(`${where()}: in "${source}": ${problem}`);
  let program: hbs.AST.Program;
  try {
    program = Handlebars.parse(source);
  } catch (error) {
    throw refuse(`this is not a Handlebars template (${errorMessage(error).split("\n")[0]}). Check its braces.`);
  }
  // Compiling a template takes far longer than parsing it, and a pack may hold many thousands.
  let rendered = "";
  for (const statement of program.body) {
    if (statement.type === "ContentStatement") rendered += (statement as hbs.AST.ContentStatement).value;
    if (statement.type === "ContentStatement" || statement.type === "CommentStatement") continue;
    const { path, params, hash } = statement as hbs.AST.MustacheStatement;
    if (statement.type !== "MustacheStatement" || params.length > 0 || hash)
      throw refuse("a form holds only text, {{head}} and {{tail}}.");
    const name = "original" in path ? String(path.original) : "";
    if (!SLOTS.includes(name)) throw refuse(unknownName("variable", name, SLOTS));
    rendered += name === "head" ? HEAD : TAIL;
  }
  const marked = rendered.replace(/\s+/g, " ").trim();
  if (isQuestion) {
    if (marked.split(HEAD).length !== 2 || marked.includes(TAIL))
      throw refuse("a question has {{head}} once, and no {{tail}}.");
    return marked.replace(/\??$/, "?");
  }
  if ([HEAD, TAIL].some((slot) => marked.split(slot).length !== 2))
    throw refuse("use {{head}} and {{tail}} once each.");
  if (/[.!?]$/.test(marked)) throw refuse("a form is one clause. Take off the closing punctuation.");
  // A form may land in mid-sentence, so it loses a capital that only its place gave it.
  return marked.replace(/^(The|An?|One|Among|It|There|In|At) /, (word) => word.toLowerCase());
}

/** An entry's forms, with HEAD and TAIL for its variables. `locate` takes a path within the entry. */
export function renderWordings(entry: Wordings, locate: (path: Path) => string): Wordings {
  const render = (source: Forms, ...path: Path): Forms => {
    const list = (key: keyof Forms) =>
      source[key].map((form, at) => renderForm(form, () => locate([...path, key, at])));
    return { forms: list("forms"), negated: list("negated") };
  };
  const { head, tail, tense, byType = [] } = entry;
  return {
    head,
    tail,
    tense,
    ...render(entry),
    questions: entry.questions?.map((question, at) => renderForm(question, () => locate(["questions", at]), true)),
    byType: byType.map((typed, at) => ({ ...typed, ...render(typed, "byType", at) })),
  };
}

/** Refuses a form that could be read as two different claims. */
export function checkDistinct(entries: readonly PackEntry[], locate: (path: Path) => string): void {
  const owners = new Map<string, { entry: PackEntry; list: string; headFirst: boolean }>();
  for (const entry of entries) {
    for (const list of ["forms", "negated"] as const) {
      const { byType = [], ...general } = entry.wordings;
      const places = [general, ...byType].flatMap((forms, at) =>
        forms[list].map((form, position) => ({ form, path: [...(at > 0 ? ["byType", at - 1] : []), list, position] })),
      );
      places.forEach(({ form, path }) => {
        const headFirst = form.indexOf(HEAD) < form.indexOf(TAIL);
        const owner = owners.get(skeleton(form)) ?? { entry, list, headFirst };
        owners.set(skeleton(form), owner);
        const isMirror = owner.headFirst !== headFirst;
        const areInverse = [entry, owner.entry].some(({ inverse }, side) =>
          keysOf(side ? entry : owner.entry).includes(foldLabel(inverse ?? "")),
        );
        // Labels that say the same, like "has part" and "part of", are guessed the same forms.
        const areKindredDrafts = entry.draft && owner.entry.draft && entry.overlaps.includes(owner.entry.name);
        const isOneClaim =
          owner.entry === entry ? !isMirror || entry.symmetric === true : (isMirror && areInverse) || areKindredDrafts;
        if (owner.list === list && isOneClaim) return;
        const problem =
          owner.entry !== entry
            ? `"${entry.name}" and "${owner.entry.name}" share this form. Reword one, or make one an alias of the other.`
            : owner.list !== list
              ? `"${entry.name}" has this form both affirmed and negated. Reword one.`
              : `"${entry.name}" has this form both ways round. Drop one, or declare \`symmetric: true\`.`;
        const shown = form.replace(HEAD, "{{head}}").replace(TAIL, "{{tail}}");
        throw new InputError(`${locate(["relations", entry.name, ...path])}: in "${shown}": ${problem}`);
      });
    }
  }
}

export async function loadPack(file: string, name: string, shipped: boolean): Promise<Pack> {
  const { text, value, locate } = await readYaml(file);
  const { relations, language: code, joining, responses } = validate(packSchema, value ?? {}, locate);
  const names = new Map<string, string>();
  const entries = Object.entries(relations).map(([relation, given]): PackEntry => {
    const { forms, negated, head, tail, tense, byType, questions, ...fields } = given;
    const entry: PackEntry = {
      ...fields,
      name: relation,
      where: locate(["relations", relation]),
      wordings: renderWordings(given, (path) => locate(["relations", relation, ...path])),
    };
    for (const key of keysOf(entry)) {
      if (names.has(key))
        throw new InputError(`${entry.where}: "${relation}" and "${names.get(key)}" name one relation. Keep one.`);
      names.set(key, relation);
    }
    return entry;
  });
  // The tests check the shipped packs.
  if (!shipped) checkDistinct(entries, locate);
  if (joining && (!code || isEnglish({ code })))
    throw new InputError(
      `${locate(["joining"])}: joining words are for a pack in another language. Name it, as in \`language: pt\`.`,
    );
  const language = code && !isEnglish({ code }) ? { code, comma: ",", stop: ".", space: " ", ...joining } : undefined;
  return { name, shipped, sha256: sha256([text]), entries, language, responses };
}
