import { type Path, pathKey, type Turn } from "standin/case";
import { judge } from "standin/judge";
import { eventsOf, type Trace } from "standin/trace";
import { AS_WRITTEN, type Draw, PASSING_FAULTS } from "./draw.ts";
import type { Subject } from "./subject.ts";
import { faultName, type Variant, variantOf } from "./variant.ts";

// A trial is played in the case itself, since its settings, arguments and files may all bear on what a harness retries.

/** Gives the variant without what the harness is not known to take. */
export type Trials = (variant: Variant) => Promise<Variant>;

/** Whether the turn after this one answered a request with the same messages. One that says more is no plain retry. */
function askedAgain({ sessions: [session] }: Trace, path: Path): boolean {
  const own = { events: session?.runs.flatMap(({ events }) => events) ?? [] };
  const messagesAt = (place: Path): unknown => {
    const reply = eventsOf(own, "reply").find(({ turn = [] }) => pathKey(turn) === pathKey(place));
    return eventsOf(own, "request").find(({ number }) => number === reply?.request)?.conversation?.messages;
  };
  const before = messagesAt(path);
  return before !== undefined && Bun.deepEquals(before, messagesAt(path.with(-1, Number(path.at(-1)) + 1)));
}

/** The first turn that may have a fault, in the list of this one. */
function firstBeside({ faulted }: Subject, at: number): number {
  const lists = faulted.map(({ path }) => pathKey(path.slice(0, -1)));
  return lists.indexOf(lists[at] ?? "");
}

/** `play` gives undefined once the campaign has ended. `leftOut` gains each trial that the harness fails. */
export function openTrials(
  play: (variant: Variant) => Promise<Trace | undefined>,
  leftOut: { id: string; reason: string }[],
): Trials {
  const outcomes = new Map<string, Promise<boolean>>();
  const passes = (name: string, trial: Variant, objection: (trace: Trace) => string | false): Promise<boolean> => {
    const { id } = trial.subject;
    const outcome =
      outcomes.get(`${id} ${name}`) ??
      play(trial).then((trace) => {
        const reason = trace && objection(trace);
        if (reason && !leftOut.some((told) => told.id === id && told.reason === reason)) leftOut.push({ id, reason });
        return reason === false;
      });
    outcomes.set(`${id} ${name}`, outcome);
    return outcome;
  };

  const survives = (subject: Subject, [at, kind]: Draw["faults"][number]): Promise<boolean> => {
    const first = firstBeside(subject, at);
    const trial = variantOf(subject, { ...AS_WRITTEN, faults: [[first, kind]] });
    const reason = `no ${faultName(PASSING_FAULTS[kind] as Turn)}, as the harness does not simply ask again after one`;
    return passes(`${first} ${kind}`, trial, (trace) => !askedAgain(trace, trial.changes[0]?.path ?? []) && reason);
  };

  const takesJoins = (subject: Subject, { joins, jumps }: Draw): Promise<boolean> =>
    passes("joins", variantOf(subject, { ...AS_WRITTEN, joins, jumps }), (trace) => {
      const { verdict, failures } = judge(trace);
      return verdict === "unsupported" && `no calls in one reply: ${failures[0]?.message}`;
    });

  return async ({ subject, draw }) => {
    const [fault] = draw.faults;
    const faults = fault && (await survives(subject, fault)) ? [fault] : [];
    const isApart = draw.joins.flat().includes(1) && !(await takesJoins(subject, draw));
    return variantOf(subject, { ...draw, faults, ...(isApart && { joins: [] }) });
  };
}
