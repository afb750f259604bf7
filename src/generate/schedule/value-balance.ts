import { getOrCreate, increment } from "../../base/collections.js";
import type { Rejection } from "../../dataset/rejection.js";
import type { Split } from "../../dataset/rows.js";
import type { GroupDigest } from "../tasks/group.js";

/** By how many groups of a split a value may be right more often than wrong, or the reverse. */
const MOST_LEAD = 1;

/** Keeps each value right as often as wrong. If nine vans in ten use diesel, "diesel" would else tell the label. */
export class ValueBalance {
  readonly #leads = new Map<Split, Map<number, number>>();

  objection({ values }: GroupDigest, split: Split): Rejection | undefined {
    if (!values) return undefined;
    const [right, wrong] = values.map((value) => this.#leads.get(split)?.get(value) ?? 0);
    return right >= MOST_LEAD || wrong <= -MOST_LEAD ? { rejected: "valueTellsLabel" } : undefined;
  }

  record({ values }: GroupDigest, split: Split): void {
    if (!values) return;
    const leads = getOrCreate(this.#leads, split, () => new Map<number, number>());
    increment(leads, values[0]);
    increment(leads, values[1], -1);
  }
}
