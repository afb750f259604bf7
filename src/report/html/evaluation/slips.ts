import { type Answer, MOST_UNFOLDED } from "../../view.js";
import { details } from "../details.js";
import { html } from "../html.js";
import { note, type Section, section } from "../section.js";
import { exampleCard } from "./example.js";

export function slipsSection(answer: Answer | undefined): Section {
  const methods = answer?.methods ?? [];
  return section(
    "What slips through",
    methods.some(({ slips }) => slips.length > 0) &&
      note("In each example the texts disagree where marked, yet the method let it pass."),
    methods.map(({ name, summary, slips, notes }, rank) =>
      details(
        html`${name} <span>${summary}</span>`,
        [slips.map((slip) => exampleCard(slip.name, slip.amount, slip.example)), notes.map((text) => note(text))],
        { open: rank === 0 || methods.length <= MOST_UNFOLDED },
      ),
    ),
  );
}
