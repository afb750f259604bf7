import type { NamedFact } from "../../../dataset/rows.js";
import type { Example, Side } from "../../view.js";
import { details } from "../details.js";
import { type Content, html } from "../html.js";
import { marked } from "../marked.js";

function factLine({ head, relation, tail, negated }: NamedFact): Content {
  return html`<li><b>${head}</b> → ${negated && html`<em>not</em> `}${relation} → <b>${tail}</b></li>`;
}

function side({ title, role, text, marks, names, facts }: Side): Content {
  const statement = html`<p class="statement" dir="auto">${role && html`<span class="role">${role}</span>`}${marked(text, marks, names)}</p>`;
  if (!facts) return statement;
  const told = facts.length > 0 ? facts.map(factLine) : html`<li class="absent">not stated</li>`;
  return html`<div><div class="edit"><span>${title}</span><ul>${told}</ul></div>\n${statement}</div>`;
}

function foldedSource({ size, chunks }: NonNullable<Example["source"]>): Content {
  if (!chunks)
    return html`<p class="about">The source, of ${size}, is left out to keep this page small. The results file has it.</p>`;
  return details(
    html`Source <span>${size}</span>`,
    html`<ol>${chunks.map((chunk) => html`<li><p class="chunk" dir="auto">${chunk}</p></li>`)}</ol>`,
  );
}

export function exampleCard(
  title: string,
  remark: string,
  { about, question, sides, source, counterpart, reason }: Example,
): Content {
  const right =
    counterpart &&
    html`<p class="counterpart" dir="auto"><span class="role">A right response has</span>${counterpart}</p>`;
  const why = reason && html`<p class="reason" dir="auto"><span class="role">The method's reason</span>${reason}</p>`;
  return html`<div class="mistake"><p class="about"><strong>${title}</strong> ${remark} · ${about}</p>
${question && html`<p class="question" dir="auto">${question}</p>`}<div class="sides${source && " long"}">${sides.map(side)}</div>${right}${why}${source && foldedSource(source)}</div>\n`;
}
