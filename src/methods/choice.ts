import { z } from "zod";
import { InputError } from "../base/errors.js";
import { isRecord } from "../base/formats/json.js";
import { strictObject } from "../base/validate.js";
import { methodNamed } from "./index.js";
import type { Method, MethodOptions } from "./method.js";
import { functionMethod, isFunction, type ScoreBatch, type ScorePair } from "./own/function.js";
import { moduleMethod } from "./own/module.js";
import { programMethod } from "./own/program.js";
import type { JudgeFile } from "./served/judge-file.js";

const ownSchema = strictObject("key", {
  name: z.string({ error: "give the method a name." }).min(1),
  score: z.custom<ScorePair>(isFunction, "give a function.").optional(),
  scoreBatch: z.custom<ScoreBatch>(isFunction, "give a function.").optional(),
  module: z.string().optional(),
  program: z.string().optional(),
  /** A judge file's path, or its content. */
  judge: z
    .custom<string | JudgeFile>((given) => typeof given === "string" || isRecord(given), "give a file's path.")
    .optional(),
  /** Seconds that a function, module or program may go without answering. */
  timeout: z.number({ error: "give a number of seconds." }).positive().max(2e6).optional(),
  scores: z.string().optional(),
  /** Goes into a function's signature. Change it when the function changes. */
  version: z.string().optional(),
}).refine(
  ({ score, scoreBatch, module, program, judge, scores }) =>
    [score ?? scoreBatch, module, program, judge, scores].filter(Boolean).length === 1,
  "give one of score, scoreBatch, module, program, judge and scores.",
);

export const methodChoiceSchema = z.union([z.string(), ownSchema], {
  // Left alone, a union says only "Invalid input".
  error: ({ input }) => {
    const issue = isRecord(input) ? ownSchema.safeParse(input).error?.issues[0] : undefined;
    return issue ? [...issue.path, issue.message].join(": ") : "give a method's name, or { name, score }.";
  },
});

/** A built-in method's name, or a method of the user's own. */
export type MethodChoice = z.infer<typeof methodChoiceSchema>;

/** The name of a method's score file, without its ending. */
export function fileNameOf(method: string): string {
  return method.replace(/[^A-Za-z0-9.-]/gu, (character) => (/[\p{L}\p{N}]/u.test(character) ? character : "_"));
}

/** Any method but a score file, which only a task can match with its rows. */
export async function chosenMethod(choice: MethodChoice, models: MethodOptions = {}): Promise<Method> {
  if (typeof choice === "string") return methodNamed(choice, models);
  const { name, module, program, judge, timeout, version } = choice;
  if (judge) {
    const [{ ownJudge }, { readJudge }] = await Promise.all([
      import("./served/judge.js"),
      import("./served/judge-file.js"),
    ]);
    return ownJudge(name, await readJudge(name, judge), models);
  }
  if (module) return moduleMethod(name, module, timeout);
  if (program) return programMethod(name, program, timeout);
  return functionMethod(name, `function:${version ?? "unversioned"}`, choice);
}

/** Makes every method ready before any runs, so that a slip in the last does not waste the work of the first. */
export async function distinctMethods(
  choices: readonly MethodChoice[],
  make: (choice: MethodChoice) => Promise<Method>,
): Promise<Method[]> {
  const methods: Method[] = [];
  for (const choice of choices) {
    const method = await make(choice);
    const rival = methods.find(({ name }) => fileNameOf(name).toLowerCase() === fileNameOf(method.name).toLowerCase());
    if (rival)
      throw new InputError(`Two methods are named "${rival.name}" and "${method.name}". Give each a name of its own.`);
    methods.push(method);
  }
  return methods;
}
