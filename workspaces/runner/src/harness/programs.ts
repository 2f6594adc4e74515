import { closeSync, existsSync, openSync, readFileSync, readSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { spawnSync } from "cross-spawn";
import { isUnder } from "../sandbox/mounts.ts";
import { isSystemPath } from "../sandbox/sandbox.ts";
import { which } from "../sandbox/which.ts";

/** A program found on this machine, with what it needs in order to run in a sandbox. */
export interface Program {
  path: string;
  mounts: string[];
  /** Folders for PATH, so that its children find the same interpreter. */
  binFolders: string[];
}

/** A version manager's shim works only outside the sandbox, so an interpreter is asked where it really is. */
const WHEREABOUTS: [name: RegExp, args: string[]][] = [
  [/^(node|nodejs|bun)$/, ["-e", "console.log(process.execPath)"]],
  [/^python[\d.]*$/, ["-I", "-c", "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"]],
  [/^ruby[\d.]*$/, ["-e", "puts RbConfig.ruby"]],
];

export function isInterpreter(path: string): boolean {
  return WHEREABOUTS.some(([name]) => name.test(basename(path)));
}

/** Folders that hold far more than one program, and so are never mounted whole. */
export function isSharedFolder(folder: string): boolean {
  const shared = [homedir(), join(homedir(), ".local"), tmpdir(), "/tmp", "/var/tmp", "/opt", "/usr/local"];
  return folder === "/" || shared.some((other) => isUnder(other, folder));
}

function installationOf(executable: string): string[] {
  const prefix = dirname(dirname(executable));
  const own = basename(dirname(executable)) === "bin" && !isSharedFolder(prefix);
  // Bun is one file; the others load libraries from beside their bin folder.
  return own && !basename(executable).startsWith("bun") ? [prefix] : [executable];
}

function locateInterpreter(path: string): Program {
  const args = WHEREABOUTS.find(([name]) => name.test(basename(path)))?.[1] ?? [];
  const answer = spawnSync(path, args, { encoding: "utf8", timeout: 20_000 });
  const [executable = "", ...prefixes] = String(answer.stdout ?? "")
    .trim()
    .split("\n");
  if (!existsSync(executable)) throw new Error(`${path} does not run: ${String(answer.stderr ?? answer.error).trim()}`);
  const mounts = [...installationOf(executable), ...installationOf(realpathSync(executable)), ...prefixes];
  return {
    path: executable,
    mounts: mounts.filter((mount) => !isSharedFolder(mount)),
    binFolders: [dirname(executable)],
  };
}

/** The interpreter that a script's first line names. */
function interpreterOf(script: string): string | undefined {
  const start = Buffer.alloc(256);
  const descriptor = openSync(script, "r");
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  const [first, ...rest] = /^#!\s*(.*)/.exec(start.toString())?.[1]?.trim().split(/\s+/) ?? [];
  return first && basename(first) === "env" ? rest.find((word) => !/^-|=/.test(word)) : first;
}

/** pnpm installs a package's program as a shell script that starts the real one. */
export function shimTarget(program: string): string | undefined {
  if (interpreterOf(program) !== "/bin/sh") return undefined;
  const [, way] = /"\$basedir\/([^"]+)" +"\$@"/.exec(readFileSync(program, "latin1")) ?? [];
  const target = way && resolve(dirname(program), way);
  return target && existsSync(target) ? target : undefined;
}

export function locateProgram(name: string): Program {
  const found = which(name);
  if (!found) {
    const cause = existsSync(name) ? "is not executable" : name.includes("/") ? "does not exist" : "is not on PATH";
    throw new Error(`the harness cannot be started: ${name} ${cause}`);
  }
  if (isInterpreter(found)) return locateInterpreter(found);
  const real = realpathSync(found);
  const interpreter = interpreterOf(real);
  const next = shimTarget(real) ?? interpreter;
  const { mounts = [], binFolders = [] } = next ? locateProgram(next) : {};
  // A package's program needs the rest of its package, and the packages around that.
  const packages = /^.*?\/node_modules(?=\/)/.exec(real)?.filter((folder) => !isSystemPath(folder)) ?? [];
  // A program with many names, such as BusyBox, goes by the name that it was called with.
  return {
    path: basename(real) === basename(found) || interpreter ? real : found,
    mounts: [real, found, ...packages, ...mounts],
    binFolders,
  };
}
