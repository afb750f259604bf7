import { z } from "zod";
import { byName } from "./by-name.js";
import { strictObject } from "./validate.js";

type Weights<Name extends string> = string | readonly string[] | Partial<Record<Name, number>>;

/** Names with weights, as "a,b=2", as a list of such items, or as a map. */
export function weights<Name extends string>(what: string, names: readonly Name[]) {
  const asMap = (value: Weights<Name>): unknown => {
    const items: unknown = typeof value === "string" ? value.split(",") : value;
    if (!Array.isArray(items)) return items;
    const pairs = items.map((item) => String(item).split(/[=:]/));
    return byName(pairs.map(([name, weight = "1"]) => [name.trim(), Number(weight)]));
  };
  const weight = z.number({ error: "a weight is a number." }).min(0, "a weight cannot be negative.").optional();
  const shares = strictObject(what, Object.fromEntries(names.map((name) => [name, weight]))).transform(
    (given, context) => {
      const total = names.reduce((sum, name) => sum + (given[name] ?? 0), 0);
      if (total === 0) context.addIssue(`give at least one ${what} a weight above 0.`);
      return Object.fromEntries(names.flatMap((name) => (given[name] ? [[name, given[name] / total]] : [])));
    },
  );
  return z.preprocess(asMap, shares);
}
