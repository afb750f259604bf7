import { z } from "zod";
import { range } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { randomStream, shuffled } from "../../base/random.js";
import { fold } from "../../base/text.js";
import type { NamedFact } from "../../dataset/rows.js";
import { ModelStop } from "../../llm/failures.js";
import type { ModelClient } from "../../llm/model-client.js";
import { compilePrompt, shippedPromptText } from "../../llm/prompt.js";
import { Matcher } from "../surface/matching.js";
import type { WritingJob, Written } from "./job.js";
import { roundTrip } from "./round-trip.js";

export const compileWriterPrompt = (source: string, where: string) => compilePrompt(source, where, ["facts", "style"]);

const shippedWriterPrompt = compileWriterPrompt(shippedPromptText("write"), "write");
const statementSchema = z.object({ statement: z.string().refine((text) => text.trim() !== "") });

const TEMPERATURE = 1;
const FAILED = { rejected: "failedRoundTrip" } as const;
/** Wordings of each graph. Each costs three calls, so a matched group draws fewer than templates do. */
export const POOL_SIZES = { natural: [2], matched: [6, 9] };
const STYLES = [
  "Be as brief as you can.",
  "Write plainly.",
  "Write in a full, formal style.",
  "Use short sentences.",
  "Merge facts into long sentences.",
  "Prefer the passive voice.",
];

/** Of few facts, a model gives the same words in most styles. This one cannot be followed without changing them. */
const STYLE_AFTER_REPEAT = "Use the passive voice, so that the statement begins with a fact's tail.";

type Graph = "original" | "perturbed";

/** A full stop more or less makes no new wording. */
const isSameWording = (first: string, second: string) =>
  fold(first).replace(/\.$/, "") === fold(second).replace(/\.$/, "");

/** A fact as the writer sees it. Its meaning is a whole clause, which spares the model filling in a pattern. */
function factLine({ head, relation, tail, negated }: NamedFact, { relations }: WritingJob): string {
  const form = relations.find(({ label }) => label === relation)?.meaning;
  const clause = form?.replace(/HEAD|TAIL/g, (end) => (end === "HEAD" ? head : tail));
  const meaning = clause && negated ? `it is not true that ${clause}` : clause;
  return JSON.stringify({ head, relation, tail, negated, meaning });
}

/** The facts come in a new order each time, or the text would tend to tell the edit in one place. */
export function promptFor(task: WritingJob, graph: Graph, sample: number, style?: string): string {
  const random = randomStream(JSON.stringify(task[graph]), sample);
  const facts = shuffled(random, task[graph]).map((fact) => factLine(fact, task));
  const prompt = task.prompt ? compileWriterPrompt(task.prompt, "the writer's prompt") : shippedWriterPrompt;
  return prompt({ style: style ?? shuffled(random, STYLES)[0], facts: facts.join("\n") });
}

/** Has a model word a group, or check its template text. Every statement that is kept has passed the round trip. */
export async function writeGroup(task: WritingJob, client: ModelClient, signal?: AbortSignal): Promise<Written> {
  const written: Written = { outcome: FAILED, checked: 0, rejects: [] };
  const passes = async (graph: Graph, statement: string, flaw?: string) => {
    const reason = flaw ?? (await roundTrip(statement, task[graph], task, client, signal));
    written.checked++;
    if (reason) written.rejects.push({ graph, statement, reason });
    return reason === undefined;
  };
  const pools: Record<Graph, string[]> = { original: [], perturbed: [] };
  const addWording = async (model: string, graph: Graph) => {
    let style: string | undefined;
    for (const attempt of range(task.attempts)) {
      const sample = pools[graph].length * task.attempts + attempt;
      const prompt = promptFor(task, graph, sample, style);
      const answer = await client.chat.answer(
        { model, prompt, schema: statementSchema, temperature: TEMPERATURE, sample },
        signal,
      );
      const text = answer.value?.statement.replace(/[\s\p{Cc}]+/gu, " ").trim();
      const isRepeat = [...pools.original, ...pools.perturbed].some((other) => isSameWording(other, text ?? ""));
      if (isRepeat) style = STYLE_AFTER_REPEAT;
      const flaw = !text ? "the answer holds no statement" : isRepeat ? "it repeats another wording" : undefined;
      if (await passes(graph, text || answer.text, flaw)) return pools[graph].push(text ?? "");
    }
    return 0;
  };
  const word = async (): Promise<Written["outcome"]> => {
    if (task.trial !== undefined) {
      await passes("original", task.trial);
      return FAILED;
    }
    if (!task.writer) {
      for (const [at, text] of task.statements?.entries() ?? [])
        if (!(await passes(at < 2 ? "original" : "perturbed", text))) return FAILED;
      return task.statements ?? FAILED;
    }
    for (const size of POOL_SIZES[task.surface]) {
      for (const graph of ["original", "perturbed"] as const) {
        while (pools[graph].length < size) if (!(await addWording(task.writer, graph))) return FAILED;
      }
      if (task.surface === "natural")
        return [pools.original[0], pools.original[1], pools.perturbed[0], pools.perturbed[1]];
      const four = new Matcher().match(pools.original, pools.perturbed);
      if (four) return four;
    }
    return { rejected: "noMatchingWordings" };
  };
  try {
    written.outcome = await word();
  } catch (error) {
    if (error instanceof ModelStop || !(error instanceof InputError)) throw error;
    written.outcome = { rejected: "failedRequest" };
    written.rejects.push({ graph: "original", statement: "", reason: error.message });
  }
  const { answerers } = client;
  const [writer, checker] = [task.writer, task.checker].map((model) => (model && answerers.inUse(model)) || undefined);
  if (writer || checker) written.answeredBy = { writer, checker };
  written.caveat = answerers.caveat(task.writer ?? task.checker);
  return written;
}
