import { z } from "zod";

/** An exact decimal, such as "-0.5", with no exponent, grouping or needless zero. The unit is "" for a bare number. */
export type Quantity = { kind: "quantity"; amount: string; unit: string };

/** A year, a month or a day: "2001", "2001-05" or "2001-05-03". */
export type Day = { kind: "date"; date: string };

/** A tail that belongs to its fact. A flag's name is what it affirms or denies, such as "radioactive". */
export type Value = Quantity | Day | { kind: "category" } | { kind: "flag"; isTrue: boolean };

/** A value that has a meaning beyond its name. */
export type Measure = Quantity | Day;

export const valueSchema: z.ZodType<Value> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("quantity"), amount: z.string().regex(/^-?\d+(\.\d+)?$/), unit: z.string() }),
  z.object({ kind: z.literal("date"), date: z.string().regex(/^\d{4}(-\d\d){0,2}$/) }),
  z.object({ kind: z.literal("category") }),
  z.object({ kind: z.literal("flag"), isTrue: z.boolean() }),
]);
