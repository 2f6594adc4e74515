import type { FaultPoint, Path, Turn } from "standin/case";
import type { Trace } from "standin/trace";
import type { Pace } from "./gate.ts";
import type { Intervention } from "./pieces.ts";

export interface HeldRequest {
  request: number;
  side?: string;
  /** How many more are waiting behind it. */
  behind: number;
  /** What would answer it. `path` leads into the case as it now stands. */
  due?: { turn: Turn; path: Path };
  faultPoints: FaultPoint[];
  /** Why nothing can be injected here, if so. */
  fixed?: string;
}

export interface LiveStatus {
  pace: Pace;
  over: boolean;
  held?: HeldRequest;
  /** The latest request that the harness gave up on while it was held. */
  gaveUp?: { request: number; heldMs: number };
  /** Something was done that no file holds yet. `name` is one that is free beside the case. */
  unsaved?: { name: string };
  /** The changed case is in its own file, just as it is judged. */
  saved?: boolean;
  /** Of a task: the gaps that help may be put down to, and what is wrong while a stopped agent waits for help. */
  task?: { gaps: readonly string[]; stuck?: string };
}

/** A case that runs under a person's control, as in a debugger. Its methods throw in words for the user. */
export interface LiveSession {
  /** Under the case as it now stands, with whatever was injected or edited. */
  trace(): Trace | undefined;
  status(): LiveStatus;
  setPace(pace: Pace): void;
  release(intervention?: Intervention): Promise<void>;
  /** The turn that is due, as YAML. */
  dueText(): string;
  /** Writes the changed case beside the original. Inside the harness's frozen folder, it waits for the session's end. */
  save(name: string): { file: string; written: boolean };
  /** Of a task: interrupts the agent if it is at work, and resumes it with this prompt. */
  help?(help: { prompt: string; gap?: string }): Promise<void>;
  stop(): void;
  done: Promise<Trace>;
}

export interface LiveOptions {
  pace: Pace;
  traceFile?: string;
  onChange(): void;
}
