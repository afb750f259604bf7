import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { InputError } from "../base/errors.js";
import { FETCH_RECORD, FETCHABLE } from "../sources/fetch/sources.js";

/** env-paths would strand existing caches: it adds a folder on Windows, and ignores XDG_CACHE_HOME there and on macOS. */
function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  // The XDG specification has a relative path ignored.
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
}

/** Where semkg keeps what it can get again. The folder may not exist yet. */
export function cacheFolder(): string {
  return resolve(process.env.SEMKG_CACHE || join(userCacheFolder(), "semkg"));
}

export function fetchedFolder(name: string): string {
  return join(cacheFolder(), "graphs", name);
}

/** The cached folder of a fetchable graph's name. An existing path, or anything else, is returned as it is. */
export function locateFetched(input: string): string {
  if (!FETCHABLE.includes(input) || existsSync(input)) return input;
  const folder = fetchedFolder(input);
  if (existsSync(join(folder, FETCH_RECORD))) return folder;
  throw new InputError(`${input} is not in the cache (${folder}). Download it first: semkg fetch ${input}`);
}
