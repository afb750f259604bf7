import { join } from "node:path";
import type { Watch } from "../base/progress.js";
import { benchmarkClaim } from "../dataset/benchmark-folder.js";
import { type BuildOptions, build } from "../generate/build.js";
import { sampleNames, samplePath } from "../sources/samples.js";
import { audit } from "./audit.js";
import { evaluate, rank } from "./evaluate.js";

const PAIRS_PER_SAMPLE = 1000;
const RANKING_PAIRS = 800;
const ANSWER_PAIRS = 800;
const RANKERS = ["rouge-l", "bm25"];
const GRADERS = ["rouge-l", "bm25"];
const METHODS = ["rouge-l", "bleu", "chrf", "jaccard", "tfidf"];

/** Builds benchmarks from the bundled samples and scores them. It may replace its own output, and nothing else. */
export async function runDemo(out: string, watch: Watch) {
  const domains = sampleNames().map((name) => ({ name, graph: samplePath(name) }));
  const buildOwn = (options: BuildOptions) =>
    build({ domains, ...options, ...watch }, { claim: benchmarkClaim("demo"), stamp: { demo: true } });
  const built = await buildOwn({ out, pairs: PAIRS_PER_SAMPLE * domains.length });
  const audited = await audit({ benchmark: out, out, ...watch });
  const evaluation = await evaluate({ benchmark: out, methods: METHODS, out, ...watch });
  const builtRanking = await buildOwn({ task: "ranking", out: join(out, "ranking"), pairs: RANKING_PAIRS });
  const ranking = await rank({ benchmark: builtRanking.out, methods: RANKERS, out, ...watch });
  const builtAnswers = await buildOwn({ task: "answers", out: join(out, "answers"), pairs: ANSWER_PAIRS });
  const graded = await evaluate({ benchmark: builtAnswers.out, methods: GRADERS, out: builtAnswers.out, ...watch });
  return { built, audited, evaluation, builtRanking, ranking, builtAnswers, graded };
}
