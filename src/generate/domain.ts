import type { NamedFact } from "../dataset/rows.js";
import type { Fact } from "../graph/fact.js";
import { type GraphIndex, isDenial, kindOf } from "../graph/graph-index.js";
import { Logic } from "../graph/meaning/logic.js";
import { Roles, type RoleTables } from "../graph/meaning/roles.js";
import { type OtherNames, Portraits } from "../wording/entities/portraits.js";
import type { Vocabulary } from "../wording/vocabulary.js";
import { Writer } from "../wording/writer.js";
import { Columns } from "./columns.js";
import { Fingerprints } from "./fingerprints.js";

/** One graph, with all that is needed to edit it and to put it into words. */
export class Domain {
  readonly columns: Columns;
  readonly logic: Logic;
  readonly roles: Roles;
  readonly writer: Writer;
  readonly fingerprints: Fingerprints;

  constructor(
    readonly name: string,
    readonly index: GraphIndex,
    readonly vocabulary: Vocabulary,
    names: OtherNames,
    roles?: RoleTables,
  ) {
    this.columns = new Columns(index, vocabulary);
    this.logic = new Logic(index, vocabulary);
    this.roles = new Roles(index, vocabulary, roles);
    this.writer = new Writer(new Portraits(index, vocabulary, this.roles, names), vocabulary);
    this.fingerprints = new Fingerprints(index, vocabulary.relations);
  }

  /** The source graph's fact of this number. */
  fact(number: number): Fact {
    const { heads, tails, labelOf } = this.index;
    const label = labelOf[number];
    return {
      head: heads[number],
      relation: this.vocabulary.relationOf[label],
      tail: tails[number],
      label,
      negated: isDenial(this.index, tails[number]),
    };
  }

  /** The relation of the source graph's fact of this number. */
  relationAt(number: number): number {
    return this.vocabulary.relationOf[this.index.labelOf[number]];
  }

  mayEdit(relation: number): boolean {
    return !this.vocabulary.relations[relation].isSpared;
  }

  invent(head: number, relation: number, tail: number): Fact {
    return { head, relation, tail, label: this.vocabulary.relations[relation].label, negated: false };
  }

  named(facts: readonly Fact[]): NamedFact[] {
    const { portraits } = this.writer;
    return facts.map(({ head, label, tail, negated, invented }) => {
      const kind = invented?.value?.kind ?? kindOf(this.index, tail);
      return {
        head: portraits.of(head).fullName,
        relation: this.index.labels[label],
        tail: invented?.name ?? portraits.of(tail).fullName,
        negated,
        kind: kind === "flag" ? "category" : kind,
      };
    });
  }
}
