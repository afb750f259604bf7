import { z } from "zod";
import { spanIn } from "../../dataset/passages.js";
import { strataOf } from "../../stats/strata.js";
import type { PairData } from "./data.js";
import type { RunLabels } from "./real.js";

/** Lies beside a run's results, so that `check` needs no benchmark. */
export const SAVED_PAIRS_FILE = "scored-pairs.json";
/** Beyond this, pairs are known by their ids alone. */
const MOST_TEXTS = 50_000;

const LONGEST_TEXT = 600;

const splitSchema = z.object({ labels: z.array(z.literal([0, 1])), groups: z.array(z.int().nonnegative()) });

export const savedPairsSchema = z.object({
  formatVersion: z.literal(1, { error: "this file is from a later semkg. Upgrade it." }),
  val: splitSchema,
  test: splitSchema.extend({
    ids: z.array(z.string()),
    strata: z.array(z.tuple([z.string(), z.array(z.string())])),
    sentence1: z.array(z.string()).optional(),
    sentence2: z.array(z.string()).optional(),
  }),
  real: splitSchema.extend({ fittingRows: z.array(z.int().nonnegative()) }).optional(),
});

export type SavedPairs = z.infer<typeof savedPairsSchema>;

/** The texts only serve to name a pair, so a long one is cut down to the part around a place. */
function abridged(text: string, place = 0): string {
  if (text.length <= LONGEST_TEXT) return text;
  const start = Math.max(0, place - LONGEST_TEXT / 2);
  const end = start + LONGEST_TEXT;
  return `${start > 0 ? "…" : ""}${text.slice(start, end).replace(/\p{Surrogate}/gu, "")}${end < text.length ? "…" : ""}`;
}

export function savedPairsText({ val, test, real, strata }: PairData): string {
  const [savedVal, savedTest] = [val, test].map(({ truth, units }) => ({ labels: [...truth], groups: [...units] }));
  const { ids, sentence1, sentence2, columns } = test;
  return JSON.stringify({
    formatVersion: 1,
    val: savedVal,
    real: real && { labels: [...real.truth], groups: [...real.units], fittingRows: real.fittingRows },
    test: {
      ...savedTest,
      ids,
      strata: [...strata].map(([by, { values, numbers }]) => [by, Array.from(numbers, (number) => values[number])]),
      ...(ids.length <= MOST_TEXTS && {
        sentence1: sentence1.map((text) => abridged(text)),
        sentence2: sentence2.map((text, row) => abridged(text, spanIn(text, columns.get("span")?.[row])?.[0])),
      }),
    },
  });
}

export function labelsOf({ val, test, real }: SavedPairs): RunLabels {
  const split = ({ labels, groups }: SavedPairs["val"]) => ({
    truth: Uint8Array.from(labels),
    units: Uint32Array.from(groups),
  });
  return {
    val: split(val),
    test: split(test),
    real: real && { ...split(real), fittingRows: real.fittingRows },
    strata: new Map(test.strata.map(([by, cells]) => [by, strataOf(cells)])),
  };
}
