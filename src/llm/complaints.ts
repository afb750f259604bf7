import { z } from "zod";
import { isRecord } from "../base/formats/json.js";

const complaintSchema = z.looseObject({
  message: z.string(),
  code: z.unknown().optional(),
  type: z.unknown().optional(),
  /** OpenRouter's own message may be just "Provider returned error". */
  metadata: z.object({ raw: z.unknown().optional() }).optional().catch(undefined),
  /** Gemini gives its wait here, as in "41s". */
  details: z
    .array(z.object({ retryDelay: z.string().optional() }))
    .optional()
    .catch(undefined),
});

/** An error in OpenAI's shape. */
export type Complaint = z.infer<typeof complaintSchema>;

const lateErrorSchema = z.looseObject({ message: z.string(), code: z.int().min(400).max(599).catch(502) });
const lateFailureSchema = z.union([
  z.object({ error: lateErrorSchema }),
  z.object({ choices: z.tuple([z.object({ error: lateErrorSchema })]) }).transform(({ choices }) => choices[0]),
]);

/** Gemini wraps its error in a list, and other servers name the text `detail` or `message`. */
export function complaintIn(body: string): Complaint {
  try {
    const [answer] = [JSON.parse(body) as unknown].flat();
    const complaint = complaintSchema.parse(isRecord(answer) && "error" in answer ? answer.error : answer);
    const raw = complaint.metadata?.raw;
    if (!raw) return complaint;
    const cause = complaintIn(typeof raw === "string" ? raw : JSON.stringify(raw));
    return { ...cause, ...complaint, message: `${complaint.message}: ${cause.message}` };
  } catch {
    return { message: body.trim() };
  }
}

/** A gateway such as OpenRouter has already sent 200 when the model behind it fails, and gives the status in the body. */
export function lateFailureIn(body: string): { status: number; body: string } | undefined {
  try {
    if (!body.includes('"error"')) return undefined;
    const { error } = lateFailureSchema.parse(JSON.parse(body));
    return { status: error.code, body: JSON.stringify({ error }) };
  } catch {
    return undefined;
  }
}

/** The two names are OpenAI's and LiteLLM's. Anthropic says it only in words. */
export function isOutOfCredit({
  status,
  code,
  type,
  message,
}: Pick<Complaint, "code" | "type" | "message"> & { status?: number }) {
  const isNamed = [code, type].some((name) => name === "insufficient_quota" || name === "budget_exceeded");
  return status === 402 || isNamed || /credit balance is too low/i.test(message);
}

/** How long the server asks to be left alone, in a header or in its complaint. NaN if it does not say. */
export function secondsToWait(headers: Headers, { details }: Complaint): number {
  const asked = headers.get("retry-after");
  if (asked === null) return Number.parseFloat(details?.find(({ retryDelay }) => retryDelay)?.retryDelay ?? "");
  return Number(asked) || (Date.parse(asked) - Date.now()) / 1000;
}
