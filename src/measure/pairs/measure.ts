import { sum } from "../../base/collections.js";
import { randomStream } from "../../base/random.js";
import type { Scored } from "../../methods/method.js";
import { averagePrecision } from "../../stats/average-precision.js";
import { bootstrap, percentileInterval, type Resampling } from "../../stats/bootstrap.js";
import { confusionFigures, f1 } from "../../stats/confusion.js";
import { groupWins } from "../../stats/group-wins.js";
import { hasUnits, rankRows, type Sample, sampleOf } from "../../stats/sample.js";
import { FEWEST_UNITS } from "../../stats/significance.js";
import { dealRows, type Strata, totalsOf } from "../../stats/strata.js";
import { Tally } from "../../stats/tally.js";
import { areVerdicts, exactThreshold, f1Curve, GRID, gridThreshold, VERDICT_THRESHOLD } from "../../stats/threshold.js";
import type { FiguresOf } from "../measurement.js";
import { scoreCautions, verdictCautions } from "./cautions.js";
import type { LabelledSplit, PairData } from "./data.js";
import { benchmarkScores } from "./real.js";
import type { Evaluation, Figures, MethodResult } from "./results.js";
import { areMostlyScored, countedTestScores } from "./unscored.js";

type Split = Pick<LabelledSplit, "truth" | "units" | "unitCount" | "unit">;

/** Some of the test pairs, and their figures in each bootstrap draw. */
interface Slice {
  /** With those that have no score. */
  total: number;
  marks: Figures["marks"];
  sample: Sample;
  tally: Tally;
  f1s: number[];
  aucs: number[];
}

/** All that measuring needs of the data: no text. */
export interface Labels extends Pick<PairData, "breakdowns"> {
  val: Split;
  test: Split;
}

const orNull = (value: number) => (Number.isNaN(value) ? null : value);
const hasEnoughUnits = ({ sample }: Slice) => hasUnits(sample, FEWEST_UNITS);

/** One method's scores, on their way to figures. Only `val` is ever used to choose a threshold. */
class MethodFigures {
  readonly val: Sample;
  readonly whole: Slice;
  readonly givesVerdicts: boolean;
  readonly threshold: number;
  readonly #valTally: Tally;
  readonly #isComplete: boolean;
  readonly #realScores: Float64Array;
  readonly #isFitted: boolean;
  readonly #exactThreshold: number;
  readonly #strata: Map<string, Map<string, Slice>>;
  readonly #slices: Set<Slice>;

  /** `scored` holds the validation pairs, the test pairs and any real rows. */
  constructor(
    scored: Pick<Scored, "scores" | "marks">,
    private readonly data: Labels,
  ) {
    const { val, test } = data;
    const scores = benchmarkScores(scored.scores, data);
    const testScores = countedTestScores(scores, test.truth);
    const ranked = rankRows(testScores);
    const marks = Object.entries(scored.marks ?? {}).map(
      ([mark, marked]) => [mark, marked.subarray(val.truth.length, scores.length)] as const,
    );
    const slice = (rows: Uint32Array, total: number, counts: (readonly [string, number])[]): Slice => {
      const sample = sampleOf(testScores, test.truth, test.units, rows);
      return { total, marks: Object.fromEntries(counts), sample, tally: new Tally(sample), f1s: [], aucs: [] };
    };
    const slicesOf = (strata: Strata): Slice[] => {
      const totals = totalsOf(strata);
      const markTotals = marks.map(([mark, marked]) => [mark, totalsOf(strata, marked)] as const);
      return dealRows(strata, ranked).map((rows, at) =>
        slice(
          rows,
          totals[at],
          markTotals.map(([mark, counts]) => [mark, counts[at]]),
        ),
      );
    };
    this.val = sampleOf(scored.scores.subarray(0, val.truth.length), val.truth, val.units);
    this.#valTally = new Tally(this.val);
    this.whole = slice(
      ranked,
      test.truth.length,
      marks.map(([mark, marked]) => [mark, sum(marked)]),
    );
    this.#strata = new Map(
      [...data.breakdowns].map(([by, strata]) => {
        // A lone stratum is the whole, and need not be resampled again.
        const slices = strata.values.length === 1 ? [this.whole] : slicesOf(strata);
        return [by, new Map(strata.values.map((value, at) => [value, slices[at]]))];
      }),
    );
    this.#slices = new Set([this.whole, ...[...this.#strata.values()].flatMap((strata) => [...strata.values()])]);
    this.#isComplete = areMostlyScored(scores) && areMostlyScored(scored.scores);
    this.#realScores = scored.scores.subarray(scores.length);
    this.givesVerdicts = areVerdicts(scored.scores);
    this.#isFitted = !this.givesVerdicts && val.truth.length > 0;
    this.threshold = this.#isFitted ? gridThreshold(this.#valTally) : VERDICT_THRESHOLD;
    this.#exactThreshold = this.#isFitted ? exactThreshold(this.val) : VERDICT_THRESHOLD;
  }

  /** Adds one bootstrap draw. The threshold is fitted anew, so that its instability widens the intervals. */
  addDraw(valWeights: Uint16Array, testWeights: Uint16Array): void {
    const threshold = this.#isFitted ? gridThreshold(this.#valTally.weigh(valWeights)) : VERDICT_THRESHOLD;
    for (const { tally, f1s, aucs } of this.#slices) {
      tally.weigh(testWeights);
      f1s.push(f1(tally.confusionAt(threshold)));
      aucs.push(tally.auc());
    }
  }

  figures(): FiguresOf<Evaluation> {
    // The figures count every unit once, unlike the last draw.
    this.#valTally.weigh();
    for (const { tally } of this.#slices) tally.weigh();
    const whole = this.#figuresOf(this.whole);
    const validation = {
      scored: this.val.scores.length,
      total: this.data.val.truth.length,
      f1: f1(this.#valTally.confusionAt(this.threshold)),
    };
    return {
      threshold: this.givesVerdicts ? null : this.threshold,
      exactThreshold: this.givesVerdicts ? null : this.#exactThreshold,
      ...whole,
      validation,
      ...(this.#realScores.length > 0 && {
        realRows: { scored: this.#realScores.filter(Number.isFinite).length, total: this.#realScores.length },
      }),
      complete: this.#isComplete,
      breakdowns: [...this.#strata].map(([by, strata]) => ({
        by,
        strata: [...strata].map(([value, slice]) => ({ value, ...this.#stratumFigures(slice) })),
      })),
      surfaceDrop: this.#surfaceDrop(),
      curve: f1Curve(this.whole.tally, GRID),
      warnings: this.givesVerdicts ? verdictCautions(whole) : scoreCautions(this.val.scores, whole),

      replicates: this.whole.f1s.map((value) => Number(value.toFixed(7))),
    };
  }

  /** A few groups resample to a narrow interval, or to a single point, which would pass for certainty. */
  #stratumFigures(slice: Slice): Figures {
    return { ...this.#figuresOf(slice), ...(hasEnoughUnits(slice) ? {} : { f1Interval: null, aucInterval: null }) };
  }

  #figuresOf({ total, marks, sample, tally, f1s, aucs }: Slice): Figures {
    const { f1: primary, ...others } = confusionFigures(tally.confusionAt(this.threshold));
    return {
      scored: sample.scores.filter(Number.isFinite).length,
      total,
      f1: primary,
      f1Interval: sample.scores.length > 0 ? percentileInterval(f1s) : null,
      ...others,
      auc: orNull(tally.auc()),
      aucInterval: percentileInterval(aucs),
      averagePrecision: orNull(averagePrecision(sample)),
      exactF1: f1(tally.confusionAt(this.#exactThreshold)),
      groupWins: this.data.test.unit === "group" ? orNull(groupWins(sample)) : null,
      marks: { ...marks },
    };
  }

  #surfaceDrop(): MethodResult["surfaceDrop"] {
    const [onNatural, onMatched] = ["natural", "matched"].map((surface) => this.#strata.get("surface")?.get(surface));
    if (!onNatural || !onMatched) return null;
    const [natural, matched] = [onNatural.tally.auc(), onMatched.tally.auc()];
    if (Number.isNaN(natural - matched)) return null;
    const drops = onNatural.aucs.map((value, draw) => value - onMatched.aucs[draw]);
    const interval = [onNatural, onMatched].every(hasEnoughUnits) ? percentileInterval(drops) : null;
    return { natural, matched, drop: natural - matched, interval };
  }
}

export async function measurePairs(
  scored: Pick<Scored, "scores" | "marks">,
  data: Labels,
  resampling: Resampling,
): Promise<FiguresOf<Evaluation>> {
  const measurement = new MethodFigures(scored, data);
  const random = randomStream(resampling.seed, "bootstrap");
  const units = { val: { count: data.val.unitCount, random }, test: { count: data.test.unitCount, random } };
  await bootstrap(units, resampling, (valWeights, testWeights) => measurement.addDraw(valWeights, testWeights));
  return measurement.figures();
}
