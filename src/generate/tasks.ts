import { type Draw, drawing } from "./draw.js";
import type { Lines } from "./lines.js";
import { groupLines, templateGroup } from "./pair-group.js";
import { drawQuery } from "./ranking/query.js";
import type { Settings } from "./settings.js";
import type { Stratum } from "./stratum.js";

/** Draws groups of the settings' task, in the words of the templates. */
export function templateDrawer(settings: Settings): (stratum: Stratum, number: number) => Draw<Lines> {
  if (settings.task === "ranking") return (stratum, number) => drawQuery(stratum, number, settings);
  return drawing(settings, (stratum, draft) => {
    const group = templateGroup(stratum, draft);
    return typeof group === "string" ? group : groupLines(group);
  });
}
