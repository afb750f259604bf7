import { rememberingRecent } from "../base/structures/recent.js";
import { hasUnspacedScript, tokens } from "../base/words/tokens.js";

/** A stratum that is worked out from the texts, so that every benchmark has it. */
export const SOURCE_LENGTH = "source_length";
/** From this many words, a source is long. Each further bin starts at twice the last. */
export const LONG_SOURCE = 100;
const LAST_BIN = 3200;

/** Words are what blanks part. In a script without blanks, each letter is one. */
export const wordCount = (text: string) => (hasUnspacedScript(text) ? tokens(text) : (text.match(/\S+/g) ?? [])).length;

function binOf(source: string): string {
  const words = wordCount(source);
  if (words < LONG_SOURCE) return `0-${LONG_SOURCE - 1}`;
  if (words >= LAST_BIN) return `${LAST_BIN}+`;
  const least = LONG_SOURCE * 2 ** Math.floor(Math.log2(words / LONG_SOURCE));
  return `${least}-${2 * least - 1}`;
}

/** Each source's length in words, as a bin such as "200-399". Undefined if all are in one bin. */
export function lengthBins(sources: readonly string[]): string[] | undefined {
  const bins = sources.map(rememberingRecent(binOf));
  return bins.some((bin) => bin !== bins[0]) ? bins : undefined;
}
