import { runsOf, type Turn } from "standin/case";
import { eventsOf, type Recorded, type Session, type Trace } from "standin/trace";
import { callsIn, troublesIn } from "./plan.ts";

function turnAt({ spec }: Session, event: Recorded): Turn | undefined {
  if (event.type !== "reply") return undefined;
  return event.turn?.reduce<unknown>((parent, step) => (parent as Record<string, unknown>)[step], spec) as
    | Turn
    | undefined;
}

/** The disruptions that really reached the harness. One that was only planned proves nothing. */
export function firedIn({ sessions: [session] }: Trace): string[] {
  if (!session) return [];
  return session.runs.flatMap((run) => {
    const damage = runsOf(session.spec)[run.index]?.damage;
    const turns = new Set(run.events.flatMap((event) => turnAt(session, event) ?? []));
    return [
      ...[...turns].flatMap(troublesIn),
      ...eventsOf(run, "signal").map(({ signal }) => `signal ${signal}`),
      ...(damage ? [`damage ${damage}`] : []),
    ];
  });
}

/** An event with its ids, texts and times left out, so that the same conduct always gets the same word. */
function wordFor(event: Recorded, session: Session): string[] {
  const turn = turnAt(session, event);
  if (turn)
    return [
      [...callsIn(turn).map((call) => Object.keys(call)[0]), ...troublesIn({ ...turn, framing: undefined })].join(
        "+",
      ) || "say",
    ];
  if (event.type === "request") return event.side ? [event.side] : [];
  if (event.type === "files") return event.cause === "harness" ? ["changed"] : [];
  if (event.type === "signal") return [event.signal];
  if (event.type === "run") return [`run ${runsOf(session.spec)[event.index]?.damage ?? ""}`];
  return event.type === "exit" ? [`exit ${event.code}`] : [];
}

/** Each pair of neighbouring events. A session with a pair that none had before is worth mutating. */
export function featuresOf({ sessions: [session] }: Trace): string[] {
  const words = session?.runs.flatMap((run) => run.events.flatMap((event) => wordFor(event, session))) ?? [];
  return words.slice(1).map((word, index) => `${words[index]} > ${word}`);
}
