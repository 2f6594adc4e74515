import { dlopen } from "bun:ffi";
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** The processes of these sessions that have not ended. */
export function livingMembers(sessions: Set<number>): number[] {
  return existsSync(`/proc/${process.pid}/stat`) ? fromProc(sessions) : fromPs(sessions);
}

function fromProc(sessions: Set<number>): number[] {
  const pids = readdirSync("/proc").map(Number).filter(Boolean);
  return pids.filter((pid) => {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
      const [state, , , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      return state !== "Z" && sessions.has(Number(session));
    } catch {
      return false;
    }
  });
}

/** The `ps` of macOS does not tell a process's session, so the C library is asked. */
function fromPs(sessions: Set<number>): number[] {
  const name = process.platform === "darwin" ? "libSystem.B.dylib" : "libc.so.6";
  const libc = dlopen(name, { getsid: { args: ["int"], returns: "int" } });
  const rows = Bun.spawnSync(["/bin/ps", "-A", "-o", "pid=", "-o", "state="]).stdout.toString();
  const living = [...rows.matchAll(/^ *(\d+) +[^Z\s]/gm)].map(([, pid]) => Number(pid));
  const members = living.filter((pid) => sessions.has(libc.symbols.getsid(pid)));
  libc.close();
  return members;
}
