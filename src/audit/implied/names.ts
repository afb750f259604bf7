import { tokens } from "../../base/words/tokens.js";
import type { NumberedFact } from "../provenance.js";

/** What a reader can tell from names alone. A value's words tell nothing. */
export function nameRules(names: readonly string[]) {
  const wordsOf = names.map(tokens);
  const contains = (long: number, short: number) =>
    long !== short && wordsOf[short].length > 0 && wordsOf[short].every((word) => wordsOf[long].includes(word));
  const areNested = (first: number, second: number) => contains(first, second) || contains(second, first);
  return {
    /** The end whose name spells the fact out, as "increased motility" does its kind, if the rest still has it. */
    tellingName({ head, tail, isValue, negated }: NumberedFact, rest: readonly NumberedFact[]): number | undefined {
      if (isValue || negated) return undefined;
      const isNamed = (name: number) => rest.some((fact) => fact.head === name || fact.tail === name);
      if (contains(head, tail) && isNamed(head)) return head;
      return contains(tail, head) && isNamed(tail) ? tail : undefined;
    },
    /** The same fact but for one end, as of "Mustela" and of "Mustela putorius". */
    differInNestedName: (fact: NumberedFact, other: NumberedFact) =>
      fact.relation === other.relation &&
      ((fact.tail === other.tail && areNested(fact.head, other.head)) ||
        (fact.head === other.head && !fact.isValue && !other.isValue && areNested(fact.tail, other.tail))),
  };
}
