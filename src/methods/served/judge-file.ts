import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { readYaml, strictObject, validate } from "../../base/validate.js";
import { compilePrompt } from "../../llm/prompt.js";
import type { textsAt } from "../method.js";
import { plainWord } from "./verdict.js";

const SIDES = ["sentence1", "sentence2"] as const;
const FURTHER_TEXTS = ["question", "context"] as const;
const SERVER_HINT =
  "give a short name such as LOCAL, and set LOCAL_BASE_URL and LOCAL_API_KEY in the environment. A judge file holds no address and no key.";
const SCALE_HINT = "give the lowest grade and then the highest, as in [1, 5].";

const verdictsSchema = z
  .record(z.string(), z.number({ error: "give a number, higher for more alike." }), {
    error: "give each word its score, as in { CORRECT: 1, INCORRECT: 0 }.",
  })
  .refine((verdicts) => new Set(Object.values(verdicts)).size > 1, "give at least two words, with different scores.")
  .refine((verdicts) => {
    const words = Object.keys(verdicts).map(plainWord);
    return !words.includes("") && new Set(words).size === words.length;
  }, "the words must differ in more than case and Markdown, and none may be empty.");

/** What the file sets elsewhere, or what would change the form of the response. */
const RESERVED = ["model", "messages", "temperature", "stream", "n"];

const requestSchema = z
  .record(z.string(), z.json(), {
    error: "give each setting its value, as in { reasoning_effort: low, max_tokens: 500 }.",
  })
  .refine(
    (request) => !RESERVED.some((key) => key in request),
    `it cannot set ${RESERVED.join(", ")}. Give the model, the prompt and the temperature as keys of the file.`,
  );

export const judgeFileSchema = strictObject("key", {
  model: z.string({ error: "give the model's name." }).min(1, "give the model's name."),
  /** Both variables follow from this one name, so that a file cannot have one server's key sent to another. */
  server: z
    .string({ error: SERVER_HINT })
    .regex(/^[a-z]\w{0,23}$/i, SERVER_HINT)
    .toUpperCase()
    .optional(),
  system: z.string({ error: "give a text." }).optional(),
  prompt: z.string({ error: "give a text in quotes, with {{sentence1}} and {{sentence2}}." }),
  /** Put in for {{examples}} as it stands: it is never read as a template. */
  examples: z.string({ error: "give a text." }).optional(),
  temperature: z.number({ error: "give a number." }).min(0).optional(),
  /** Further fields of each request, by the server's own names. */
  request: requestSchema.optional(),
  verdicts: verdictsSchema.optional(),
  scale: z
    .tuple([z.number(SCALE_HINT), z.number(SCALE_HINT)], SCALE_HINT)
    .refine(([lowest, highest]) => lowest < highest, SCALE_HINT)
    .optional(),
  /** Where a JSON answer holds the verdict or the grade, as in "result.grade". */
  field: z.string({ error: "give the field's name." }).min(1).optional(),
}).refine(
  ({ verdicts, scale }) => !verdicts !== !scale,
  "give either verdicts, as in { CORRECT: 1, INCORRECT: 0 } or { true: 1, false: 0 }, or scale, as in [1, 5].",
);

/** A team's own judge: its model, its prompt and its way of answering. */
export type JudgeFile = z.infer<typeof judgeFileSchema>;

/** Fills a judge's messages. A statement may stand in either. */
export function compileMessages(
  { system, prompt, examples }: Pick<JudgeFile, "system" | "prompt" | "examples">,
  where: string,
) {
  const source = `${system}\n${prompt}`;
  const further = FURTHER_TEXTS.filter((name) => new RegExp(`\\{\\{[^}]*\\b${name}\\b`).test(source));
  const needed = further.filter((name) => !source.includes(`#if ${name}`));
  const fixed: Record<string, string> = examples === undefined ? {} : { examples };
  const fixedNames = Object.keys(fixed);
  const names = [...SIDES, ...FURTHER_TEXTS, ...fixedNames];
  const fillSystem = system ? compilePrompt(system, `${where}: system`, names, []) : undefined;
  const required = [...SIDES, ...fixedNames].filter((name) => !system?.includes(`{{${name}}}`));
  const fillPrompt = compilePrompt(prompt, where, names, required);
  return (pair: ReturnType<typeof textsAt>) => {
    const missing = needed.find((name) => pair[name] === undefined);
    if (missing)
      throw new InputError(
        `${where}: the prompt uses {{${missing}}}, but the pairs have none. Name its column with --columns ${missing}=NAME.`,
      );
    // A text that the prompt does not use is left empty, so that it changes neither the fence nor the cache's key.
    const [question, context] = FURTHER_TEXTS.map((name) => (further.includes(name) && pair[name]) || "");
    const values = { sentence1: pair.sentence1, sentence2: pair.sentence2, question, context, ...fixed };
    return { system: fillSystem?.(values), prompt: fillPrompt(values) };
  };
}

/** Checks a judge, given as a file's path or as its content. */
export async function readJudge(name: string, given: string | JudgeFile): Promise<JudgeFile> {
  const { value, locate } =
    typeof given === "string" ? await readYaml(given) : { value: given, locate: () => `the judge "${name}"` };
  if (value === null || value === undefined)
    throw new InputError(
      `${given}: this judge file is empty. Give it a model, a prompt, and either verdicts or a scale.`,
    );
  const file = validate(judgeFileSchema, value, locate);
  compileMessages(file, typeof given === "string" ? given : locate([]));
  return file;
}
