import type { RunRecord } from "../measure/results.js";
import { presentedOfKind } from "../report/presented.js";
import { type Answer, furtherFindings, type Side, withMarks } from "../report/view.js";
import { formatTable, print, printFindings, printTables, SCREEN, wrapped } from "./terminal.js";

export const DETAILS = ["--details", "print every method's mistakes and the statistics too"] as const;

const MORE = "--details prints the rest.";

const titled = (title: string, text: string) => wrapped(text, `    ${`${title}:`.padEnd(11)}`);

function sideLines(side: Side): string[] {
  const clauses = side.excerpt.map((clause) => withMarks(side, ["[", "]"], clause));
  const text = side.lack ?? clauses.join(" … ");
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

export async function printRun(run: RunRecord, { details, by = [], linesAfter = 1 }: Printing = {}): Promise<void> {
  const view = (await presentedOfKind(run.kind)).view(run, by);
  const { answer, description, leaderboard } = view;
  const isFull = details || by.length > 0;
  const title = `${run.data.name}: ${description}`;
  const closing = wrapped(`${title}. ${MORE}`);
  const room = isFull ? Number.POSITIVE_INFINITY : SCREEN.lines - linesAfter - closing.length;
  if (answer) print(answerLines(answer, room).join("\n"));
  if (answer && !isFull) return print(closing.join("\n"));
  printFindings([...furtherFindings(run, view), ...(leaderboard.notes ?? [])]);
  printTables([{ ...leaderboard.table, title }, ...(isFull ? view.details.map(({ table }) => table) : [])]);
  if (!isFull) print(MORE);
}
