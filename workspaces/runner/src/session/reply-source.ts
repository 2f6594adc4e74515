import type { SignalName } from "standin/case";
import type { Incoming } from "standin/model";
import type { EventData, HttpRequest, Reply, ReplyEvent, RequestEvent } from "standin/trace";

/** What a source of replies can do to the run while it decides. */
export interface RunControls {
  signal(name: SignalName, to: "group" | "process"): Promise<void>;
  /** Stops the watchdog until `waiting` settles, and records the pause. */
  hold<Value>(waiting: Promise<Value>): Promise<Value>;
  /** The text of a file as it stands in the slot, or undefined if there is none. */
  readFile(path: string): Promise<string | undefined>;
}

export interface Ask {
  request: RequestEvent;
  /** Counts into `runsOf(spec)`. */
  run: number;
  /** Since the previous main reply began. */
  sinceReplyMs?: number;
  controls: RunControls;
}

/** Undefined says that there is nothing more to say, which stops the run. */
export type Answer = ({ reply: Reply } & Pick<ReplyEvent, "turn" | "captured">) | undefined;

/** A script, a person or a live model. It is asked about requests to generate, main and side. */
export type ReplySource = (ask: Ask) => Promise<Answer>;

export type Recorder = (event: EventData, at?: number) => void;

/** What is recorded of a live reply. */
export type Outcome = Pick<ReplyEvent, "reply" | "http" | "upstreamFailure">;

/** The harness's end of one request. */
export interface Outlet {
  open(status: number, headers: Record<string, string>): void;
  write(chunk: Uint8Array): void;
  /** Called once if `open` was, with all that the harness was sent. */
  finish(outcome: Outcome): void;
}

export interface Relay {
  /** Rejects only for a fault of the gateway's own. */
  done: Promise<void>;
  /** The model has said all, though the connection may still be open. */
  isWhole(): boolean;
  /** Aborts the upstream request, and finishes at once with what has come. */
  cancel(): void;
}

export interface Gateway {
  relay(http: HttpRequest, incoming: Incoming, outlet: Outlet): Relay;
  /** The token budget is used up. */
  isSpent(): boolean;
}
