import { getOrCreate } from "../../base/collections.js";
import { pick, type Random, randomStream } from "../../base/random.js";
import { capitalised } from "../../english/inflect.js";
import { ASSISTANTS, type Voice } from "../voices.js";
import { allOf, type Context, isStated, namesOf } from "./context.js";
import { fieldsOf, inBrackets, periodOf, slotOf, titleOf } from "./fields.js";
import { bold, escaped, markdownTable } from "./markdown.js";
import { inEither, type Part, type PartedSection, type Side } from "./parts.js";
import { type Manner, prose } from "./prose.js";
import { readsNaturally } from "./relation-words.js";
import type { Assertion, ResponsePlan, Written } from "./structure.js";

const SIDES = ["right", "wrong"] as const;
const MOST_NAMED_IN_OPENING = 3;
/** A wider table is turned, so that its entities are the columns. */
const MOST_COLUMNS = 5;
/** After so many sentences with a pronoun, the name is said again. */
const PARTS_PER_NAME = 5;
const PARTS_PER_PARAGRAPH = 4;
const TRANSITIONS = 0.6;
const HAVING = /^(It|He|She|They) (has|have|had) (?!also )/;

type Fields = Map<number, string>;

const entitiesIn = (one: Assertion) =>
  isStated(one) ? [one.fact.head, one.fact.tail] : one.kind === "refusal" ? [one.head] : one.among;

/** One response in words, in either twin. Every choice is made once, for both. */
export class Draft {
  readonly #voice: Voice;
  /** Draws the same phrase of a list each time, so that a response keeps to one style. */
  readonly #style: Random;
  readonly #isNumbered: boolean;
  readonly #hasFields: boolean;
  readonly #opening?: string;
  /** The tone's words before the first sentence. */
  readonly #lead?: string;
  readonly #closing?: string;
  readonly #sentences = new Map<Part["right"], string | undefined>();

  constructor(
    private readonly plan: ResponsePlan,
    private readonly sections: readonly PartedSection[],
    private readonly context: Context,
    random: Random,
  ) {
    const { tone, format, hasOpening, hasClosing } = plan;
    const { phrasing } = context;
    const style = random();
    this.#style = () => style;
    this.#voice = pick(random, ASSISTANTS);
    const subjects = [...new Set(sections.flatMap((section) => this.#subjectOf(section) ?? []))];
    this.#isNumbered = subjects.length > 1 && random() < 0.5;
    const slots = sections.flatMap(({ parts }) => parts.flatMap(inEither)).flatMap((one) => slotOf(one) ?? []);
    const fitsProse = slots.every(({ relation }) => readsNaturally(context.relations[relation]));
    this.#hasFields = subjects.length < 2 || !fitsProse || random() < 0.6;

    const mayName = subjects.length === sections.length && subjects.length <= MOST_NAMED_IN_OPENING;
    const names = mayName ? namesOf(subjects, context) : undefined;
    const opensInProse = format === "paragraphs" || sections[0].subject === undefined;
    const isShort = sections.flatMap(({ parts }) => parts).length < 3;
    const lead = hasOpening || tone !== "plain" ? phrasing.say(`${tone}Lead`, random) : undefined;
    if (hasOpening && (!opensInProse || (!isShort && random() < 0.6)))
      this.#opening = phrasing.say(`${tone}Opening`, random, { names });
    else if (opensInProse) this.#lead = lead;
    else this.#opening = lead && `${capitalised(lead)}:`;
    this.#closing = hasClosing ? phrasing.say(`${tone}Closing`, random) : undefined;
  }

  /** Undefined if something in it cannot be worded clearly. */
  text(side: Side): string | undefined {
    const { format } = this.plan;
    const sections = this.sections.filter(({ parts }) => parts.some((part) => part[side].length > 0));
    const layouts = { paragraphs: this.#paragraphs, list: this.#lists, table: this.#tables };
    const body = allOf(layouts[format].call(this, sections, side));
    const opening = this.#opening && this.#inFormat(this.#opening);
    return body && [opening, ...body, this.#closing].filter(Boolean).join("\n\n");
  }

  /** How far into the part that asserts something the middle of a span lies, from 0 to 1. */
  placeOf({ text, span: [start, end] }: Written): number {
    const [before, after] = [this.#opening?.length ?? 0, this.#closing?.length ?? 0];
    return Math.max(0, (start + end) / 2 - before) / (text.length - before - after);
  }

  #inFormat(text: string): string {
    return this.plan.format === "paragraphs" ? text : escaped(text);
  }

  /** A section's subject, if it can head all that either twin says there. */
  #subjectOf({ subject, parts }: PartedSection): number | undefined {
    const isAbout = parts.flatMap(inEither).every((one) => {
      if (isStated(one)) return one.fact.head === subject || one.fact.tail === subject;
      return one.kind === "refusal" ? one.head === subject : subject !== undefined && one.among.includes(subject);
    });
    return isAbout ? subject : undefined;
  }

  #name(entity: number): string {
    return capitalised(this.context.cast.portrait(entity).phrase.name);
  }

  /** Empty, or with a blank before it. */
  #citation({ chunks }: PartedSection): string {
    if (!this.plan.hasCitations || chunks.length === 0) return "";
    const numbers = chunks
      .toSorted((a, b) => a - b)
      .map((chunk) => chunk + 1)
      .join(", ");
    const key = chunks.length > 1 ? "citations" : "citation";
    return ` ${this.context.phrasing.say(key, this.#style, { number: numbers, numbers }) ?? `[${numbers}]`}`;
  }

  /** What a part can take its pronoun from: the sentence before it, or the lead of its item. */
  #before(section: PartedSection, at: number): Manner["after"] {
    const { subject, parts } = section;
    if (subject === undefined) return undefined;
    if (at === 0)
      return this.plan.format === "list" && this.#subjectOf(section) === subject ? { subject, tails: [] } : undefined;
    if (at % PARTS_PER_NAME === 0 || SIDES.some((side) => parts[at - 1][side].length === 0)) return undefined;
    const tailOf = (one: Assertion) => (isStated(one) && one.fact.head === subject ? one.fact.tail : undefined);
    const tails = allOf(inEither(parts[at - 1]).map(tailOf));
    return tails && { subject, tails };
  }

  /** The tone's words open a response, and a transition may open what is said of the second subject. */
  #leadOf(section: PartedSection, random: Random): string | undefined {
    if (section === this.sections[0]) return this.#lead;
    const mayTurn =
      this.plan.format === "paragraphs" && [this.sections[0], section].every(({ subject }) => subject !== undefined);
    return mayTurn && section === this.sections[1] && random() < TRANSITIONS
      ? this.context.phrasing.say("transition", random)
      : undefined;
  }

  #sentence(section: PartedSection, at: number, side: Side, goesOn = true): string | undefined {
    const part = section.parts[at];
    return getOrCreate(this.#sentences, part[side], () => {
      const random = randomStream("part", part.seed);
      const manner = {
        voice: this.#voice,
        subject: section.subject,
        either: inEither(part),
        after: goesOn ? this.#before(section, at) : undefined,
        lead: at === 0 ? this.#leadOf(section, random) : undefined,
      };
      const text = prose(part[side], manner, this.context, random);
      return text && this.#inFormat(text);
    });
  }

  /** "It also has", after a sentence with the same verb in both twins. Never twice in a row. */
  #linked(section: PartedSection, at: number, side: Side): string | undefined {
    const sentence = this.#sentence(section, at, side);
    const verb = at % 2 === 1 && sentence && HAVING.exec(sentence)?.[2];
    const repeats = (twin: Side) =>
      HAVING.test(this.#sentence(section, at, twin) ?? "") &&
      this.#sentence(section, at - 1, twin)?.includes(` ${verb} `);
    return verb && SIDES.every(repeats) ? sentence.replace(HAVING, "$1 also $2 ") : sentence;
  }

  #paragraph(section: PartedSection, side: Side): string | undefined {
    const { space, stop } = this.context.language;
    const sentences = allOf(section.parts.map((_, at) => this.#linked(section, at, side)));
    const text = sentences?.filter(Boolean).join(space);
    const citation = this.#citation(section);
    if (!citation || !text?.endsWith(stop)) return text;
    // The stop of "Yemen, Rep." belongs to the name.
    const named = section.parts.flatMap((part) => part[side]).flatMap(entitiesIn);
    const endsOnName = named.some((entity) => text.endsWith(this.context.cast.portrait(entity).phrase.name));
    return (endsOnName ? text : text.slice(0, -stop.length)) + citation + stop;
  }

  /** Short sections share a paragraph. */
  #paragraphs(sections: readonly PartedSection[], side: Side): (string | undefined)[] {
    const paragraphs: PartedSection[][] = [];
    for (const section of sections) {
      const last = paragraphs.at(-1);
      if (last && [...last, section].flatMap(({ parts }) => parts).length <= PARTS_PER_PARAGRAPH) last.push(section);
      else paragraphs.push([section]);
    }
    const { space } = this.context.language;
    return paragraphs.map((own) => allOf(own.map((section) => this.#paragraph(section, side)))?.join(space));
  }

  /** Undefined unless both twins can show these parts as fields. */
  #fields(subject: number | undefined, parts: readonly Part[], side: Side): Fields | undefined {
    const fieldsIn = (twin: Side) =>
      fieldsOf(
        parts.flatMap((part) => part[twin]),
        subject,
        this.context,
        this.#style,
      );
    return SIDES.every(fieldsIn) ? fieldsIn(side) : undefined;
  }

  /** The period of all that some sections say, which is then said once. Empty if there is none. */
  #sharedPeriod(sections: readonly PartedSection[]): string {
    const slots = sections.flatMap(({ parts }) => parts.flatMap(inEither)).map(slotOf);
    const periods = new Set(slots.map((slot) => (slot ? periodOf(this.context.relations[slot.relation]) : "")));
    return periods.size === 1 ? [...periods][0] : "";
  }

  #heading(section: PartedSection, subject: number): string {
    return bold(this.#name(subject) + inBrackets(this.#sharedPeriod([section]))) + this.#citation(section);
  }

  #items(section: PartedSection, side: Side): string[] | undefined {
    const withPeriod = !this.#sharedPeriod([section]);
    const items = section.parts.flatMap((part, at) => {
      const fields = this.#fields(section.subject, [part], side);
      if (!fields) return this.#sentence(section, at, side, false);
      return [...fields].map(
        ([relation, value]) => `${bold(`${titleOf(this.context.relations[relation], withPeriod)}:`)} ${escaped(value)}`,
      );
    });
    return allOf(items)?.filter(Boolean);
  }

  #lists(sections: readonly PartedSection[], side: Side): (string | undefined)[] {
    const hasSubjects = this.sections.some((section) => this.#subjectOf(section) !== undefined);
    let number = 0;
    return sections.map((section) => {
      const subject = this.#subjectOf(section);
      const marker = subject !== undefined && this.#isNumbered ? `${++number}. ` : "";
      if (subject !== undefined && this.#hasFields) {
        const items = this.#items(section, side)?.map((item) => `${" ".repeat(marker.length)}- ${item}`);
        return items && [marker + this.#heading(section, subject), ...items].join("\n");
      }
      const paragraph = this.#paragraph(section, side);
      if (!paragraph || (subject === undefined && hasSubjects)) return paragraph;
      return `${marker || "- "}${subject === undefined ? "" : `${bold(`${this.#name(subject)}:`)} `}${paragraph}`;
    });
  }

  #tables(sections: readonly PartedSection[], side: Side): (string | undefined)[] {
    const fieldsIn = (section: PartedSection, twin: Side) => this.#fields(section.subject, section.parts, twin);
    const rows = sections.filter((section) => fieldsIn(section, side));
    if (rows.length === 0) return [undefined];
    // A blank cell would say that the source has nothing there.
    const columnsOf = (fields?: Fields) => [...(fields?.keys() ?? [])].sort().join();
    const layouts = new Set(rows.flatMap((row) => SIDES.map((twin) => columnsOf(fieldsIn(row, twin)))));
    const tables = layouts.size === 1 ? [rows] : rows.map((row) => [row]);
    return sections.flatMap((section) => {
      if (!rows.includes(section)) return [this.#paragraph(section, side)];
      return tables.filter(([first]) => first === section).map((table) => this.#table(table, side));
    });
  }

  /** Of sections that have the same fields. */
  #table(rows: readonly PartedSection[], side: Side): string {
    const { phrasing, relations } = this.context;
    const header = (key: "name" | "field" | "value") => phrasing.say(`${key}Header`, this.#style) ?? "";
    const cells = rows.map(({ subject, parts }) => this.#fields(subject, parts, side) ?? new Map<number, string>());
    const columns = [...cells[0].keys()];
    const period = this.#sharedPeriod(rows);
    const titles = columns.map((relation) => titleOf(relations[relation], !period));
    const turned = columns.map((relation, at) => [titles[at], ...cells.map((own) => own.get(relation) ?? "")]);
    if (rows.length === 1)
      return `${this.#heading(rows[0], rows[0].subject ?? 0)}\n\n${markdownTable([header("field"), header("value")], turned)}`;
    const names = rows.map((row) => this.#name(row.subject ?? 0) + this.#citation(row));
    const lines = names.map((name, at) => [name, ...turned.map((column) => column[at + 1])]);
    const table =
      columns.length > MOST_COLUMNS
        ? markdownTable([header("field"), ...names], turned)
        : markdownTable([header("name"), ...titles], lines);
    return period ? `${bold(capitalised(period.trim()))}\n\n${table}` : table;
  }
}
