import type { RunRecord } from "../../measure/results.js";
import { presentedOfKind } from "../presented.js";
import { type Answer, asidesOf, furtherFindings, markedExcerpt, type Side } from "../view.js";
import { formatTable, SCREEN, titledTables, wrapped } from "./layout.js";

const MORE = "--details prints the rest.";

const titled = (title: string, text: string) => wrapped(text, `    ${`${title}:`.padEnd(11)}`);

function sideLines(side: Side): string[] {
  const text = side.lack ?? markedExcerpt(side, ["[", "]"]);
  return titled(side.role ?? side.title, side.background ? `${text} ${side.background}` : text);
}

function methodLines({ name, slips, notes }: Answer["methods"][number], most = slips.length): string[] {
  return [
    `What slips through ${name}`,
    ...slips
      .slice(0, most)
      .flatMap(({ name, amount, example }) => [
        ...wrapped(`${name}: ${amount}`, "  "),
        ...(example.question ? titled("Question", example.question) : []),
        ...example.sides.flatMap(sideLines),
        ...asidesOf(example).flatMap(([title, text]) => titled(title, text)),
      ]),
    ...notes.flatMap((note) => wrapped(note, "  ")),
    "",
  ];
}

/** The answer, with as many examples as fit in `room` lines: of every method if possible, and else of the best. */
function answerLines({ headline, remarks, table, target, aside = "", methods }: Answer, room: number): string[] {
  const opening = [
    ...[headline, ...remarks].flatMap((text) => wrapped(text)),
    "",
    ...formatTable(table.header, table.rows).split("\n"),
    ...wrapped(`${target} ${aside}`.trim()),
    "",
  ];
  const layouts = [methods, methods.slice(0, 1)].flatMap((shown) =>
    [undefined, 2, 1].map((most) => [...opening, ...shown.flatMap((method) => methodLines(method, most))]),
  );
  const bareExample = methods.slice(0, 1).flatMap((best) => methodLines({ ...best, notes: [] }, 1).slice(0, -1));
  return [...layouts, [...opening, ...bareExample]].find(({ length }) => length <= room) ?? opening;
}

interface Printing {
  details?: boolean;
  /** Columns that the user asked to see, which implies `details`. */
  by?: readonly string[];
  /** How many lines the caller prints afterwards, on the same screen. */
  linesAfter?: number;
}

export async function describeRun(run: RunRecord, { details, by = [], linesAfter = 1 }: Printing): Promise<string> {
  const view = (await presentedOfKind(run.kind)).view(run, by);
  const { answer, description, leaderboard } = view;
  const isFull = details || by.length > 0;
  const title = `${run.data.name}: ${description}`;
  const closing = wrapped(`${title}. ${MORE}`);
  const room = isFull ? Number.POSITIVE_INFINITY : SCREEN.lines - linesAfter - closing.length;
  const opening = answer ? answerLines(answer, room) : [];
  if (answer && !isFull) return [...opening, ...closing].join("\n");
  const findings = [...furtherFindings(run, view), ...(leaderboard.notes ?? [])];
  return [
    ...opening,
    `${findings.flatMap((finding) => wrapped(finding, "- ")).join("\n")}\n`,
    ...titledTables([{ ...leaderboard.table, title }, ...(isFull ? view.details.map(({ table }) => table) : [])]),
    ...(isFull ? [] : [MORE]),
  ].join("\n");
}
