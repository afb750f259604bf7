import { rememberingNumbered } from "../base/recent.js";
import type { Fact } from "../graph/fact.js";
import { type LineWriter, type Piece, pieceOf } from "./line-writer.js";

const HEAD = { first: pieceOf('{"head":'), later: pieceOf(',{"head":') };
const NEGATED = { no: pieceOf(',"negated":false}'), yes: pieceOf(',"negated":true}') };

/** Writes a domain's name and facts as JSON. A fact is a `NamedFact`. */
export class DomainJson {
  readonly name: Piece;
  readonly #labels: Piece[];
  readonly #entity: (entity: number) => Piece;

  constructor(name: string, labels: readonly string[], nameOf: (entity: number) => string) {
    this.name = pieceOf(JSON.stringify(name));
    this.#labels = labels.map((label) => pieceOf(`,"relation":${JSON.stringify(label)},"tail":`));
    this.#entity = rememberingNumbered((entity) => pieceOf(JSON.stringify(nameOf(entity))));
  }

  addGraph(writer: LineWriter, facts: readonly Fact[]): void {
    writer.add("[");
    for (let at = 0; at < facts.length; at++) {
      const { head, label, tail, negated } = facts[at];
      writer.addPiece(at === 0 ? HEAD.first : HEAD.later);
      writer.addPiece(this.#entity(head));
      writer.addPiece(this.#labels[label]);
      writer.addPiece(this.#entity(tail));
      writer.addPiece(negated ? NEGATED.yes : NEGATED.no);
    }
    writer.add("]");
  }
}
