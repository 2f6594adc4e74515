import { availableParallelism, cpus, freemem } from "node:os";

/** How many jobs may run at once, given how many do. It is asked again after every job, and every `SAMPLE_MS`. */
export type Width = (running: number) => number;

interface Machine {
  cores: number;
  /** The time that all its cores have worked so far. */
  busyMs(): number;
  freeBytes(): number;
  now(): number;
}

export const SAMPLE_MS = 100;
/** If all woke at once, each would get a quarter of a core, and the watchdog stretches a timeout just that far. */
const MOST_PER_CORE = 4;
const IDLE_CORES_TO_WIDEN = 0.6;
const IDLE_CORES_TO_STAY = 0.2;
const FREE_BYTES_TO_WIDEN = 1024 ** 3;

/** Other programs' work counts too, so a shared or rationed machine never looks idler than it is. */
const THIS_MACHINE: Machine = {
  cores: availableParallelism(),
  busyMs: () => cpus().reduce((sum, { times: { user, nice, sys, irq } }) => sum + user + nice + sys + irq, 0),
  freeBytes: freemem,
  now: () => performance.now(),
};

export function mostAtOnce({ cores } = THIS_MACHINE): number {
  return MOST_PER_CORE * cores;
}

/** One job a core; one more for each sample in which a core stood idle, and one fewer for each in which none did. */
export function widthByIdleCores(machine = THIS_MACHINE): Width {
  let width = machine.cores;
  let sampledAt = machine.now();
  let busyMs = machine.busyMs();
  return (running) => {
    const elapsed = machine.now() - sampledAt;
    if (elapsed < SAMPLE_MS) return width;
    const before = busyMs;
    busyMs = machine.busyMs();
    sampledAt += elapsed;
    const idleCores = machine.cores - (busyMs - before) / elapsed;
    if (idleCores < IDLE_CORES_TO_STAY || running < width - 1) width--;
    else if (idleCores > IDLE_CORES_TO_WIDEN && running >= width && machine.freeBytes() > FREE_BYTES_TO_WIDEN) width++;
    width = Math.max(machine.cores, Math.min(width, mostAtOnce(machine)));
    return width;
  };
}
