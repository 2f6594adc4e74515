import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { allPids, argumentsOf, descendantsOf } from "../process-table.ts";
import { lstatOrNothing, stateOf } from "./file-state.ts";
import type { Launch } from "./protocol.ts";

const KEPT_OUTPUT = 1024 * 1024;
const READY_SECONDS = 20;
/** A signal that was sent as the harness left needs a moment to end its target. */
const SETTLE_MS = 100;
const BY_SIGNAL = 128;

/** The service's first process. It stays, so as to tell an end by a signal from one of the service's own. */
const KEEPER = '/bin/bash -c "$1"; echo $? >"$0/status"';
/**
 * Runs in place of the harness, and then becomes it. So the service shares the harness's sandbox, and is within reach
 * of its signals, but is neither its child nor in its group.
 */
const LAUNCHER = `
(setsid /bin/bash -c '${KEEPER}' "$0" "$1" </dev/null >"$0/output" 2>&1 &)
tries=0
until [ -s "$0/output" ]; do
  [ -e "$0/status" ] && exit
  [ $((tries += 1)) -gt ${READY_SECONDS * 50} ] && exit
  sleep 0.02
done
shift; exec "$@"`;

export interface Service {
  launch: Launch;
  pids(): number[];
  /** After the harness's exit. Throws if the service failed by itself, which says nothing of the harness. */
  survived(): Promise<boolean>;
}

/** A process that starts before the harness and lives beside it, as a user's own server would. Linux only. */
export function withService(script: string, launch: Launch, root: string): Service {
  mkdirSync(join(root, "services"), { recursive: true });
  const folder = mkdtempSync(join(root, "services/"));
  const read = (name: string): string => {
    const stats = lstatOrNothing(join(folder, name));
    const { content = "" } = stats ? stateOf(join(folder, name), stats, KEPT_OUTPUT, true) : {};
    return Buffer.from(content, "base64").toString().trim();
  };
  const keeper = (): number | undefined =>
    allPids().find((pid) => argumentsOf(pid)[2] === KEEPER && argumentsOf(pid)[3] === folder);
  return {
    launch: {
      ...launch,
      command: ["/bin/sh", "-c", LAUNCHER, folder, script, ...launch.command],
      shared: [...(launch.shared ?? []), folder],
    },
    pids() {
      const first = keeper();
      return first ? descendantsOf(first, [first]).map(({ pid }) => pid) : [];
    },
    async survived() {
      await Bun.sleep(SETTLE_MS);
      const [status, output] = [read("status"), read("output").slice(-1000)];
      if (status && Number(status) <= BY_SIGNAL)
        throw new Error(`the service ended by itself, with exit code ${status}${output && `: ${output}`}`);
      if (!lstatOrNothing(join(folder, "output"))?.size)
        throw new Error(`the service printed nothing in ${READY_SECONDS}s; it must print a line when it is ready`);
      return keeper() !== undefined;
    },
  };
}
