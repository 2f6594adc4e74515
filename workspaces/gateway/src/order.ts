import type { CaseSpec, Fixtures } from "standin/case";
import type { FollowUpEvent, StopReason, Trace } from "standin/trace";
import type { Upstream } from "./relay/upstream.ts";

/** A session whose model is live. */
export interface LiveOrder {
  id: string;
  title: string;
  file?: string;
  source?: string;
  upstream: Upstream;
  prompt: string;
  /** A folder of the host that is copied into the workspace, without `.git` and `.standin`. The spec's `files` go on top. */
  folder?: string;
  /** Files of that folder that are not copied. */
  withheld?: string[];
  /** Those from which `spec` has fixtures. */
  copiedFolders?: string[];
  spec?: Pick<CaseSpec, "files" | "home" | "outside" | "setup" | "settings" | "env" | "args">;
  /** Paths of the host, read-only, at the same place in the sandbox. */
  mounts?: string[];
  /** Mounted, and put first on `PATH`. */
  binFolders?: string[];
  /** Paths of the host that are covered, where they lie under a mount. */
  hidden?: string[];
  /** The harness's time, over all runs. */
  timeout?: string;
  /** Input and output, over all runs. */
  tokenBudget?: number;
  /** Not called after a run that the upstream made fail. */
  afterRun?(run: FinishedRun): Decision | Promise<Decision>;
}

export type Decision =
  { prompt: string; reason: FollowUpEvent["reason"]; note?: string } | { end: string; failed?: boolean };

/** A session's folders between two runs, when nothing of the harness is alive. */
export interface Workspace {
  /** Runs bash in the sandbox. `code` is null if it timed out. It is a `verify` event, unless `record` is false. */
  shell(
    command: string,
    options?: { timeout?: string; record?: boolean },
  ): Promise<{ code: number | null; output: string }>;
  write(files: Fixtures): Promise<void>;
  read(path: string): Promise<string | undefined>;
  /** Into a new or empty folder, without the names in `exclude`. Gives what it skips: special files and stray links. */
  copyOut(folder: string, exclude: string[]): Promise<string[]>;
}

export interface FinishedRun extends Workspace {
  index: number;
  code: number | null;
  stop?: StopReason;
  /** What is used up. No further prompt will be sent. */
  spent?: "time" | "tokens";
  trace: Trace;
}
