import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WAIVER } from "../../../../scripts/testing/waiver.ts";

const CHECKOUT = join(import.meta.dir, "../../../..");

export const ON_BUN = [process.execPath, "--no-env-file", join(import.meta.dir, "../main.ts")];
export const ON_NODE = ["node", join(import.meta.dir, "../../bin/standin.mjs")];

export const EXAMPLES = [
  "files/edit-keeps-bytes#bom",
  "files/edit-keeps-bytes#crlf",
  "files/edit-keeps-latin1",
  "loop/write-then-shell",
  "permissions/unattended-ask-blocks-writes",
  "recovery/cut-call-is-forgotten",
  "recovery/rejection-exits-nonzero",
  "recovery/retry-after-is-honoured",
  "sessions/resume-after-kill",
  "shell/exit-code-is-reported",
];

export const filesOf = (ids) => ids.map((id) => join(CHECKOUT, "cases", `${id.replace(/#.*/, "")}.yaml`));

export const fixture = (name) => readFileSync(join(import.meta.dir, name), "utf8");

export const PASSING = "title: Greets\nprompt: Hi.\nturns: [{ say: Hello. }]\nexpect: { exit: 0 }\n";
export const FAILING = PASSING.replace("exit: 0", "exit: 9");

const STARTS_A_HARNESS = /^(run|fuzz|replay|score|swap|task|record|doctor --|new adapter|harness (probe|coverage))/;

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

/** Starts the command line as a user would, with none of this process's variables but those that find programs. */
export function start(cwd, args, { env = {}, program = ON_BUN } = {}) {
  const { PATH, HOME, XDG_CACHE_HOME, STANDIN_CACHE, STANDIN_NODE } = process.env;
  const child = Bun.spawn([...program, ...waived(args, env)], {
    cwd,
    env: { PATH, HOME, XDG_CACHE_HOME, STANDIN_CACHE, STANDIN_NODE, ...env },
    stderr: "pipe",
    timeout: 600_000,
  });
  const ended = Promise.all([child.exited, child.stdout.text(), child.stderr.text()]);
  return { child, ended: ended.then(([code, stdout, stderr]) => ({ code, stdout, stderr })) };
}

export const standin = (cwd, args, options = {}) => start(cwd, args, options).ended;

/** `standin run` with the JSON reporter. */
export async function run(cwd, args = [], options = {}) {
  const ended = await standin(cwd, ["run", "--reporter", "json", ...args], options);
  const { results } = ended.stdout ? JSON.parse(ended.stdout) : { results: [] };
  const verdicts = Object.fromEntries(results.map((result) => [result.case, result.verdict]));
  return { ...ended, results, verdicts, message: results[0]?.failures[0]?.message };
}

export const allAre = (ids, verdict) => Object.fromEntries(ids.map((id) => [id, verdict]));

/** The source of a whole, small harness, which takes its prompt as an argument. */
export const AGENT = await Bun.file(join(import.meta.dir, "../../templates/example-agent.mjs")).text();
