import { describe, expect, it } from "vitest";
import { randomStream } from "../../../src/base/random.js";
import { Pass, predict, randomLayer, sigmoid, taskNetwork } from "../../../src/methods/mlp/network.js";
import { fit } from "../../../src/methods/train/fit.js";

describe("the network", () => {
  it.each([false, true])("has the gradients of central differences (dropout: %s)", (hasDropout) => {
    const random = randomStream("gradients");
    const network = taskNetwork(5, randomLayer(9, 7, random), random);
    for (const { values } of network) for (const at of values.keys()) values[at] += 0.2 * (random() - 0.3);
    const dropout = () => (hasDropout ? randomStream("mask") : undefined);
    const examples = [0, 1].map((label) => ({ label, row: Float64Array.from({ length: 5 }, () => 2 * random() - 1) }));
    const pass = new Pass(network);
    const loss = () =>
      examples.reduce((total, { row, label }) => {
        const probability = sigmoid(pass.logit(row, dropout()));
        return total - 0.9 * Math.log(label ? probability : 1 - probability);
      }, 0);
    const gradients = network.map(({ values }) => new Float64Array(values.length));
    for (const { row, label } of examples) pass.addGradient(row, label, 0.9, gradients, dropout());
    for (const [depth, { values }] of network.entries()) {
      const errors = values.map((value, at) => {
        values[at] = value + 1e-6;
        const above = loss();
        values[at] = value - 1e-6;
        const below = loss();
        values[at] = value;
        return Math.abs((above - below) / 2e-6 - gradients[depth][at]);
      });
      expect(Math.max(...errors)).toBeLessThan(1e-7);
      expect(Math.max(...gradients[depth].map(Math.abs))).toBeGreaterThan(1e-4);
    }
  });

  const rows = [-2, -1, 1, 2].flatMap((x) => [-1, 1].map((y) => Float64Array.of(x, y)));
  const task = { rows, labels: rows.map(([x, y]) => Number(x * y > 0)) };

  it("learns what no line separates", async () => {
    let epoch = 0;
    const { network } = await fit([task], { seed: "1", epochs: 300, rate: 0.05, judge: () => epoch++ });
    expect([...predict(network, rows)].map(Math.round)).toEqual(task.labels);
  });

  it("keeps the weights of the first best epoch", async () => {
    const [figures, seen] = [[1, 3, 3, 2], []];
    const judge = (network) => figures[seen.push(predict(network, rows)) - 1];
    const { network, epoch } = await fit([task], { seed: "1", epochs: 4, judge });
    expect([epoch, predict(network, rows)]).toEqual([2, seen[1]]);
  });

  it("lets an auxiliary task's step move the shared layer alone", async () => {
    const options = { seed: "1", epochs: 1, judge: () => 0 };
    const [alone, together] = [await fit([task], options), await fit([task, task], options)];
    const moved = alone.network.map(({ values }, at) => values.join() !== together.network[at].values.join());
    expect(moved).toEqual([false, true, false, false]);
  });
});
