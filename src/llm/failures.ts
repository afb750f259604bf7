import OpenAI from "openai";
import { InputError } from "../base/errors.js";
import { isOutOfCredit } from "./complaints.js";

/** A server's name is the prefix of its environment variables, as in OPENAI_BASE_URL and OPENAI_API_KEY. */
export const DEFAULT_SERVER = "OPENAI";
export const RESUME = "Answers so far are cached, so running again goes on from here.";

/** No further call to the model can succeed, unlike after a failure of one request. */
export class ModelStop extends InputError {}

/** The parameters that a request can do without. Some reasoning models refuse the first, and some servers the second. */
export const OPTIONAL_PARAMETERS = ["temperature", "response_format"] as const;
export type OptionalParameter = (typeof OPTIONAL_PARAMETERS)[number];

const CUES: Record<OptionalParameter, RegExp> = {
  temperature: /temperature/i,
  response_format: /response.format|schema|structured|grammar/i,
};

/** The server works, but will not answer this one text. */
export class Filtered extends Error {}

/** Azure answers 400 for a text that its filter flags, and OpenRouter 403. */
export const isFiltered = (error: unknown) =>
  error instanceof Filtered ||
  (error instanceof OpenAI.APIError &&
    [400, 403].includes(error.status) &&
    /moderation|flagged|guardrail|content.?(filter|policy)/i.test(`${error.message} ${error.code}`));

const isBadKey = (error: unknown) =>
  error instanceof OpenAI.AuthenticationError ||
  (error instanceof OpenAI.PermissionDeniedError && !isFiltered(error)) ||
  // Gemini answers a wrong key with 400.
  (error instanceof OpenAI.BadRequestError && /api.key/i.test(error.message));

/** The one of the parameters sent that an error blames, if any. */
export function blamedParameter(error: unknown, sent: readonly OptionalParameter[]): OptionalParameter | undefined {
  if (!(error instanceof OpenAI.APIError) || remedyFor(error)) return undefined;
  return sent.find((name) => CUES[name].test(`${error.message} ${error.param}`));
}

/** Servers say in many ways that a call holds too many texts, but with one of these codes. */
export function mayBeTooLarge(error: unknown): boolean {
  return error instanceof OpenAI.APIError && [400, 413, 422].includes(error.status) && !remedyFor(error);
}

export const isTimeout = (error: unknown) => error instanceof OpenAI.APIConnectionTimeoutError;

/** The SDK and fetch each wrap the reason why a connection failed. */
function rootCause(error: Error): NodeJS.ErrnoException {
  return error.cause instanceof Error ? rootCause(error.cause) : error;
}

function connectionRemedy({ code, message }: NodeJS.ErrnoException, mayUseProxy: boolean): string {
  if (/CERT|UNABLE_TO_VERIFY/.test(String(code)))
    return `Its certificate is not trusted (${message}). If your organisation signed it, set NODE_EXTRA_CA_CERTS to the file of its root certificate.`;
  return mayUseProxy
    ? `A proxy is set, and the call failed with "${message}". Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY, and that the server is running. ${RESUME}`
    : `Is the server running? ${RESUME}`;
}

/** What to do about a failure that every further call would meet too. */
export function remedyFor(error: unknown, server = DEFAULT_SERVER, mayUseProxy = false): string | undefined {
  if (error instanceof InputError) return "Answers cannot be kept there.";
  if (error instanceof OpenAI.APIError && isOutOfCredit(error))
    return `The account has no credit left. Add some, or raise its spending limit. ${RESUME}`;
  if (isBadKey(error)) return `Check ${server}_API_KEY.`;
  if (error instanceof OpenAI.NotFoundError) return `Check the model's name, and that ${server}_BASE_URL ends in /v1.`;
  if (error instanceof OpenAI.RateLimitError)
    return `It is still rate-limited after the retries. Wait, or lower --concurrency. ${RESUME}`;
  return error instanceof OpenAI.APIConnectionError && !isTimeout(error)
    ? connectionRemedy(rootCause(error), mayUseProxy)
    : undefined;
}
