import type { Day, Quantity } from "../../src/values/value.js";

/** The quantity written as "500 mg" or "3". */
export function quantity(text: string): Quantity {
  const [amount, ...unit] = text.split(" ");
  return { kind: "quantity", amount, unit: unit.join(" ") };
}

export const day = (date: string): Day => ({ kind: "date", date });
