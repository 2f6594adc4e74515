import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Adapter } from "standin/case";
import { USUAL_ENVIRONMENT } from "../sandbox/environment.ts";
import { isUnder } from "../sandbox/mounts.ts";
import { isSystemPath, packageFoldersAbove } from "../sandbox/sandbox.ts";
import { which } from "../sandbox/which.ts";
import type { FrozenFiles } from "./digest.ts";
import { CODE, VARIABLES } from "./file-kinds.ts";
import { isInterpreter, isSharedFolder } from "./programs.ts";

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
  // A link's name may be all that shows it to be a secret.
  const real = VARIABLES.test(basename(path)) ? join(realpathSync(dirname(path)), basename(path)) : realpathSync(path);
  return { word: option + real, path: real };
}

/** Makes an adapter of what follows `--`. */
export function harnessFromCommand([name = "", ...args]: string[], cwd: string): CommandHarness {
  const program = name.includes("/") ? resolve(cwd, name) : name;
  const resolved = args.map((word) => resolveArgument(word, cwd));
  const found = which(program);
  const ownProgram = found && !isInterpreter(found) ? realpathSync(found) : undefined;
  const script = args.find((word) => !word.startsWith("-")) ?? "";
  if (CODE.test(script) && !script.includes("{{") && !existsSync(resolve(cwd, script))) {
    throw new Error(`the harness cannot be started: there is no ${script} in ${cwd}`);
  }

  const named = resolved.flatMap(({ path }) => path ?? []);
  const candidates = [...(ownProgram && !isSystemPath(ownProgram) ? [ownProgram] : []), ...named];
  const main = candidates.find((path) => CODE.test(path)) ?? candidates[0];
  // With no file named, as in `python -m agent`, the code is in the current folder or installed with the program.
  const inCwd = !main && !ownProgram && !isSharedFolder(cwd);
  const root = main ? projectOf(main) : inCwd ? cwd : (ownProgram ?? found ?? program);
  const modules = inCwd && args.includes("-m") ? { PYTHONPATH: cwd } : undefined;

  const label = basename(main ?? (modules ? script : name), extname(main ?? "")).replace(/^\W+|[^\w.-]+/g, "");
  const command = [program, ...resolved.map(({ word }) => word)];
  return {
    adapter: {
      name: label || "command",
      command,
      file: root,
      root,
      ...(modules && { env: { ...USUAL_ENVIRONMENT, ...modules } }),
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
