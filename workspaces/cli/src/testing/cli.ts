import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listenTo } from "../../../../scripts/testing/waiting.ts";
import { WAIVER } from "../../../../scripts/testing/waiver.ts";
import { inProcess } from "./in-process.ts";

export * from "../../../engine/src/testing/cases.ts";

export const ON_BUN = [process.execPath, "--no-env-file", join(import.meta.dir, "../main.ts")];
export const ON_NODE = ["node", join(import.meta.dir, "../../bin/standin.mjs")];

export const fixture = (name) => readFileSync(join(import.meta.dir, name), "utf8");

const STARTS_A_HARNESS =
  /^(init|run|fuzz|shrink|bisect|replay|score|swap|task|record|doctor --|new adapter|harness (probe|coverage))/;

/** A test that chooses the sandbox, or the PATH that it is found on, is left as it is. */
export function waived(args, env = {}) {
  if (
    "PATH" in env ||
    !STARTS_A_HARNESS.test(args.join(" ")) ||
    args.some((word) => /^--(sandbox|queue|help)/.test(word))
  )
    return args;
  return args.toSpliced(/^(new|harness)$/.test(args[0]) ? 2 : 1, 0, ...WAIVER);
}

/** None of this process's variables but those that find programs. */
const { PATH, HOME, XDG_CACHE_HOME, STANDIN_CACHE, STANDIN_NODE } = process.env;
export const VARIABLES = { PATH, HOME, XDG_CACHE_HOME, STANDIN_CACHE, STANDIN_NODE };

/** Starts the command line as a user would. */
export function start(cwd, args, { env = {}, program = ON_BUN } = {}) {
  const child = Bun.spawn([...program, ...waived(args, env)], {
    cwd,
    env: { ...VARIABLES, ...env },
    stderr: "pipe",
    timeout: 600_000,
  });
  return listenTo(child);
}

/** As the options of `standin` or `run`: for a test from end to end, and for commands that must run side by side. */
export const OWN_PROCESS = { program: ON_BUN };

/** Runs the command line in this process. With a program or variables of its own, it gets a process of its own. */
export function standin(cwd, args, options = {}) {
  return options.program || options.env ? start(cwd, args, options).ended : inProcess(cwd, waived(args), VARIABLES);
}

/** `standin run` with the JSON reporter. */
export async function run(cwd, args = [], options = {}) {
  const ended = await standin(cwd, ["run", "--reporter", "json", ...args], options);
  const { results } = ended.stdout ? JSON.parse(ended.stdout) : { results: [] };
  const verdicts = Object.fromEntries(results.map((result) => [result.case, result.verdict]));
  return { ...ended, results, verdicts, message: results[0]?.failures[0]?.message };
}

/** The source of a whole, small harness, which takes its prompt as an argument. */
export const AGENT = await Bun.file(join(import.meta.dir, "../../templates/example-agent.mjs")).text();
