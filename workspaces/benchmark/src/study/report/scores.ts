import type { Verdict } from "standin/judge";
import type { StoredCandidate, StudyIndex } from "../study-folder.ts";

export type SuiteCase = StudyIndex["cases"][number];
export type Entrant = StudyIndex["entrants"][number];
export type TaskConditions = NonNullable<StudyIndex["tasks"]>;

/** Over a candidate's tasks: the executor's tokens, and how often the agent said that it was done. */
export interface Episodes {
  tokens: number;
  claimed: number;
  /** Its passes with a check of which it is not known whether it ran to its end. */
  unproved?: number;
}

export interface Candidate extends Omit<StoredCandidate, "fingerprint"> {
  episodes?: Episodes;
  /** Some of its verdicts were reached without a sandbox. */
  unconfined?: boolean;
}

/** All that a report is worked out from. `suiteDigest` is empty where it is not known. */
export interface Scores extends Omit<StudyIndex, "format" | "candidates"> {
  candidates: Candidate[];
  /** By candidate, then by case. A case that has not run has no entry. */
  verdicts: Map<string, Map<string, Verdict>>;
  /** What a reader must know of the data, such as a missing shard. */
  notes: string[];
}
