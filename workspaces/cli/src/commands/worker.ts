import { probeOf, type SandboxChoice, serveQueue } from "standin/engine";
import { visible } from "standin/report";
import { consentedSandbox } from "standin/runner";
import { EXIT } from "../exit.ts";
import { closeStations, openStations } from "../select-harnesses.ts";
import { interruption, notice } from "../terminal.ts";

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
  await serveQueue({ url: queue, workers: jobs, sandbox, abort, tell: (line) => notice(visible(line)) });
  return EXIT.interrupted;
}
