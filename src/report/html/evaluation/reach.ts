import { axisX, axisY, dot, gridY, line, ruleX, ruleY } from "@observablehq/plot";
import { formatCount } from "../../../base/text.js";
import { alarmsBy } from "../../../measure/pairs/decision.js";
import { ALWAYS_SIMILAR, type Evaluation } from "../../../measure/pairs/results.js";
import { SOURCE_LENGTH } from "../../../measure/source-length.js";
import type { Interval } from "../../../stats/bootstrap.js";
import { type Decided, isDecided } from "../../pairs/answer.js";
import { decisionOrder } from "../../pairs/answer-view.js";
import { columnName, shareText } from "../../pairs/plain-names.js";
import { methodLabel } from "../../view.js";
import { draw, legend } from "../charts/draw.js";
import { type Content, html } from "../html.js";
import { note, type Section, section } from "../section.js";

const PLACES = ["early", "middle", "late"];
const TICKS = { tickSize: 0, tickPadding: 6, label: null, fill: "var(--muted)", fontSize: 12 };
const SHARES = [0, 0.5, 1];

interface Point {
  value: string;
  share: number;
  pairs: number;
  interval: Interval | null;
}

/** A line through shares, each with its interval. `dx` keeps two series apart. */
function series(points: readonly Point[], colour: string, symbol: "circle" | "square", dx: number) {
  const at = { x: "value", y: "share", dx };
  const title = ({ value, share, pairs }: Point) => `${value}: ${shareText(share)} of ${formatCount(pairs)}`;
  return [
    ruleX(points, {
      x: "value",
      dx,
      y1: ({ interval }: Point) => interval?.[0],
      y2: ({ interval }: Point) => interval?.[1],
      stroke: colour,
      strokeWidth: 5,
      strokeOpacity: 0.4,
    }),
    line(points, { ...at, stroke: colour, strokeWidth: 1.5 }),
    dot(points, { ...at, symbol, r: 4, fill: colour, title }),
  ];
}

/** "200-399" on two lines, since seven such labels must fit side by side. */
const tickLabel = (value: string) => value.replace("-", "–\n");

function chartOf({ decision }: Decided, by: string): Content {
  // The bins of length are in order already.
  const inOrder = (points: Point[]) => points.toSorted((a, b) => PLACES.indexOf(a.value) - PLACES.indexOf(b.value));
  const strata = decision.caughtBy.find((column) => column.by === by)?.strata ?? [];
  const caught = inOrder(strata.map((own) => ({ ...own, share: own.caught, pairs: own.wrong })));
  if (caught.length < 2) return undefined;
  const domain = caught.map(({ value }) => value);
  const alarms = inOrder(alarmsBy(decision, by).map((own) => ({ ...own, share: own.falseAlarms, pairs: own.right })));
  const svg = draw({
    width: 320,
    height: 190,
    marginLeft: 42,
    marginRight: 4,
    marginTop: 10,
    marginBottom: 36,
    x: { type: "point", domain },
    y: { domain: [0, 1] },
    marks: [
      gridY(SHARES),
      axisX({ ...TICKS, tickFormat: tickLabel }),
      axisY(SHARES, { ...TICKS, tickFormat: (share: number) => shareText(share) }),
      ruleY([decision.limits.minCaught], { stroke: "var(--muted)", strokeDasharray: "5 3" }),
      series(
        alarms.filter(({ value }) => domain.includes(value)),
        "var(--warm)",
        "square",
        4,
      ),
      series(caught, "var(--accent)", "circle", -4),
    ],
  });
  const summary = caught.map(({ value, share }) => `${value}: ${shareText(share)}`).join(", ");
  return html`<div role="img" aria-label="Caught by ${columnName(by)}. ${summary}">${svg}</div>`;
}

/** What each method catches, against the length of the source and the place of the error. */
export function reachSection(evaluation: Evaluation): Section {
  const methods = decisionOrder(evaluation)
    .filter(isDecided)
    .filter(({ name, scored }) => name !== ALWAYS_SIMILAR && scored > 0);
  const panels = [SOURCE_LENGTH, "position"].flatMap((by) => {
    const figures = methods.flatMap((method) => {
      const chart = chartOf(method, by);
      return chart ? html`<figure><figcaption>${methodLabel(method, evaluation)}</figcaption>${chart}</figure>\n` : [];
    });
    return figures.length > 0 ? html`<h4>By ${columnName(by)}</h4><div class="multiples reach">${figures}</div>` : [];
  });
  return section(
    "Where it stops noticing",
    panels.length > 0 && [
      note(
        "A method stops noticing where a whole bar lies under the target. Where false alarms rise with what is caught, it only rejects more of everything. ",
        "Kinds of error may be mixed differently from one point to the next.",
      ),
      legend([
        ["dot", "caught"],
        ["alarm", "false alarms"],
        ["bar", "95% interval"],
        ["dashed", "target for caught"],
      ]),
      panels,
    ],
  );
}
