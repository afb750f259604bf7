import type { Board } from "../combine.js";
import type { View } from "../view.js";
import { heatLegend, heatMap } from "./charts/heat-map.js";
import { intervalChart } from "./charts/interval-chart.js";
import { comparisonsSection } from "./comparisons.js";
import type { Chapter } from "./document.js";
import { cautionBox, findingsBox, note, type Section, section } from "./section.js";
import { signaturesSection } from "./signatures.js";
import { foldedTable, table } from "./table.js";

function leaderboardSection({ leaderboard: { chart, notes = [], table: figures }, measure }: View): Section {
  return section(
    "Leaderboard",
    chart &&
      intervalChart(chart.rows, {
        measure: `Test ${measure.name}`,
        references: chart.references,
        digits: measure.digits,
      }),
    table(figures),
    notes.map((text) => note(text)),
  );
}

function detailSection({ table: figures, chart }: View["details"][number]): Section {
  if (!chart || figures.rows.length === 0) return section(figures.title, table(figures));
  return section(
    chart.heading,
    note(chart.note),
    heatLegend(chart.markMeaning),
    heatMap(chart.map),
    foldedTable(figures),
  );
}

/** The chapter of any task, drawn from its view. */
export function taskChapter({ run, view, cautions }: Board): Chapter {
  return {
    title: view.label ? `${view.label}: ${run.data.name}` : run.data.name,
    subtitle: view.description,
    opening: [findingsBox(run.findings), cautionBox(cautions)],
    sections: [
      leaderboardSection(view),
      ...view.details.map(detailSection),
      comparisonsSection(run.comparisons, view.measure),
      signaturesSection(run.methods),
    ],
  };
}
