import { InputError, unknownName } from "../../base/errors.js";

/** Lies beside a fetched graph's files once all have arrived. Hidden, so that no reader takes it for data. */
export const FETCH_RECORD = ".fetched.json";

export interface RemoteFile {
  /** Within the graph's folder, as its reader expects it. */
  path: string;
  url: string;
}

export interface GraphSource {
  title: string;
  makers: string;
  licence: string;
  /** Where the makers describe the data and its terms. */
  homepage: string;
  files: RemoteFile[];
}

/** Unlike raw.githubusercontent.com, this form of address leads to a Git LFS file's content and not to its pointer. */
function onGitHub(repository: string, folder: string, paths: readonly string[]): RemoteFile[] {
  return paths.map((path) => ({ path, url: `https://github.com/${repository}/raw/${folder}/${path}` }));
}

const SPLIT_FILES = ["train.txt", "valid.txt", "test.txt"];
const HETIONET_COMMIT = "8a6cc0c5604d0e2908786e4de38af67b8e46ee4a";

function codex(size: string): GraphSource {
  return {
    title: `CoDEx-${size.toUpperCase()}`,
    makers: "Safavi and Koutra",
    licence: "MIT.",
    homepage: "https://github.com/tsafavi/codex",
    files: onGitHub("tsafavi/codex", "master/data", [
      "relations/en/relations.json",
      "entities/en/entities.json",
      "types/entity2types.json",
      "types/en/types.json",
      ...SPLIT_FILES.map((file) => `triples/codex-${size}/${file}`),
    ]),
  };
}

const SOURCES: Record<string, GraphSource> = {
  "codex-s": codex("s"),
  "codex-m": codex("m"),
  "codex-l": codex("l"),
  findkg: {
    title: "FinDKG",
    makers: "Xiaohui Victor Li",
    licence: 'GPL-3.0 for the repository. The data is "freely available for academic and research purposes".',
    homepage: "https://github.com/xiaohui-victor-li/FinDKG",
    files: onGitHub("xiaohui-victor-li/FinDKG", "main/FinDKG_dataset/FinDKG", [
      "relation2id.txt",
      "entity2id.txt",
      ...SPLIT_FILES,
    ]),
  },
  hetionet: {
    title: "Hetionet v1.0",
    makers: "Himmelstein et al.",
    licence: "CC0 for its original content. It integrates many sources, each under its own terms, and some state none.",
    homepage: "https://github.com/hetio/hetionet",
    files: [
      ...onGitHub("hetio/hetionet", `${HETIONET_COMMIT}/describe/edges`, ["metaedges.tsv"]),
      ...onGitHub("hetio/hetionet", `${HETIONET_COMMIT}/hetnet/tsv`, [
        "hetionet-v1.0-nodes.tsv",
        "hetionet-v1.0-edges.sif.gz",
      ]),
    ],
  },
  primekg: {
    title: "PrimeKG",
    makers: "Chandak, Huang and Zitnik",
    licence: "MIT for its code only. For the data, see https://doi.org/10.7910/DVN/IXA7BM and each source's own terms.",
    homepage: "https://github.com/mims-harvard/PrimeKG",
    files: [{ path: "kg.csv", url: "https://dataverse.harvard.edu/api/access/datafile/6180620" }],
  },
};

export const FETCHABLE: readonly string[] = Object.keys(SOURCES);

export function sourceNamed(name: string): GraphSource {
  if (!FETCHABLE.includes(name)) throw new InputError(unknownName("graph", name, FETCHABLE));
  return SOURCES[name];
}
