import { type Case, listOf } from "standin/case";
import { streamHabitOf } from "standin/model";
import { eventsOf, Obstacle, type Trace } from "standin/trace";
import { verdictSoFar } from "./fairness.ts";

/** Throws where a case is about a stream, or a way of streaming, that this harness was never sent. */
export function assertStreamed({ incidentalWire }: Case, trace: Trace): void {
  const [session] = trace.sessions;
  const exchanges = (session?.runs ?? []).flatMap((run) => {
    const requests = new Map(eventsOf(run, "request").map((request) => [request.number, request]));
    return eventsOf(run, "reply").flatMap((reply) => {
      const request = requests.get(reply.request);
      return request?.conversation && reply.turn ? { request, reply } : [];
    });
  });
  if (exchanges.length === 0) return;
  if (listOf(session?.spec.needs).includes("stream") && !exchanges.some(({ request }) => request.conversation?.stream))
    throw new Obstacle("unsupported", "the case is about a stream, and the harness asked for none");

  const habits = incidentalWire ? [] : exchanges.flatMap(({ request, reply }) => streamHabitOf(request, reply) ?? []);
  const [first] = habits;
  // A failure is real all the same.
  if (!first || habits.some(({ lost }) => !lost) || verdictSoFar(trace) !== "pass") return;
  throw new Obstacle("unsupported", `the case is about ${first.name}, which was never sent: ${first.lost}`);
}
