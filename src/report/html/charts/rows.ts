import { rect, text } from "@observablehq/plot";
import { hasUnspacedScript } from "../../../base/words/tokens.js";
import { FONT_SIZE, HALO, WIDTHS } from "./draw.js";

const LABEL_HEIGHT = 18;
const LABEL_GAP = 14;
const MOST_LABEL_SHARE = 0.33;

/** A generous guess in pixels: no font is at hand to measure with. */
export function textWidth(label: string): number {
  let ems = 0;
  for (const letter of label) ems += hasUnspacedScript(letter) ? 1.05 : /[A-Zmw@%]/.test(letter) ? 0.8 : 0.54;
  return ems * FONT_SIZE;
}

/** Cuts out the middle, since long names tend to differ at their ends. */
export function shortened(label: string, width: number): string {
  const letters = [...label.replace(/\s+/g, " ")];
  let shown = letters.join("");
  const most = Math.min(letters.length, Math.floor(width / textWidth("n")));
  for (let kept = most; kept > 1 && textWidth(shown) > width; kept--)
    shown = `${letters.slice(0, Math.floor(kept / 2)).join("")}…${letters.slice(-Math.ceil(kept / 2)).join("")}`;
  return shown;
}

interface Frame {
  width: number;
  top: number;
  rowHeight: number;
  /** Room to leave free at the end of a label that stands above its row. */
  reserved?: number;
}

/** Places labelled rows, in pixels. The labels stand beside their rows if there is room, and else above them. */
export function layOutRows(labels: readonly string[], { width, top, rowHeight, reserved = 0 }: Frame) {
  const widest = Math.max(...labels.map(textWidth)) + LABEL_GAP;
  const isStacked = width <= WIDTHS.narrow || widest > MOST_LABEL_SHARE * width;
  const step = rowHeight + (isStacked ? LABEL_HEIGHT : 0);
  const middle = (row: number) => top + (row + 1) * step - rowHeight / 2;
  const labelMiddle = (row: number) => (isStacked ? top + row * step + LABEL_HEIGHT / 2 + 2 : middle(row));
  const left = isStacked ? 0 : Math.ceil(widest);
  return {
    isStacked,
    left,
    bottom: top + labels.length * step,
    middle,
    labelMiddle,
    /** Shades every other row, so that the eye keeps a label with its marks. */
    bands: (marginLeft: number, marginRight: number) =>
      rect(
        [...labels.keys()].filter((row) => row % 2 === 0),
        {
          y1: (row: number) => top + row * step,
          y2: (row: number) => top + (row + 1) * step,
          insetLeft: -marginLeft,
          insetRight: -marginRight,
          fill: "var(--panel)",
        },
      ),
    /** `margin` is the chart's left margin. */
    labels: (margin: number) =>
      text(labels, {
        y: (_, row) => labelMiddle(row),
        text: (label: string) => shortened(label, width - reserved),
        title: (label: string) => label,
        frameAnchor: "left",
        dx: isStacked ? 2 - margin : -LABEL_GAP,
        textAnchor: isStacked ? "start" : "end",
        ...HALO,
      }),
  };
}
