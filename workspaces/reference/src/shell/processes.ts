import type { Subprocess } from "bun";
import { livingMembers } from "./session-members.ts";

/** Each child leads a session of its own, so that all that it starts can be found and ended with it. */
const leaders = new Set<Subprocess>();

export function track<Child extends Subprocess>(child: Child): Child {
  leaders.add(child);
  return child;
}

/** The provider's key is for the agent alone. */
export function childEnvironment(): Record<string, string | undefined> {
  const { OPENAI_API_KEY: _, ...rest } = process.env;
  return rest;
}

export function endProcesses(leader: Subprocess): void {
  end([leader]);
}

export function endAllProcesses(): void {
  end([...leaders]);
}

function end(children: Subprocess[]): void {
  const sessions = new Set(children.filter((it) => leaders.delete(it) && !isIdReused(it)).map(({ pid }) => pid));
  if (sessions.size === 0) return;
  for (const session of sessions) send(-session, "SIGKILL");
  // Some commands move into a process group of their own, and dying takes a moment.
  for (let round = 0; round < 100; round++) {
    const members = livingMembers(sessions);
    if (members.length === 0) return;
    for (const pid of members) send(pid, "SIGKILL");
    Bun.sleepSync(2);
  }
}

/** An id is not given out again while its session has members, so a new owner means that ours are gone. */
function isIdReused(child: Subprocess): boolean {
  return (child.exitCode !== null || child.signalCode !== null) && send(child.pid, 0);
}

/** Whether there was anything to send it to. */
function send(pid: number, signal: "SIGKILL" | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
