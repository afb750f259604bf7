// Checks a long group's labels and texts against the facts of its chunks. It shares no code with the product.
import { isDeepStrictEqual } from "node:util";
import { logicOf, nameKey } from "../oracle.js";
import { valuesIn } from "../value-oracle.js";

const SCALES = { thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 };
const MILLIGRAMS = { mcg: 1e-3, µg: 1e-3, mg: 1, g: 1e3, kg: 1e6 };
const ROUNDED = /(?:about|around|roughly|approximately) \$?$/i;
/** The kinds of assertion that an error makes false. Any other error makes one fact false. */
const FALSE_ASSERTIONS = {
  wrong_count: ["count"],
  wrong_total: ["total"],
  wrong_extreme: ["extreme"],
  wrong_all: ["all"],
  wrong_refusal: ["refusal"],
  no_answer: [],
  missing_item: [],
};

const tidy = (number) => Number(number.toPrecision(14));
const sizeOf = ({ amount, unit }) => tidy(Number(amount) * (MILLIGRAMS[unit] ?? 1));

/** The amounts and dates in a text, where "1.6 billion" is one amount. Signs are not read. */
function valuesSaid(text) {
  const scaled = /(\d[\d,]*(?:\.\d+)?) (thousand|million|billion|trillion)/g;
  return valuesIn(text.replace(scaled, (_, digits, scale) => tidy(digits.replaceAll(",", "") * SCALES[scale])));
}

/** A fact in which equal tails are equal strings. A date is its digits, so that it can be compared as a number. */
export function plain({ head, relation, tail, negated = false, value }) {
  const size = value?.kind === "quantity" ? sizeOf(value) : value?.date?.replaceAll("-", "");
  return { head: nameKey(head), relation, tail: size === undefined ? nameKey(tail) : `${Number(size)}`, negated };
}

/** The facts that follow from these under a pack's `relations`, for certain or on some reading. */
function readingOf(facts, relations) {
  const logic = logicOf(relations);
  const stated = facts.map(plain);
  const certain = [...logic.entailed(stated).values()];
  const links = stated.filter((_, at) => facts[at].kind === "entity");
  const linked = logic.meaning(links).split("\n").filter(Boolean);
  const possible = linked.map((key) => key.split("|")).map(([head, relation, tail]) => ({ head, relation, tail }));
  const tailsIn = (known) => (head, relation) => {
    const own = known.filter((fact) => fact.head === nameKey(head) && fact.relation === relation);
    return [...new Set(own.map(({ tail, negated }) => (negated ? `not ${tail}` : tail)))];
  };
  return { certain: tailsIn(certain), possible: tailsIn([...certain, ...possible]) };
}

/** Whether `rounded` is `size` to the digits that it shows. */
function roundsTo(size, rounded) {
  const [digits, exponent] = Math.abs(sizeOf(rounded)).toExponential().split("e");
  const step = 10 ** (exponent - (digits.split(".")[1]?.length ?? 0));
  return Math.abs(size - sizeOf(rounded)) <= (step / 2) * (1 + 1e-9);
}

const sizesOf = ({ among, relation }, tails) =>
  among.map((name) => tails(name, relation)).map((own) => (own.length === 1 ? Number(own[0]) : Number.NaN));

/** Those of `among` that have the tail, or nothing if the source is silent about one of them. */
function holdersOf({ among, relation, tail }, tails, keyOf) {
  if (among.some((name) => tails(name, relation).length === 0)) return undefined;
  return among.filter((name) => tails(name, relation).includes(keyOf(relation, tail)));
}

/** Each gives true, false, or nothing where a careful reader could argue. */
const RULES = {
  fact({ fact, rounded }, tails) {
    const { tail, negated } = plain(fact);
    const shown = tails(fact.head, fact.relation);
    const isShown = shown.includes(negated ? `not ${tail}` : tail);
    if (!rounded) return isShown;
    if (isShown) return roundsTo(Number(tail), rounded) || undefined;
    const isNear = (size) => roundsTo(size, rounded) || Math.abs(sizeOf(rounded) / size - 1) < 0.1;
    return shown.map(Number).some(isNear) ? undefined : false;
  },
  count(assertion, tails, keyOf) {
    const { among, relation, tail, count } = assertion;
    const counted = tail === undefined ? tails(among[0], relation) : holdersOf(assertion, tails, keyOf);
    return counted && counted.length === count;
  },
  total(assertion, tails) {
    const sizes = sizesOf(assertion, tails);
    const total = assertion.operation === "sum" ? sizes.reduce((sum, size) => sum + size) : sizes[0] - sizes[1];
    if (Number.isNaN(total)) return undefined;
    if (Math.abs(total - sizeOf(assertion.value)) < 1e-4) return true;
    return Math.abs(total / sizeOf(assertion.value) - 1) < 0.01 ? undefined : false;
  },
  extreme(assertion, tails) {
    const sizes = sizesOf(assertion, tails);
    const best = assertion.end === "highest" ? Math.max(...sizes) : Math.min(...sizes);
    const winners = assertion.among.filter((_, at) => sizes[at] === best);
    if (winners.length === 0) return undefined;
    return winners.includes(assertion.entity) && (winners.length === 1 || undefined);
  },
  all(assertion, tails, keyOf) {
    const holders = holdersOf(assertion, tails, keyOf);
    const meant = { all: assertion.among, none: [], only: [assertion.entity] }[assertion.quantifier];
    return holders && isDeepStrictEqual(holders, meant);
  },
  refusal: ({ head, relation }, tails) => tails(head, relation).length === 0,
};

/** Gives a function that calls an assertion "true", "false" or "arguable". */
function judgeOf(facts, relations) {
  const { certain, possible } = readingOf(facts, relations);
  const keyOf = (relation, tail) => {
    const shown = facts.find((fact) => fact.relation === relation && fact.tail === tail);
    return shown ? plain(shown).tail : nameKey(tail);
  };
  return (assertion) => {
    const names = (assertion.among ?? []).map(nameKey);
    const [strict, loose] = [certain, possible].map((tails) => RULES[assertion.kind](assertion, tails, keyOf));
    // "The source lists two" stays true where a chain of facts would imply a third.
    if (assertion.kind === "count" && assertion.tail === undefined && strict) return "true";
    const isClear = strict !== undefined && strict === loose && new Set(names).size === names.length;
    return isClear ? `${strict}` : "arguable";
  };
}

function recordsIn(text, format) {
  if (format === "json") return [JSON.parse(text)].flat().map(Object.entries);
  const cellsOf = (line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim());
  const [headers, , ...lines] = text.split("\n").map(cellsOf);
  return lines.map((cells) => cells.map((cell, at) => [headers[at], cell ? cell.split(/[,;] /) : null]));
}

/** What a JSON or Markdown chunk shows, with a line for each value and each gap. */
function linesShown(text, format, relationOf) {
  return recordsIn(text, format).flatMap(([[, name], ...fields]) =>
    fields.flatMap(([header, cell]) => [cell].flat().map((item) => nameKey(`${name}|${relationOf(header)}|${item}`))),
  );
}

function linesRecorded({ facts, gaps }) {
  const cellOf = ({ relation, tail, negated }) => (tail === relation ? !negated : tail);
  return [
    ...facts.map((fact) => `${fact.head}|${fact.relation}|${cellOf(fact)}`),
    ...gaps.map(({ head, relation }) => `${head}|${relation}|null`),
  ].map(nameKey);
}

function hasName(text, name) {
  return nameKey(text)
    .split(nameKey(name))
    .slice(1)
    .some((rest) => !/^\d/.test(rest));
}

const VALUES_BY_TEXT = new Map();

function hasValue(text, { amount, unit, date }) {
  const [meaning] = valuesSaid(date ?? `${amount} ${unit}`);
  if (!VALUES_BY_TEXT.has(text)) VALUES_BY_TEXT.set(text, valuesSaid(text));
  return VALUES_BY_TEXT.get(text).includes(meaning);
}

/** Whether a text has the number or name that an assertion gives as its result. */
function tells(text, assertion) {
  const { kind, fact, rounded, count, value, entity, tail } = assertion;
  if (kind === "fact") return fact.value ? hasValue(text, rounded ?? fact.value) : hasName(text, fact.tail);
  if (kind === "count") return hasValue(text, { amount: count, unit: "" });
  if (kind === "total") return hasValue(text, value);
  return kind === "refusal" || hasName(text, entity ?? tail);
}

function isMarked(text, rounded) {
  const numbers = [...text.matchAll(/\d[\d,]*(?:\.\d+)?(?: [a-zµ]+){0,2}/g)];
  return numbers.some((match) => hasValue(match[0], rounded) && ROUNDED.test(text.slice(0, match.index)));
}

function* sourceFaults({ world, chunks, texts, source }) {
  const facts = chunks.flatMap((chunk) => chunk.facts);
  const isStated = (gap) => facts.some(({ head, relation }) => head === gap.head && relation === gap.relation);
  if (!facts.every(world.isTrue)) yield "a chunk is untrue";
  if (!texts.every((text) => source.includes(text))) yield "the source lacks a chunk";
  for (const [at, chunk] of chunks.entries()) {
    const text = texts[at];
    if (chunk.gaps.some(isStated)) yield "a gap is filled";
    const isAsRecorded =
      chunk.format === "prose"
        ? chunk.facts.every((fact) => hasName(text, fact.head) && tells(text, { kind: "fact", fact }))
        : isDeepStrictEqual(linesShown(text, chunk.format, world.relationOf).sort(), linesRecorded(chunk).sort());
    if (!isAsRecorded) yield "a chunk shows other facts";
  }
}

/** Whether "two of these" or "none of these" would change if the source had left nothing out. */
function restsOnOmission({ among = [], relation, tail }, judge, world) {
  const facts = tail === undefined ? [] : among.map((head) => ({ head, relation, tail }));
  return facts.some((fact) => world.isTrue(fact) && judge({ kind: "fact", fact }) !== "true");
}

function* labelFaults({ label, perturbation, assertions }, { world, asked }, judge) {
  const errors = assertions.filter((assertion) => judge(assertion) === "false");
  const exact = assertions.map(({ rounded, ...assertion }) => assertion);
  const isAnswered = asked.every(({ rounded, ...wanted }) => exact.some((said) => isDeepStrictEqual(said, wanted)));
  if (assertions.some((assertion) => judge(assertion) === "arguable")) yield "an assertion is arguable";
  if (assertions.some((assertion) => restsOnOmission(assertion, judge, world))) yield "a tally rests on an omission";
  if (label !== Number(errors.length === 0 && isAnswered)) yield "the label is wrong";
  if (label === 1) return;
  const kinds = errors.map(({ kind }) => kind);
  if (!isDeepStrictEqual(kinds, FALSE_ASSERTIONS[perturbation] ?? ["fact"])) yield "the errors are not the one named";
  const isWithheld = ["unsupported", "missed_refusal"].includes(perturbation);
  if (errors.some(({ fact }) => fact && world.isTrue(fact) !== isWithheld)) yield "the wrong fact is of another kind";
}

const outsideSpan = ({ sentence2, span }) => [sentence2.slice(0, span[0]), sentence2.slice(span[1])];

function* textFaults(row, { rows }) {
  const { sentence2: text, question = "", assertions } = row;
  const namesIn = ({ among, head, fact }) => among ?? [head ?? fact.head];
  if (!assertions.flatMap(namesIn).every((name) => hasName(`${question} ${text}`, name))) yield "a name is not said";
  if (!assertions.every((assertion) => tells(text, assertion))) yield "a result is not said";
  if (!assertions.every(({ rounded }) => !rounded || isMarked(text, rounded))) yield "a rounding is not marked";
  const isTwin = (other) => other.label !== row.label && isDeepStrictEqual(outsideSpan(other), outsideSpan(row));
  if (!rows.some((other) => isTwin(other) && other.sentence2 !== text)) yield "the slip is not within the span";
}

/**
 * All that is amiss with a group. It holds its `world`, its `chunks` with their `texts` and the whole `source`,
 * what is `asked`, and its `rows`, each with its `assertions`.
 */
export function faultsOf(group) {
  const judge = judgeOf(
    group.chunks.flatMap(({ facts }) => facts),
    group.world.relations,
  );
  return [
    ...sourceFaults(group),
    ...(group.asked.every((assertion) => judge(assertion) === "true") ? [] : ["the reference is wrong"]),
    ...group.rows.flatMap((row) => [...labelFaults(row, group, judge), ...textFaults(row, group)]),
  ];
}
