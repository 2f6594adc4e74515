import { expect } from "bun:test";
import { readdirSync } from "node:fs";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { until } from "../../../../../scripts/testing/waiting.ts";
import { descendantsOf } from "../../../../runner/src/process-table.ts";
import { isRunning, uniqueSleep } from "../../../../runner/src/testing/processes.ts";
import { ON_BUN, ON_NODE, PASSING, start } from "../../testing/cli.ts";

const folderOf = scratchFolders();

/** Sends the signal while the second of three cases is in a command that has left a daemon. */
async function interrupted(signal, sandbox, program) {
  const [daemon, command, TMPDIR] = [uniqueSleep(), uniqueSleep(), folderOf()];
  const busy = `title: T\nprompt: P\ntimeout: 5m\nturns: [{ shell: "(setsid ${daemon} &); ${command}" }]`;
  const cwd = folderOf({ "cases/a.yaml": PASSING, "cases/b.yaml": busy, "cases/c.yaml": PASSING });
  const args = ["run", "-j", "1", "--sandbox", sandbox, "--reporter", "json"];
  const { child, ended } = start(cwd, args, { env: { TMPDIR }, program });
  await until(() => isRunning(daemon) && isRunning(command));
  const family = new Set(descendantsOf(child.pid).map(({ pid }) => pid));
  const remains = () => [
    ...descendantsOf(0).filter(({ pid, zombie }) => family.has(pid) && !zombie),
    ...readdirSync(TMPDIR),
  ];
  expect(readdirSync(TMPDIR)).toHaveLength(sandbox === "none" ? 1 : 0);
  child.kill(signal);
  return { ...(await ended), remains };
}

for (const [sandbox, needs] of [
  ["bwrap", ["bwrap", "setsid"]],
  ["none", ["setsid"]],
]) {
  requires(...needs)(`with --sandbox ${sandbox}, Ctrl-C reports what was done and leaves nothing`, async () => {
    const { code, stdout, remains } = await interrupted("SIGINT", sandbox, ON_BUN);
    expect([code, remains()]).toEqual([130, []]);
    expect(JSON.parse(stdout)).toMatchObject({ notRun: 2, results: [{ case: "a", verdict: "pass" }] });
  });

  requires(...needs)(`with --sandbox ${sandbox}, kill -9 leaves nothing`, async () => {
    const { code, remains } = await interrupted("SIGKILL", sandbox, ON_BUN);
    await until(() => remains().length === 0);
    expect(code).toBe(137);
  });
}

requires("node", "setsid")("the launcher passes on a signal, and its death ends the run", async () => {
  const told = await interrupted("SIGTERM", "none", ON_NODE);
  expect([told.code, told.remains()]).toEqual([130, []]);
  const { remains } = await interrupted("SIGKILL", "none", ON_NODE);
  await until(() => remains().length === 0);
});
