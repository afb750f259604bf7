// The ranker's figures on SemEval-2016 Task 3, subtask B.
//   node bench/ranker.mjs DATA [--test] [--seeds 5] [--embedding MODEL] [--cross-encoder MODEL] CONFIGURATION...
// A configuration is "paper", or any of the words below joined by "+". Test is read only with --test.
// The data does not ship with semkg. DATA holds:
//   semeval/jsonl/{train,dev,test}.jsonl                        subtask B, as ranking rows
//   vectors/glove-100d.txt.gz                                   GloVe, 100 dimensions
//   semeval/xml/SemEval2016-Task3-CQA-QL-train-part2.xml.gz     for "comments"
//   fnc1/competition_test_stances.sample4000.csv, with bodies   for "fnc"
//   multinli/multinli-via-taxinli.sample4000.jsonl.gz           for "nli"
import { join } from "node:path";
import { parseArgs } from "node:util";
import { groupBy, range, sum } from "../dist/base/collections.js";
import { markdownTable } from "../dist/base/formats/markdown.js";
import { pick, randomStream } from "../dist/base/random.js";
import { takeModelFlags } from "../dist/cli/model-flags.js";
import { crossFeature } from "../dist/methods/mlp/cross-feature.js";
import { distinctTexts } from "../dist/methods/mlp/features.js";
import { predict } from "../dist/methods/mlp/network.js";
import { embeddingSpace, wordSpace } from "../dist/methods/mlp/vector-spaces.js";
import { readAuxiliary, sampleExamples } from "../dist/methods/train/auxiliary.js";
import { readExamples } from "../dist/methods/train/examples.js";
import { fit } from "../dist/methods/train/fit.js";
import { mapJudge, prepareTask } from "../dist/methods/train/prepare.js";
import { measureQuery } from "../dist/stats/ranking.js";

const RESAMPLES = 2000;
const AUXILIARY = {
  comments: "semeval/xml/SemEval2016-Task3-CQA-QL-train-part2.xml.gz",
  fnc: "fnc1/competition_test_stances.sample4000.csv",
  nli: "multinli/multinli-via-taxinli.sample4000.jsonl.gz",
};
const WORDS = ["paper", "binary", "stop", "rank", "embedding", "cross", "no-vectors", ...Object.keys(AUXILIARY)];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    test: { type: "boolean" },
    seeds: { type: "string", default: "5" },
    embedding: { type: "string", default: "Xenova/all-MiniLM-L6-v2" },
    "cross-encoder": { type: "string", default: "cross-encoder/ms-marco-MiniLM-L6-v2" },
  },
});
const [data, ...configurations] = positionals;
if (configurations.length === 0 || configurations.some((name) => name.split("+").some((word) => !WORDS.includes(word))))
  throw new Error(`Give the data's folder, then configurations made of: ${WORDS.join(", ")}.`);

const kept = new Map();
const once = (key, make) => kept.get(key) ?? kept.set(key, make()).get(key);
const mean = (values) => sum(values) / values.length;
const splits = flags.test ? ["dev", "test"] : ["dev"];
const [train, ...held] = await Promise.all(
  ["train", ...splits].map((split) => readExamples(join(data, `semeval/jsonl/${split}.jsonl`))),
);

async function spacesOf(words, settings, sets, key) {
  const texts = distinctTexts(sets);
  const sources = [];
  if (!words.includes("no-vectors"))
    sources.push(await wordSpace(join(data, "vectors/glove-100d.txt.gz"), texts, settings, {}));
  if (words.includes("embedding"))
    sources.push(
      await once(`embed ${key}`, () => embeddingSpace(flags.embedding, texts, takeModelFlags({}).models, {})),
    );
  return sources.map(({ space }) => space);
}

async function withCrossScores(sets) {
  const { score } = await crossFeature(flags["cross-encoder"], takeModelFlags({}).models, {});
  const scored = [];
  for (const set of sets) scored.push({ ...set, crossScores: (await score(set)).scores });
  return scored;
}

function byQuery({ queryIds, labels }, scores) {
  return [...groupBy(queryIds.keys(), (row) => queryIds[row]).values()].map((rows) => {
    const candidates = rows.map((row) => ({ score: scores[row], relevance: labels[row], id: "" }));
    const right = rows.filter((row) => Number(scores[row] >= 0.5) === labels[row]).length;
    return { map: 100 * measureQuery(candidates, "semeval").averagePrecision, accuracy: (100 * right) / rows.length };
  });
}

/** For each seed, the seconds spent fitting and each split's figures by query. */
async function run(configuration) {
  const words = configuration.split("+");
  const settings = {
    weighting: words.includes("binary") ? "binary" : "tfidf",
    dropStopWords: words.includes("stop"),
    searchRank: words.includes("rank"),
  };
  const key = words.filter((word) => word !== "paper" && !(word in AUXILIARY)).join("+");
  const { main, rows } = await once(`main ${key}`, async () => {
    const sets = words.includes("cross") ? await withCrossScores([train, ...held]) : [train, ...held];
    const task = await prepareTask(sets[0], settings, await spacesOf(words, settings, sets, "main"));
    return { main: task, rows: await Promise.all(sets.slice(1).map(task.rowsOf)) };
  });
  const runs = [];
  for (const seed of range(Number(flags.seeds)).map((index) => String(index + 1))) {
    const tasks = [main];
    for (const name of words.filter((word) => word in AUXILIARY)) {
      const all = await once(name, () => readAuxiliary(join(data, AUXILIARY[name])));
      const prepare = async () => {
        const sample = sampleExamples(all, train.labels.length, seed);
        const spaces = await spacesOf(words, settings, [sample], `${name} ${seed}`);
        return prepareTask(sample, { ...settings, searchRank: false }, spaces);
      };
      tasks.push(await once(`${name} ${seed} ${key}`, prepare));
    }
    const before = process.cpuUsage();
    const { network } = await fit(tasks, { seed, judge: mapJudge(held[0], rows[0]) });
    const seconds = process.cpuUsage(before).user / 1e6;
    runs.push({ seconds, splits: held.map((split, at) => byQuery(split, predict(network, rows[at]))) });
  }
  return runs;
}

/** The mean and its 95% interval, by resampling queries. */
function interval(values) {
  const random = randomStream("1", "bootstrap");
  const means = range(RESAMPLES)
    .map(() => mean(values.map(() => pick(random, values))))
    .sort((first, second) => first - second);
  return `${mean(values).toFixed(2)} (${means[RESAMPLES * 0.025].toFixed(1)} to ${means[RESAMPLES * 0.975].toFixed(1)})`;
}

const header = ["configuration", "split", "MAP", "seeds' range", "gain over the first", "gain over search", "accuracy"];
console.log(markdownTable([...header, "CPU s"], []));
for (const configuration of configurations) {
  const runs = await run(configuration);
  for (const [at, split] of splits.entries()) {
    const overSeeds = (figure) =>
      runs[0].splits[at].map((_, query) => mean(runs.map((one) => one.splits[at][query][figure])));
    const maps = overSeeds("map");
    const gainOver = (others) => interval(maps.map((map, query) => map - others[query]));
    const seeds = runs.map((one) => mean(one.splits[at].map(({ map }) => map)));
    const search = byQuery(
      held[at],
      held[at].ranks.map((rank) => -rank),
    );
    const cells = [
      configuration,
      split,
      interval(maps),
      `${Math.min(...seeds).toFixed(2)} to ${Math.max(...seeds).toFixed(2)}`,
      gainOver(once(`first ${split}`, () => maps)),
      gainOver(search.map(({ map }) => map)),
      interval(overSeeds("accuracy")),
      mean(runs.map(({ seconds }) => seconds)).toFixed(1),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
