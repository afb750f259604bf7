import type { TextTable } from "../view.js";
import { details } from "./details.js";
import { type Content, html } from "./html.js";

const FIGURE = /^(–|yes\/no|[-<>[]?[\d.,%\s\]-]+( of [\d,]+ scored| \*)?)$/;

/** A table that scrolls sideways by itself when it is too wide. Columns of figures are set to the right. */
export function table(
  { title, header, rows }: TextTable,
  classOf?: (text: string, column: number) => string | false,
): Content {
  const isFigure = header.map((_, column) => rows.every((row) => FIGURE.test(row[column])));
  const head = header.map(
    (name, column) => html`<th scope="col"${isFigure[column] && html` class="figure"`}><div>${name}</div></th>`,
  );
  const cell = (text: string, column: number) => {
    const kind = classOf?.(text, column);
    if (isFigure[column]) return html`<td class="figure">${text}</td>`;
    return html`<td${kind && html` class="${kind}"`}><div>${text}</div></td>`;
  };
  const body = rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`);
  return (
    rows.length > 0 &&
    html`<div class="scroll" role="region" tabindex="0" aria-label="${title}">
<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`
  );
}

/** The same, folded away under its title. */
export function foldedTable(text: TextTable): Content {
  return details(text.title, table(text));
}
