import type { Case } from "standin/case";
import { breaksOf, joinBreaks, type Result, resultOf, verdictOfRepeats } from "standin/judge";
import type { Station } from "../station/station.ts";
import { spoiledTraceOf, traceFileOf } from "../store/trace-file.ts";
import { type AttemptOptions, attemptCase } from "./attempt.ts";
import { setAside } from "./lateness.ts";

export interface CaseOptions extends Pick<AttemptOptions, "update" | "abort"> {
  /** The folder for traces. Without it, none is kept. */
  out?: string;
  repeat?: number;
  /** How many more attempts a case gets after this first result, for as long as it fails. */
  retriesAfter?(first: Result): number;
}

const hasFailed = ({ verdict }: Result): boolean => verdict === "fail" || verdict === "control-failed";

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
    if (hasFailed(result)) breaks.push(breaksOf(trace, result.failures));
    return result;
  };

  const first = await attempt(1);
  const results = [first];
  while (results.length < repeat && first.verdict !== "unsupported" && !abort?.aborted)
    results.push(await attempt(results.length + 1));
  const retries = options.retriesAfter?.(first) ?? 0;
  while (results.length <= retries && results.every(hasFailed) && !abort?.aborted)
    results.push(await attempt(results.length + 1));
  const retried = retries > 0 && results.length > 1;
  const attempts = results.map((result) => result.verdict);
  // A retry that could not be judged does not undo the failure before it.
  const verdict = verdictOfRepeats(retried ? attempts.filter((one) => one !== "unsupported") : attempts);
  const telling =
    results.find((result) => result.verdict === verdict) ?? results.find((result) => result.verdict !== "pass");
  const durationMs = results.reduce((sum, result) => sum + result.durationMs, 0);
  return {
    ...(telling ?? first),
    ...{ verdict, attempts, durationMs },
    ...(retried && { retried }),
    ...(breaks.length > 0 && { breaks: joinBreaks(breaks) }),
    ...(spoiled.length > 0 && { spoiled }),
  };
}
