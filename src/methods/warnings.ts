import { increment } from "../base/collections.js";
import { counted } from "../base/text.js";

const PAIR_COUNT = /\b\d[\d,]* pairs?\b/;

/** The warnings of several chunks, each told once. Where one counts its chunk's pairs, the counts are added up. */
export function joinWarnings(chunks: readonly { warnings?: readonly string[] }[]): string[] {
  const withCount = (warning: string, count: number) => warning.replace(PAIR_COUNT, counted(count, "pair"));
  const counts = new Map<string, number>();
  for (const warning of chunks.flatMap(({ warnings = [] }) => warnings))
    increment(counts, withCount(warning, 0), Number(PAIR_COUNT.exec(warning)?.[0].replace(/\D/g, "") ?? 0));
  return [...counts].map(([warning, count]) => withCount(warning, count));
}
