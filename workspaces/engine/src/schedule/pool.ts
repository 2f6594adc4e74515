import type { Station } from "../station/station.ts";
import { SAMPLE_MS, type Width, widthByIdleCores } from "./width.ts";

interface Pool {
  /** Resolves when another job may start. */
  room(): Promise<void>;
  add(job: Promise<void>): void;
  /** Resolves when no job runs. */
  drained(): Promise<void>;
}

export interface Limits {
  /** A hard limit. Without it, the pool is as wide as the idle cores allow. */
  workers?: number;
  /** If it is on a queue, the queue's workers set the width. */
  station?: Station;
  abort?: AbortSignal;
  /** Once this is true, nothing more is started. */
  stops?(): boolean;
}

function widthOf({ workers, station }: Limits): Width {
  return workers === undefined ? (station?.remote?.width ?? widthByIdleCores()) : () => workers;
}

/** For one caller, who adds jobs that never reject. */
export function openPool(limits: Limits): Pool {
  const width = widthOf(limits);
  let running = 0;
  let wake = (): void => {};

  const until = async (holds: () => boolean): Promise<void> => {
    while (!holds()) {
      const { promise, resolve } = Promise.withResolvers<void>();
      const timer = setTimeout(resolve, SAMPLE_MS);
      wake = resolve;
      await promise;
      clearTimeout(timer);
    }
  };
  return {
    room: () => until(() => running < width(running)),
    drained: () => until(() => running === 0),
    add(job) {
      running++;
      void job.finally(() => {
        running--;
        wake();
      });
    },
  };
}

/** The outputs in the order of the items; undefined for those never started. A throw waits for the work under way. */
export async function inPool<Item, Output>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Output>,
  limits: Limits = {},
): Promise<(Output | undefined)[]> {
  const pool = openPool(limits);
  const outputs: (Output | undefined)[] = items.map(() => undefined);
  const errors: unknown[] = [];
  const run = async (item: Item, index: number): Promise<void> => {
    try {
      outputs[index] = await work(item, index);
    } catch (error) {
      errors.push(error);
    }
  };
  for (const [index, item] of items.entries()) {
    await pool.room();
    if (errors.length > 0 || limits.abort?.aborted || limits.stops?.()) break;
    pool.add(run(item, index));
  }
  await pool.drained();
  if (errors.length > 0) throw errors[0];
  return outputs;
}
