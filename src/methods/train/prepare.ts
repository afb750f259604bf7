import type { Watch } from "../../base/progress.js";
import { meanAveragePrecision } from "../../stats/ranking.js";
import { type FeatureSettings, featureRows, fitFrequencies, type VectorSpace } from "../mlp/features.js";
import { type Network, predict } from "../mlp/network.js";
import { fitScaling, standardised } from "../mlp/scaling.js";
import type { Examples } from "./examples.js";

/** A task's features, with IDF and scaling fitted on its own training examples and on nothing else. */
export async function prepareTask(
  train: Examples,
  settings: FeatureSettings,
  spaces: readonly VectorSpace[],
  watch: Watch = {},
) {
  const recipe = { settings, spaces, frequencies: fitFrequencies(train, settings) };
  const raw = await featureRows(train, recipe, watch);
  const scaling = fitScaling(raw);
  return {
    rows: standardised(raw, scaling),
    labels: train.labels,
    frequencies: recipe.frequencies,
    scaling,
    rowsOf: async (other: Examples) => standardised(await featureRows(other, recipe, watch), scaling),
  };
}

/** Judges a network by its MAP. Pairs without queries count as one list. */
export function mapJudge({ queryIds, labels }: Examples, rows: readonly Float64Array[]): (network: Network) => number {
  const judgements = { queryIds: queryIds ?? labels.map(() => ""), relevance: labels };
  return (network) => meanAveragePrecision(predict(network, rows), judgements, "standard");
}
