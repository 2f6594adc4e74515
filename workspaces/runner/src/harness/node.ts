import { existsSync } from "node:fs";
import { spawnSync } from "cross-spawn";
import { cacheFolder } from "./cache.ts";
import { locateProgram, type Program, which } from "./programs.ts";

export function cachedNodeFolder(major: number): string {
  return cacheFolder("node", `${major}`);
}

/** A Node of at least this major version: the one that STANDIN_NODE names, the one on PATH, or the cached one. */
export function findNode(major: number): Program | undefined {
  const candidates = [process.env.STANDIN_NODE, which("node"), `${cachedNodeFolder(major)}/bin/node`];
  const found = candidates.find((path) => {
    if (!path || !existsSync(path)) return false;
    return Number.parseInt(String(spawnSync(path, ["--version"]).stdout).slice(1), 10) >= major;
  });
  return found ? locateProgram(found) : undefined;
}

export function missingNode(name: string, major: number): Error {
  return new Error(
    `${name} needs Node ${major} or later; put one on PATH, name it in STANDIN_NODE, ` +
      `or install micromamba and run: standin harness install ${name}`,
  );
}
