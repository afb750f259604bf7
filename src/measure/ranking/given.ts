import { increment } from "../../base/collections.js";
import { GIVEN } from "../../methods/index.js";
import type { Method } from "../../methods/method.js";

/** The set's own order: its ranks, or else the order of its rows. */
export const given: Method = {
  name: GIVEN,
  settings: "order:given",
  isFixed: true,
  async score({ queryIds = [], ranks }) {
    const counts = new Map<string, number>();
    const scores = Float64Array.from(queryIds, (id, row) => {
      increment(counts, id);
      return -(ranks?.[row] ?? counts.get(id) ?? 0);
    });
    return { scores };
  },
};
