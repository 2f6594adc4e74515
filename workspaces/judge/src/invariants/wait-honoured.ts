import { lanesIn } from "../effects/lanes.ts";
import { atStep, type Finding, isBroken } from "../finding.ts";
import { matchWait } from "../matchers/request.ts";
import type { SessionView } from "../views.ts";

export function earlyRetries(view: SessionView): Finding[] {
  const objections = view.runs.flatMap(lanesIn).flatMap((lane) =>
    lane.flatMap(({ reply, scripted }, index) => {
      const leastMs = reply?.reply?.error?.retryAfterMs;
      const next = lane[index + 1];
      // A request that was already on its way is no retry.
      if (!reply || leastMs === undefined || !next || next.request.step < reply.step) return [];
      const written = scripted?.turn.error;
      const key = typeof written === "object" && !written.retryAfter ? "headers" : "retryAfter";
      const path = scripted && [...scripted.path, "error", key];
      const name = `the retry in request ${next.request.number}`;
      return atStep(next.request.step, matchWait(name, leastMs, next.wait, path));
    }),
  );
  const first = objections.find(isBroken) ?? objections[0];
  return first ? [first] : [];
}
