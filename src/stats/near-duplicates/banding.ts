import { Sketches } from "./sketches.js";

const { BINS } = Sketches;
const MOST_MISSES = 0.003;
/** How far, in standard deviations, two sketches may understate their texts' similarity: once in 1,000 at most. */
const DEVIATIONS = 3.5;

/** Two texts are compared if their sketches agree in a whole band, and differ in few enough bins over all. */
export interface Banding {
  bands: number;
  binsPerBand: number;
  mostDiffering: number;
}

/**
 * The longest bands, which make the smallest buckets, that still find pairs at the threshold. A pair of similarity s
 * shares no band with probability (1 - s^binsPerBand)^bands. For 0.8, the 20 bands of 6 bins miss 0.23% of pairs at
 * 0.8 and 0.008% at 0.85. Any threshold from 0.1 up misses under 0.4% with the test of the whole sketch included.
 */
export function bandingFor(similarity: number): Banding {
  const bandsNeeded = (bins: number) =>
    Math.max(1, Math.ceil(Math.log(MOST_MISSES) / Math.log1p(-(similarity ** bins))));
  let binsPerBand = BINS;
  while (binsPerBand > 1 && binsPerBand * bandsNeeded(binsPerBand) > BINS) binsPerBand--;
  const expected = BINS * (1 - similarity);
  return {
    bands: Math.min(BINS, bandsNeeded(binsPerBand)),
    binsPerBand,
    mostDiffering: Math.ceil(expected + DEVIATIONS * Math.sqrt(expected * similarity)),
  };
}
