import { descendantsOf, innerPidOf, threadFiles } from "../process-table.ts";

/**
 * Undefined unless every thread below the slot sleeps, and the only processes are the one with this pid, as it knows
 * itself, and those that launched it. Otherwise a text that stays the same for as long as none of them runs.
 */
export function restOf(pid: number): string | undefined {
  const family = descendantsOf(process.pid).filter(({ zombie }) => !zombie);
  const isChain = family.every(({ parent }, index) => index === 0 || parent === family[index - 1]?.pid);
  const last = family.at(-1);
  if (!isChain || !last || innerPidOf(last.pid) !== pid) return undefined;
  const read = (name: string): string[] => family.flatMap((member) => threadFiles(member.pid, name));
  const asleep = read("stat").every((stat) => stat[stat.lastIndexOf(")") + 2] === "S");
  return asleep ? read("schedstat").join() : undefined;
}
