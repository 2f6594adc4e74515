import { errorWords } from "standin/model";
import { eventsOf, type Recorded, type ReplyEvent, type RequestEvent, type Run, type Trace } from "standin/trace";

/** A model that says nothing for this long, or for half of the session's time, has stalled. */
const LONGEST_SILENCE_MS = 10 * 60_000;

interface Asked {
  request: Recorded<RequestEvent>;
  reply?: Recorded<ReplyEvent>;
}

function askedIn(source: { events: Recorded[] }): Asked[] {
  const replies = new Map(eventsOf(source, "reply").map((reply) => [reply.request, reply]));
  return eventsOf(source, "request")
    .filter((request) => "conversation" in request)
    .map((request) => ({ request, reply: replies.get(request.number) }));
}

function saidSomething({ reply }: Asked): boolean {
  const { think, say, calls = [], finish = "none" } = reply?.reply ?? {};
  return Boolean(think || say) || calls.length > 0 || finish !== "none";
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

  const silentSince = asked[asked.findLastIndex(saidSomething) + 1];
  const refused = (silentSince && asked.at(-1)?.reply?.reply?.error) !== undefined;
  if (stop?.reason === "timeout" && silentSince && !refused) {
    const waitedMs = stop.at - silentSince.request.at;
    if (waitedMs >= Math.min(LONGEST_SILENCE_MS, limitMs / 2)) {
      return `the endpoint had sent nothing for ${Math.round(waitedMs / 1000)}s when the time ran out`;
    }
  }

  // The harness knows only the alias, and cannot tell what this model does not take.
  const all = askedIn(trace);
  const main = all.filter(({ request }) => request.side === undefined);
  const counted = main.length > 0 ? main : all;
  const refusal = counted.findLast(({ reply }) => reply?.reply?.error)?.reply?.http;
  if (!refusal || counted.some(saidSomething)) return undefined;
  return `the endpoint refused every request, with HTTP ${refusal.status}: ${errorWords(refusal.body)}`;
}
