import { InputError } from "../base/errors.js";
import { isRecord } from "../base/formats/json.js";
import { buildShape } from "../generate/options.js";
import { modelOptionsSchema } from "../llm/model-options.js";
import { runShape } from "../measure/options.js";

const kebabCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const named = (options: readonly string[], prefix = "") =>
  options.map((option) => [kebabCase(option), prefix + option] as const);

const OTHER_OPTIONS = `accept convention drop embedding ignoreIdenticalIds mirror only questionModel rate real sample
  searchRank similarity subtask timeout triples vectors program judge scores`.split(/\s+/);

/** What a program writes for each flag that a message names. */
const OPTION_OF_FLAG = new Map([
  ...named([...Object.keys(buildShape), ...Object.keys(runShape), ...OTHER_OPTIONS]),
  ...named(Object.keys(modelOptionsSchema.shape), "models."),
  ...Object.entries({
    context: "contexts",
    "dry-run": "dryRun()",
    "include-relations": "include.relations",
    limit: "limits",
    method: "methods",
    "no-cache": "models.keepAnswers: false",
    "queue-wait": "queue.wait",
    threshold: "thresholds",
    "write-pairs": "writePairs()",
  }),
]);

/** Where a message has a command to type, or text that is not semkg's: in quotes, or in a list of names. */
const VERBATIM = /"[^"\n]*"|`[^`\n]*`|(?:Columns|Choose from): .*?\.(?=\s|$)/;
/** A flag that is a word of its own, with a placeholder such as FILE if it has one. */
const FLAG = /(?<=^|[\s(])--([a-z][a-z-]*)(?: [A-Z]{3,})?(?=[.,:;)]*(?:\s|$))/;
const VERBATIM_OR_FLAG = new RegExp(`${VERBATIM.source}|${FLAG.source}`, "g");

/** The texts among a call's arguments, such as paths, which messages repeat without quotes. */
function textsIn(value: unknown, depth = 3): string[] {
  if (typeof value === "string") return value.includes("--") ? [value] : [];
  const parts = depth > 0 && (Array.isArray(value) || isRecord(value)) ? Object.values(value) : [];
  return parts.flatMap((part) => textsIn(part, depth - 1));
}

/** A message with options in place of flags. The caller's own `texts` stay as they are. */
export function withOptionNames(message: string, texts: readonly string[] = []): string {
  const isGiven = (flag: string, at: number) =>
    texts.some((text) => text.includes(flag) && message.startsWith(text, at - text.indexOf(flag)));
  return message.replace(VERBATIM_OR_FLAG, (found, flag: string | undefined, at: number) => {
    const option = flag && OPTION_OF_FLAG.get(flag);
    return option && !isGiven(`--${flag}`, at) ? `\`${option}\`` : found;
  });
}

/** Messages are written once, with flags. This gives a job's errors and warnings in the words of a program. */
export function forPrograms<Arguments extends unknown[], Result>(job: (...given: Arguments) => Promise<Result>) {
  return async (...given: Arguments): Promise<Result> => {
    const reworded = (message: string) => (message.includes("--") ? withOptionNames(message, textsIn(given)) : message);
    try {
      const result = await job(...given);
      if (isRecord(result) && Array.isArray(result.warnings))
        Object.assign(result, { warnings: result.warnings.map(reworded) });
      return result;
    } catch (error) {
      if (error instanceof InputError) {
        const message = reworded(error.message);
        // An uncaught error is shown by its stack, which starts with a copy of the message.
        Object.assign(error, { stack: error.stack?.replace(error.message, () => message), message });
      }
      throw error;
    }
  };
}
