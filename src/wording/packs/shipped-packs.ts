import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { getOrCreate } from "../../base/collections.js";
import { readText } from "../../base/files/text-file.js";
import { sha256 } from "../../base/hash.js";
import { packagePath } from "../../base/package.js";
import type { Pack } from "./pack.js";

const sourcePath = (name: string) => packagePath(`templates/${name}.yaml`);
const compiledPath = (name: string) => packagePath(`dist/packs/${name}.json`);

export function shippedPackNames(): string[] {
  return readdirSync(packagePath("templates"))
    .map((file) => basename(file, ".yaml"))
    .sort();
}

async function fromSource(name: string): Promise<Pack> {
  return (await import("./pack-file.js")).loadPack(sourcePath(name), name, true);
}

/** Parsing and rendering the shipped packs takes about a second, so building semkg does it once. */
export async function compileShippedPacks(): Promise<void> {
  for (const name of shippedPackNames()) {
    const pack = await fromSource(name);
    // The file's path depends on the install.
    const entries = pack.entries.map((entry) => ({ ...entry, where: entry.where.slice(sourcePath(name).length) }));
    mkdirSync(dirname(compiledPath(name)), { recursive: true });
    writeFileSync(compiledPath(name), JSON.stringify({ sha256: pack.sha256, entries }));
  }
}

/** Undefined if the pack was added or edited since it was compiled. */
async function fromCompiled(name: string): Promise<Pack | undefined> {
  if (!existsSync(compiledPath(name))) return undefined;
  const source = sourcePath(name);
  const compiled: Pick<Pack, "sha256" | "entries"> = JSON.parse(await readText(compiledPath(name)));
  if (compiled.sha256 !== sha256([await readText(source)])) return undefined;
  const entries = compiled.entries.map((entry) => ({ ...entry, where: source + entry.where }));
  return { name, shipped: true, sha256: compiled.sha256, entries };
}

const loaded = new Map<string, Promise<Pack>>();

export function shippedPack(name: string): Promise<Pack> {
  return getOrCreate(loaded, name, async () => (await fromCompiled(name)) ?? fromSource(name));
}
