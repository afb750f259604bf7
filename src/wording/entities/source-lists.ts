import { getOrCreate } from "../../base/collections.js";
import type { GraphIndex } from "../../graph/graph-index.js";
import { TAIL } from "../forms/form.js";
import type { Slot } from "../forms/list-forms.js";
import { isMutual, type Vocabulary } from "../vocabulary.js";

/** Knows where the source graph has several entities or values in one slot of a relation. */
export class SourceLists {
  /** By slot and relation, the name numbers of the entities that own a list. */
  readonly #owners = new Map<string, Set<number>>();

  constructor(
    private readonly index: GraphIndex,
    private readonly vocabulary: Pick<Vocabulary, "relations" | "relationOf">,
  ) {}

  /** Whether any entity has several there. */
  hasAny(relation: number, slot: Slot): boolean {
    return this.#ownersOf(relation, slot).size > 0;
  }

  hasSeveral(owner: number, relation: number, slot: Slot): boolean {
    return this.#ownersOf(relation, slot).has(this.index.nameOf[owner]);
  }

  #ownersOf(relation: number, slot: Slot): Set<number> {
    return getOrCreate(this.#owners, slot + relation, () => {
      const { size, heads, tails, labelOf, nameOf, nameCount } = this.index;
      const { relations, relationOf } = this.vocabulary;
      const [owners, items] = slot === TAIL ? [heads, tails] : [tails, heads];
      const isOwn = relationOf.map((id) => id === relation);
      const isTurned = relationOf.map((id) =>
        id === relation ? isMutual(relations[id]) : relations[relation].inverses.includes(id),
      );
      const firstItems = new Int32Array(nameCount).fill(-1);
      const found = new Set<number>();
      const note = (owner: number, item: number) => {
        if (firstItems[owner] < 0) firstItems[owner] = item;
        else if (firstItems[owner] !== item) found.add(owner);
      };
      for (let fact = 0; fact < size; fact++) {
        if (isOwn[labelOf[fact]]) note(nameOf[owners[fact]], nameOf[items[fact]]);
        if (isTurned[labelOf[fact]]) note(nameOf[items[fact]], nameOf[owners[fact]]);
      }
      return found;
    });
  }
}
