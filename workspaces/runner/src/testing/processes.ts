import { commandLineOf, descendantsOf } from "../process-table.ts";

/** A command that runs for long, and that no other process on this machine has. */
export function uniqueSleep() {
  return `sleep 300.${process.pid}${Math.floor(Math.random() * 1e9)}`;
}

export function isRunning(command) {
  return descendantsOf(0).some(({ pid }) => commandLineOf(pid) === command);
}
