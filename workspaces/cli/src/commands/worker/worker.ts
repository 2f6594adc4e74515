import { closeStations, probeOf } from "standin/engine";
import { serveQueue } from "standin/queue";
import { visible } from "standin/report";
import type { SandboxChoice } from "standin/runner";
import { consentedSandbox } from "standin/runner";
import { EXIT } from "../../exit.ts";
import { EXTENSION } from "../../extension.ts";
import { interruption, notice } from "../../output/terminal.ts";
import { openStations } from "../../stations/select-harnesses.ts";

export interface WorkerOptions {
  queue: string;
  jobs?: number;
  sandbox: SandboxChoice;
}

/** A worker whose sandbox is broken would be the fastest on the queue, and turn most cases into errors. */
async function assertSessionsRun(sandbox: SandboxChoice): Promise<void> {
  const stations = await openStations([], sandbox);
  await Promise.all(stations.map(probeOf)).finally(() => closeStations(stations));
}

export async function work({ queue, jobs, sandbox }: WorkerOptions): Promise<number> {
  consentedSandbox("a job's harness", sandbox);
  const abort = interruption();
  await assertSessionsRun(sandbox);
  const referee = await EXTENSION.referee?.();
  await serveQueue({ url: queue, workers: jobs, sandbox, referee, abort, tell: (line) => notice(visible(line)) });
  return EXIT.interrupted;
}
