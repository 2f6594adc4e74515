import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { spawn } from "cross-spawn";
import { findAdapter, openStation } from "standin/engine";
import { requires } from "../../../../scripts/testing/requires.ts";
import { until } from "../../../../scripts/testing/waiting.ts";
import { commandLineOf, descendantsOf, isStopped, processFile } from "../process-table.ts";
import { attempt, PUPPET } from "../testing/bench.ts";
import { isRunning, uniqueSleep } from "../testing/processes.ts";
import { lookingForStop, PATIENCE_IN_LOOKS } from "./stopped-slot.ts";

test("only a process that stays stopped uses up the patience", async () => {
  const child = spawn("sleep", ["300"], { detached: true });
  const look = lookingForStop(child.pid);
  const looks = (count) => Array.from({ length: count }, look).some(Boolean);
  const rests = () => /^voluntary_ctxt_switches.*/m.exec(processFile(child.pid, "status"))[0];
  /** Waits until the child has acted on the signal, and left the core again. */
  const send = async (signal) => {
    const before = rests();
    child.kill(signal);
    await until(() => isStopped(child.pid) === (signal === "SIGSTOP") && rests() !== before);
  };
  try {
    expect(looks(2 * PATIENCE_IN_LOOKS)).toBe(false);
    await send("SIGSTOP");
    expect(looks(PATIENCE_IN_LOOKS)).toBe(false);
    await send("SIGCONT");
    await send("SIGSTOP");
    expect(looks(PATIENCE_IN_LOOKS)).toBe(false);
    expect(looks(2)).toBe(true);
  } finally {
    child.kill("SIGKILL");
  }
});

/** The processes above the one with this command, up to the test's own. */
function above(command) {
  const family = descendantsOf(process.pid);
  const chain = [family.find(({ pid }) => commandLineOf(pid) === command)];
  while (chain[0].parent !== process.pid) chain.unshift(family.find(({ pid }) => pid === chain[0].parent));
  return chain.map(({ pid }) => pid);
}

/** Stops one process of a slot while its harness runs. */
async function afterStopping(sandbox, command, timeout) {
  const station = await openStation({ selector: [], adapter: findAdapter(PUPPET) }, { sandbox });
  try {
    const sleep = uniqueSleep();
    const attempting = attempt(station, { prompt: `ask; ${sleep}`, turns: [{ say: "Hi." }], timeout });
    await until(() => isRunning(sleep));
    const chain = above(sleep);
    process.kill(
      chain.find((pid) => command.test(commandLineOf(pid))),
      "SIGSTOP",
    );
    const { outcome, trace } = await attempting;
    await until(() => !descendantsOf(0).some(({ pid, zombie }) => chain.includes(pid) && !zombie));
    const left = existsSync(trace.sessions[0].folders.workspace);
    return { outcome, left, next: (await attempt(station, { prompt: "true", expect: { exit: 0 } })).outcome };
  } finally {
    await station.close();
  }
}

const WORKER = /^\S+ --no-env-file .*worker\.ts$/;

requires("bwrap")(
  "a slot that stays stopped gives an error and leaves nothing, and the next case has a new one",
  async () => {
    // At once, as each takes the whole patience. The case's own timeout passes meanwhile, or does not.
    const results = await Promise.all([
      afterStopping("none", WORKER, "5s"),
      afterStopping("bwrap", WORKER, "100s"),
      afterStopping("bwrap", /bwrap /, "100s"),
      afterStopping("bwrap", /^\/bin\/sh -c .*supervisor/, "5s"),
    ]);
    const outcome = expect.stringMatching(/^error: .* was stopped from outside/);
    expect(results).toEqual(results.map(() => ({ outcome, left: false, next: "pass" })));
  },
  120_000,
);
