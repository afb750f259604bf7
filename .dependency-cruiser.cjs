/** The folders of src/, from the top down. A folder imports only from the rows below its own. */
const LAYERS = [
  ["cli"],
  ["api"],
  ["report"],
  ["audit"],
  ["generate", "measure"],
  ["wording", "methods"],
  ["sources", "dataset"],
  ["tables", "english"],
  ["graph", "llm", "queue"],
  ["values", "stats"],
  ["base"],
];

const anyOf = (folders) => `^src/(${folders.join("|")})/`;

module.exports = {
  forbidden: [
    ...LAYERS.map((folders, row) => ({
      name: "imports-only-from-below",
      severity: "error",
      from: { path: anyOf(folders) },
      to: { path: anyOf(LAYERS.slice(0, row + 1).flat()), pathNot: "^src/$1/" },
    })),
    {
      name: "folder-has-no-layer",
      severity: "error",
      from: { path: "^src/[^/]+/", pathNot: anyOf(LAYERS.flat()) },
      to: {},
    },
    { name: "no-circular", severity: "error", from: {}, to: { circular: true } },
    { name: "no-folder-cycle", severity: "error", scope: "folder", from: {}, to: { circular: true } },
    { name: "no-unresolved-import", severity: "error", from: {}, to: { couldNotResolve: true, path: "^[.]" } },
  ],
  options: {
    includeOnly: "^(src/|[.])",
    // swc sees imports of types too, and TypeScript 7 has no parser that this tool can call.
    parser: "swc",
  },
};
