import type { Random } from "../../base/random.js";
import type { Cast } from "../entities/cast.js";
import { isEnglish } from "../forms/language.js";
import { Phrasing } from "../packs/phrases.js";
import { Questions } from "../questions.js";
import type { Vocabulary } from "../vocabulary.js";
import { FIRST_CHOICE } from "../voices.js";
import type { Writer } from "../writer.js";
import { type Context, isStated, namesOf } from "./context.js";
import { derivedAnswer, derivedQuestion, derivedSentence } from "./derived.js";
import { Draft } from "./draft.js";
import { fieldsOf, isFlag } from "./fields.js";
import { parted, withSubjectsTogether } from "./parts.js";
import { missingText } from "./relation-words.js";
import { chunkText } from "./sources.js";
import { withSpans } from "./span.js";
import type { Assertion, Chunk, ResponsePlan, Section, Slip, Slot, Written } from "./structure.js";

/** A table of one entity needs this many lines to be worth its while. */
const FEWEST_FIELDS = 3;

/** Words the long sources and responses of one group. Its cast must hold all their facts, the wrong ones too. */
export class Responses {
  readonly #context: Context;

  constructor(
    writer: Writer,
    { relations, language, packs }: Pick<Vocabulary, "relations" | "language" | "packs">,
    cast: Cast,
    private readonly random: Random,
  ) {
    this.#context = { writer, relations, language, cast, phrasing: new Phrasing(packs, isEnglish(language), random) };
  }

  /** Each chunk's text, as a retriever returns it. */
  source(chunks: readonly Chunk[]): string[] {
    return chunks.map((chunk) => chunkText(chunk, this.#context, this.random));
  }

  /** The chunks' texts as one numbered source. */
  joined(texts: readonly string[]): string {
    const style = this.random();
    const heading = (number: string) => this.#context.phrasing.say("chunkHeading", () => style, { number });
    return texts.map((text, at) => `${heading(String(at + 1)) ?? `[${at + 1}]`}\n${text}`).join("\n\n");
  }

  /**
   * The plan in words, without the slip and with it. `slip.right` holds the plan's own objects. Undefined if it cannot
   * be worded clearly. `place` runs from 0 to 1, and says where the slip lies between the opening and the closing line.
   */
  twins(plan: ResponsePlan, slip: Slip): { right: Written; wrong: Written; place: number } | undefined {
    // A list lets the slip stand between its items, or else no wrong comparison would lie in the middle.
    const kept = plan.format === "list" ? slip.right[0] : undefined;
    const sections = plan.format === "paragraphs" ? plan.sections : withSubjectsTogether(plan.sections, kept);
    const draft = new Draft(plan, parted(sections, slip, this.#context, this.random), this.#context, this.random);
    const right = draft.text("right");
    const wrong = right && draft.text("wrong");
    if (!right || !wrong || right === wrong) return undefined;
    const twins = withSpans(right, wrong);
    return { ...twins, place: draft.placeOf(twins.wrong) };
  }

  /** The question that an assertion answers. */
  question(assertion: Assertion): string | undefined {
    if (!isEnglish(this.#context.language)) return undefined;
    if (assertion.kind === "refusal") return this.#questionFor(assertion);
    if (!isStated(assertion)) return derivedQuestion(assertion, this.#context, this.random);
    return this.#questions.forTails([assertion.fact]);
  }

  /** The short gold answer: bare names or values where it is about one thing, and else plain sentences. */
  reference(assertions: readonly Assertion[]): string {
    const context = this.#context;
    const facts = assertions.filter(isStated).map(({ fact }) => fact);
    const derived = assertions.flatMap((one) => (isStated(one) ? [] : one));
    const isBare = facts.every(
      (fact) =>
        fact.head === facts[0].head && fact.relation === facts[0].relation && !fact.negated && !isFlag(fact, context),
    );
    if (facts.length > 0 && derived.length === 0 && isBare)
      return namesOf(
        facts.map(({ tail }) => tail),
        context,
      );
    const answer = assertions.length === 1 && derived.length === 1 ? derivedAnswer(derived[0], context) : undefined;
    const sentences = () => derived.map((one) => derivedSentence(one, context, () => 0));
    return answer ?? [context.writer.plainWording(facts), ...sentences()].filter(Boolean).join(context.language.space);
  }

  /** Whether the sections about single entities make one full table, or a table each. */
  mayTabulate(sections: readonly Section[]): boolean {
    const columns = sections
      .filter(({ subject }) => subject !== undefined)
      .map(({ subject, assertions }) => [
        ...(fieldsOf(assertions, subject, this.#context, FIRST_CHOICE)?.keys() ?? []),
      ]);
    if (columns.length === 0 || columns.some(({ length }) => length === 0)) return false;
    const isGrid = columns.length > 1 && new Set(columns.map((own) => own.sort().join())).size === 1;
    return isGrid || columns.every(({ length }) => length >= FEWEST_FIELDS);
  }

  get #questions(): Questions {
    const { writer, relations, cast } = this.#context;
    return new Questions(writer, relations, cast, this.random);
  }

  /** It is asked as if the source had the answer, so that the question does not give the refusal away. */
  #questionFor(slot: Slot): string | undefined {
    const example = this.#context.cast.exampleOf(slot.relation);
    if (!example) return `Can you tell me ${missingText(slot, this.#context)}?`;
    const fact = { ...example, head: slot.head, negated: false };
    return isFlag(fact, this.#context) ? this.#questions.whether(fact) : this.#questions.forTails([fact]);
  }
}
