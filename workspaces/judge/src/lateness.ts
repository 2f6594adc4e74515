import { milliseconds } from "standin/case";
import { eventsOf, type LateEvent, type Recorded, type Trace } from "standin/trace";
import type { Check } from "./check.ts";
import { type Exchange, type RunView, type SessionView, viewSessions } from "./views.ts";
import { seconds } from "./wording.ts";

// Standin's own delays, and the machine's, must neither fail a harness nor pass it.

/** No harness runs out of patience sooner, unless the case sets an `idleTimeout`. */
export const SHORTEST_PATIENCE_MS = 500;
/** A delay is noticed a moment before or after what it has held up. */
const NEAR_MS = 100;

/** A delay that may have changed all that came after the step. */
interface Doubt {
  session: number;
  step: number;
  message: string;
}

type Late = Recorded<LateEvent>;

/** Whether nothing shows that the harness took the reply. It is not always seen to hang up. */
function mayHaveGivenUp({ request, reply }: Exchange, next: Exchange | undefined, run: RunView): boolean {
  if (reply?.http.ending === "stall" || reply?.http.ending === "keep-alive") return false;
  if (!reply || eventsOf(run, "hang-up").some((hangUp) => hangUp.request === request.number)) return true;
  if (!next) return request.side === undefined && run.exit?.code !== 0;
  const [before = 0, after = 0] = [request, next.request].map(({ conversation }) => conversation?.messages.length);
  return after <= before;
}

function longest(delays: Late[], cause: Late["cause"]): number {
  return delays.reduce((most, late) => (late.cause === cause ? Math.max(most, late.duration) : most), 0);
}

function lateReply(run: RunView, delays: Late[]): Omit<Doubt, "session"> | undefined {
  const idleTimeout = run.plan.settings?.idleTimeout;
  const patienceMs = idleTimeout ? milliseconds(idleTimeout) : Infinity;
  for (const [index, exchange] of run.exchanges.entries()) {
    const { number, side, at, step } = exchange.request;
    const next = run.exchanges.find(({ request }, other) => other > index && request.side === side);
    const until = next?.request.at ?? Infinity;
    const own = delays.filter((late) =>
      late.cause === "reply" ? late.request === number : late.at > at - NEAR_MS && late.at - late.duration < until,
    );
    const [lateMs, starvedMs] = [Math.max(longest(own, "reply"), longest(own, "server")), longest(own, "machine")];
    if (lateMs < Math.min(SHORTEST_PATIENCE_MS, patienceMs / 4) && starvedMs === 0) continue;
    if (lateMs < patienceMs && !mayHaveGivenUp(exchange, next, run)) continue;
    const delay =
      lateMs >= starvedMs ? `Standin was ${seconds(lateMs)} late` : `the harness had no core for ${seconds(starvedMs)}`;
    // A first try at this request may have been given up before the slot heard of it.
    return { step: step - 1, message: `${delay} at request ${number}, and it may have given up on the reply` };
  }
  return undefined;
}

function longOutage(run: RunView, delays: Late[]): Omit<Doubt, "session"> | undefined {
  const outage = delays.find(({ cause }) => cause === "outage");
  const request = run.exchanges.find((exchange) => exchange.request.number === outage?.request)?.request;
  const message = `Standin listened again too late after request ${request?.number}, and refused more than one attempt`;
  return request && { step: request.step, message };
}

function doubtsIn({ runs, index: session }: SessionView): Doubt[] {
  return runs.flatMap((run) => {
    const delays = eventsOf(run, "late");
    if (delays.length === 0) return [];
    const input = delays.find(({ cause, duration }) => cause === "input" && duration >= SHORTEST_PATIENCE_MS);
    const what = run.plan.terminal ? "a key" : "the signal";
    const ofInput = input && {
      step: eventsOf(run, "run")[0]?.step ?? 0,
      message: `Standin stood still for ${seconds(input.duration)}, and may have been late with ${what}`,
    };
    const doubts = [lateReply(run, delays), longOutage(run, delays), ofInput];
    return doubts.flatMap((doubt) => (doubt ? { ...doubt, session } : []));
  });
}

/** The sessions with each wait as short as it may have been: a slot that stands still notes a request too late. */
function withShortestWaits(trace: Trace): SessionView[] {
  const views = viewSessions(trace);
  for (const run of views.flatMap(({ runs }) => runs)) {
    const stalls = eventsOf(run, "late").filter(({ cause }) => cause === "server");
    for (const [index, { request, wait }] of run.main.entries()) {
      const ends = [run.main[index - 1]?.reply?.at ?? request.at, request.at];
      for (const { at, duration } of stalls)
        if (wait && ends.some((end) => end > at - duration - NEAR_MS && end < at + NEAR_MS)) wait.ms -= duration;
    }
  }
  return views;
}

function lateCheck({ message, ...place }: Doubt): Check[] {
  return [{ check: "late", status: "unjudged", message: `${message}; run it again on a quieter machine`, ...place }];
}

/** A `late` check, if the verdict may be a delay's doing. `broken` is in the order of the sessions. */
export function checkLateness(
  trace: Trace,
  views: SessionView[],
  broken: Check[],
  breaksAny: (views: SessionView[]) => boolean,
): Check[] {
  const delays = eventsOf(trace, "late");
  if (delays.length === 0 || !trace.complete) return [];
  if (broken.length === 0) {
    const stall = delays.find(({ cause }) => cause === "server");
    if (!stall || !breaksAny(withShortestWaits(trace))) return [];
    const message = `Standin stood still for ${seconds(longest(delays, "server"))}, so it cannot tell how long the harness waited`;
    return lateCheck({
      session: trace.sessions.findLastIndex(({ step }) => step <= stall.step),
      step: stall.step,
      message,
    });
  }
  const doubts = views.flatMap(doubtsIn);
  const causes = broken
    .filter(({ session }) => session === 0 || broken[0]?.session !== 0)
    .map(({ check, session, step = Infinity }) =>
      doubts.find((doubt) => step > doubt.step && (doubt.session === session || check === "sameAs")),
    );
  const [first] = causes;
  return first && causes.every(Boolean) ? lateCheck(first) : [];
}
