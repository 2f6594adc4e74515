import type { Level } from "standin/case";
import type { Verdict } from "standin/judge";

export interface SuiteCase {
  id: string;
  title: string;
  category: string;
  level: Level;
}

/** Where candidates come from: a model builds several, and a ready-made harness or a mutant is its own only one. */
type EntrantKind = "model" | "scripted" | "harness" | "reference" | "mutant";

export interface Entrant {
  name: string;
  kind: EntrantKind;
  /** A mutant's defect, or what the study says of it. */
  note?: string;
}

/** `form-failed`: the model never passed the form check. `unbuilt`: not built yet, or the bench or upstream failed. */
type CandidateState = "ready" | "form-failed" | "unbuilt";

/** Under which a suite of tasks was run. */
export interface TaskConditions {
  level: string;
  executor: string;
  scripted: boolean;
}

/** Over a candidate's tasks: the executor's tokens, and how often the agent said that it was done. */
export interface Episodes {
  tokens: number;
  claimed: number;
  /** Its passes with a check of which it is not known whether it ran to its end. */
  unproved?: number;
}

export interface Candidate {
  /** Unique. It is also the harness's name in results and traces. */
  name: string;
  entrant: string;
  state: CandidateState;
  /** Why it is not ready. */
  reason?: string;
  digest?: string;
  /** The digest of the kit that it was built from. */
  kit?: string;
  /** The name and version of the harness that it was built in. */
  builder?: string;
  size?: { lines: number; modules: number };
  /** What its build took. */
  cost?: { tokens: number; durationMs: number; submissions: number };
  episodes?: Episodes;
  /** Some of its verdicts were reached without a sandbox. */
  unconfined?: boolean;
}

/** All that a report is worked out from. */
export interface Scores {
  title: string;
  description?: string;
  /** Empty where it is not known. */
  suiteDigest: string;
  /** Present if the items under `cases` are tasks. */
  tasks?: TaskConditions;
  cases: SuiteCase[];
  entrants: Entrant[];
  candidates: Candidate[];
  /** By candidate, then by case. A case that has not run has no entry. */
  verdicts: Map<string, Map<string, Verdict>>;
  /** What a reader must know of the data, such as a missing shard. */
  notes: string[];
}
