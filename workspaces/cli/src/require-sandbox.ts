import { isScripted, type Station, type Upstream } from "standin/engine";
import { UsageError } from "./exit.ts";
import { notice } from "./terminal.ts";

/** Only a script may work outside the sandbox. */
export function requireSandbox(stations: Station[], upstreams: Upstream[], on: "tasks" | "a prompt"): void {
  if (stations.every(({ sandbox }) => sandbox === "bwrap")) return;
  if (!upstreams.every(isScripted))
    throw new UsageError("a live model needs the sandbox; install bubblewrap and use it");
  if (on === "tasks")
    notice("notice: without the sandbox, the tasks' files and their checks are not hidden from the harness");
}
