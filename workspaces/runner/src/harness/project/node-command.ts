// Node and its launchers look for some things from the current folder, which will be the case's workspace.
import { existsSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative, resolve } from "node:path";
import { CODE } from "../file-kinds.ts";
import { isSharedFolder } from "../programs.ts";
import { cannotStart, type Start } from "./package-managers.ts";
import { nearest } from "./packages.ts";

/** Programs that only run someone else's script. */
export const LAUNCHER = /^(tsx|ts-node(-esm)?|esno|jiti|babel-node)$/;
const PRELOAD = /^(--import|-r|--require|--(experimental-)?loader)$/;
const TAKES_VALUE = /^(--env-file-if-exists|--tsconfig|-P|--project|-C|--conditions|-e|--eval)$/;
const TSCONFIG_VARIABLES = { tsx: "TSX_TSCONFIG_PATH", "ts-node": "TS_NODE_PROJECT" };

function resolved(specifier: string, cwd: string, isRequired: boolean): string | undefined {
  try {
    return isRequired ? createRequire(join(cwd, "_")).resolve(specifier) : Bun.resolveSync(specifier, cwd);
  } catch {
    return undefined;
  }
}

/** By way of the package's name in `node_modules`: pnpm's real path changes with every version. */
function preloadFile(option: string, specifier: string, cwd: string): string {
  const isRequired = /^-(r|-require)$/.test(option);
  if (specifier.includes(":")) return specifier;
  if (/^[./]/.test(specifier)) return resolved(specifier, cwd, isRequired) ?? specifier;
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";
  const folder = nearest(join("node_modules", name), cwd);
  const file = folder && resolved(specifier, cwd, isRequired);
  if (!folder || !file) throw cannotStart(`${specifier}, after ${option}, is not installed in ${cwd}`);
  return join(folder, relative(realpathSync(folder), file));
}

/** Node's own options, with a file for each preload, and the words that follow them. */
function splitOptions(args: string[], cwd: string): { options: string[]; rest: string[] } {
  const [options, rest] = [[] as string[], [...args]];
  while (rest[0]?.startsWith("-")) {
    const word = rest.shift() ?? "";
    const [option = "", attached] = word.split(/=(.*)/s);
    if (PRELOAD.test(option)) options.push(option, preloadFile(option, attached ?? rest.shift() ?? "", cwd));
    else if (word === "--env-file") options.push(`${word}=${rest.shift()}`);
    else options.push(word, ...rest.splice(0, TAKES_VALUE.test(word) ? 1 : 0));
  }
  return { options, rest };
}

/** `node .` and `tsx src/cli` name a file too. */
function scriptFile(word: string, cwd: string): string | undefined {
  const path = resolve(cwd, word);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return realpathSync(path);
  const file = resolved(path, cwd, true);
  if (!file && CODE.test(word) && !word.includes("{{")) throw cannotStart(`there is no ${word} in ${cwd}`);
  return file && existsSync(file) ? file : undefined;
}

/** The same command, fit to run in any folder, and the script that it runs. Undefined if it is not Node's. */
export function anchoredNodeCommand(start: Start): (Start & { script?: string }) | undefined {
  const [program = "", ...args] = start.words;
  const { cwd } = start;
  if (!/^node(js)?$/.test(basename(program)) && !LAUNCHER.test(basename(program))) return undefined;
  const { options, rest } = splitOptions(args, cwd);
  if (options.includes("--watch") || (basename(program) === "tsx" && rest[0] === "watch")) {
    throw cannotStart("in watch mode it would never exit; give the command without watch");
  }
  const script = rest[0] === undefined ? undefined : scriptFile(rest[0], cwd);

  const env = { ...start.env };
  const inherited = splitOptions(env.NODE_OPTIONS?.split(/\s+/) ?? [], cwd);
  const quoted = (word: string): string => (word.startsWith("/") ? JSON.stringify(word) : word);
  if (env.NODE_OPTIONS) env.NODE_OPTIONS = [...inherited.options, ...inherited.rest].map(quoted).join(" ");
  const tsconfig = nearest("tsconfig.json", cwd);
  for (const [tool, variable] of Object.entries(TSCONFIG_VARIABLES)) {
    const isPreloaded = [...options, ...inherited.options].some((word) => word.includes(`/node_modules/${tool}/`));
    const own = env[variable];
    if (own) env[variable] = resolve(cwd, own);
    else if (tsconfig && !isSharedFolder(dirname(tsconfig)) && (isPreloaded || basename(program).startsWith(tool)))
      env[variable] = tsconfig;
  }
  return { words: [program, ...options, ...(script ? rest.with(0, script) : rest)], cwd, env, script };
}
