/** Up to this share of a run's pairs may stay without a score, as when a content filter blocks one. */
const MOST_UNSCORED = 0.01;

/** Whether so few pairs lack a score that the result stands, with those counted as the method's mistakes. */
export function areMostlyScored(scores: Float64Array): boolean {
  return scores.filter(Number.isNaN).length <= MOST_UNSCORED * scores.length;
}

/** A score that is wrong at every threshold, for a pair that has none. */
const worstScore = (label: number) => (label === 1 ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY);

/** The test pairs' scores as they count. `scores` holds the validation pairs and then the test pairs. */
export function countedTestScores(scores: Float64Array, testTruth: Uint8Array): Float64Array {
  const own = scores.subarray(scores.length - testTruth.length);
  if (!own.some(Number.isNaN) || !areMostlyScored(scores)) return own;
  return own.map((score, row) => (Number.isNaN(score) ? worstScore(testTruth[row]) : score));
}
