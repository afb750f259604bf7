import { counted, fold, someOf } from "../../base/text.js";
import type { NamedFact } from "../../dataset/rows.js";
import type { Mistake } from "../../measure/pairs/results.js";
import type { Example, Side, Span } from "../view.js";
import { clausesOf, differingWords, holds, joined, joinsFacts, mentionsOf, spansTelling } from "./marking.js";

const ROLES = { answers: ["Reference", "Answer"], claims: ["Passage", "Claim"] };

function inWords(facts: readonly NamedFact[]): string {
  const lines = facts.map(
    ({ head, relation, tail, negated }) => `${head} → ${negated ? "not " : ""}${relation} → ${tail}`,
  );
  return someOf(lines, 2);
}

/** What the edits come to. A fact that one adds and a later one removes is in neither statement. */
function netChange(edits: NonNullable<Mistake["edits"]>): { before: NamedFact[]; after: NamedFact[] } {
  const [removed, added] = [edits.flatMap((edit) => edit.removed), edits.flatMap((edit) => edit.added)];
  const key = ({ head, relation, tail, negated }: NamedFact) => JSON.stringify([head, relation, tail, negated]);
  const without = (facts: NamedFact[], others: NamedFact[]) =>
    facts.filter((fact) => !others.some((other) => key(other) === key(fact)));
  return { before: without(removed, added), after: without(added, removed) };
}

/** The names and values that stand where the other statement has different ones. */
function replacedEnds(told: readonly NamedFact[], opposite: readonly NamedFact[]): string[] {
  if (opposite.length === 0) return [];
  const kept = opposite.flatMap(({ head, tail }) => [head, tail]);
  const isOtherValue = ({ head, tail, kind }: NamedFact) =>
    kind !== "entity" && !opposite.some((fact) => fact.head === head && fact.tail === tail);
  const newNames = told.flatMap(({ head, tail }) => [head, tail]).filter((end) => !kept.includes(end));
  return (newNames.length > 0 ? newNames : told.filter(isOtherValue).map(({ tail }) => tail)).map(fold);
}

/** The marked clauses and, for a name that they leave to a pronoun, the first clause that has it. */
function excerptOf(text: string, marks: readonly Span[], names: ReturnType<typeof mentionsOf>): Span[] {
  const clauses = clausesOf(text, names);
  const marked = clauses.filter(({ start, end }) => marks.some((mark) => mark.start < end && start < mark.end));
  if (marked.length === 0) return [{ start: 0, end: text.length }];
  const isShown = (mention: Span) => marked.some((clause) => holds(clause, mention));
  const unshown = names.filter((mention) => {
    const alike = names.filter(({ name }) => name === mention.name);
    return mention === alike[0] && !alike.some(isShown);
  });
  return joined(text, [...marked, ...clauses.filter((clause) => unshown.some((mention) => holds(clause, mention)))]);
}

/** One side of an edit. The mark is on the replaced name or value if there is one, and else on the clause. */
function editedSide(title: string, text: string, told: NamedFact[], opposite: NamedFact[], { aliases }: Mistake): Side {
  const names = mentionsOf(text, told.length > 0 ? told : opposite, aliases);
  const telling = spansTelling(text, told, aliases);
  // Marking all of a sentence that tells several facts would not show which one is meant.
  const isCrowded = opposite.length === 0 && telling.some((clause) => joinsFacts(text, clause, names));
  const replaced = isCrowded ? names.map(({ name }) => name) : replacedEnds(told, opposite);
  const pinpointed = names.filter(
    (span) => replaced.includes(span.name) && telling.some((clause) => holds(clause, span)),
  );
  const marks = joined(text, pinpointed.length > 0 ? pinpointed : telling);
  const excerpt = excerptOf(text, marks, names);
  const lack = told.length === 0 ? `(does not say: ${inWords(opposite)})` : undefined;
  return { title, text, marks, names, excerpt, facts: told, lack };
}

function sidesOf(mistake: Mistake): Side[] {
  const { sentence1, sentence2, edits, perturbedSide } = mistake;
  if (edits && perturbedSide) {
    const { before, after } = netChange(edits);
    const [original, perturbed] = perturbedSide === 1 ? [sentence2, sentence1] : [sentence1, sentence2];
    return [
      editedSide("Original", original, before, after, mistake),
      editedSide("Changed", perturbed, after, before, mistake),
    ];
  }
  const side = (title: string, text: string, other: string): Side => ({
    title,
    text,
    marks: joined(text, differingWords(text, other)),
    names: [],
    excerpt: [{ start: 0, end: text.length }],
  });
  return [side("First", sentence1, sentence2), side("Second", sentence2, sentence1)];
}

/** An answer is judged as a whole and against its question, so no part of it or of its reference can be left out. */
function wholeSide(side: Side, isReference: boolean): Side {
  const { text, marks, facts = [] } = side;
  const background = isReference && marks.length === 0 && facts.length > 0 ? `(context: ${inWords(facts)})` : side.lack;
  return { ...side, excerpt: [{ start: 0, end: text.length }], lack: undefined, background };
}

function withRoles(sides: Side[], { task }: Mistake): Side[] {
  if (!task) return sides;
  return sides.map((side, at) => ({
    ...(task === "answers" ? wholeSide(side, at === 0) : side),
    role: ROLES[task][at],
  }));
}

/** A long response with its error marked. Where room is short, the sentences or lines that hold the mark stand for it. */
function sidesAround(
  [start, end]: readonly [number, number],
  { sentence1, sentence2: text, task = "claims" }: Mistake,
): Side[] {
  const marks = [{ start, end }];
  const ends = [...text.matchAll(/(?<=[.!?]) (?=\p{Lu})|\n/gu)].map(({ index }) => index);
  const excerpt = {
    start: (ends.findLast((index) => index < start) ?? -1) + 1,
    end: ends.find((index) => index >= end) ?? text.length,
  };
  const [given, response] = ROLES[task];
  return [
    {
      title: given,
      role: given,
      text: sentence1,
      marks: [],
      names: [],
      excerpt: [{ start: 0, end: sentence1.length }],
    },
    { title: response, role: response, text, marks, names: [], excerpt: [excerpt], isLong: true },
  ];
}

function sourceOf({ words, chunks }: NonNullable<Mistake["source"]>): Example["source"] {
  const parts = chunks.length > 1 ? ` in ${chunks.length} chunks` : "";
  return { size: counted(words, "word") + parts, chunks };
}

/** A mistake with its change marked. The score has enough digits to show its side of the threshold. */
export function exampleOf(mistake: Mistake, threshold: number): Example {
  const { score, id, question, span, source, counterpart, reason, task } = mistake;
  const sides = span ? sidesAround(span, mistake) : withRoles(sidesOf(mistake), mistake);
  const rounded = Number(score.toPrecision(4));
  return {
    about: `score ${rounded < threshold === score < threshold ? rounded : score} · ${id}`,
    question,
    // A claim's first side is its source.
    sides: source && task === "claims" ? sides.slice(1) : sides,
    source: source && sourceOf(source),
    counterpart,
    reason,
  };
}
