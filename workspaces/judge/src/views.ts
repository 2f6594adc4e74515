import { stripVTControlCharacters } from "node:util";
import {
  atUse,
  type Path,
  type PlannedPrompt,
  type PlannedRun,
  pathKey,
  runsOf,
  subAgentsOf,
  type Turn,
  withCaptured,
} from "standin/case";
import {
  type ExitEvent,
  eventsOf,
  type OutputEvent,
  type PromptEndEvent,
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
  /** For a sub-agent's turn: the turn that starts the sub-agent. */
  parent?: ScriptedTurn;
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
  /** The end of its one prompt, where a driver sent that. The `exit` then says how the prompt ended. */
  end?: Recorded<PromptEndEvent>;
  prompts: PromptView[];
  /** Set in the view of a prompt. */
  prompt?: number;
  /** The trace has moved on, so what this run lacks will not come. */
  closed: boolean;
}

/** One prompt of a conversation, seen as a run that exits when the prompt ends. */
export interface PromptView extends RunView {
  plan: PlannedPrompt;
  prompt: number;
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

function scriptedTurns(turns: Turn[], path: Path, side?: string, ofRun = "", parent?: ScriptedTurn): ScriptedTurn[] {
  return turns.flatMap((turn, index) => {
    const label = describeTurn(turn, index, side) + ofRun;
    const scripted = { turn, path: [...path, index], label, uses: [], parent };
    const delegated = subAgentsOf(turn, scripted.path).flatMap((own, place, { length }) =>
      scriptedTurns(
        own.turns,
        own.path,
        length > 1 ? `sub-agent ${place + 1}'s` : "sub-agent",
        ` under ${label}`,
        scripted,
      ),
    );
    return [scripted, ...delegated];
  });
}

/** It need not be used: it says so, or its sub-agent was never started. */
export function isOptional({ turn, parent }: ScriptedTurn): boolean {
  return turn.optional === true || parent?.uses.length === 0;
}

/** The turn with its {{n}} as it was at this use. */
export function turnAt({ turn, uses }: ScriptedTurn, use: Exchange): Turn {
  return atUse(turn, uses.indexOf(use) + 1);
}

/** What it answers is, or may be, another conversation than the main one. */
export function standsAside(scripted: ScriptedTurn | undefined): boolean {
  return (scripted?.turn.when ?? scripted?.parent) !== undefined;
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

function exitOf(end: Recorded<PromptEndEvent>): Recorded<ExitEvent> {
  return { type: "exit", code: end.ends === "done" ? 0 : 1, leftovers: [], at: end.at, step: end.step };
}

function viewPrompt(run: RunView, plan: PlannedPrompt, prompt: number): PromptView {
  const [from, to] = [prompt, prompt + 1].map((wanted) => {
    const first = run.events.findIndex(
      (event) => event.type !== "request" && "prompt" in event && event.prompt === wanted,
    );
    return first < 0 ? run.events.length : first;
  });
  const events = run.events.slice(from, to);
  const exchanges = run.exchanges.filter(({ request }) => request.prompt === prompt);
  const [end] = eventsOf({ events }, "prompt-end");
  return {
    ...{ plan, prompt, events, exchanges, end, prompts: [] },
    main: exchanges.filter(({ request }) => request.side === undefined),
    turns: run.turns.filter(({ path }) => path[plan.path.length - 1] === prompt),
    stop: end ? undefined : run.stop,
    exit: end ? exitOf(end) : run.exit,
    closed: run.closed || to !== run.events.length,
  };
}

function turnsOf(plan: PlannedRun, ofRun: string): ScriptedTurn[] {
  const ofPrompts = plan.prompts.flatMap((prompt, index, { length }) =>
    turnsOf(prompt, (length > 1 ? ` of prompt ${index + 1}` : "") + ofRun),
  );
  return [...ofPrompts, ...scriptedTurns(plan.turns, [...plan.path, "turns"], undefined, ofRun)];
}

/** A session whose turns hold the values with which they were played. */
function asPlayed(session: Session): Session {
  const replies = session.runs.flatMap((run) => eventsOf(run, "reply"));
  const captured = replies.flatMap((reply) => Object.entries(reply.captured ?? {}));
  return captured.length > 0 ? { ...session, spec: withCaptured(session.spec, Object.fromEntries(captured)) } : session;
}

function viewSession(session: Session, index: number, closed: boolean): SessionView {
  const sideTurns = Object.entries(session.spec.side ?? {}).flatMap(([kind, turns]) =>
    scriptedTurns(turns, ["side", kind], kind),
  );
  const planned = runsOf(session.spec).map((plan, position, { length }) => ({
    plan,
    turns: turnsOf(plan, length > 1 ? ` of run ${position + 1}` : ""),
  }));
  const exchanges = exchangesOf(
    session.runs.flatMap((run) => run.events),
    [...sideTurns, ...planned.flatMap((run) => run.turns)],
  );
  const runs = planned.map((run, position): RunView => {
    const events = session.runs[position]?.events ?? [];
    const requests = new Set(eventsOf({ events }, "request"));
    const own = exchanges.filter(({ request }) => requests.has(request));
    const [exit] = eventsOf({ events }, "exit");
    const [end] = run.plan.conversation ? [] : eventsOf({ events }, "prompt-end");
    const view: RunView = {
      ...run,
      events,
      exchanges: own,
      main: own.filter(({ request }) => request.side === undefined),
      stop: eventsOf({ events }, "stop")[0],
      exit: exit && end ? { ...exit, code: exitOf(end).code } : exit,
      end,
      prompts: [],
      closed: closed || position < session.runs.length - 1,
    };
    return { ...view, prompts: run.plan.prompts.map((plan, prompt) => viewPrompt(view, plan, prompt)) };
  });
  const end = (closed ? runs.findLast((run) => run.events.length > 0) : runs.at(-1))?.exit;
  return { index, session, runs, exchanges, sideTurns, end, closed };
}

export function viewSessions(trace: Trace): SessionView[] {
  // An obstacle may cut the last session short, and what it then lacks says nothing of the harness.
  const finished = (trace.complete || trace.snapshot !== undefined) && trace.obstacles.length === 0;
  return trace.sessions.map((session, index) =>
    viewSession(asPlayed(session), index, finished || index < trace.sessions.length - 1),
  );
}

/** The prompts of a conversation, or else the run itself: each has its own turns and its own end. */
export function stretchesIn(run: RunView): RunView[] {
  return run.prompts.length > 0 ? run.prompts : [run];
}

export function joinOutput(chunks: OutputEvent[], stream?: OutputEvent["stream"]): string {
  const texts = chunks.filter((chunk) => !stream || chunk.stream === stream).map((chunk) => chunk.text);
  return stripVTControlCharacters(texts.join(""));
}

/** What a run wrote to one stream or both, without colour codes. */
export function outputText(run: { events: Recorded[] }, stream?: OutputEvent["stream"]): string {
  return joinOutput(eventsOf(run, "output"), stream);
}
