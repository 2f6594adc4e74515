import { flattenExpectation } from "standin/case";
import { inMebibytes, LIMITS, withCommas } from "standin/case/src/limits.ts";
import { eventsOf } from "standin/trace";
import { atStep, type Finding, type NamedFinding, named, unjudged } from "./finding.ts";
import type { RunView, SessionView } from "./views.ts";

/** Output past the limit is dropped, and the run goes on. That matters only to what reads the output. */
function lostOutput(run: RunView): Finding[] {
  const { expect, terminal, signal, path } = run.plan;
  const reads = flattenExpectation(expect).some(
    (one) => (one.stdout ?? one.stderr ?? one.output ?? one.screen) !== undefined,
  );
  const awaitedInVain = run.stop?.reason === "timeout" && (terminal ?? signal?.when.output) !== undefined;
  if (!(reads || awaitedInVain) || run.stop?.reason === "output-flood") return [];
  if (eventsOf(run, "output").reduce((sum, { text }) => sum + text.length, 0) <= LIMITS.keptOutput) return [];
  const message = `Standin keeps ${withCommas(LIMITS.keptOutput)} characters of a run's output, and this case needs more of it`;
  return [unjudged(message, [...path, "expect"])];
}

/** A harness may trim what a tool gives it, but it has to send back what the model said, with escapes added. */
function forcedRequest({ stop, plan }: RunView, { exchanges }: SessionView): Finding[] {
  if (stop?.reason !== "request-too-large") return [];
  const said = exchanges.flatMap(({ reply }) => {
    const { think = "", say = "", calls = [] } = reply?.reply ?? {};
    return [think, say, ...calls.map((call) => call.arguments)];
  });
  const bytes = said.reduce((sum, text) => sum + Buffer.byteLength(JSON.stringify(text)), 0);
  if (bytes < LIMITS.requestBytes / 4) return [];
  const message = `the model's own replies took a request over Standin's limit of ${inMebibytes(LIMITS.requestBytes)}`;
  return [unjudged(message, [...plan.path, "turns"])];
}

/** Where a limit of the bench, and no fault of the harness, stands in the way of a verdict. */
export function checkLimits(view: SessionView): NamedFinding[] {
  return view.runs.flatMap((run) =>
    run.exit ? named("limit", atStep(run.exit.step, [...lostOutput(run), ...forcedRequest(run, view)])) : [],
  );
}
