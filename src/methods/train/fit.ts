import { getOrCreate, range } from "../../base/collections.js";
import { InputError } from "../../base/errors.js";
import { checkIn, type Watch } from "../../base/progress.js";
import { randomStream, shuffled } from "../../base/random.js";
import { HIDDEN_UNITS, type Layer, type Network, Pass, randomLayer, taskNetwork } from "../mlp/network.js";

export const DEFAULT_EPOCHS = 100;
export const DEFAULT_RATE = 0.01;
const BATCH_SIZE = 100;
const MOMENTUM = 0.9;
const MAIN_WEIGHT = 0.9;
const AUXILIARY_WEIGHT = 0.1;

/** Standardised features, and labels of 0 and 1. */
export interface Objective {
  rows: readonly Float64Array[];
  labels: ArrayLike<number>;
}

export interface FitOptions extends Watch {
  seed: string;
  epochs?: number;
  rate?: number;
  /** The main task's figure on validation. The first epoch with the highest is kept. */
  judge(network: Network): number;
}

export interface Fitted {
  network: Network;
  epoch: number;
  figure: number;
}

interface Motion {
  gradient: Float64Array;
  velocity: Float64Array;
}

function nesterovStep({ values }: Layer, { gradient, velocity }: Motion, rate: number): void {
  for (let at = 0; at < values.length; at++) {
    velocity[at] = MOMENTUM * velocity[at] - rate * gradient[at];
    values[at] += MOMENTUM * velocity[at] - rate * gradient[at];
  }
  gradient.fill(0);
}

/** Trains on a batch of every task at each step. The first task is the main one, and only its path is returned. */
export async function fit(tasks: readonly Objective[], options: FitOptions): Promise<Fitted> {
  const { seed, epochs = DEFAULT_EPOCHS, rate = DEFAULT_RATE, judge } = options;
  const shared = randomLayer(HIDDEN_UNITS, HIDDEN_UNITS, randomStream(seed, "shared"));
  const motions = new Map<Layer, Motion>();
  const motionOf = (layer: Layer) =>
    getOrCreate(motions, layer, () => ({
      gradient: new Float64Array(layer.values.length),
      velocity: new Float64Array(layer.values.length),
    }));
  // With a stream of its own, the main task draws the same weights, batches and dropout whatever is trained beside it.
  const learners = tasks.map(({ rows, labels }, index) => {
    const random = randomStream(seed, "task", index);
    const network = taskNetwork(rows[0].length, shared, random);
    const pass = new Pass(network);
    const gradients = network.map((layer) => motionOf(layer).gradient);
    const weight = index === 0 ? MAIN_WEIGHT : AUXILIARY_WEIGHT;
    let waiting: number[] = [];
    const addBatch = (size: number) => {
      for (let done = 0; done < size; done++) {
        if (waiting.length === 0) waiting = shuffled(random, range(rows.length));
        const row = waiting.pop() ?? 0;
        pass.addGradient(rows[row], labels[row], weight / size, gradients, random);
      }
    };
    return { network, addBatch };
  });
  const [{ network }] = learners;
  let best: Fitted = { network, epoch: 0, figure: Number.NEGATIVE_INFINITY };
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for (let left = tasks[0].rows.length; left > 0; left -= BATCH_SIZE) {
      for (const { addBatch } of learners) addBatch(Math.min(left, BATCH_SIZE));
      for (const [layer, motion] of motions) nesterovStep(layer, motion, rate);
    }
    if (!network.every(({ values }) => values.every(Number.isFinite)))
      throw new InputError(`training diverged in epoch ${epoch}. Give a --rate below ${rate}.`);
    const figure = judge(network);
    if (figure > best.figure)
      best = { network: network.map((layer) => ({ ...layer, values: layer.values.slice() })), epoch, figure };
    await checkIn(options, { stage: "Training", done: epoch, total: epochs });
  }
  return best;
}
