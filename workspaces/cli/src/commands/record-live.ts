import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { mayHoldSecrets } from "standin/benchmark";
import { type Fixtures, shapes, YAML_ENDING } from "standin/case";
import { attemptLive, datedFolder, type LiveOrder, NEVER_SEEDED, type Station } from "standin/engine";
import { shownPath, visible } from "standin/report";
import type { Trace } from "standin/trace";
import { UsageError } from "../exit.ts";
import { outputHere } from "../outputs.ts";
import { requireSandbox } from "../require-sandbox.ts";
import { notice, viewOf } from "../terminal.ts";
import { requireUpstream, type UpstreamFlags, upstreamFrom } from "../upstream-options.ts";

export interface LiveFlags extends UpstreamFlags {
  prompt?: string;
  folder?: string;
  timeout?: string;
}

/** A copied folder keeps only whether a file can be run, which is all that these modes say. */
const USUAL_MODES = ["644", "664", "755", "775"];

function filesIn(folder: string, below = ""): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const path = join(below, entry.name);
    if (NEVER_SEEDED.includes(entry.name)) return [];
    return entry.isDirectory() ? filesIn(folder, path) : entry.isFile() ? [path] : [];
  });
}

function withUnusualModes(folder: string, paths: string[]): Fixtures {
  const entries = paths.flatMap((path) => {
    const mode = (statSync(join(folder, path)).mode & 0o777).toString(8).padStart(3, "0");
    return USUAL_MODES.includes(mode) ? [] : [[path, { hex: readFileSync(join(folder, path), "hex"), mode }] as const];
  });
  return Object.fromEntries(entries);
}

/** All that can be checked before a token is spent. */
export async function liveOrderOf(flags: LiveFlags, out: string): Promise<LiveOrder> {
  const { prompt, folder, timeout, tokenBudget } = flags;
  if (!prompt?.trim()) throw new UsageError("give a trace, or a --prompt and a model for a live session");
  if (timeout !== undefined && !shapes.timeLimit.safeParse(timeout).success) {
    throw new UsageError("--timeout takes a duration with its unit, such as 10m");
  }
  if (folder !== undefined && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${visible(folder)}: there is no such folder`);
  }
  const upstream = await upstreamFrom(flags);
  await requireUpstream(upstream);
  const paths = folder === undefined ? [] : filesIn(folder);
  for (const path of paths.filter(mayHoldSecrets)) {
    notice(visible(`warning: ${path} may hold secrets; the model can read it, and the trace will hold it`));
  }
  const spec = { files: withUnusualModes(folder ?? ".", paths) };
  return {
    id: basename(out).replace(YAML_ENDING, ""),
    title: prompt,
    upstream,
    prompt,
    folder,
    spec,
    timeout,
    tokenBudget,
  };
}

/** The trace is kept apart from those of runs, which are pruned: this one cost tokens. */
export async function recordLive(order: LiveOrder, station: Station, abort: AbortSignal): Promise<Trace> {
  requireSandbox([station], [order.upstream], "a prompt");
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
