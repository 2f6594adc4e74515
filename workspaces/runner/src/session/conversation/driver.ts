import type { Adapter, Answer, Fixtures, PlannedRun, PromptEnding, Way } from "standin/case";
import type { EventData, OutputEvent, StopReason } from "standin/trace";
import type { Slot } from "../../sandbox/connect-slot.ts";
import type { Launch } from "../../slot/protocol.ts";
import type { Recorder } from "../reply-source.ts";

/** What a run needs, beyond its launch, to be a conversation. */
export interface Occasion {
  via: Way;
  adapter: Adapter;
  cwd: string;
  /** Those of the workspace, among which are the images of prompts. */
  fixtures?: Fixtures;
  /** The session mode that the run's settings ask for. */
  mode?: string;
  /** For processes that run beside the harness. */
  choreEnv: Record<string, string>;
  choreMs: number;
  isLastRun: boolean;
}

export interface DriverContext extends Occasion {
  run: PlannedRun;
  /** It outlasts the run. */
  stage: { slot: Slot; record: Recorder; acpSessions?: Record<string, string> };
  stop(reason: StopReason): void;
  /** A person holds a reply back, so a harness that stands still may only be waiting. */
  isPaused(): boolean;
  /** Looks until there is something to give. Rejects with `RunOver` when the harness has ended or was stopped. */
  until<Value>(look: () => Promise<Value | undefined | false> | Value | undefined | false): Promise<Value>;
}

export class RunOver extends Error {}

/** Where the harness is with the prompt that was last sent. Each question has a `number` of its own. */
export type Phase =
  { is: "busy" } | { is: "asking"; number: number; text: string } | { is: "ended"; ends: PromptEnding; shown: string };

/**
 * How a user's deeds reach one kind of harness. What it cannot do, or cannot make sense of, it throws as an `Obstacle`.
 * It records its own traffic, and nothing else.
 */
export interface Driver {
  launch: Pick<Launch, "stdin" | "terminal">;
  hear(output: OutputEvent & { at: number }): void;
  /** The exchanges with the model, and a stop. */
  see?(event: EventData): void;
  /** Resolves when the harness is up. Whatever keeps it from that is an `error`, and no verdict. */
  start(): Promise<void>;
  /** Takes up the session of the run before. False if the harness refused, which is in the trace. */
  resume(): Promise<boolean>;
  /** The last that the harness said, for an error's message. */
  lastWords(): string;
  prompt(planned: PlannedRun): Promise<void>;
  phase(): Promise<Phase>;
  /** Each of these resolves when the harness has been told. */
  answer(answer: Answer): Promise<void>;
  steer(text: string): Promise<void>;
  cancel(): Promise<void>;
  quit(): Promise<void>;
  /** What a terminal shows now. */
  screen?(): string;
  /** The harness has ended, and all its output has been heard. */
  finish(): Promise<void>;
  close(): void;
}
