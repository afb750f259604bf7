import { z } from "zod";
import { Filtered } from "./failures.js";

/** Mistral's reasoning models answer in parts, of which only those of the type "text" are the answer. */
const partsSchema = z
  .array(z.object({ type: z.string(), text: z.unknown().optional() }))
  .transform((parts) =>
    parts.map(({ type, text }) => (type === "text" && typeof text === "string" ? text : "")).join(""),
  );

const chatSchema = z.object({
  choices: z
    .array(
      z.object({
        // Gemini sends none when it filters.
        message: z
          .object({ content: z.union([z.string(), partsSchema]).nullish(), refusal: z.string().nullish() })
          .nullish(),
        finish_reason: z.string().nullish(),
      }),
    )
    .min(1),
});

const embeddingsSchema = z.object({
  data: z.array(z.object({ index: z.number().nullish(), embedding: z.array(z.number()).min(1) })),
});

const usageSchema = z.object({
  usage: z.object({
    prompt_tokens: z.number().catch(0),
    completion_tokens: z.number().catch(0),
    total_tokens: z.number().catch(0),
  }),
});

const answererSchema = z.object({ model: z.string() });

function read<T>(schema: z.ZodType<T>, response: unknown): T {
  const { data } = schema.safeParse(response);
  if (!data) throw new Error("the answer is not in OpenAI's format. Does the address end in /v1?");
  return data;
}

export function tokensUsed(response: unknown) {
  const used = usageSchema.safeParse(response).data?.usage;
  if (!used) return { prompt: 0, completion: 0 };
  // Gemini counts thinking, which is paid for as output, only in the total.
  const rest = used.prompt_tokens > 0 ? used.total_tokens - used.prompt_tokens : 0;
  return { prompt: used.prompt_tokens, completion: Math.max(used.completion_tokens, rest) };
}

/** The model that the server says it used, or "". */
export function answererOf(response: unknown): string {
  return answererSchema.safeParse(response).data?.model ?? "";
}

/** The text of a finished answer. One that was cut off may mention a verdict that the model had not reached. */
export function answerText(response: unknown): string {
  const [{ message, finish_reason: ending }] = read(chatSchema, response).choices;
  if (message?.refusal) throw new Filtered(`the model refused to answer: ${message.refusal}`);
  if (/^(length|max_tokens|model_length)$/i.test(ending ?? ""))
    throw new Error(
      "the answer was cut off at the limit of tokens. Raise max_tokens or the server's limit, or choose a model that reasons less",
    );
  if (/^content_filter/i.test(ending ?? "")) throw new Filtered("the server's content filter held the answer back");
  if (/^(error|abort)$/i.test(ending ?? "")) throw new Error("the server broke off the answer");
  if (!message?.content?.trim())
    throw new Error("the model's answer was empty. Check that the server returns its text as the message's content");
  return message.content;
}

/** One vector for each of `count` texts, in their order. */
export function vectorsIn(response: unknown, count: number): number[][] {
  const { data } = read(embeddingsSchema, response);
  // Gemini leaves out an index of 0, and some servers give none at all.
  const isNumbered = data.some(({ index }) => typeof index === "number");
  const byIndex = new Map(data.map(({ index, embedding }, place) => [isNumbered ? (index ?? 0) : place, embedding]));
  const vectors = Array.from({ length: count }, (_, index) => byIndex.get(index)).filter(
    (vector) => vector !== undefined,
  );
  if (data.length !== count) throw new Error(`the server sent ${data.length} embeddings for ${count} texts`);
  if (vectors.length < count) throw new Error("the server did not number its embeddings from 0, each once");
  return vectors;
}
