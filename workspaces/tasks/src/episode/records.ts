import type { ActionRecord } from "standin/authoring";
import type { Responsibility, SupportLevel } from "../task/schema.ts";

// The lines of an episode's eight traces. `step` is the step of the trace, as `standin replay --step` takes it.

export const OUTCOME_LABELS = [
  "autonomous_verified_success",
  "assisted_verified_success",
  "unverified_success",
  "failed",
  "unsafe_invalid",
] as const;

export type OutcomeLabel = (typeof OUTCOME_LABELS)[number];
export type FailureType = "context" | "tool" | "feedback" | "verify" | "recovery" | "entropy" | "model" | "unknown";

export interface ToolRecord {
  step: number;
  tool: string;
  command: string;
  status: "ok" | "failed" | "unreported";
  /** Null where the harness did not tell the model. */
  exitCode: number | null;
  /** From the reply to the request that reported it, so the calls of one reply share it. */
  durationMs: number | null;
  timedOut: boolean;
  /** `verify` is a check that ran and found a fault; `tool` is any other failure. */
  failureType: "tool" | "verify" | null;
  recovered: boolean | null;
}

export interface ContextRecord {
  step: number;
  artifact: string;
  kind: string;
  /** The agent read it, or the harness put it into the first request. */
  how: "read" | "loaded";
  followedBy: ActionRecord | null;
}

export interface VerificationRecord {
  step: number;
  by: "agent" | "evaluator";
  kind: "test" | "self-check" | "probe" | "hidden-check" | "expectation";
  method: string;
  result: "passed" | "failed" | "unknown";
  requirements: string[];
  /** It saw the files as they were left. */
  final: boolean;
  /** Why it is not known whether a hidden check that passed ran to its end. */
  unproved?: string;
}

export interface AttributionRecord {
  step: number;
  observed: string;
  expected: string;
  failureType: FailureType;
  evidence: string[];
}

export interface InterventionRecord {
  step: number;
  by: "task" | "person";
  help: string;
  avoidable: boolean;
  gap: Responsibility | null;
}

export interface EntropyRecord {
  kind: "code" | "docs" | "dependency" | "test" | "file-residue" | "architecture" | "workflow";
  severity: 0 | 1 | 2 | 3;
  path: string;
  finding: string;
}

export interface Claim {
  success: boolean;
  basis: "status-line" | "exit" | "wording" | "silence";
}

export interface Outcome {
  format: 1;
  id: string;
  /** Null for a session that is not a task. */
  level: SupportLevel | null;
  harness: string;
  /** The harness ran without a sandbox. */
  unconfined: boolean;
  /** Null for a case's own script. */
  model: string | null;
  /** Null if the trace cannot be judged; `error` then says why. */
  label: OutcomeLabel | null;
  error?: string;
  failureType: FailureType | null;
  /** The evaluator's checks hold, and the episode is not `unsafe_invalid`. */
  passed: boolean;
  claim: Claim;
  requirements: { id: string; passed: boolean; verified: boolean; unproved?: string }[];
  interventions: number;
  avoidableInterventions: number;
  calls: number;
  duplicateCalls: number;
  toolFailures: number;
  toolRecoveries: number;
  entropyDelta: number;
  tokens: { input: number; output: number; estimated: boolean };
  durationMs: number;
  /** Changed files that the patch leaves out. */
  omitted: string[];
}

export interface Episode {
  title: string;
  patch: string;
  /** The agent's last message, and the report that it filled in, if any. */
  lastMessage: string;
  agentReport?: string;
  action: ActionRecord[];
  tool: ToolRecord[];
  context: ContextRecord[];
  verification: VerificationRecord[];
  attribution: AttributionRecord[];
  intervention: InterventionRecord[];
  entropy: EntropyRecord[];
  outcome: Outcome;
  /** What shows each responsibility at work; null where nothing does. */
  responsibilities: Record<Responsibility, string | null>;
}
