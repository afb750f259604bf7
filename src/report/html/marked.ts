import type { Span } from "../view.js";
import { type Content, html } from "./html.js";

/** The text with some spans marked and, inside or outside them, some in bold. */
export function marked(text: string, spans: readonly Span[], bold: readonly Span[] = []): Content {
  const stretch = (start: number, end: number) => {
    const inside = bold.filter((span) => start <= span.start && span.end <= end);
    return [
      inside.map(
        (span, at) =>
          html`${text.slice(inside[at - 1]?.end ?? start, span.start)}<b>${text.slice(span.start, span.end)}</b>`,
      ),
      text.slice(inside.at(-1)?.end ?? start, end),
    ];
  };
  return [
    spans.map(
      ({ start, end }, at) => html`${stretch(spans[at - 1]?.end ?? 0, start)}<mark>${stretch(start, end)}</mark>`,
    ),
    stretch(spans.at(-1)?.end ?? 0, text.length),
  ];
}
