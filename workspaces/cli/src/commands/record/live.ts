import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { copyOf } from "standin/authoring";
import { shapes, UsageError, YAML_ENDING } from "standin/case";
import { datedFolder, outputHere, type Station } from "standin/engine";
import { attemptLive, type LiveOrder, requireSandbox, requireUpstream } from "standin/gateway";
import { shownPath, visible } from "standin/report";
import type { Trace } from "standin/trace";
import { type UpstreamFlags, upstreamFrom } from "../../flags/upstream-options.ts";
import { notice, viewOf } from "../../output/terminal.ts";

export interface LiveFlags extends UpstreamFlags {
  prompt?: string;
  folder?: string;
  include?: string[];
  timeout?: string;
}

/** All that can be checked before a token is spent. */
export async function liveOrderOf(flags: LiveFlags, out: string): Promise<LiveOrder> {
  const { prompt, folder, include = [], timeout, tokenBudget } = flags;
  if (!prompt?.trim()) throw new UsageError("give a trace, or a --prompt and a model for a live session");
  if (timeout !== undefined && !shapes.timeLimit.safeParse(timeout).success) {
    throw new UsageError("--timeout takes a duration with its unit, such as 10m");
  }
  if (folder !== undefined && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${visible(folder)}: there is no such folder`);
  }
  const upstream = await upstreamFrom(flags);
  await requireUpstream(upstream);
  if (folder === undefined && include.length > 0) throw new UsageError("--include names a file of --folder");
  const { withheld, files } = folder === undefined ? {} : copyOf(folder, include, notice);
  return {
    id: basename(out).replace(YAML_ENDING, ""),
    title: prompt,
    upstream,
    prompt,
    folder,
    withheld,
    spec: { files },
    timeout,
    tokenBudget,
  };
}

/** The trace is kept apart from those of runs, which are pruned: this one cost tokens. */
export async function recordLive(order: LiveOrder, station: Station, abort: AbortSignal): Promise<Trace> {
  requireSandbox([station], [order.upstream]);
  const traceFile = join(
    outputHere("the trace", () => datedFolder("recordings")),
    `${order.id}.jsonl`,
  );
  notice(`The trace goes to ${shownPath(traceFile, viewOf(process.stderr))}`);
  const trace = await attemptLive(order, station, { traceFile, abort });
  const [obstacle] = trace.obstacles;
  if (obstacle) throw new Error(visible(obstacle.message));
  return trace;
}
