import type { Station } from "standin/engine";
import type { Ask } from "standin/runner";
import type { LiveOptions, LiveSession, Pace } from "standin/stepper";
import type { Trace } from "standin/trace";
import type { Assignment } from "../task/assignment.ts";
import { RESPONSIBILITIES } from "../task/schema.ts";
import { type Help, runTask, type TaskOptions } from "./run-task.ts";

const NO_SCRIPT = "this model is live, so there is no script to change; press H to give it help";

function refuse(): never {
  throw new Error(NO_SCRIPT);
}

/** A task with a person at hand, who may hold its requests and give help in place of its follow-up prompts. */
export function attendTask(
  { task, level }: Assignment,
  station: Station,
  options: Pick<TaskOptions, "upstream" | "tokenBudget"> & LiveOptions,
): LiveSession {
  const { upstream, tokenBudget, traceFile, onChange } = options;
  const abort = new AbortController();
  const held: { ask: Ask; release(): void }[] = [];
  let pace: Pace = options.pace === "paused" ? "paused" : "playing";
  let trace: Trace | undefined;
  let running: Ask["controls"] | undefined;
  let offered: Help | undefined;
  let waiting: { fault: string; answer(help?: Help): void } | undefined;

  const releaseAll = (): void => {
    for (const { release } of held.splice(0)) release();
  };
  const answer = (help?: Help): void => {
    waiting?.answer(help);
    waiting = undefined;
    onChange();
  };
  const person: TaskOptions["person"] = async (fault) => {
    const early = offered;
    offered = undefined;
    if (early || !fault || abort.signal.aborted) return early;
    return new Promise((resolve) => {
      waiting = { fault, answer: resolve };
      onChange();
    });
  };
  const beforeRequest = async (ask: Ask): Promise<void> => {
    running = ask.controls;
    if (pace !== "paused") return;
    await ask.controls.hold(
      new Promise<void>((release) => {
        held.push({ ask, release });
        onChange();
      }),
    );
  };
  const onEvent = (growing: Trace): void => {
    trace = growing;
    if (growing.events.at(-1)?.type === "exit") {
      running = undefined;
      releaseAll();
    }
    onChange();
  };

  const watching = { traceFile, abort: abort.signal, beforeRequest, onEvent, person };
  return {
    done: runTask(task, level, station, { upstream, tokenBudget, ...watching }).finally(onChange),
    trace: () => trace,
    status() {
      const over = trace?.complete ?? false;
      const asked = over ? undefined : held[0]?.ask.request;
      const first = asked && { request: asked.number, side: asked.side, behind: held.length - 1 };
      return {
        pace,
        over,
        held: first && { ...first, faultPoints: [], fixed: NO_SCRIPT },
        task: { gaps: RESPONSIBILITIES, stuck: over ? undefined : waiting?.fault },
      };
    },
    setPace(wanted) {
      pace = wanted === "paused" ? "paused" : "playing";
      if (pace === "playing") releaseAll();
    },
    async release() {
      if (waiting) return answer();
      const first = held.shift();
      if (!first) throw new Error("no request is waiting");
      first.release();
      onChange();
    },
    async help(help) {
      if (trace?.complete) throw new Error("the task has ended; press r to run it again");
      if (waiting) return answer(help);
      if (offered) throw new Error("the last help has not been given yet; the agent has still to stop");
      offered = help;
      await running?.signal("SIGINT", "group");
    },
    dueText: refuse,
    save: refuse,
    stop() {
      abort.abort();
      releaseAll();
      answer();
    },
  };
}
