import { setImmediate } from "node:timers/promises";
import { type Limits, openPool } from "standin/engine";

/** What a play is for, the most urgent first. */
const PURPOSES = ["follow-up", "recheck", "search"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** Tasks that run side by side, and whose plays share one pool. None waits for another, except for room. */
export interface Agenda {
  /** Does the work when there is room, and nothing more urgent waits. */
  turn<Value>(purpose: Purpose, work: () => Promise<Value>): Promise<Value>;
  start(task: Promise<unknown>): void;
  /**
   * Where there is room and no play of a purpose waits, asks for another task of that purpose.
   * Ends when no task is left, and then throws what the first that failed threw.
   */
  run(more: Partial<Record<Purpose, () => boolean | Promise<boolean>>>): Promise<void>;
}

export function openAgenda(limits: Limits, onError: () => void): Agenda {
  const pool = openPool(limits);
  const queues = new Map(PURPOSES.map((purpose) => [purpose, [] as (() => Promise<void>)[]]));
  const errors: unknown[] = [];
  let tasks = 0;
  let change = Promise.withResolvers<void>();

  const fail = (error: unknown): void => {
    errors.push(error);
    onError();
  };

  const advance = async (more: Parameters<Agenda["run"]>[0]): Promise<boolean> => {
    for (const purpose of PURPOSES) {
      const play = queues.get(purpose)?.shift();
      if (play) pool.add(play());
      if (play || (errors.length === 0 && (await more[purpose]?.()))) return true;
    }
    return false;
  };

  return {
    turn: (purpose, work) =>
      new Promise((resolve, reject) => {
        queues.get(purpose)?.push(() => work().then(resolve, reject));
        change.resolve();
      }),
    start(task) {
      tasks++;
      void task.catch(fail).finally(() => {
        tasks--;
        change.resolve();
      });
    },
    async run(more) {
      for (;;) {
        await pool.room();
        // A task whose play has just ended gets to ask for its next one.
        await setImmediate();
        change = Promise.withResolvers();
        if (await advance(more).catch(fail)) continue;
        if (tasks === 0) break;
        await change.promise;
      }
      if (errors.length > 0) throw errors[0];
    },
  };
}
