import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { type Content, Html, html } from "../html.js";

export const FONT_SIZE = 13;

/** Keeps text legible where a line passes behind it. */
export const HALO = { fill: "currentColor", stroke: "var(--page)", strokeWidth: 4 } as const;

/** Without a script a chart cannot reflow, so it is drawn at each of these widths and the style sheet shows one. */
export const WIDTHS = { narrow: 340, medium: 620, wide: 960 } as const;

/** A chart as static SVG. Give colours as CSS variables, so that they follow light and dark. */
export function draw(options: PlotOptions): Html {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const svg = plot({ ...options, document, className: "plot" });
  svg.querySelector("style")?.remove();
  svg.setAttribute("font-size", String(FONT_SIZE));
  svg.removeAttribute("font-family");
  // Users' text reaches a chart only as text nodes, which the serialiser escapes.
  return new Html(svg.outerHTML);
}

export function responsive(description: string, drawAt: (width: number) => Content): Html {
  const versions = Object.entries(WIDTHS).map(([name, width]) => html`<div class="${name}">${drawAt(width)}</div>`);
  return html`<div class="chart" role="img" aria-label="${description}">${versions}</div>\n`;
}

export type Swatch = "dot" | "alarm" | "hollow" | "bar" | "dashed" | "dotted" | "cross" | "area";

export function legend(entries: readonly (readonly [Swatch, string])[], ...more: Content[]): Html {
  const keys = entries.map(([swatch, text]) => html`<span><i class="key ${swatch}"></i>${text}</span>`);
  return html`<p class="legend">${more}${keys}</p>`;
}
