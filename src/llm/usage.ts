import { z } from "zod";

const CHARACTERS_PER_TOKEN = 4;

export const costSchema = z.object({ promptTokens: z.number(), completionTokens: z.number(), seconds: z.number() });
export type Cost = z.infer<typeof costSchema>;

/** The seconds are those of all calls added up, however many ran at once. */
export type Usage = Cost & Record<"calls" | "cachedAnswers", number>;

/** What a run would send. Tokens are guessed from characters. */
export type Estimate = Record<"calls" | "cachedAnswers" | "promptTokens", number>;

/** An estimate, and the same for the pairs of each length of source, where lengths differ. */
export interface NamedEstimate extends Estimate {
  name: string;
  byLength?: (Estimate & { words: string; pairs: number })[];
}

export function guessTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}

export const secondsSince = (start: number) => (performance.now() - start) / 1000;
