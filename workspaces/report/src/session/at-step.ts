import { type Span, spanAt } from "standin/case";
import { netChanges } from "standin/judge";
import { eventsOf, type FileChange, type OutputEvent, type Recorded } from "standin/trace";
import type { Step, Story } from "./story.ts";

/** An exit sums up its run; any other step has only what followed it. */
function scopeOf({ event, run, aftermath }: Step): { events: Recorded[] } {
  return event.type === "exit" && run ? run : { events: aftermath };
}

export function changesAt(step: Step): FileChange[] {
  if (step.event.type === "exit") return netChanges(scopeOf(step));
  return eventsOf(scopeOf(step), "files").flatMap(({ changes }) => changes);
}

/** Neighbouring chunks of one stream are joined. */
export function outputAt(step: Step): Pick<OutputEvent, "stream" | "text">[] {
  const joined: Pick<OutputEvent, "stream" | "text">[] = [];
  for (const { stream, text } of eventsOf(scopeOf(step), "output")) {
    const last = joined.at(-1);
    if (last?.stream === stream) last.text += text;
    else joined.push({ stream, text });
  }
  return joined;
}

/** What a terminal showed at a step. The last screen is recorded before the exit, but belongs to it. */
export function screenAt({ event, run }: Step): string | undefined {
  if (event.type === "terminal") return event.screen;
  return event.type === "exit" && run ? eventsOf(run, "screen").at(-1)?.text : undefined;
}

/** The place in the case that a step comes from. */
export function spanOf({ trace }: Story, { event, exchange, session, run }: Step): Span | undefined {
  if (event.type === "unsupported" || event.type === "error") return event.span;
  const played = trace.sessions[session];
  if (!played) return undefined;
  if (exchange) return Array.isArray(exchange.reply?.turn) ? spanAt(played.positions, exchange.reply.turn) : undefined;
  const base = played.spec.runs ? ["runs", run?.index ?? 0] : [];
  if (event.type === "terminal") return spanAt(played.positions, [...base, "terminal", event.index]);
  const keys = { run: ["prompt"], signal: ["signal"], verify: ["expect", "verify"], exit: ["expect"] };
  const path = keys[event.type as keyof typeof keys];
  return path && spanAt(played.positions, [...base, ...path]);
}
