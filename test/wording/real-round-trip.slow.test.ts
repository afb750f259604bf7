import { join } from "node:path";
import { it } from "vitest";
import { built, hasShared, SHARED } from "../helpers.js";
import { expectRoundTrip } from "./expect-round-trip.js";

it.skipIf(!hasShared).each(["codex", "findkg", "hetionet", "globi-ash-forest", "oregano"])(
  "every reading of a statement is its graph, in %s",
  async (name) =>
    expectRoundTrip(await built({ graph: join(SHARED, "data/graphs", name), pairs: 1000, allowFewer: true })),
);
