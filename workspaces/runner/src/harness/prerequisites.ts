import { existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { spawnSync } from "cross-spawn";
import type { Adapter } from "standin/case";
import { which } from "../sandbox/which.ts";
import { cacheFolder } from "./cache.ts";
import { locateProgram, type Program } from "./programs.ts";

export type Install = NonNullable<Adapter["install"]>;

const DEFAULT_NODE = 20;

/** A program that an installed harness needs and npm does not bring. */
export interface Prerequisite {
  label: string;
  condaPackage: string;
  /** Where it is installed if this machine has none. */
  folder: string;
  find(): Program | undefined;
}

/** The Node that STANDIN_NODE names, the one on PATH, or the cached one: the first that is new enough. */
function node(major: number): Prerequisite {
  const folder = cacheFolder("node", `${major}`);
  const isNewEnough = (path: string | undefined): boolean =>
    Boolean(path && existsSync(path)) &&
    Number.parseInt(String(spawnSync(path as string, ["--version"]).stdout).slice(1), 10) >= major;
  const find = (): Program | undefined => {
    const found = [process.env.STANDIN_NODE, which("node"), `${folder}/bin/node`].find(isNewEnough);
    return found ? locateProgram(found) : undefined;
  };
  return { label: `Node ${major} or later (STANDIN_NODE may name one)`, condaPackage: `nodejs=${major}`, folder, find };
}

function program(name: string, condaPackage: string): Prerequisite {
  const folder = cacheFolder("programs", condaPackage);
  const find = (): Program | undefined => {
    const cached = `${folder}/bin/${name}`;
    if (existsSync(cached)) return { path: cached, mounts: [folder], binFolders: [dirname(cached)] };
    const path = which(name);
    return path ? { path, mounts: [path, realpathSync(path)], binFolders: [dirname(path)] } : undefined;
  };
  return { label: name, condaPackage, folder, find };
}

/** A package from conda-forge brings what it runs on. */
export function nodeFor({ from, node: major }: Partial<Install>): Prerequisite | undefined {
  return from === "conda-forge" && !major ? undefined : node(major ?? DEFAULT_NODE);
}

export function programsFor({ programs = {} }: Pick<Install, "programs">): Prerequisite[] {
  return Object.entries(programs).map(([name, condaPackage]) => program(name, condaPackage));
}

/** The harness starts without these, and only the tools that run them are lost. */
export function programsOfTools({ tools = {} }: Adapter): Prerequisite[] {
  return Object.values(tools).flatMap((tool) => programsFor(tool ?? {}));
}

export function requirePrerequisite({ label, find }: Prerequisite, harness: string): Program {
  const found = find();
  if (found) return found;
  throw new Error(
    `${harness} needs ${label}; put it on PATH, or install micromamba and run: standin harness install ${harness}`,
  );
}
