import { stringify } from "yaml";
import { PERTURBATIONS } from "../../generate/perturb/index.js";
import { CONFIG_SCHEMA_FILE } from "./schemas.js";

export const CONFIG_FILE = "semkg.yaml";
export const PACK_FILE = "templates.yaml";

/** A config that holds the given settings, and shows the others at their defaults as comments. */
export function draftConfig(given: Record<string, unknown>, tables = ""): string {
  const exclusions = `
# What a reviewer rejected. \`semkg preview ${CONFIG_FILE} --sheet review.csv\` writes a sheet to review.
# exclude:
#   entities: [a name]
#   relations: [a label]
#   types: [a type]
#   facts:
#     - [a head, a relation, a tail]
`;
  return `# yaml-language-server: $schema=${CONFIG_SCHEMA_FILE}
# Build with \`semkg build ${CONFIG_FILE}\`. Paths are relative to this file, and flags prevail over it.
formatVersion: 1
${stringify(given)}templates: [${PACK_FILE}]
out: benchmark
${tables}
# pairs: 4000 # if given, the build fails when the graph has too few, unless allowFewer is true
# seed: 1
# holdout: entity # what no two splits share: entity, triple (for small or star-shaped graphs) or subgraph
# splits: { val: 0.5, test: 0.5 } # train may have a share too
# surface: both # natural, matched (in length and word overlap) or both
# size: 4-10 # facts per subgraph
# edits: 1 # per group
# aliases: false # vary names among their exact synonyms
# perturbations: [${PERTURBATIONS.map(({ name }) => name).join(", ")}]
${"exclude" in given ? "" : exclusions}`;
}
