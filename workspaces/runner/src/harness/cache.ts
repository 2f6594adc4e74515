import { homedir } from "node:os";
import { join, resolve } from "node:path";

export function cacheFolder(...names: string[]): string {
  const { STANDIN_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(STANDIN_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "standin"), ...names);
}
