import { dlopen } from "bun:ffi";
import { closeSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

// A closed port refuses at once, and leaves no sign of who knocked. So the port first listens with a full backlog,
// which keeps a client's attempt waiting in the kernel's table. Then it stops listening, and the kernel refuses that
// attempt when its first packet is sent again, a second later. Linux only.

const [AF_INET, SOCK_STREAM, SOCK_CLOEXEC, SHUT_RD] = [2, 1, 0o2000000, 0];
const [SOL_SOCKET, SO_REUSEADDR, SO_SNDTIMEO] = [1, 2, 21];
const BACKLOG = 1;
const SYN_SENT = "02";
const POLL_MS = 20;

const CALLS = {
  socket: { args: ["int", "int", "int"], returns: "int" },
  setsockopt: { args: ["int", "int", "int", "ptr", "u32"], returns: "int" },
  bind: { args: ["int", "ptr", "u32"], returns: "int" },
  connect: { args: ["int", "ptr", "u32"], returns: "int" },
  listen: { args: ["int", "int"], returns: "int" },
  shutdown: { args: ["int", "int"], returns: "int" },
} as const;

function openLibc() {
  try {
    return dlopen("libc.so.6", CALLS).symbols;
  } catch {
    return dlopen("libc.so", CALLS).symbols;
  }
}

/** The local addresses of the connections to this port that have had no answer yet. */
function attemptsAt(port: number): string[] {
  const remote = `0100007F:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  // Some runtimes reach 127.0.0.1 through a socket for IPv6.
  return ["tcp", "tcp6"].flatMap((table) => {
    try {
      const rows = readFileSync(`/proc/net/${table}`, "utf8").split("\n");
      const cells = rows.map((row) => row.trim().split(/\s+/));
      return cells.flatMap(([, local = "", to, state]) => (to?.endsWith(remote) && state === SYN_SENT ? local : []));
    } catch (error) {
      if (table === "tcp") throw error;
      return [];
    }
  });
}

/** It rises when an attempt is refused, and not when the client gives up by itself. */
function failedAttempts(): number {
  const lines = readFileSync("/proc/net/snmp", "utf8").split("\n");
  const [names = [], counts = []] = lines.filter((line) => line.startsWith("Tcp:")).map((line) => line.split(" "));
  return Number(counts[names.indexOf("AttemptFails")]);
}

/**
 * Takes over a port of 127.0.0.1 that has just been closed, until a connection was refused. Gives how many later ones
 * were refused before that was seen, or undefined after `abort`.
 */
export async function refuseOnce(port: number, abort: AbortSignal): Promise<number | undefined> {
  const libc = openLibc();
  const socket = libc.socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const must = (call: string, result: number): void => {
    if (result < 0) throw new Error(`could not make port ${port} refuse a connection: ${call} failed`);
  };
  const address = new Uint8Array([AF_INET, 0, port >> 8, port & 255, 127, 0, 0, 1, ...Array(8).fill(0)]);
  // A backlog holds one connection more than its size, even a closed one. Should it be full already, connect times out.
  const fillBacklog = (): void => {
    for (let queued = 0; queued <= BACKLOG; queued++) {
      const filler = libc.socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
      must("socket", filler);
      libc.setsockopt(filler, SOL_SOCKET, SO_SNDTIMEO, new BigInt64Array([0n, 200_000n]), 16);
      libc.connect(filler, address, address.length);
      closeSync(filler);
    }
  };
  const pause = (): Promise<void> => sleep(POLL_MS, undefined, { signal: abort }).catch(() => {});
  must("socket", socket);
  try {
    must("setsockopt", libc.setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, new Int32Array([1]), 4));
    must("bind", libc.bind(socket, address, address.length));
    while (!abort.aborted) {
      must("listen", libc.listen(socket, BACKLOG));
      fillBacklog();
      let waiting: string[] = [];
      while (!abort.aborted && waiting.length === 0) waiting = await pause().then(() => attemptsAt(port));
      const before = failedAttempts();
      must("shutdown", libc.shutdown(socket, SHUT_RD));
      while (!abort.aborted && attemptsAt(port).some((local) => waiting.includes(local))) await pause();
      const refused = failedAttempts() - before;
      if (waiting.length > 0 && refused > 0) return Math.max(refused - waiting.length, 0);
    }
    return undefined;
  } finally {
    closeSync(socket);
  }
}
