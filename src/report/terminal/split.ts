import type { SplitResult } from "../../audit/split/split.js";
import { sum } from "../../base/collections.js";
import { counted, formatCount, listed } from "../../base/text.js";
import { formatTable } from "./layout.js";

export function describeSplit({ out, mode, seed, inputs, labels, splits }: SplitResult): string {
  const names = Object.keys(labels);
  const shares = (of: SplitResult["labels"]) =>
    names.map((name) => `${(100 * (Object.hasOwn(of, name) ? of[name] : 0)).toFixed(1)}%`);
  const kept = sum(splits.map((split) => split.rows));
  const dropped = sum(splits.map((split) => split.dropped));
  const table = formatTable(
    ["", "asked", "got", "dropped", ...names.map((name) => `label ${name}`)],
    [
      ...splits.map((split) => [
        split.file,
        ...[split.asked, split.rows, split.dropped].map(formatCount),
        ...shares(split.labels),
      ]),
      ["input", ...[kept + dropped, kept, dropped].map(formatCount), ...shares(labels)],
    ],
  );
  const outcome =
    mode === "deal"
      ? `Dealt ${counted(kept, "row")} into ${out}, with linked rows together (seed ${seed}).`
      : `Kept ${counted(kept, "row")} in ${out}. ${dropped === 0 ? "None leaked." : `Dropped ${formatCount(dropped)}, saved there as ${listed(splits.flatMap(({ droppedFile }) => droppedFile ?? []))}.`}`;
  const read = inputs.map(
    ({ file, split, rows }) => `Read ${file}${split ? ` as ${split}` : ""}: ${counted(rows, "row")}.`,
  );
  return [...read, "", table, "", outcome].join("\n");
}
