import { judge } from "standin/judge";
import { eventsOf, type Run as RecordedRun, readTrace as readWholeTrace } from "standin/trace";
import type { Run, Trace, Verdict } from "./standin.d.cts";

function channelsOf(run: RecordedRun): Run {
  const output = (stream: string): string =>
    eventsOf(run, "output")
      .flatMap((event) => (event.stream === stream ? event.text : []))
      .join("");
  const changes = eventsOf(run, "files").flatMap(({ cause, changes }) => (cause === "harness" ? changes : []));
  return {
    requests: eventsOf(run, "request").map(({ side, http, conversation }) => ({ side, http, conversation })),
    changedFiles: [...new Set(changes.map(({ path }) => path))].sort(),
    exit: eventsOf(run, "exit")[0]?.code ?? null,
    stdout: output("stdout"),
    stderr: output("stderr"),
  };
}

export function readTrace(file: string): Trace {
  const trace = readWholeTrace(file);
  return {
    case: trace.header.case.id,
    harness: trace.header.harness.name,
    verdict: judge(trace).verdict as Verdict,
    runs: trace.sessions[0]?.runs.map(channelsOf) ?? [],
  };
}
