import type { Progress } from "standin/report";

export interface Setting {
  /** The caller holds its lock. */
  folder: string;
  outputs: string[];
  abort: AbortSignal;
  say(line: string): void;
  startProgress(total: number): Progress;
}
