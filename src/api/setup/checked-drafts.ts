import { getOrCreate } from "../../base/collections.js";
import { skeleton, type Wordings } from "../../wording/forms/form.js";
import type { PackEntry } from "../../wording/packs/pack.js";
import { checkDistinct } from "../../wording/packs/pack-file.js";
import type { Relation } from "../../wording/vocabulary.js";
import type { Draft } from "./draft-pack.js";

const skeletonsOf = ({ forms, negated }: Wordings) => [...forms, ...negated].map(skeleton);

/** A model's drafts, each taken only if the pack would still load with it. */
export class CheckedDrafts {
  readonly drafts = new Map<number, Draft>();
  /** The relations that have, or once had, a form with each skeleton. */
  readonly #users = new Map<string, Set<number>>();

  constructor(private readonly relations: readonly Relation[]) {
    for (const relation of relations) if (relation.label >= 0) this.#note(relation.id, relation);
  }

  /** Throws if the draft clashes. Only the forms that it brings or replaces can begin to, so only they are checked. */
  add(id: number, draft: Draft): void {
    const touched = new Set([...skeletonsOf(this.relations[id]), ...skeletonsOf(draft)]);
    const users = new Set([id, ...[...touched].flatMap((form) => [...(this.#users.get(form) ?? [])])]);
    const entries = [...users]
      .sort((a, b) => a - b)
      .map((user) => this.#entry(this.relations[user], user === id ? draft : this.drafts.get(user), touched));
    checkDistinct(entries, () => "its answer");
    this.drafts.set(id, draft);
    this.#note(id, draft);
  }

  #note(id: number, wordings: Wordings): void {
    for (const form of skeletonsOf(wordings)) getOrCreate(this.#users, form, () => new Set<number>()).add(id);
  }

  #entry(relation: Relation, draft: Draft | undefined, touched: ReadonlySet<string>): PackEntry {
    const { forms, negated } = draft ?? relation;
    const isTouched = (form: string) => touched.has(skeleton(form));
    return {
      name: relation.name,
      where: "",
      draft: !draft,
      symmetric: relation.symmetric ?? draft?.symmetric,
      implies: [],
      contrasts: [],
      overlaps: [...relation.overlaps].map((other) => this.relations[other].name),
      aliases: [],
      wordings: { forms: forms.filter(isTouched), negated: negated.filter(isTouched) },
    };
  }
}
