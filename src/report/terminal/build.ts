import type { Audit } from "../../audit/finding.js";
import { sum } from "../../base/collections.js";
import { counted, formatCount, listed, percent } from "../../base/text.js";
import type { Manifest } from "../../dataset/manifest.js";
import type { Built } from "../../generate/build.js";
import { formatTable, wrapped } from "./layout.js";

const TABLES_SHOWN = 5;

export function describeBuild({ out, manifest: { counts, settings, seed, strata } }: Built): string {
  const splits = Object.entries(counts.splits).map(([split, pairs]) => `${split} ${formatCount(pairs)}`);
  const isAll = counts.made < counts.asked && strata.some(({ ranOut }) => ranOut);
  return `Made ${counted(counts.made, "pair")} in ${out} (${splits.join(", ")}; ${settings.holdout} hold-out; seed ${seed}).${isAll ? " The data gives no more." : ""}`;
}

/** Nothing where the hold-out cost nothing and no pack was used, as with most tables. */
function describeCut({ name, facts, cut, packs }: Manifest["domains"][number]): string[] {
  if (cut.lost === 0 && packs.length === 0) return [];
  return [
    `${name}: the hold-out cost ${formatCount(cut.lost)} of ${counted(facts, "fact")} (${percent(cut.lost / facts)}); the splits' mixes of relations differ by ${percent(cut.relationDrift)}. Packs: ${packs.map((pack) => pack.name).join(", ") || "none"}.`,
    "",
  ];
}

export function describeContent({ manifest: { domains, strata, passRates }, rows: notes }: Built): string {
  const surfaces = [...new Set(strata.map(({ surface }) => surface))];
  const kinds = [
    ...new Set(strata.filter(({ pairs }) => pairs > 0 || passRates).map(({ perturbation }) => perturbation)),
  ];
  const rows = kinds.map((kind) => [
    kind,
    ...surfaces.map((surface) =>
      formatCount(
        sum(strata.filter((each) => each.perturbation === kind && each.surface === surface).map(({ pairs }) => pairs)),
      ),
    ),
    ...(passRates
      ? [`${formatCount(passRates[kind]?.passed ?? 0)} of ${formatCount(passRates[kind]?.checked ?? 0)}`]
      : []),
  ]);
  // Of a graph, the warnings have said this kind by kind.
  const absent = Object.keys(domains[0].skippedPerturbations).filter((kind) => !kinds.includes(kind));
  return [
    ...domains.flatMap(describeCut),
    formatTable(["pairs", ...surfaces, ...(passRates ? ["statements that passed"] : [])], rows),
    ...(absent.length > 0 && notes.length > 0
      ? [`The data does not allow ${counted(absent.length, "other kind")} of edit. The benchmark's README.md says why.`]
      : []),
    "",
  ].join("\n");
}

/** What a row was taken to be, so that a misread table is noticed before anything is measured with it. */
export function describeRows({ rows, examples }: Built): string {
  const more = rows.length - TABLES_SHOWN;
  return [
    ...rows.slice(0, TABLES_SHOWN).map(({ table, text }) => (rows.length > 1 ? `${table}: ${text}` : text)),
    ...(more > 0 ? [`\`semkg inspect\` says the same of ${counted(more, "more table")}.`] : []),
    ...examples.flatMap((example) => wrapped(example, "  - ")),
    `If that is wrong, name the rows with --entity ${rows.length > 1 ? "TABLE." : ""}COLUMN, or run \`semkg init\` and edit its config.`,
  ].join("\n");
}

/** The audit's own remedies are for rows that were written by other means. A build is mended by building again. */
export function repairAdvice({ out, manifest }: Built, { findings }: Audit): string {
  const failed = findings.filter(({ verdict }) => verdict === "fail");
  const kinds = [...new Set(manifest.strata.map(({ perturbation }) => perturbation))];
  const blamed = kinds.filter((kind) => failed.some(({ stratum }) => stratum?.split("/").includes(kind)));
  const remedies = [
    failed.some(({ family }) => family === "leakage") &&
      `\`semkg split ${out} --drop --out DIR\` drops the rows that leak.`,
    failed.some(({ family }) => family === "shortcut") &&
      (blamed.length > 0 && blamed.length < kinds.length
        ? `To leave out ${listed(blamed)}, build again with --force --perturbations ${kinds.filter((kind) => !blamed.includes(kind)).join(",")}.`
        : "Build again with --force and another --seed, or with fewer --pairs."),
  ];
  return [...remedies.filter(Boolean), `See \`semkg audit ${out}\`.`].join(" ");
}
