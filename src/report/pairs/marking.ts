import { fold } from "../../base/text.js";
import { hasUnspacedScript } from "../../base/words/tokens.js";
import type { GroupRow, NamedFact } from "../../dataset/rows.js";
import type { Span } from "../view.js";

type Aliases = NonNullable<GroupRow["aliases"]>;
type Ends = Pick<NamedFact, "head" | "tail">;

/** The end of a sentence, a semicolon, or an "and" that brings in a new subject. */
const CLAUSE_BREAK = /[.;!?]\s+|[。；]|, and (?=the |\p{Lu})/gu;
/** What may stand before a clause's subject. */
const BEFORE_SUBJECT = /^(?:[\p{L} ]{1,12}, )?(?:the |an? )?$/iu;
const WORD_LETTER = /[\p{L}\p{N}\p{M}]/u;

/** A pattern for any of some texts, taken literally, the longest first. */
function anyOf(texts: readonly string[]): string {
  const literals = texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return `(?:${literals.sort((first, second) => second.length - first.length).join("|")})`;
}

const spanOf = ({ index, 0: match }: RegExpExecArray): Span => ({ start: index, end: index + match.length });
export const holds = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** Where the facts' entities and values are named, as whole words in any case, under their names or their aliases. */
export function mentionsOf(text: string, facts: readonly Ends[], aliases: Aliases = []): (Span & { name: string })[] {
  const names = facts.flatMap(({ head, tail }) => [head, tail]).filter(Boolean);
  if (names.length === 0) return [];
  const spellings = [
    ...aliases
      .filter(({ name }) => names.includes(name))
      .flatMap((own) => own.aliases.map((alias) => [alias, own.name])),
    ...names.map((name) => [name, name]),
  ];
  const owners = new Map(spellings.map(([spelling, name]) => [fold(spelling), fold(name)]));
  const continuesWord = (letter = "") => WORD_LETTER.test(letter) && !hasUnspacedScript(letter);
  const splitsNumber = ({ start, end }: Span) =>
    [text.slice(Math.max(0, start - 2), start + 1), text.slice(end - 1, end + 2)].some((near) =>
      /^\d[.,]\d$/.test(near),
    );
  return [...text.matchAll(new RegExp(anyOf(spellings.map(([spelling]) => spelling)), "giu"))]
    .map((match) => ({ ...spanOf(match), name: owners.get(fold(match[0])) ?? "" }))
    .filter((span) => !continuesWord(text[span.start - 1]) && !continuesWord(text[span.end]) && !splitsNumber(span));
}

export function clausesOf(text: string, mentions: readonly Span[]): Span[] {
  // The stop of "Apple Inc." may end a sentence too; that of "St. Louis" never does.
  const endsName = (gap: Span, nameEnd: number) => nameEnd === gap.start + 1 && !/\p{Ll}/u.test(text[gap.end] ?? "");
  const breaks = [...text.matchAll(CLAUSE_BREAK)]
    .map(spanOf)
    .filter((gap) => !mentions.some(({ start, end }) => start < gap.end && gap.start < end && !endsName(gap, end)));
  return [0, ...breaks.map(({ end }) => end)].map((start, at) => ({
    start,
    end: at < breaks.length ? breaks[at].start + 1 : text.length,
  }));
}

/**
 * The clauses that tell some facts: those that name both ends and, if there is a choice, open with one of them.
 * Where no clause names both, as when a pronoun stands in, those that name the tail are given, or else the names alone.
 */
export function spansTelling(text: string, facts: readonly Ends[], aliases?: Aliases): Span[] {
  const mentions = mentionsOf(text, facts, aliases);
  const clauses = clausesOf(text, mentions);
  return facts.flatMap(({ head, tail }) => {
    const ends = [fold(head), fold(tail)];
    const own = mentions.filter(({ name }) => ends.includes(name));
    const within = (clause: Span) => own.filter((mention) => holds(clause, mention));
    const naming = clauses.filter((clause) => ends.every((end) => within(clause).some(({ name }) => name === end)));
    const opening = naming.filter((clause) => BEFORE_SUBJECT.test(text.slice(clause.start, within(clause)[0].start)));
    const namingTail = clauses.filter((clause) => within(clause).some(({ name }) => name === ends[1]));
    return [opening, naming, namingTail].find((spans) => spans.length > 0) ?? own;
  });
}

/** Whether a clause has a comma or an "and" outside the given names. */
export function joinsFacts(text: string, clause: Span, mentions: readonly Span[]): boolean {
  const joints = [...text.matchAll(/, | and /g)].map(spanOf);
  return joints.some((joint) => holds(clause, joint) && !mentions.some((mention) => holds(mention, joint)));
}

function wordsOf(text: string): (Span & { word: string })[] {
  return [...text.matchAll(/[\p{L}\p{N}\p{M}]+/gu)].flatMap((run) =>
    [...run[0].matchAll(hasUnspacedScript(run[0]) ? /.\p{M}*/gu : /.+/gu)].map(({ index, 0: word }) => ({
      start: run.index + index,
      end: run.index + index + word.length,
      word: fold(word),
    })),
  );
}

/** The words that the other text lacks or, if both have the same words, the stretch in which their order differs. */
export function differingWords(text: string, other: string): Span[] {
  const [own, others] = [wordsOf(text), wordsOf(other)];
  const [ownSet, otherSet] = [own, others].map((words) => new Set(words.map(({ word }) => word)));
  const lacking = own.filter(({ word }) => !otherSet.has(word));
  if (lacking.length > 0 || ownSet.size !== otherSet.size) return lacking;
  const first = own.findIndex(({ word }, at) => word !== others[at]?.word);
  const last = own.findLastIndex(({ word }, at) => word !== others[at + others.length - own.length]?.word);
  return first < 0 ? [] : own.slice(first, last + 1);
}

/** Joins spans that overlap, or that only one blank parts. */
export function joined(text: string, spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((first, second) => first.start - second.start)) {
    const last = result.at(-1);
    if (last && /^ ?$/.test(text.slice(last.end, start))) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}
