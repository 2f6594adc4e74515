import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Adapter } from "standin/case";
import { USUAL_ENVIRONMENT } from "../sandbox/environment.ts";
import { isUnder } from "../sandbox/mounts.ts";
import { isSystemPath, packageFoldersAbove } from "../sandbox/sandbox.ts";
import { which } from "../sandbox/which.ts";
import type { FrozenFiles } from "./digest.ts";
import { CODE, VARIABLES } from "./file-kinds.ts";
import { isInterpreter, isSharedFolder, shimTarget } from "./programs.ts";
import { harnessName } from "./project/name.ts";
import { anchoredNodeCommand, LAUNCHER } from "./project/node-command.ts";
import { cannotStart, withoutPackageManager } from "./project/package-managers.ts";
import { projectProgram } from "./project/packages.ts";

const PROJECT_MARKS = ["package.json", "pyproject.toml", "setup.py", "Gemfile", "go.mod", "Cargo.toml", ".git"];
const DEPENDENCIES = /^(node_modules|\.?venv|__pycache__|target)$/;

interface CommandHarness {
  adapter: Adapter;
  mounts: string[];
  frozen: FrozenFiles;
}

export function isProject(folder: string): boolean {
  return PROJECT_MARKS.some((mark) => existsSync(join(folder, mark)));
}

/** The folder that a script may load code from: its project's, its own, or none if that is shared with others. */
function projectOf(file: string): string {
  for (let folder = dirname(file); !isSharedFolder(folder); folder = dirname(folder)) {
    if (isProject(folder)) return folder;
  }
  return isSharedFolder(dirname(file)) ? file : dirname(file);
}

/** The harness runs in the workspace, so an argument that names something here, alone or after `=`, is made absolute. */
function resolveArgument(word: string, cwd: string): { word: string; path?: string } {
  const [, option = "", value = ""] = /^(-[\w-]+=)?(.*)$/s.exec(word) ?? [];
  const path = resolve(cwd, value);
  // "." means the workspace, and a bare word such as `run` is a subcommand even where a folder has that name.
  if (/^\.?\/?$/.test(value) || value.includes("{{") || /^\/(dev|proc)\//.test(path) || !existsSync(path))
    return { word };
  if (statSync(path).isDirectory() && (!value.includes("/") || isSharedFolder(path))) return { word };
  // Where pnpm really keeps a package changes with its version.
  if (path.includes("/node_modules/") && value === path) return { word, path: realpathSync(path) };
  // A link's name may be all that shows it to be a secret.
  const real = VARIABLES.test(basename(path)) ? join(realpathSync(dirname(path)), basename(path)) : realpathSync(path);
  return { word: option + real, path: real };
}

/** The program as an adapter names it: by its name alone wherever that finds the same one from the root. */
function programFor(name: string, cwd: string, root: string): string {
  if (name.includes("/")) return resolve(cwd, name);
  const installed = projectProgram(name, cwd);
  return installed && !projectProgram(name, root) ? installed : name;
}

/** Makes an adapter of what follows `--`. */
export function harnessFromCommand(given: string[], from: string): CommandHarness {
  const start = withoutPackageManager({ words: given, cwd: from, env: {} });
  const node = anchoredNodeCommand(start);
  const { words, cwd, env } = node ?? start;
  const [name = "", ...args] = words;
  const resolved = args.map((word) => resolveArgument(word, cwd));
  const found = which(projectProgram(name, cwd) ?? (name.includes("/") ? resolve(cwd, name) : name));
  const ownProgram = found && !isInterpreter(found) && !node ? realpathSync(shimTarget(found) ?? found) : undefined;
  const script = args.find((word) => !word.startsWith("-")) ?? "";
  if (!node && CODE.test(script) && !script.includes("{{") && !existsSync(resolve(cwd, script))) {
    throw cannotStart(`there is no ${script} in ${cwd}`);
  }

  const named = resolved.flatMap(({ path }) => path ?? []);
  // A loader is no more part of the harness than any other package.
  const own = node?.script ? named.filter((path) => path === node.script || !path.includes("/node_modules/")) : named;
  const candidates = [...(ownProgram && !isSystemPath(ownProgram) ? [ownProgram] : []), ...own];
  const main = node?.script ?? candidates.find((path) => CODE.test(path)) ?? candidates[0];
  // With no file named, as in `python -m agent`, the code is in the current folder or installed with the program.
  const inCwd = !main && !ownProgram && !isSharedFolder(cwd);
  const root = main ? projectOf(main) : inCwd ? cwd : (ownProgram ?? found ?? name);
  const isModule = inCwd && args.includes("-m");
  const variables = { ...env, ...(isModule && { PYTHONPATH: cwd }) };

  const isRunByName =
    start.words === given && !LAUNCHER.test(basename(name)) && !/\.[cm]?tsx?$/.test(node?.script ?? "");
  return {
    adapter: {
      name: harnessName(root, main ?? (isModule ? script : basename(name)), isRunByName || !main),
      command: [programFor(name, cwd, root), ...resolved.map(({ word }) => word)],
      file: root,
      root,
      // A script's own base URL must not lead past the stand-in.
      ...(Object.keys(variables).length > 0 && { env: { ...variables, ...USUAL_ENVIRONMENT } }),
    },
    mounts: [root, ...named, ...packageFoldersAbove(root)],
    // The folder is the user's working folder too, where logs and results come and go: only its code is frozen.
    frozen: {
      root,
      skips: (path, stats) =>
        !candidates.some((candidate) => isUnder(candidate, path)) &&
        (stats.isDirectory() ? DEPENDENCIES.test(basename(path)) : !CODE.test(path)),
    },
  };
}
