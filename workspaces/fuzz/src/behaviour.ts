import { type Action, errorName, errorOf, faultOf, fileOf, runsOf, type Turn, valueAt } from "standin/case";
import { refusersIn } from "standin/judge";
import { eventsOf, type Recorded, type Session, type Trace } from "standin/trace";
import {
  allTurnsOf,
  callsIn,
  type Plan,
  type RunPlan,
  refusalBy,
  refusersOf,
  rejectsAnswer,
  troublesIn,
  USUAL_SETBACKS,
} from "./plan.ts";
import { BLOCKING, isStage } from "./script-of.ts";

export const OUTLIVES_CANCEL = "a command outlives a cancel";

function turnsIn(events: Recorded[], { spec }: Session, wanted: "all" | "own"): Turn[] {
  const paths = eventsOf({ events }, "reply").flatMap(({ turn }) => (turn ? [turn] : []));
  return paths.flatMap((path) => (wanted === "own" && path.includes("delegate") ? [] : (valueAt(spec, path) as Turn)));
}

function deedsIn(events: Recorded[]): string[] {
  return eventsOf({ events }, "user").map(({ action }) => action);
}

function isInterrupted(events: Recorded[]): boolean {
  return eventsOf({ events }, "signal").length > 0 || deedsIn(events).includes("cancel");
}

/** The events of each run, or of each prompt of its conversation, as a plan lists those. */
function promptsIn({ spec, runs }: Session): Recorded[][] {
  return runsOf(spec).flatMap(({ prompts }, index) => {
    const events = runs[index]?.events ?? [];
    const later = eventsOf({ events }, "user").filter(({ action, prompt }) => action === "prompt" && prompt > 0);
    const groups = Map.groupBy(events, ({ step }) => later.filter((start) => start.step <= step).length);
    return Array.from({ length: prompts.length || 1 }, (_, prompt) => groups.get(prompt) ?? []);
  });
}

/** The disruptions that really reached the harness. One that was only planned proves nothing. */
export function firedIn(trace: Trace): string[] {
  const [session] = trace.sessions;
  if (!session) return [];
  // The turn in which a prompt is interrupted counts as that interruption.
  const ofPrompts = promptsIn(session).flatMap((events) => [
    ...[...new Set(turnsIn(events, session, "all"))].filter((turn) => !isStage(turn)).flatMap(troublesIn),
    ...eventsOf({ events }, "signal").map(({ signal }) => `signal ${signal}`),
    ...new Set(deedsIn(events).filter((deed) => ["cancel", "approve", "refuse"].includes(deed))),
  ]);
  const damages = session.runs.flatMap(({ index }) => runsOf(session.spec)[index]?.damage ?? []);
  return [...ofPrompts, ...damages.map((damage) => `damage ${damage}`), ...refusersIn(trace).map(refusalBy)];
}

/** As much of a plan as reached the harness, up to a step of the trace. */
export function playedPart(plan: Plan, { sessions: [session] }: Trace, lastStep = Infinity): Plan {
  const played = session ? promptsIn(session) : [];
  const runs = plan.runs.flatMap((run, index) => {
    const events = played[index]?.filter(({ step }) => step <= lastStep) ?? [];
    if (!session || events.length === 0) return [];
    if (isInterrupted(events)) return [run];
    const used = new Set(turnsIn(events, session, "own")).size;
    return [{ ...run, turns: run.turns.slice(0, used), interruption: undefined }];
  });
  return { ...plan, runs };
}

/** The error or fault of a turn, if it has one. */
export function setbackIn(turn: Turn): string | undefined {
  const [error, fault] = [errorOf(turn), faultOf(turn)];
  const parts = [error && errorName(error), fault && `${fault.kind} at ${fault.at}`];
  return parts.filter(Boolean).join(" in ") || undefined;
}

/** For each setback that the harness met alone, whether it asked again; the fault that it hung at; what it left running. */
export function reactionsIn({ sessions: [session] }: Trace): string[] {
  return (session ? promptsIn(session) : []).flatMap((events) => {
    const running = eventsOf({ events }, "prompt-end").flatMap((end) => end.running);
    if (running.some((line) => line.includes(BLOCKING))) return [OUTLIVES_CANCEL];
    if (!session || isInterrupted(events)) return [];
    const turns = turnsIn(events, session, "own");
    const setbacks = turns.map(setbackIn);
    const hang = eventsOf({ events }, "stop").some(({ reason }) => reason === "timeout") && faultOf(turns.at(-1) ?? {});
    const reactions = setbacks.flatMap((setback, index) =>
      setback && !setbacks[index - 1] ? `${index < setbacks.length - 1 ? "survives" : "stops at"} ${setback}` : [],
    );
    return hang ? [...reactions, `hangs at ${hang.kind}`] : reactions;
  });
}

function verbOf({ shell, mangle, mcp, ...call }: Action): string {
  if (mangle) return `damaged ${mcp ? "mcp" : shell ? "shell" : Object.keys(call)[0]}`;
  if (mcp) return `mcp ${mcp.tool}`;
  return shell ? (/>>|\bcp|^unlink|^chmod|^cat|kill/.exec(shell)?.[0] ?? "noise") : (Object.keys(call)[0] ?? "");
}

const WORDS_FOR_ERRORS: Record<string, string> = {
  "context-overflow": "overflow",
  "bad-request": "rejection",
  auth: "rejection",
  quota: "rejection",
};

/** A turn without its particulars. */
function wordFor(turn: Turn): string {
  const calls = callsIn(turn);
  const fault = faultOf(turn);
  if (fault) return `fault ${fault.at} ${Math.min(calls.length, 2)}`;
  if (turn.error) return WORDS_FOR_ERRORS[errorOf(turn)?.kind ?? ""] ?? "error";
  const verb = calls.length > 1 ? "calls" : verbOf(calls[0] ?? {}) || "answer";
  return `${verb}${calls.some(({ id }) => id !== undefined) ? " reused" : ""}${turn.usage ? " full" : ""}`;
}

function startOf({ follows, damage }: RunPlan): string {
  return follows ? "next prompt" : `start ${damage ?? ""}`;
}

function endOf({ interruption }: RunPlan): string {
  return interruption ? `${interruption.send === "SIGKILL" ? "kill" : "cancel"} in ${interruption.during}` : "end";
}

/** What a prompt has that bears on all of its turns. */
function circumstancesOf(run: RunPlan, { guards }: Plan): string[] {
  const lasting = allTurnsOf([run]).flatMap(({ storage, delegate, ...turn }) => [
    ...Object.entries(storage ?? {}).flatMap(([store, state]) => (state === "ok" ? [] : `${store} ${state}`)),
    ...(delegate ? ["sub-agent"] : []),
    ...callsIn(turn).flatMap(({ mcp }) => (mcp ? "mcp" : [])),
  ]);
  const hooks = [...Object.keys(guards?.hooks ?? {}), ...(rejectsAnswer(guards) ? ["a rejected answer"] : [])];
  return [...new Set([...refusersOf(guards), ...hooks, ...(run.answers ?? []), ...lasting])];
}

/** How the circumstances of a prompt meet each other, its start, its end and its setbacks. */
function crossingsIn(run: RunPlan, plan: Plan): string[] {
  const setbacks = allTurnsOf([run]).filter(({ error, fault, finish, usage }) => error ?? fault ?? finish ?? usage);
  const events = [startOf(run), endOf(run), ...setbacks.map((turn) => wordFor(turn).split(" ")[0])];
  const all = circumstancesOf(run, plan).sort();
  return all.flatMap((one, index) => [...all.slice(index + 1), ...events].map((other) => `${one} with ${other}`));
}

/** Every stretch of two, and up to `longest`, neighbours. */
function stretches(words: string[], longest: number): string[] {
  return words.flatMap((_, end) =>
    Array.from({ length: Math.min(end, longest - 1) }, (_, more) => words.slice(end - more - 1, end + 1).join(">")),
  );
}

/** The interactions in a plan: what follows what, in the session, in one reply, on one file and between prompts. */
export function featuresOf(plan: Plan): string[] {
  const { runs, files } = plan;
  const turns = allTurnsOf(runs);
  const words = runs.flatMap((run) => [startOf(run), ...allTurnsOf([run]).map(wordFor), endOf(run)]);
  const touches = turns.flatMap(callsIn).flatMap((call) => {
    const path = fileOf(call) ?? call.shell?.match(/\w+\.txt/g)?.at(-1) ?? "";
    const fixture = files[path];
    const target = typeof fixture === "object" ? fixture.symlink : undefined;
    return path ? { file: target ?? path, word: `${verbOf(call)}${target ? " by link" : ""}` } : [];
  });
  const onFiles = [...Map.groupBy(touches, ({ file }) => file)].flatMap(([file, own]) => {
    const verbs = own.map(({ word }) => word);
    const fixture = Bun.hash.xxHash32(JSON.stringify(files[file] ?? ""));
    return [...stretches(verbs, 4), ...stretches(verbs, 2).map((pair) => `${fixture} ${pair}`)];
  });
  // Pairs of every status and server would outnumber all else.
  const troubles = turns
    .flatMap((turn) => troublesIn({ ...turn, framing: undefined }))
    .filter((name) => !/^status|MCP/.test(name));
  const rewrites = turns.flatMap(callsIn).flatMap(({ write }) => (write ? JSON.stringify(write) : []));
  const features = {
    turns: stretches(words, 3),
    runs: stretches(
      runs.flatMap((run) => [startOf(run), `${endOf(run)}${run.wide ? " wide" : ""}`]),
      4,
    ),
    file: onFiles,
    reply: turns.flatMap((turn) => stretches(callsIn(turn).map(verbOf), 3)),
    later: troubles.flatMap((first, index) => troubles.slice(index + 1).map((second) => `${first}>${second}`)),
    crossing: runs.flatMap((run) => crossingsIn(run, plan)),
    answers: stretches(
      runs.flatMap((run) => (run.answers ? [...run.answers, endOf(run)] : [])),
      3,
    ),
    again: [
      ...(new Set(rewrites).size < rewrites.length ? ["write"] : []),
      ...runs.flatMap((run) =>
        run.turns.filter(setbackIn).length > USUAL_SETBACKS + 1 ? (setbackIn(run.turns[0] ?? {}) ?? []) : [],
      ),
    ],
    with: turns.flatMap((turn) => troublesIn(turn).map((trouble) => `${trouble} ${wordFor(turn)}`)),
  };
  return [...new Set(Object.entries(features).flatMap(([name, list]) => list.map((item) => `${name}: ${item}`)))];
}
