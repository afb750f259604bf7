import { groupBy } from "../../base/collections.js";
import { pick, type Random } from "../../base/random.js";
import type { Fact } from "../../graph/fact.js";
import { PASSAGES } from "../voices.js";
import type { Context } from "./context.js";
import { fitsCell, inOneCell, isFlag, periodOf } from "./fields.js";
import { markdownTable } from "./markdown.js";
import { withoutStiffForms } from "./plain-forms.js";
import type { Chunk, Slot } from "./structure.js";

const JSON_NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;

/** An entity's facts by relation. A gap has none. */
type Row = [head: number, cells: Map<number, Fact[]>];

function rowsOf({ facts, gaps }: Chunk): Row[] {
  // In the order of the relations, a gap stands where its value would.
  const slots = [...facts, ...gaps].sort((first, second) => first.relation - second.relation);
  const isFact = (slot: Slot): slot is Fact => "tail" in slot;
  const heads = new Set([...facts, ...gaps].map(({ head }) => head));
  const byHead = groupBy(slots, ({ head }) => head);
  return [...heads].map((head) => {
    const cells = groupBy(byHead.get(head) ?? [], ({ relation }) => relation);
    return [head, new Map([...cells].map(([relation, own]) => [relation, own.filter(isFact)]))];
  });
}

function headerOf(relation: number, { relations }: Context): string {
  const { column, name } = relations[relation];
  return column ? column.header + periodOf(relations[relation]) : name;
}

/** The header over the entities' names, which no other may have. */
function nameHeader(headers: readonly string[]): string {
  let header = "name";
  while (headers.some((other) => other.toLowerCase() === header)) header = `_${header}`;
  return header;
}

/** An amount or a date stands as data has it: 1500, 2001-05-03. */
function cellText(fact: Fact, context: Context): string {
  if (isFlag(fact, context)) return String(!fact.negated);
  const { kind, fullName, phrase } = context.cast.portrait(fact.tail);
  return kind === "value" ? fullName : phrase.name;
}

function jsonValue(facts: readonly Fact[], context: Context): string {
  const items = facts.map((fact) => {
    const text = cellText(fact, context);
    const isNumber = context.cast.portrait(fact.tail).kind === "value" && JSON_NUMBER.test(text);
    return isNumber || isFlag(fact, context) ? text : JSON.stringify(text);
  });
  return items.length > 1 ? `[${items.join(", ")}]` : (items[0] ?? "null");
}

/** Written by hand, since an object would reorder headers such as "2019" and round long decimals. */
function asJson(rows: readonly Row[], context: Context, random: Random): string {
  const isIndented = random() < 0.5;
  const records = rows.map(([head, cells]) => {
    const fields = [...cells].map(([relation, facts]) => [headerOf(relation, context), jsonValue(facts, context)]);
    const name = [nameHeader(fields.map(([key]) => key)), JSON.stringify(context.cast.portrait(head).phrase.name)];
    const members = [name, ...fields].map(([key, value]) => `${JSON.stringify(key)}: ${value}`);
    return isIndented ? `{\n  ${members.join(",\n  ")}\n}` : `{${members.join(", ")}}`;
  });
  return records.length === 1 ? records[0] : `[${records.join(",\n")}]`;
}

function asTable(rows: readonly Row[], context: Context): string {
  const columns = [...new Set(rows.flatMap(([, cells]) => [...cells.keys()]))].sort((a, b) => a - b);
  const headers = columns.map((relation) => headerOf(relation, context));
  const lines = rows.map(([head, cells]) => [
    context.cast.portrait(head).phrase.name,
    ...columns.map((relation) => inOneCell((cells.get(relation) ?? []).map((fact) => cellText(fact, context)))),
  ]);
  return markdownTable([nameHeader(headers), ...headers], lines);
}

function asProse(facts: readonly Fact[], { writer, cast, language }: Context, random: Random): string {
  const manner = { cast, random, voice: pick(random, PASSAGES), keepsOrder: false, narrow: withoutStiffForms };
  const topics = [...groupBy(facts, ({ head }) => head)];
  return topics.map(([topic, own]) => writer.passage(own, { ...manner, topic })).join(language.space);
}

/** A chunk as a retriever returns it. */
export function chunkText(chunk: Chunk, context: Context, random: Random): string {
  if (chunk.format === "prose" || !chunk.facts.every((fact) => fitsCell(fact, context)))
    return asProse(chunk.facts, context, random);
  const rows = rowsOf(chunk);
  return chunk.format === "json" ? asJson(rows, context, random) : asTable(rows, context);
}
