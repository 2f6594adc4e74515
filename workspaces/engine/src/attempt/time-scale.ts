import { type CaseSpec, runsOf } from "standin/case";
import { maySkipIn, runSession, scriptsFailure, type TimeScale } from "standin/runner";
import { eventsOf, type Run, type Trace } from "standin/trace";
import { playerFor } from "../recording/player.ts";
import type { Station } from "../station/station.ts";

const TRIAL: CaseSpec = { title: "The preload is loaded", prompt: "Say hello.", timeout: "2m", turns: [] };

/** A harness may well be at work for a shorter time. */
const NOTABLE_WAIT_MS = 1500;

const reachable = new WeakMap<Station, Promise<boolean>>();

/** A harness that does not load the preload would hand it on to its commands, so this is found out apart from any case. */
async function tryPreload(station: Station): Promise<boolean> {
  const harness = station.harness();
  let reached = false;
  await station.withSlot((slot) =>
    runSession({
      harness,
      slot,
      record: () => {},
      session: { label: "case", spec: TRIAL, positions: {} },
      time: { scale: 1, reachable: true },
      sourceFor: (spec, folders) => playerFor(spec, folders, harness).answer,
      async nextRun() {
        reached = await slot.call("clockReached");
        return undefined;
      },
    }),
  );
  return reached;
}

/** Undefined where a session has no wait to skip, or none was asked to be. */
export async function timeScaleFor(spec: CaseSpec, station: Station): Promise<TimeScale | undefined> {
  const scale = station.timeScale;
  if (!scale || !scriptsFailure(spec)) return undefined;
  // Real time is always right, and whatever broke the trial will show in the case.
  const trial = reachable.get(station) ?? tryPreload(station).catch(() => false);
  reachable.set(station, trial);
  return { scale, reachable: await trial };
}

/** The longest time from a failed reply that has ended to the next request. */
function longestBackOffMs({ events }: Run): number {
  let [longest, failedAt] = [0, Infinity];
  for (const event of events) {
    if (event.type === "request") [longest, failedAt] = [Math.max(longest, event.at - failedAt), Infinity];
    if (event.type !== "reply" || ["stall", "keep-alive"].includes(event.http.ending)) continue;
    if (event.reply?.error || event.reply?.fault) failedAt = event.at;
  }
  return longest;
}

/** What to tell a user who asked for a time scale, if it did nothing for this attempt. */
export function whyInRealTime(trace: Trace): string | undefined {
  const { harness, case: testCase } = trace.header;
  if (eventsOf(trace, "run").some(({ clock }) => clock === "unreachable"))
    return `has no effect on ${harness.name}, which runs in real time: no Node or Bun process with the preload makes its requests`;
  if (eventsOf(trace, "skip").length > 0) return undefined;
  const runs = trace.sessions.flatMap(({ spec, runs }) =>
    runsOf(spec).flatMap((plan, index) => (maySkipIn(plan) && runs[index]) || []),
  );
  const waitMs = Math.max(0, ...runs.map(longestBackOffMs));
  if (waitMs < NOTABLE_WAIT_MS) return undefined;
  return `skipped nothing of a wait of ${Math.round(waitMs / 1000)}s by ${harness.name} in ${testCase.id}: it was never idle on a timer, with no other process beside it`;
}
