import { UsageError } from "standin/case";
import type { Station } from "standin/engine";
import { isScripted, type Upstream } from "./relay/upstream.ts";

/** Only a script may work outside the sandbox. Gives a notice for tasks that do. */
export function requireSandbox(stations: Station[], upstreams: Upstream[], tell?: (line: string) => void): void {
  if (stations.every(({ sandbox }) => sandbox === "bwrap")) return;
  if (!upstreams.every(isScripted))
    throw new UsageError("a live model needs the sandbox; install bubblewrap and use it");
  tell?.("notice: without the sandbox, the tasks' files and their checks are not hidden from the harness");
}
