import { rememberingNumbered } from "../base/recent.js";
import type { Fact } from "../graph/fact.js";
import { encoded, listOf } from "./line-writer.js";

/** A domain's name and facts as encoded JSON. A fact is a `NamedFact`. */
export class DomainJson {
  readonly name: string;
  readonly #labels: string[];
  readonly #entity: (entity: number) => { asHead: string; asTail: string; asDeniedTail: string };

  constructor(name: string, labels: readonly string[], nameOf: (entity: number) => string) {
    // Unlike +, join gives one flat string, which is faster to copy from then on.
    const flat = (...pieces: string[]) => pieces.join("");
    this.name = encoded(name);
    this.#labels = labels.map((label) => flat(',"relation":', encoded(label), ',"tail":'));
    this.#entity = rememberingNumbered((entity) => {
      const json = encoded(nameOf(entity));
      return {
        asHead: flat('{"head":', json),
        asTail: flat(json, ',"negated":false}'),
        asDeniedTail: `${json},"negated":true}`,
      };
    });
  }

  graph(facts: readonly Fact[]): string {
    return listOf(facts, ({ head, label, tail, negated }) => {
      const { asTail, asDeniedTail } = this.#entity(tail);
      return this.#entity(head).asHead + this.#labels[label] + (negated ? asDeniedTail : asTail);
    });
  }
}
