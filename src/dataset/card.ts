import { escapeMarkdown, markdownTable } from "../base/formats/markdown.js";
import { counted, formatCount, percent, someOf } from "../base/text.js";
import { UNDIRECTED_NOTE } from "../graph/knowledge-graph.js";
import type { Manifest } from "./manifest.js";

const HOLDOUT_PROMISES = {
  entity: "No entity, fact or subgraph occurs in two splits.",
  triple: "No fact or subgraph occurs in two splits. Entities may.",
  subgraph: "No subgraph occurs in two splits. Facts and entities may.",
};

/** What a dataset card says of one kind of benchmark. */
export interface CardWords {
  /** As in "Statement … benchmark". */
  subject: string;
  /** Sentences on what the labels mean, on what a group is, and on anything else to know. */
  labels: string;
  method: string;
  remark?: string;
}

export const UNVERIFIED_NOTE =
  "A stratum marked unverified exchanges relations that no template pack describes. They may be near-synonyms, so some of its 0 labels may be wrong.";

function domainNotes({
  name,
  skippedPerturbations,
  relationsInNoPack,
  undirected,
}: Manifest["domains"][number]): string[] {
  const notes = Object.entries(skippedPerturbations).map(([kind, needs]) => `${kind} was skipped: it needs ${needs}.`);
  if (undirected) notes.push(UNDIRECTED_NOTE);
  if (relationsInNoPack.length > 0)
    notes.push(
      `No template pack describes these relations, which were worded by the lexicon or from their labels: ${someOf(relationsInNoPack, 50)}.`,
    );
  return notes.map((note) => `- ${escapeMarkdown(`${name}: ${note}`)}`);
}

function wordingNote(writing: Manifest["settings"]["writing"]): string {
  const origin = writing?.writer
    ? `The statements are model-written, by ${writing.writer}.`
    : "The statements come from templates.";
  const check = writing
    ? ` Each was kept only if ${writing.checker} rebuilt its graph from it, a check that can err; rejects.jsonl holds the others.`
    : "";
  return escapeMarkdown(origin + check);
}

export function datasetCard(
  { counts, domains, strata, settings, seed, version }: Omit<Manifest, "files">,
  words: CardWords,
): string {
  const splits = Object.entries(counts.splits).map(([split, pairs]) => `${formatCount(pairs)} in \`${split}.jsonl\``);
  const sections = [
    `# Statement ${words.subject} benchmark: ${escapeMarkdown(domains.map(({ name }) => name).join(", "))}`,
    `${counted(counts.made, "pair")} of statements (${splits.join(", ")}), made from a knowledge graph by semkg ${version} with seed ${escapeMarkdown(seed)}. ${words.labels}`,
    "**Perturbed statements may be false.** They were altered on purpose and may name real people, drugs or companies. Do not use this data as a source of facts. The source graph's licence applies to it.",
    "## Method",
    words.method,
    wordingNote(settings.writing),
    `The hold-out is \`${settings.holdout}\`. ${HOLDOUT_PROMISES[settings.holdout]} Fit thresholds on val and report on test.`,
    words.remark,
    "## Sources",
    markdownTable(
      ["domain", "entities", "facts", "lost to the hold-out", "packs"],
      domains.map(({ name, entities, facts, cut, packs }) => [
        name,
        formatCount(entities),
        formatCount(facts),
        percent(cut.lost / facts),
        packs.map((pack) => pack.name).join(", ") || "none",
      ]),
    ),
    domains.flatMap(domainNotes).join("\n"),
    "## Strata",
    markdownTable(
      ["domain", "perturbation", "surface", "pairs", "relations edited", "note"],
      strata.map(({ domain, perturbation, surface, pairs, relationsEdited, ranOut, unverified }) => [
        domain,
        perturbation,
        surface,
        formatCount(pairs),
        String(relationsEdited),
        [unverified && "unverified", ranOut && "ran out"].filter(Boolean).join(", "),
      ]),
    ),
    strata.some(({ unverified }) => unverified) ? UNVERIFIED_NOTE : "",
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
