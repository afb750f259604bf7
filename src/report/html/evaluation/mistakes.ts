import { range, sum } from "../../../base/collections.js";
import { compareText } from "../../../base/text.js";
import type { Evaluation, MethodResult } from "../../../measure/pairs/results.js";
import { decisionOrder } from "../../pairs/answer-view.js";
import { exampleOf } from "../../pairs/example.js";
import type { Example } from "../../view.js";
import { type Content, Html, html, markupOf } from "../html.js";
import { note, type Section, section } from "../section.js";
import { exampleCard } from "./example.js";
import { scoringMethods } from "./shown.js";

/** How many bytes of the page the examples may take. Long sources get what the statements and reasons leave. */
const ROOM = 900_000;

interface Case {
  method: string;
  kind: string;
  remark: string;
  example: Example;
}

function casesOf({ name: method, explanation }: MethodResult): Case[] {
  if (!explanation) return [];
  const alarms = explanation.alarms.map((alarm) => ({ ...alarm, name: `false alarm: ${alarm.name}` }));
  return [...explanation.slips, ...alarms].flatMap(({ name: kind, examples }) =>
    examples.map((mistake) => ({
      method,
      kind,
      remark: `${mistake.label === 0 ? "passed" : "rejected"} by ${method}`,
      example: exampleOf(mistake, explanation.threshold),
    })),
  );
}

/** Leaves out the longest sources, as far as is needed for the others to fit. */
function withinRoom(cases: readonly Case[]): Case[] {
  const sizes = cases.map(({ example }) => Buffer.byteLength(markupOf(example.source?.chunks)));
  const taken = sum(cases, ({ kind, remark, example }) =>
    Buffer.byteLength(markupOf(exampleCard(kind, remark, { ...example, source: undefined }))),
  );
  const fits = (most: number) => sum(sizes.filter((size) => size <= most)) <= ROOM - taken;
  return cases.map(({ example: { source, ...example }, ...rest }, at) => ({
    ...rest,
    example: { ...example, source: source && (fits(sizes[at]) ? source : { size: source.size }) },
  }));
}

/** A menu that hides the other cases by style alone, since the page runs no script. Only numbers enter the rules. */
function filter(field: "method" | "kind", title: string, choices: readonly string[]): Content {
  const rules = range(choices.length).map(
    (at) =>
      `section:has([name=${field}] [value="${at}"]:checked) [data-${field}]:not([data-${field}="${at}"]){display:none}`,
  );
  return html`<label>${title}<select name="${field}"><option value="all">all</option>${choices.map(
    (choice, at) => html`<option value="${at}">${choice}</option>`,
  )}</select></label><style>${new Html(rules.join("\n"))}</style>`;
}

export function mistakesSection(evaluation: Evaluation): Section {
  const cases = withinRoom(
    [...new Set([...decisionOrder(evaluation), ...scoringMethods(evaluation)])].flatMap(casesOf),
  );
  const methods = [...new Set(cases.map(({ method }) => method))];
  const kinds = [...new Set(cases.map(({ kind }) => kind))].sort(compareText);
  const card = ({ method, kind, remark, example }: Case) =>
    html`<div data-method="${methods.indexOf(method)}" data-kind="${kinds.indexOf(kind)}">${exampleCard(kind, remark, example)}</div>`;
  return section(
    "Browse the mistakes",
    cases.length > 0 && [
      note(
        "A few examples of each kind. Where the edit is known it is marked, and otherwise the words that differ. In a right response, the mark is where its wrong twin errs. Either statement of a pair may be false.",
      ),
      html`<div class="filters">${filter("method", "Method", methods)}${filter("kind", "Kind of error", kinds)}</div>
<div class="cases" role="region" tabindex="0" aria-label="Mistakes">${cases.map(card)}${note("No more examples for this choice.")}</div>`,
    ],
  );
}
