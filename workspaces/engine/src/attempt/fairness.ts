import { actionsOf, placedTurns, runsOf, stretchesOf } from "standin/case";
import { judge } from "standin/judge";
import { eventsOf, Obstacle, type Session, type Trace } from "standin/trace";
import { assertEndingsAreRead } from "../probe/ending-trial.ts";
import { assertImagesArrive } from "../probe/image-trial.ts";
import { assertMcpNameFits } from "../probe/mcp-trial.ts";
import { hasProvenAdapter, probeOf, surveyOf } from "../probe/probe.ts";
import { assertAccepted } from "../probe/settings-trial.ts";
import { madeMainRequest } from "../probe/trial.ts";
import type { Station } from "../station/station.ts";
import { missedFileAdvice } from "./missed-file.ts";

export function leftSilently({ runs }: Session): boolean {
  return !runs.some(madeMainRequest);
}

/** The verdict of a trace whose sessions have all been played. */
export function verdictSoFar(trace: Trace): ReturnType<typeof judge>["verdict"] {
  return judge({ ...trace, complete: true }).verdict;
}

/** Throws where the sessions just played would hold a fault of the adapter or the set-up for or against the harness. */
export async function assertFair(trace: Trace, station: Station): Promise<void> {
  let judged: ReturnType<typeof judge> | undefined;
  const judgement = (): ReturnType<typeof judge> => (judged ??= judge({ ...trace, complete: true }));
  const isBlamed = (): boolean => ["fail", "control-failed"].includes(judgement().verdict);
  const brokenChecks = (): string[] => judgement().failures.map(({ check }) => check);
  const missed = !station.harness().adapter.candidate && missedFileAdvice(trace, station.harness());
  if (missed && isBlamed()) throw new Obstacle("error", missed);
  // Before silence counts, the harness must be able to speak at all.
  const isSilent = trace.sessions.some(leftSilently);
  if (isSilent) await probeOf(station);
  const { adapter } = station.harness();
  if (hasProvenAdapter(adapter)) return;

  const probe = await surveyOf(station);
  if (isSilent && !madeMainRequest(probe.trace)) {
    if (!isBlamed() && eventsOf(trace, "request").length === 0) return;
    const message = `${adapter.name} offers the model no tools, so each of its requests is a side request and takes no turn; if its model writes calls as text, give their form under tools.shell.text in an adapter`;
    throw new Obstacle("unsupported", message);
  }
  if (probe.failure) return;
  if (probe.rivalry && isBlamed()) throw new Obstacle("error", probe.rivalry);
  const doubt = probe.answerDoubt;
  if (doubt && isBlamed() && (doubt.explains?.(brokenChecks()) ?? true)) throw new Obstacle("error", doubt.message);
  if (adapter.via === "terminal" && isBlamed() && brokenChecks().includes("ends")) await assertEndingsAreRead(station);

  for (const { spec, runs } of trace.sessions) {
    if (stretchesOf(spec).some(({ images }) => images)) await assertImagesArrive(station);
    for (const [index, plan] of runsOf(spec).entries()) {
      const run = runs[index];
      if (run && eventsOf(run, "exit").length > 0 && !madeMainRequest(run))
        await assertAccepted(station, plan, isBlamed());
      for (const { action } of placedTurns([plan, ...plan.prompts].flatMap(({ turns }) => turns)).flatMap(({ turn }) =>
        actionsOf(turn),
      ))
        if (action.mcp && isBlamed()) await assertMcpNameFits(station, action.mcp);
    }
  }
}
