/** Some rows that agree in something. Those of several strata may overlap. */
interface Stratum {
  rows: Uint32Array;
}

function mistakesAmong(rows: Uint32Array, mistaken: Uint8Array): number {
  let mistakes = 0;
  for (const row of rows) mistakes += mistaken[row];
  return mistakes;
}

function logLikelihood(mistakes: number, rows: number): number {
  const part = (count: number) => (count > 0 ? count * Math.log(count / rows) : 0);
  return part(mistakes) + part(rows - mistakes);
}

/**
 * By how many standard deviations some rows have more mistakes than the rest: the signed root of the likelihood ratio
 * statistic. Leaving out rows that go wrong lowers it, and so does adding rows that do not, so it peaks at the true cause.
 */
function contrastOf(mistakes: number, rows: number, allMistakes: number, allRows: number): number {
  const apart = logLikelihood(mistakes, rows) + logLikelihood(allMistakes - mistakes, allRows - rows);
  const gain = Math.max(0, apart - logLikelihood(allMistakes, allRows));
  return Math.sign(mistakes * allRows - allMistakes * rows) * Math.sqrt(2 * gain);
}

/**
 * Of overlapping strata of the rows `all`, those that explain the mistakes. The one that stands out most is taken, its
 * rows are set aside, and `isWeak` is asked again about what is left of the others. Of equals, the earlier is taken.
 */
export function causesAmong<Own extends Stratum>(
  strata: readonly Own[],
  all: Uint32Array,
  mistaken: Uint8Array,
  isWeak: (rowsLeft: Uint32Array, contrast: number) => boolean,
): Own[] {
  const causes: Own[] = [];
  const isSetAside = new Uint8Array(mistaken.length);
  let [allMistakes, allRows] = [mistakesAmong(all, mistaken), all.length];
  let open = strata.map((stratum) => ({ stratum, rows: stratum.rows }));
  while (true) {
    const cause = open
      .map((own) => ({
        ...own,
        contrast: contrastOf(mistakesAmong(own.rows, mistaken), own.rows.length, allMistakes, allRows),
      }))
      .sort((a, b) => b.contrast - a.contrast)
      .find(({ rows, contrast }) => isWeak(rows, contrast));
    if (!cause) return causes;
    causes.push(cause.stratum);
    allMistakes -= mistakesAmong(cause.rows, mistaken);
    allRows -= cause.rows.length;
    for (const row of cause.rows) isSetAside[row] = 1;
    open = open
      .map(({ stratum, rows }) => ({ stratum, rows: rows.filter((row) => !isSetAside[row]) }))
      .filter(({ rows }) => rows.length > 0);
  }
}
