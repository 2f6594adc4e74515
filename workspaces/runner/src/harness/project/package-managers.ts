// A package manager would start the harness in its project, not in the case's workspace. So Standin starts what the
// manager would have started.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { which } from "../../sandbox/which.ts";
import { manifestIn, monorepoPackages, nearest, projectProgram } from "./packages.ts";
import { wordsOf } from "./script-words.ts";

export interface Start {
  words: string[];
  /** The folder from which its paths are meant. */
  cwd: string;
  env: Record<string, string>;
}

const MANAGER = /^(npm|npx|pnpm|yarn|bun|bunx)$/;
const PACKAGE_OPTION = /^(-w|--workspace|-F|--filter|workspace)$/;
const FOLDER_OPTION = /^(--prefix|-C|--dir|--cwd)$/;
const IDLE_OPTION = /^(-s|--silent|-q|--quiet|-y|--yes|--no|--no-install|--offline|--prefer-offline|--loglevel=.*)$/;
const MOST_SCRIPTS = 10;

export function cannotStart(cause: string): Error {
  return new Error(`the harness cannot be started: ${cause}`);
}

function packageCalled(name: string, cwd: string): string {
  const packages = monorepoPackages(cwd);
  const found =
    packages.find((folder) => manifestIn(folder).name === name || folder === resolve(cwd, name)) ??
    packages.find((folder) => manifestIn(folder).name?.endsWith(`/${name}`));
  if (!found) throw cannotStart(`no package of this monorepo is called ${name}`);
  return found;
}

/** Takes the manager's own options from the start of the words. */
function pastOptions(manager: string, start: Start): Start {
  const [word = "", ...rest] = start.words;
  if (IDLE_OPTION.test(word)) return pastOptions(manager, { ...start, words: rest });
  const [option = "", attached] = word.split(/=(.*)/s);
  // To pnpm, -w means the top of the monorepo.
  const namesPackage = PACKAGE_OPTION.test(option) && !(manager === "pnpm" && option === "-w");
  if (!namesPackage && !FOLDER_OPTION.test(option)) return start;
  const value = attached ?? rest.shift() ?? "";
  const cwd = namesPackage ? packageCalled(value, start.cwd) : resolve(start.cwd, value);
  return pastOptions(manager, { ...start, words: rest, cwd });
}

function installedProgram(manager: string, { words, ...start }: Start): Start {
  const [given = "", ...args] = words[0] === "--" ? words.slice(1) : words;
  if (given.startsWith("-"))
    throw cannotStart(`Standin does not know ${manager}'s ${given}; give the command without ${manager}`);
  if (!projectProgram(given, start.cwd) && !which(given)) {
    throw cannotStart(`${given} is not installed in ${start.cwd}, and the sandbox has no network; install it there`);
  }
  return { ...start, words: [given, ...(manager === "npm" && args[0] === "--" ? args.slice(1) : args)] };
}

function scriptArguments(manager: string, start: Start): Start {
  if (manager !== "npm") return { ...start, words: start.words.slice(start.words[0] === "--" ? 1 : 0) };
  const { words, ...rest } = pastOptions(manager, start);
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const swallowed = words.slice(0, end).find((word) => word.startsWith("-"));
  if (swallowed) throw cannotStart(`npm would keep ${swallowed} for itself; put -- before the harness's arguments`);
  return { ...rest, words: words.toSpliced(end, 1) };
}

function script(name: string, { words: args, cwd, env }: Start): Start {
  const folder = dirname(nearest("package.json", cwd) ?? join(cwd, "package.json"));
  const { scripts } = manifestIn(folder);
  const [text, before] = [scripts[name], scripts[`pre${name}`]];
  if (typeof text !== "string") throw cannotStart(`there is no script "${name}" in ${join(folder, "package.json")}`);
  const words = wordsOf(text);
  if (!words?.length || before) {
    const whole = before ? `${before} && ${text}` : text;
    throw cannotStart(
      `the script "${name}" is more than one plain command (${whole}), and only the harness can run in a case's ` +
        "workspace; build first if need be, then give the harness's own command after --",
    );
  }
  const variables = { ...env };
  if (/^(cross-)?env$/.test(words[0] ?? "")) words.shift();
  while (/^\w+=/.test(words[0] ?? "")) {
    const [variable = "", value = ""] = words.shift()?.split(/=(.*)/s) ?? [];
    variables[variable] = value;
  }
  // The variables that dotenv would load are held back.
  const own = /^dotenvx?$/.test(words[0] ?? "") ? words.slice(words.indexOf("--") + 1) : words;
  return { words: [...own, ...args], cwd: folder, env: variables };
}

/** Undefined if the command is no package manager's. */
function startedBy(given: Start): Start | undefined {
  const manager = basename(given.words[0] ?? "");
  if (!MANAGER.test(manager)) return undefined;
  const past = (start: Start): Start => pastOptions(manager, { ...start, words: start.words.slice(1) });
  const first = past(given);
  const [verb = ""] = first.words;
  if (manager.endsWith("x")) return installedProgram(manager, first);
  if (/^(exec|x|dlx)$/.test(verb)) return installedProgram(manager, past(first));

  const named = /^run(-script)?$/.test(verb) ? past(first) : first;
  const [name = "", ...args] = named.words;
  const manifest = nearest("package.json", named.cwd);
  const isScript = manifest !== undefined && Object.hasOwn(manifestIn(dirname(manifest)).scripts, name);
  if (!isScript && manager !== "npm") {
    // Bun is an interpreter too.
    if (manager === "bun" && (existsSync(resolve(named.cwd, name)) || !projectProgram(name, named.cwd)))
      return undefined;
    if (projectProgram(name, named.cwd) || name === "node") return named;
  }
  if (name.startsWith("-"))
    throw cannotStart(`Standin does not know ${manager}'s ${name}; give the command without ${manager}`);
  return script(name, scriptArguments(manager, { ...named, words: args }));
}

/** The command that `npm start`, `npx` and their like come down to. Any other is returned as it is. */
export function withoutPackageManager(start: Start, depth = 0): Start {
  if (depth > MOST_SCRIPTS) throw cannotStart("the project's scripts call each other in a circle");
  const inner = startedBy(start);
  return inner ? withoutPackageManager(inner, depth + 1) : start;
}
