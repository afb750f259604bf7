const LONGEST_REASON = 1000;

/** Why a method gave each pair its score, where it said. */
export type Reasons = (string | undefined)[];

/** What is kept of a reason. A long one loses its middle, since the verdict and its cause stand at either end. */
export function keptReason(given: unknown, longest = LONGEST_REASON): string | undefined {
  const text = typeof given === "string" ? given.trim() : "";
  if (text.length <= longest) return text || undefined;
  const end = Math.floor((longest - " … ".length) / 2);
  return `${text.slice(0, end)} … ${text.slice(-end)}`.replace(/\p{Surrogate}/gu, "");
}

/** Keeps a pair's reason beside its score. A method that gives none keeps no list. */
export function addReason(
  scored: { scores: ArrayLike<unknown>; reasons?: Reasons },
  pair: number,
  given: unknown,
): void {
  const reason = keptReason(given);
  if (reason === undefined) return;
  scored.reasons ??= new Array(scored.scores.length).fill(undefined);
  scored.reasons[pair] = reason;
}
