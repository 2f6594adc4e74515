import { filledIn, type Harness } from "standin/runner";
import { addEvent, emptyTrace, type Recorded, type Trace, type TraceEvent } from "standin/trace";
import type { Amendment } from "./amend-case.ts";

/** The same events under the changed case, so that they are judged as a run of that case would be. */
export function amendTrace(trace: Trace, { testCase, pathOf }: Amendment, harness: Harness): Trace {
  const { id, title, level, file, source, defaults } = testCase;
  const amended = emptyTrace({ ...trace.header, case: { id, title, level, file, source, defaults } });
  const restated = (event: Recorded): TraceEvent => {
    const session = testCase.sessions[amended.sessions.length];
    if (event.type === "session" && session) return { ...event, ...filledIn(session, event, harness) };
    if (event.type !== "reply" || amended.sessions.length > 1) return event;
    return { ...event, turn: pathOf(event.request, event.turn) };
  };
  for (const event of trace.events) addEvent(amended, restated(event));
  return amended;
}

/** A whole trace with an error before its end, so that it has no verdict. */
export function withError({ header, events }: Trace, message: string): Trace {
  const marked = emptyTrace(header);
  for (const event of events) {
    if (event.type === "end") addEvent(marked, { type: "error", message, at: event.at });
    addEvent(marked, event);
  }
  return marked;
}
