import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { errorCode, InputError } from "../errors.js";
import { type Claim, displacedBy } from "./claim.js";

/**
 * A run's hidden workspace, named after its process. Where the files lie in it says how far the run came:
 * `files` holds the new ones, `leaving` takes the earlier ones, and once all have left, `files` becomes `arriving`.
 */
const WORKSPACE = /^\.semkg-(draft|exchange)-(\d+)-(.*)/;

/** Another run is writing into the folder. Trying again may succeed. */
export class FolderBusy extends InputError {}

const entryAt = (path: string) =>
  fs.existsSync(dirname(path)) ? fs.lstatSync(path, { throwIfNoEntry: false }) : undefined;
const markerLast = (names: string[], marker: string) =>
  names.toSorted((first, second) => Number(first === marker) - Number(second === marker));

function filesUnder(folder: string): string[] {
  const entries = entryAt(folder)?.isDirectory() ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)).map((name) => join(entry.name, name)) : entry.name,
  );
}

/** Links are followed, since names may come from a folder that someone else made. */
function isInside(folder: string, path: string): boolean {
  const parent = dirname(path);
  if (!fs.existsSync(parent)) return isInside(folder, parent);
  const way = relative(fs.realpathSync(folder), fs.realpathSync(parent));
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function move(from: string, to: string): void {
  fs.mkdirSync(dirname(to), { recursive: true });
  fs.renameSync(from, to);
}

/** Makes a workspace this process's own, by a rename that only one process can win. */
function renameWorkspace(workspace: string, folder: string, state: "draft" | "exchange"): string {
  const path = join(folder, `.semkg-${state}-${process.pid}-${WORKSPACE.exec(basename(workspace))?.[3]}`);
  fs.renameSync(workspace, path);
  return path;
}

function asideName(path: string): string {
  let aside = `${path}.bak`;
  for (let number = 2; entryAt(aside); number++) aside = `${path}.bak${number}`;
  return aside;
}

/** Moves a draft's files into an existing folder, or leaves it as it was. Returns the paths of files set aside. */
export function exchange(draft: string, folder: string, claim: Claim): string[] {
  recoverFolder(folder);
  fs.writeFileSync(join(draft, "marker"), claim.marker, { flush: true });
  const workspace = renameWorkspace(draft, folder, "exchange");
  const [files, leaving, arriving] = ["files", "leaving", "arriving"].map((name) => join(workspace, name));
  const undo: (() => void)[] = [];
  const step = (from: string, to: string) => {
    move(from, to);
    undo.unshift(() => fs.renameSync(to, from));
    return to;
  };
  try {
    // Each run shows itself before it looks for others, so two can never both go on.
    refuseOtherExchanges(folder, basename(workspace));
    const { remove, setAside } = displacedBy(claim, folder);
    const names = markerLast(filesUnder(files), claim.marker);
    const kept = setAside.map((name) => join(folder, name));
    for (const path of [claim.marker, ...remove, ...names].map((name) => join(folder, name))) {
      if (!kept.includes(path) && entryAt(path)?.isDirectory() === false && isInside(folder, path))
        step(path, join(leaving, relative(folder, path)));
    }
    const renamed = kept.map((path) => step(path, asideName(path)));
    step(files, arriving);
    for (const name of names) step(join(arriving, name), join(folder, name));
    return renamed;
  } catch (error) {
    for (const undoStep of undo) undoStep();
    throw error;
  } finally {
    ifPossible(() => settle(workspace, folder));
  }
}

/** Completes an exchange whose files were arriving, and otherwise puts the earlier ones back. Safe to repeat. */
function settle(workspace: string, folder: string): void {
  const source = join(workspace, entryAt(join(workspace, "arriving")) ? "arriving" : "leaving");
  for (const name of markerLast(filesUnder(source), fs.readFileSync(join(workspace, "marker"), "utf8"))) {
    const [from, to] = [join(source, name), join(folder, name)];
    if (isInside(folder, from) && isInside(folder, to) && !entryAt(to)) move(from, to);
  }
  // As a draft, it cannot be misread when half removed.
  fs.rmSync(renameWorkspace(workspace, folder, "draft"), { recursive: true });
}

/** What cannot be cleared up now, as in a read-only folder, waits for a later run and must not hide another error. */
export function ifPossible(clearUp: () => void): void {
  try {
    clearUp();
  } catch {}
}

export function isAnotherRun(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Clears up after killed runs: drops their drafts, and settles their exchanges. */
export function recoverFolder(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const [, state, pid] = WORKSPACE.exec(name) ?? [];
    if (!state || isAnotherRun(Number(pid))) continue;
    const path = join(folder, name);
    // An exchange is synchronous, so one that bears this process's id is over. Its own drafts may still be filling.
    if (state === "exchange") ifPossible(() => settle(renameWorkspace(path, folder, "exchange"), folder));
    else if (Number(pid) !== process.pid) ifPossible(() => fs.rmSync(path, { recursive: true }));
  }
}

/** Refuses a folder whose files may be only part of a set. Call `recoverFolder` first. */
export function refuseOtherExchanges(folder: string, own?: string): void {
  const other = fs.readdirSync(folder).find((name) => name !== own && WORKSPACE.exec(name)?.[1] === "exchange");
  if (!other) return;
  const pid = Number(WORKSPACE.exec(other)?.[2]);
  if (isAnotherRun(pid))
    throw new FolderBusy(
      `${folder}: another run is writing here (process ${pid}). Wait for it, or choose another folder.`,
    );
  throw new InputError(
    `${folder}: a run was cut short here, and its files cannot be moved back from ${other}. Make the folder writable, and try again.`,
  );
}
