import { readdirSync } from "node:fs";
import { packagePath } from "../base/package.js";

export function sampleNames(): string[] {
  const entries = readdirSync(packagePath("kg-samples"), { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
}

export function samplePath(name: string): string {
  return packagePath(`kg-samples/${name}`);
}
