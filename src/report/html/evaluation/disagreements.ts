import { type Answer, DISAGREEMENTS } from "../../view.js";
import { details } from "../details.js";
import { html } from "../html.js";
import { note, type Section, section } from "../section.js";
import { exampleCard } from "./example.js";

export function disagreementsSection(answer: Answer | undefined): Section {
  const kinds = answer?.disagreements ?? [];
  return section(
    DISAGREEMENTS.title,
    kinds.length > 0 && [
      note(DISAGREEMENTS.note),
      kinds.map(({ method, name, amount, examples }) =>
        details(
          html`${method} <span>${name}: ${amount}</span>`,
          examples.map((example) => exampleCard(method, name, example)),
        ),
      ),
    ],
  );
}
