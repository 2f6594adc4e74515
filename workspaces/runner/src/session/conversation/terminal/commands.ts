import type { Slot } from "../../../sandbox/connect-slot.ts";
import { addedLines } from "./shown.ts";

const SAMPLE_MS = 200;

/** Tells whether processes run that were not there when it was made. Its answer may be a moment old. */
export type CommandWatch = () => Promise<boolean>;

export async function watchCommands(slot: Slot): Promise<CommandWatch> {
  const before = await slot.call("running");
  let [isRunning, sampledAt] = [false, performance.now()];
  return async () => {
    if (performance.now() - sampledAt < SAMPLE_MS) return isRunning;
    isRunning = addedLines(before, await slot.call("running")).length > 0;
    sampledAt = performance.now();
    return isRunning;
  };
}
