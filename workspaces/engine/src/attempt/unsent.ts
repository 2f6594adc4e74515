import {
  actionsOf,
  awaitedBy,
  type Case,
  type CaseSpec,
  flattenExpectation,
  listOf,
  mainTurnsOf,
  matchesPattern,
  pathKey,
  runsOf,
  stretchesOf,
  type Turn,
} from "standin/case";
import { streamHabitOf } from "standin/model";
import { eventsOf, Obstacle, type ReplyEvent, type RequestEvent, type Session, type Trace } from "standin/trace";
import { verdictSoFar } from "./fairness.ts";

// A model sends only what the request allows, so a case may have been played without the thing that it is about.

interface Exchange {
  request: RequestEvent;
  reply: ReplyEvent;
}

function assertStreamed(exchanges: Exchange[], spec: CaseSpec, trace: Trace, isIncidental?: boolean): void {
  if (listOf(spec.needs).includes("stream") && !exchanges.some(({ request }) => request.conversation?.stream))
    throw new Obstacle("unsupported", "the case is about a stream, and the harness asked for none");

  const habits = isIncidental ? [] : exchanges.flatMap(({ request, reply }) => streamHabitOf(request, reply) ?? []);
  const [first] = habits;
  // A failure is real all the same.
  if (!first || habits.some(({ lost }) => !lost) || verdictSoFar(trace) !== "pass") return;
  throw new Obstacle("unsupported", `the case is about ${first.name}, which was never sent: ${first.lost}`);
}

/** Whether a matcher anywhere in `value` looks for words of the reasoning that the rest of the script does not hold. */
function quotes(value: unknown, think: string, elsewhere: string, key = ""): boolean {
  if (Array.isArray(value)) return value.some((item) => quotes(item, think, elsewhere, key));
  if (typeof value === "object" && value)
    return Object.entries(value).some(([name, inner]) => quotes(inner, think, elsewhere, name));
  if (typeof value !== "string" || !["contains", "lacks", "matches"].includes(key)) return false;
  const isIn = (text: string): boolean => (key === "matches" ? matchesPattern(value, text) : text.includes(value));
  return isIn(think) && (key === "lacks" || !isIn(elsewhere));
}

function assertReasoned(exchanges: Exchange[], spec: CaseSpec): void {
  const turns = new Map<string, Turn>(mainTurnsOf(spec).map(({ turn, path }) => [pathKey(path), turn]));
  const elsewhere = JSON.stringify([
    stretchesOf(spec).map(({ prompt }) => prompt),
    [...turns.values()].map((turn) => [
      turn.say,
      actionsOf(turn).map(({ action }) => ({ ...action, result: 0, delegate: action.delegate?.prompt })),
    ]),
  ]);
  const noneSent = exchanges.every(({ reply }) => reply.reply?.think === undefined);
  for (const { reply: event } of exchanges) {
    const { reply, turn: path = [] } = event;
    const reason = reply?.withheld?.find(({ key }) => key === "think")?.reason;
    if (!reply || !reason) continue;
    const leftEmpty = reply.think === undefined && reply.say === undefined && reply.calls.length === 0;
    const think = turns.get(pathKey(path))?.think ?? "";
    if (leftEmpty || (noneSent && listOf(spec.needs).includes("reasoning")) || quotes(spec, think, elsewhere))
      throw new Obstacle("unsupported", `the case is about reasoning, and ${reason}`, [...path, "think"]);
  }
}

/** Whether the case goes by the number of requests, which a round that the harness forces would put off. */
export function countsRequests(spec: CaseSpec): boolean {
  const prompts = runsOf(spec).flatMap((run) => run.prompts);
  const awaited = prompts.flatMap(({ user }) => user.map(awaitedBy));
  return (
    awaited.some((what) => typeof what === "object" && (what.request ?? what.reply) !== undefined) ||
    stretchesOf(spec).some(
      ({ expect, signal, settings }) =>
        (signal?.when.request ?? signal?.when.reply ?? settings?.maxTurns) !== undefined ||
        flattenExpectation(expect).some(({ requests }) => requests?.count !== undefined),
    )
  );
}

/** A pass must have met each turn that had to wait. A failure may come of the wait, or of a text that had no place. */
function assertPlayed(exchanges: Exchange[], spec: CaseSpec, trace: Trace): void {
  const played = exchanges.map(({ reply }) => reply.turn && pathKey(reply.turn));
  for (const [index, { request, reply }] of exchanges.entries()) {
    for (const { key, reason, path = reply.turn } of reply.reply?.withheld ?? []) {
      if (!path || key === "think" || request.side !== undefined) continue;
      if (key === "turn" && played.includes(pathKey(path), index) && !countsRequests(spec)) continue;
      if (played.includes(pathKey(path)) && verdictSoFar(trace) === "pass") continue;
      const what = key === "turn" ? "this turn" : "the text of this turn";
      throw new Obstacle("unsupported", `${what} could not answer request ${request.number}: ${reason}`, path);
    }
  }
}

/** A harness that gives up at an error has no back-off in which the user could do anything. */
function assertBackedOff({ spec, runs }: Session): void {
  for (const [index, plan] of runsOf(spec).entries()) {
    const events = runs[index]?.events ?? [];
    for (const [place, { user, turns, path }] of plan.prompts.entries()) {
      const own = eventsOf({ events }, "user").filter(({ prompt }) => prompt === place);
      const end = eventsOf({ events }, "prompt-end").find(({ prompt }) => prompt === place);
      const waited = user.findIndex((step, at) => {
        const awaited = awaitedBy(step);
        return typeof awaited === "object" && turns[(awaited.reply ?? 0) - 1]?.error && user[at + 1];
      });
      const steps = own.map((step) => step.index);
      if (end && waited >= 0 && steps.includes(waited) && !steps.includes(waited + 1))
        throw new Obstacle("unsupported", "the case is about a back-off, and the harness gave up at once", [
          ...path,
          "user",
          waited,
        ]);
    }
  }
}

/** Throws where a verdict would rest on something that this harness was never sent. */
export function assertSent({ incidentalWire }: Case, trace: Trace): void {
  const [session] = trace.sessions;
  const exchanges = (session?.runs ?? []).flatMap((run) => {
    const requests = new Map(eventsOf(run, "request").map((request) => [request.number, request]));
    return eventsOf(run, "reply").flatMap((reply) => {
      const request = requests.get(reply.request);
      return request?.conversation ? { request, reply } : [];
    });
  });
  if (!session) return;
  assertPlayed(exchanges, session.spec, trace);
  assertBackedOff(session);
  const scripted = exchanges.filter(({ reply }) => reply.turn);
  if (scripted.length === 0) return;
  if (!incidentalWire) assertReasoned(scripted, session.spec);
  assertStreamed(scripted, session.spec, trace, incidentalWire);
}
