import { join } from "node:path";
import type { Case } from "standin/case";
import { breaksOf, joinBreaks, judge, type Result, verdictOfRepeats } from "standin/judge";
import type { Trace } from "standin/trace";
import { type AttemptOptions, attemptCase } from "./attempt.ts";
import { setAside } from "./lateness.ts";
import type { Station } from "./station.ts";
import { spoiledTraceOf } from "./trace-file.ts";

export interface CaseOptions extends Pick<AttemptOptions, "update" | "abort"> {
  /** The folder for traces. Without it, none is kept. */
  out?: string;
  repeat?: number;
}

/** `attempt` counts from 1, and only the later ones carry their number. */
export function traceFileOf(out: string, id: string, harness: string, attempt = 1): string {
  return join(out, `${id}.${harness}${attempt > 1 ? `.${attempt}` : ""}.jsonl`);
}

export function categoryOf(id: string): string {
  return id.includes("/") ? id.slice(0, id.indexOf("/")) : "";
}

/** Judges one trace, fresh or read from its file. */
export function resultOf(trace: Trace, traceFile: string): Result {
  const { id, title, level, file, source, defaults } = trace.header.case;
  const { verdict, checks, failures } = judge(trace);
  // A queue's client has no sandbox, and writes a trace of its own when no worker could run the case.
  const unconfined = trace.header.sandbox === "none" && (trace.sessions.length > 0 || verdict !== "error");
  return {
    case: id,
    title,
    category: categoryOf(id),
    level,
    file,
    source,
    ...(defaults && { defaults }),
    harness: trace.header.harness,
    ...(unconfined && { unconfined }),
    verdict,
    attempts: [verdict],
    durationMs: trace.events.at(-1)?.at ?? 0,
    trace: traceFile,
    failures,
    warnings: checks.filter(({ status }) => status === "warning"),
  };
}

export async function runCase(testCase: Case, station: Station, options: CaseOptions = {}): Promise<Result> {
  const { out, repeat = 1, update, abort } = options;
  const spoiled: NonNullable<Result["spoiled"]> = [];
  const breaks: string[][] = [];
  const attempt = async (number: number): Promise<Result> => {
    const traceFile = out && traceFileOf(out, testCase.id, station.identity.name, number);
    let tries = 0;
    const onRestart = (): void => {
      if (traceFile) spoiled.push(setAside(traceFile, spoiledTraceOf(traceFile, ++tries)));
    };
    // Only the first attempt rewrites a snapshot, so that the others are compared with it.
    const trace = await attemptCase(testCase, station, { traceFile, abort, onRestart, update: update && number === 1 });
    const result = resultOf(trace, traceFile ?? "");
    if (result.verdict === "fail" || result.verdict === "control-failed") breaks.push(breaksOf(trace, result.failures));
    return result;
  };

  const first = await attempt(1);
  const results = [first];
  while (results.length < repeat && first.verdict !== "unsupported" && !abort?.aborted)
    results.push(await attempt(results.length + 1));
  const attempts = results.map((result) => result.verdict);
  const verdict = verdictOfRepeats(attempts);
  const telling =
    results.find((result) => result.verdict === verdict) ?? results.find((result) => result.verdict !== "pass");
  const durationMs = results.reduce((sum, result) => sum + result.durationMs, 0);
  return {
    ...(telling ?? first),
    ...{ verdict, attempts, durationMs },
    ...(breaks.length > 0 && { breaks: joinBreaks(breaks) }),
    ...(spoiled.length > 0 && { spoiled }),
  };
}
