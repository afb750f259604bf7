import { axisX, dot, gridX, link, ruleX, text } from "@observablehq/plot";
import { figure, type IntervalRow, interval as intervalText } from "../../view.js";
import { type Content, html } from "../html.js";
import { draw, HALO, legend, responsive, type Swatch, WIDTHS } from "./draw.js";
import { layOutRows, textWidth } from "./rows.js";

const AXIS_HEIGHT = 26;
const TICK_ROOM = 18;
const LINES = [
  { swatch: "dashed", stroke: "var(--muted)", strokeDasharray: "5 3" },
  { swatch: "dotted", stroke: "var(--warm)", strokeDasharray: "2 2" },
] as const;

export interface IntervalChartOptions {
  /** What the dots show, such as "Test F1". */
  measure: string;
  /** What the rings show, if rows have a `from`. */
  fromMeasure?: string;
  /** Up to two vertical lines. */
  references?: readonly { label: string; value: number }[];
  digits?: number;
  /** The least that the axis covers, so that a small difference looks small. */
  scale?: readonly [number, number];
}

function drawRows(rows: readonly IntervalRow[], options: IntervalChartOptions, width: number) {
  const { references = [], digits = 3, scale = [0, 1] } = options;
  const figures = rows.map(({ value, interval, from }) =>
    [
      from !== undefined && `${figure(from, digits)} →`,
      figure(value, digits),
      interval && width > WIDTHS.narrow && intervalText([...interval], digits),
    ]
      .filter(Boolean)
      .join(" "),
  );
  const figuresWidth = Math.max(...figures.map(textWidth)) + 8;
  const layout = layOutRows(
    rows.map(({ label }) => label),
    { width, top: 4, rowHeight: width > WIDTHS.narrow ? 26 : 18, reserved: figuresWidth },
  );
  const marginLeft = Math.max(layout.left, TICK_ROOM);
  const marginRight = layout.isStacked ? TICK_ROOM : figuresWidth;
  const values = [
    ...rows.flatMap(({ value, interval, from }) => [value, from ?? value, ...(interval ?? [])]),
    ...references.map(({ value }) => value),
    ...scale,
  ];
  const ticks = Math.floor((width - marginLeft - marginRight) / 85);
  const y = (_: IntervalRow, row: number) => layout.middle(row);
  const colour = ({ isMuted }: IntervalRow) => (isMuted ? "var(--muted)" : "var(--accent)");
  const span = { y1: y, y2: y, stroke: colour };
  return draw({
    width,
    height: layout.bottom + AXIS_HEIGHT,
    marginLeft,
    marginRight,
    marginTop: 0,
    marginBottom: AXIS_HEIGHT,
    x: { domain: [Math.min(...values), Math.max(...values)], inset: 10 },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    marks: [
      layout.bands(marginLeft, marginRight),
      gridX({ ticks }),
      axisX({ ticks, tickSize: 0, tickPadding: 8, label: null, fill: "var(--muted)" }),
      references.map(({ value }, at) => ruleX([value], { ...LINES[at % LINES.length], strokeWidth: 1.5 })),
      link(rows, {
        ...span,
        x1: ({ interval }) => interval?.[0],
        x2: ({ interval }) => interval?.[1],
        strokeWidth: 5,
        strokeOpacity: 0.4,
        strokeLinecap: "round",
      }),
      link(rows, { ...span, x1: "from", x2: "value", strokeWidth: 1.5 }),
      dot(rows, { x: "from", y, r: 4.5, stroke: colour, fill: "var(--page)" }),
      dot(rows, { x: "value", y, r: 4.5, fill: colour }),
      layout.labels(marginLeft),
      text(figures, {
        y: (_, row) => layout.labelMiddle(row),
        text: (shown: string) => shown,
        frameAnchor: "right",
        dx: marginRight - 4,
        ...HALO,
      }),
    ],
  });
}

/** A dot and its interval for each row, in the order given. */
export function intervalChart(rows: readonly IntervalRow[], options: IntervalChartOptions): Content {
  if (rows.length === 0) return undefined;
  const { measure, fromMeasure, references = [] } = options;
  const keys: [Swatch, string][] = fromMeasure ? [["hollow", fromMeasure]] : [];
  keys.push(["dot", measure]);
  if (rows.some(({ interval }) => interval)) keys.push(["bar", "95% interval"]);
  for (const [at, { label }] of references.entries()) keys.push([LINES[at % LINES.length].swatch, label]);
  return html`<figure>${legend(keys)}${responsive(measure, (width) => drawRows(rows, options, width))}</figure>`;
}
