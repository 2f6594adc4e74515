import type { Trace } from "standin/trace";
import type { Check } from "./check.ts";
import type { SessionView } from "./views.ts";

function benchError(message: string, session: number): Check {
  return { check: "error", status: "unjudged", message, session };
}

function gapsIn({ session, runs, index, closed }: SessionView, failed: boolean): Check[] {
  const name = index === 0 ? "the case" : `its ${session.label}`;
  if (session.runs.length > runs.length) return [benchError(`the trace holds more runs than ${name} has`, index)];
  if (!closed) return [];
  const unfinished = runs.findIndex((run) => !run.exit);
  if (unfinished < 0) return [];
  const begun = runs[unfinished]?.events.length !== 0;
  // A failure may leave the later runs nothing to start from. That is no gap: the verdict is already earned.
  if (!begun && unfinished > 0 && failed) return [];
  return [benchError(`run ${unfinished + 1} of ${name} ${begun ? "has no exit" : "never began"}`, index)];
}

/** The obstacles that a candidate brought on itself, which are its failures. */
export function chargesOf({ obstacles }: Trace): Check[] {
  return obstacles.flatMap(({ charged, message, step, span }) =>
    charged ? { check: "contract", status: "broken" as const, message, session: charged.session, step, span } : [],
  );
}

/** Whatever keeps a trace from giving a verdict on the harness. */
export function obstaclesOf(trace: Trace, views: SessionView[], broken: Check[]): Check[] {
  const last = Math.max(0, views.length - 1);
  // The trace's own limit is noted when it is met, before anyone knows whose doing that is.
  const charges = trace.obstacles.filter(({ charged }) => charged).map(({ message }) => message);
  const recorded = trace.obstacles
    .filter(({ message, yields }) => !charges.includes(message) && !(yields && broken.length > 0))
    .map((obstacle): Check => {
      const earlier = trace.events.slice(0, trace.events.indexOf(obstacle));
      const session = Math.max(0, earlier.filter(({ type }) => type === "session").length - 1);
      const { type: check, message, step, span } = obstacle;
      return { check, status: "unjudged", message, session, step, span };
    });
  const damage = trace.damage.map((message) => benchError(`the trace is damaged: ${message}`, last));
  const empty = trace.complete && views.length === 0 ? [benchError("the trace holds no session", 0)] : [];
  const unfinished = views.flatMap((view) =>
    gapsIn(
      view,
      broken.some(({ session }) => session === view.index),
    ),
  );
  const gaps = trace.obstacles.length > 0 ? [] : [...empty, ...unfinished];
  const unended = benchError("the trace has no end: it was cut off, or is still being written", last);
  return [...recorded, ...damage, ...gaps, ...(trace.complete ? [] : [{ ...unended, status: "pending" as const }])];
}
