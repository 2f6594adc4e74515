import { type Exchange, exchangesOf } from "standin/judge";
import { eventsOf, type Run, type Trace } from "standin/trace";
import { errorWords } from "./relay/outcome.ts";

/** Where the time ran out, a model that had said nothing for this long, or for half of that time, had stalled. */
const LONGEST_SILENCE_MS = 10 * 60_000;
/** A harness that fails sooner than this after asking did not fail for want of an answer. */
const SHORTEST_WAIT_MS = 1000;

function askedIn({ events }: Run | Trace): Exchange[] {
  return exchangesOf(events).filter(({ request }) => "conversation" in request);
}

function saidSomething({ reply }: Exchange): boolean {
  const { think, say, calls = [], finish = "none" } = reply?.reply ?? {};
  return Boolean(think || say) || calls.length > 0 || finish !== "none";
}

/** For how long the run's last requests were kept waiting, with neither a word nor an error. */
function lastSilenceMs(run: Run, asked: Exchange[]): number {
  const needed = asked.filter(({ request }) => request.side === undefined || request.side === "compaction");
  const silent = needed.slice(needed.findLastIndex((one) => saidSomething(one) || one.reply?.reply?.error) + 1);
  const [hangUps, [exit]] = [eventsOf(run, "hang-up"), eventsOf(run, "exit")];
  const pauses = eventsOf(run, "pause");
  return silent.reduce((sum, { request, reply }) => {
    const end = reply ?? hangUps.find((hangUp) => hangUp.request === request.number) ?? exit;
    // A request that a person holds has not yet gone up.
    const sentAt = pauses.findLast(({ at, duration }) => at - duration < (end?.at ?? 0) && at > request.at)?.at;
    return sum + (end ? Math.max(0, end.at - (sentAt ?? request.at)) : 0);
  }, 0);
}

/** How the upstream made the latest run end, if it did. A failure that the harness got over is no obstacle. */
export function upstreamFault(trace: Trace, run: Run, limitMs: number): string | undefined {
  const asked = askedIn(run);
  const [exit] = eventsOf(run, "exit");
  const answered = asked.filter(({ reply }) => reply);
  const lastMain = answered.findLast(({ request }) => request.side === undefined);
  const failure = lastMain?.reply?.upstreamFailure ?? (exit?.code !== 0 && answered.at(-1)?.reply?.upstreamFailure);
  const [stop] = eventsOf(run, "stop");
  if (failure && stop?.reason !== "token-budget") return failure;

  const patienceMs = stop?.reason === "timeout" ? Math.min(LONGEST_SILENCE_MS, limitMs / 2) : SHORTEST_WAIT_MS;
  const endedOtherwise = exit?.code === 0 || (stop && stop.reason !== "timeout") || eventsOf(run, "signal").length > 0;
  const waitedMs = endedOtherwise ? 0 : lastSilenceMs(run, asked);
  if (waitedMs >= patienceMs)
    return `the endpoint had sent nothing for ${Math.round(waitedMs / 1000)}s when the run ended`;

  // The harness knows only the alias, and cannot tell what this model does not take.
  const all = askedIn(trace);
  const main = all.filter(({ request }) => request.side === undefined);
  const counted = main.length > 0 ? main : all;
  const refusal = counted.findLast(({ reply }) => reply?.reply?.error)?.reply?.http;
  if (!refusal || counted.some(saidSomething)) return undefined;
  return `the endpoint refused every request, with HTTP ${refusal.status}: ${errorWords(refusal.body)}`;
}
