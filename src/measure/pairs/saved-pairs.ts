import { z } from "zod";
import { strataOf } from "../../stats/strata.js";
import type { PairData } from "./data.js";
import type { DecisionLabels } from "./decision.js";

/** Lies beside a run's results, so that `check` needs no benchmark. */
export const SAVED_PAIRS_FILE = "scored-pairs.json";
/** Beyond this, pairs are known by their ids alone. */
const MOST_TEXTS = 50_000;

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
});

export type SavedPairs = z.infer<typeof savedPairsSchema>;

export function savedPairsText({ val, test, strata }: PairData): string {
  const [savedVal, savedTest] = [val, test].map(({ truth, units }) => ({ labels: [...truth], groups: [...units] }));
  const { ids, sentence1, sentence2 } = test;
  return JSON.stringify({
    formatVersion: 1,
    val: savedVal,
    test: {
      ...savedTest,
      ids,
      strata: [...strata].map(([by, { values, numbers }]) => [by, Array.from(numbers, (number) => values[number])]),
      ...(ids.length <= MOST_TEXTS && { sentence1, sentence2 }),
    },
  });
}

export function labelsOf({ val, test }: SavedPairs): DecisionLabels {
  const split = ({ labels, groups }: SavedPairs["val"]) => ({
    truth: Uint8Array.from(labels),
    units: Uint32Array.from(groups),
  });
  return {
    val: split(val),
    test: split(test),
    strata: new Map(test.strata.map(([by, cells]) => [by, strataOf(cells)])),
  };
}
