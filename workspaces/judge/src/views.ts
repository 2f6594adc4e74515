import { stripVTControlCharacters } from "node:util";
import { type Path, type PlannedRun, pathKey, runsOf, type Turn } from "standin/case";
import {
  type ExitEvent,
  eventsOf,
  type OutputEvent,
  type Recorded,
  type ReplyEvent,
  type RequestEvent,
  type Session,
  type StopEvent,
  type Trace,
} from "standin/trace";
import { describeTurn } from "./wording.ts";

export interface ScriptedTurn {
  turn: Turn;
  path: Path;
  label: string;
  uses: Exchange[];
}

/** The time from the previous main reply to a request, on the harness's own clock. */
export interface Wait {
  ms: number;
  paused: boolean;
}

/** A request and what became of it. */
export interface Exchange {
  request: Recorded<RequestEvent>;
  reply?: Recorded<ReplyEvent>;
  scripted?: ScriptedTurn;
  wait?: Wait;
}

/** A planned run, with as much of it as the trace holds. */
export interface RunView {
  plan: PlannedRun;
  events: Recorded[];
  exchanges: Exchange[];
  main: Exchange[];
  turns: ScriptedTurn[];
  stop?: Recorded<StopEvent>;
  exit?: Recorded<ExitEvent>;
  /** The trace has moved on, so what this run lacks will not come. */
  closed: boolean;
}

export interface SessionView {
  index: number;
  session: Session;
  runs: RunView[];
  exchanges: Exchange[];
  sideTurns: ScriptedTurn[];
  /** The last exit, once no run can follow it. */
  end?: Recorded<ExitEvent>;
  closed: boolean;
}

function scriptedTurns(turns: Turn[], path: Path, side?: string, ofRun = ""): ScriptedTurn[] {
  return turns.map((turn, index) => ({
    turn,
    path: [...path, index],
    label: describeTurn(turn, index, side) + ofRun,
    uses: [],
  }));
}

export function exchangesOf(events: Recorded[], turns: ScriptedTurn[] = []): Exchange[] {
  const turnsByPath = new Map(turns.map((scripted) => [pathKey(scripted.path), scripted]));
  const pauses = eventsOf({ events }, "pause");
  const exchanges = new Map<number, Exchange>();
  let repliedAt: number | undefined;
  let skippedMs = 0;
  const waitBetween = (from: number, to: number): Wait => ({
    ms: to - from + skippedMs,
    paused: pauses.some(({ at, duration }) => at > from && at - duration < to),
  });
  for (const event of events) {
    if (event.type === "skip") skippedMs += event.duration;
    else if (event.type === "request") {
      const wait = repliedAt === undefined ? undefined : waitBetween(repliedAt, event.at);
      exchanges.set(event.number, { request: event, wait });
    } else if (event.type === "reply") {
      const exchange = exchanges.get(event.request);
      if (!exchange) continue;
      exchange.reply = event;
      exchange.scripted = event.turn && turnsByPath.get(pathKey(event.turn));
      exchange.scripted?.uses.push(exchange);
      if (exchange.request.side === undefined) [repliedAt, skippedMs] = [event.at, 0];
    }
  }
  return [...exchanges.values()];
}

function viewSession(session: Session, index: number, closed: boolean): SessionView {
  const sideTurns = Object.entries(session.spec.side ?? {}).flatMap(([kind, turns]) =>
    scriptedTurns(turns, ["side", kind], kind),
  );
  const planned = runsOf(session.spec).map((plan, position, { length }) => ({
    plan,
    turns: scriptedTurns(plan.turns, [...plan.path, "turns"], undefined, length > 1 ? ` of run ${position + 1}` : ""),
  }));
  const exchanges = exchangesOf(
    session.runs.flatMap((run) => run.events),
    [...sideTurns, ...planned.flatMap((run) => run.turns)],
  );
  const runs = planned.map((run, position): RunView => {
    const events = session.runs[position]?.events ?? [];
    const requests = new Set(eventsOf({ events }, "request"));
    const own = exchanges.filter(({ request }) => requests.has(request));
    return {
      ...run,
      events,
      exchanges: own,
      main: own.filter(({ request }) => request.side === undefined),
      stop: eventsOf({ events }, "stop")[0],
      exit: eventsOf({ events }, "exit")[0],
      closed: closed || position < session.runs.length - 1,
    };
  });
  const end = (closed ? runs.findLast((run) => run.events.length > 0) : runs.at(-1))?.exit;
  return { index, session, runs, exchanges, sideTurns, end, closed };
}

export function viewSessions(trace: Trace): SessionView[] {
  // An obstacle may cut the last session short, and what it then lacks says nothing of the harness.
  const finished = (trace.complete || trace.snapshot !== undefined) && trace.obstacles.length === 0;
  return trace.sessions.map((session, index) =>
    viewSession(session, index, finished || index < trace.sessions.length - 1),
  );
}

export function joinOutput(chunks: OutputEvent[], stream?: OutputEvent["stream"]): string {
  const texts = chunks.filter((chunk) => !stream || chunk.stream === stream).map((chunk) => chunk.text);
  return stripVTControlCharacters(texts.join(""));
}

/** What a run wrote to one stream or both, without colour codes. */
export function outputText(run: { events: Recorded[] }, stream?: OutputEvent["stream"]): string {
  return joinOutput(eventsOf(run, "output"), stream);
}
