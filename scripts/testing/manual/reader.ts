import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { start, VARIABLES } from "../../../workspaces/cli/src/testing/cli.ts";
import { inProcess } from "../../../workspaces/cli/src/testing/in-process.ts";
import { liveModelFor } from "./live-model.ts";
import { CHECKOUT, cloneIn, programsIn, projectFor } from "./places.ts";
import { asRun, LIVE_MODEL, NOT_RUN, QUEUE, SMALL_DEMO, THIRD_PARTY } from "./stand-ins.ts";

const RUNNABLE = /^((node_modules\/\.bin\/)?standin|bun|python3|scripts\/bench|export)( |$)/;
const BASH = ["bash", "-e", "-o", "pipefail"];

/** One command of Standin's, with no pipe or redirection, and no queue, whose connections end with its process. */
const isPlain = (line) => /^standin [^|<>&;]*$/.test(line.replace(/'[^']*'/g, "")) && !line.includes("--queue");

function referenceAs(name) {
  return readFileSync(join(CHECKOUT, "workspaces/adapters/reference.yaml"), "utf8")
    .replace(/^name: .*/m, `name: like-${name}`)
    .replace(/^root: .*/m, `root: ${JSON.stringify(join(CHECKOUT, "workspaces/reference/src"))}`);
}

/**
 * Someone who follows one page, in a project of their own. `type` throws unless a command exits as the page says.
 * Plain commands run in this process, unless `endToEnd` asks for the launcher.
 */
export async function readerOf(page, scratch, startFleet, endToEnd) {
  const project = projectFor(page, scratch);
  const clone = page.includes("```sh clone") ? cloneIn(scratch()) : undefined;
  const standIns = scratch({
    ...Object.fromEntries(THIRD_PARTY.map((name) => [`${name}.yaml`, referenceAs(name)])),
    "demo.yaml": SMALL_DEMO,
  });
  const PATH = [programsIn(scratch()), dirname(process.execPath), process.env.PATH].join(":");
  const model = await liveModelFor(page);
  const fleet = page.match(QUEUE) && (await startFleet());
  const workers = [];

  const onLoopback = (text) => text.replace(LIVE_MODEL, `${model.url}/v1`).replace(QUEUE, fleet?.url);

  async function requireExit(line, expected, ended) {
    const { code, stdout, stderr } = await ended;
    if (code !== expected) throw new Error(`\`${line}\` exited with ${code}, not ${expected}\n${stdout}${stderr}`);
    return stdout;
  }

  async function type(typed, { cwd = project, env = {} } = {}) {
    const [, shown, comment = ""] = /^(.*?)(?:\s+# (.*))?$/.exec(typed);
    const expected = Number(/exits with (\d+)/.exec(comment)?.[1] ?? 0);
    const variables = { ...VARIABLES, PATH, LLM_KEY: "dummy-key", ...env };
    const bash = (...args) => start(cwd, args, { program: BASH, env: variables });
    if (NOT_RUN.some(({ is }) => is.test(shown))) return requireExit(shown, 0, bash("-n", "-c", shown).ended);

    const line = onLoopback(asRun(shown, { cwd, standIns }));
    if (!RUNNABLE.test(line)) throw new Error(`there is no rule for \`${line}\` in stand-ins.ts`);
    if (isPlain(line) && !endToEnd) {
      const words = await requireExit(line, 0, bash("-c", `printf '%s\\0' ${line}`).ended);
      return requireExit(line, expected, inProcess(cwd, words.split("\0").slice(1, -1), variables));
    }
    if (!line.startsWith("standin worker ")) return requireExit(line, expected, bash("-c", line).ended);
    // A worker serves the commands after it, until it is told to end.
    workers.push({ line, ...bash("-c", `exec ${line}`) });
    return "";
  }

  async function endWorkers() {
    for (const { line, child, ended } of workers.splice(0)) {
      child.kill("SIGTERM");
      await requireExit(line, 130, ended);
    }
  }

  return {
    ...{ project, clone, scratch, onLoopback, type, endWorkers },
    async [Symbol.asyncDispose]() {
      for (const { child } of workers) child.kill("SIGTERM");
      await model.close();
      await fleet?.[Symbol.asyncDispose]();
    },
  };
}
