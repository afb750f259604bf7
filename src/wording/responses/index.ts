import type { Random } from "../../base/random.js";
import { valueName } from "../../values/compare.js";
import type { Cast } from "../entities/cast.js";
import type { Vocabulary } from "../vocabulary.js";
import type { Writer } from "../writer.js";
import type { Assertion, Chunk, ResponsePlan, Section, Slip, Written } from "./structure.js";

/** Words the long sources and responses of one group. Its cast must hold all their facts, the wrong ones too. */
export class Responses {
  constructor(
    private readonly writer: Writer,
    private readonly vocabulary: Pick<Vocabulary, "relations" | "language" | "packs">,
    private readonly cast: Cast,
    private readonly random: Random,
  ) {}

  /** Each chunk's text, as a retriever returns it. */
  source(chunks: readonly Chunk[]): string[] {
    return chunks.map(({ facts }) => this.writer.wordingsOf(facts, { cast: this.cast }, this.random)());
  }

  /** The chunks' texts as one numbered source. */
  joined(texts: readonly string[]): string {
    return texts.map((text, at) => `[${at + 1}] ${text}`).join("\n\n");
  }

  /** The plan in words, with and without the slip. `slip.right` holds the plan's own objects, all of one section. */
  twins(plan: ResponsePlan, slip: Slip): { right: Written; wrong: Written } | undefined {
    const all = plan.sections.flatMap(({ assertions }) => assertions);
    const at = all.indexOf(slip.right[0]);
    const [before, after] = [all.slice(0, at), all.slice(at + slip.right.length)].map((some) => this.reference(some));
    const written = (assertions: Assertion[]): Written => {
      const start = before ? before.length + 1 : 0;
      const own = this.reference(assertions);
      return { text: [before, own, after].filter(Boolean).join(" "), span: [start, start + own.length] };
    };
    return { right: written(slip.right), wrong: written(slip.wrong) };
  }

  question(assertion: Assertion): string | undefined {
    return assertion.kind === "fact" ? undefined : `What is the ${this.vocabulary.relations[assertion.relation].name}?`;
  }

  /** The short gold answer. */
  reference(assertions: readonly Assertion[]): string {
    return assertions.map((assertion) => this.#sentence(assertion)).join(" ");
  }

  mayTabulate(sections: readonly Section[]): boolean {
    return sections.length > 1;
  }

  #sentence(assertion: Assertion): string {
    if (assertion.kind === "fact") return this.writer.plainWording([assertion.fact]);
    const { name } = this.vocabulary.relations[assertion.relation];
    if (assertion.kind === "refusal") return `The source does not give the ${name}.`;
    if (assertion.kind === "total") return `The ${assertion.operation} is ${valueName(assertion.value)}.`;
    if (assertion.kind === "count") return `The count of ${name} is ${assertion.count}.`;
    return `For ${name}: ${assertion.entity === undefined ? "all" : this.cast.portrait(assertion.entity).phrase.name}.`;
  }
}
