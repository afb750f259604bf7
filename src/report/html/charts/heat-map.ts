import { dot, rect, text } from "@observablehq/plot";
import { range } from "../../../base/collections.js";
import { figure, type HeatMap } from "../../view.js";
import { type Content, html } from "../html.js";
import { draw, legend, responsive } from "./draw.js";
import { layOutRows, shortened, textWidth } from "./rows.js";

const CHANCE = 0.5;
const ROW_HEIGHT = 28;
const COLUMN_WIDTH = { least: 42, most: 130 };
const LINE_HEIGHT = 15;
const MOST_HEADING_LINES = 3;
const LONGEST_UPRIGHT_HEADING = 220;
const CROSS = { symbol: "times", stroke: "var(--alert)", strokeWidth: 1.6 } as const;

/** Two hues that fade into the page at chance, so that one scale serves light and dark and text stays legible. */
const hue = (value: number | null) => ((value ?? CHANCE) < CHANCE ? "var(--below)" : "var(--above)");
const strength = (value: number | null) => Number((Math.abs((value ?? CHANCE) - CHANCE) / CHANCE).toFixed(3));

/** Headings with a word on each line if every word fits its column, and else turned upright. */
function headingsOf(columns: readonly string[], columnWidth: number) {
  const allFit = columns.every((name) => textWidth(name) <= columnWidth - 6);
  const broken = columns.map((name) => (allFit ? [name] : name.split(/(?<=_)|\s+/)));
  const lines = Math.max(...broken.map((words) => words.length));
  if (lines <= MOST_HEADING_LINES && broken.flat().every((word) => textWidth(word) <= columnWidth))
    return { texts: broken.map((words) => words.join("\n")), height: lines * LINE_HEIGHT + 8, isUpright: false };
  const texts = columns.map((name) => shortened(name, LONGEST_UPRIGHT_HEADING));
  return { texts, height: Math.max(...texts.map(textWidth)) + 8, isUpright: true };
}

function drawColumns({ columns, rows }: HeatMap, first: number, count: number, columnWidth: number, width: number) {
  const names = columns.slice(first, first + count);
  const headings = headingsOf(names, columnWidth);
  const layout = layOutRows(
    rows.map(({ label }) => label),
    { width, top: headings.height, rowHeight: ROW_HEIGHT },
  );
  const centre = (column: number) => layout.left + (column + 0.5) * columnWidth;
  const cells = rows.flatMap(({ cells }, row) =>
    cells.slice(first, first + count).map((cell, column) => ({ ...cell, x: centre(column), y: layout.middle(row) })),
  );
  const [halfWidth, halfHeight] = [columnWidth / 2 - 1, ROW_HEIGHT / 2 - 1];
  const isTight = columnWidth < 60;
  return draw({
    width,
    height: layout.bottom + 2,
    margin: 0,
    marginLeft: layout.left,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    opacity: { type: "identity" },
    marks: [
      text(headings.texts, {
        x: (_, column) => centre(column),
        text: (heading: string) => heading,
        title: (_, column) => names[column],
        frameAnchor: "top",
        dy: headings.height - 6,
        ...(headings.isUpright ? { rotate: -90, textAnchor: "start", lineAnchor: "middle" } : { lineAnchor: "bottom" }),
        lineHeight: 1.15,
      }),
      layout.labels(layout.left),
      rect(cells, {
        x1: ({ x }) => x - halfWidth,
        x2: ({ x }) => x + halfWidth,
        y1: ({ y }) => y - halfHeight,
        y2: ({ y }) => y + halfHeight,
        fill: ({ value }) => hue(value),
        fillOpacity: ({ value }) => strength(value),
        stroke: "var(--rule)",
        title: "tooltip",
      }),
      text(cells, {
        x: "x",
        y: "y",
        text: ({ value }) => figure(value, 2),
        pointerEvents: "none",
        ...(isTight && { dx: -4, fontSize: 12 }),
      }),
      dot(
        cells.filter(({ isMarked }) => isMarked),
        { x: "x", y: "y", ...CROSS, ...(isTight ? { dx: 14, r: 2.4 } : { dx: 23, r: 3.2 }) },
      ),
    ],
  });
}

/** Values that diverge around 0.5, printed in their cells. Columns that do not fit go on in another block below. */
export function heatMap(map: HeatMap): Content {
  const labels = map.rows.map(({ label }) => label);
  const chart = responsive(map.title, (width) => {
    const room = width - layOutRows(labels, { width, top: 0, rowHeight: ROW_HEIGHT }).left;
    const blocks = Math.ceil(map.columns.length / Math.floor(room / COLUMN_WIDTH.least));
    const count = Math.ceil(map.columns.length / blocks);
    const columnWidth = Math.min(COLUMN_WIDTH.most, Math.floor(room / count));
    return range(blocks).map((block) => drawColumns(map, block * count, count, columnWidth, width));
  });
  return html`<figure><figcaption>${map.title}</figcaption>${chart}</figure>`;
}

export function heatLegend(markMeaning: string): Content {
  const steps = [0, 0.25, 0.5, 0.75, 1].map(
    (value) =>
      html`<span style="background: color-mix(in srgb, ${hue(value)} ${100 * strength(value)}%, transparent)">${figure(value, 2)}</span>`,
  );
  return legend([["cross", markMeaning]], html`<span class="ramp">${steps}</span>`);
}
