import { descendantsOf, isStopped, processFile } from "../process-table.ts";

/** Looks are counted, and not time, so a suspended machine or a stopped host uses up no patience. */
export const PATIENCE_IN_LOOKS = 5;
export const LOOK_EVERY_MS = 2000;

/**
 * Gives a function that takes one look at a slot's own processes, which are the group of `leader`. It is true once
 * one of them has been stopped, without running in between, at several looks in a row. A slow slot is never stopped.
 */
export function lookingForStop(leader: number): () => boolean {
  let before = "";
  let looks = 0;
  return () => {
    const stopped = descendantsOf(leader, [leader]).filter(({ pid, group }) => group === leader && isStopped(pid));
    const progress = stopped.map(({ pid }) => `${pid} ${processFile(pid, "schedstat")}`).join();
    looks = progress && progress === before ? looks + 1 : 0;
    before = progress;
    return looks >= PATIENCE_IN_LOOKS;
  };
}
