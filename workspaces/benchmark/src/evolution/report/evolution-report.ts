import type { Figure } from "../../study/report/study-report.ts";
import type { Declaration, EvolutionIndex, StoredSet } from "../evolution-folder.ts";

interface ItemSet extends Omit<StoredSet, "items"> {
  /** How many cases or tasks are scored. */
  items: number;
}

type Version = EvolutionIndex["versions"][number];

interface Facts extends Pick<EvolutionIndex, "title" | "description"> {
  builder?: Omit<NonNullable<EvolutionIndex["builder"]>, "order"> & { evaluations: number; tokens: number };
  /** Null while the builder is still at work. */
  declared: Declaration | null;
  incomplete: boolean;
  /** Some verdicts were reached without a sandbox. */
  unconfined: boolean;
  notes: string[];
}

/** A version's whole runs of one set, each with a pass or not for every item, and the executor's tokens over all. */
export interface Runs {
  passes: boolean[][];
  tokens?: number;
}

/** All that a report is worked out from. */
export interface Lineage extends Facts {
  /** Two, or none. */
  feedback: ItemSet[];
  heldOut: ItemSet;
  versions: (Version & { feedback: Runs[]; heldOut: Runs })[];
}

/** Rates are percentages, and their differences are points. */
export interface Score {
  /** The mean over `runs`. */
  rate: number;
  runs: number[];
  /** The executor's, for one run. */
  tokens?: number;
}

export interface VersionRow extends Version {
  /** Null where no run is whole. */
  feedback: (Score | null)[];
  heldOut: Score | null;
}

export interface Change {
  points: number;
  /** How far runs of the same code would differ. Null until it is measured. */
  noise: number | null;
  beyondNoise: boolean;
}

export const SWITCH_KINDS = [
  "worse-on-both",
  "worse-on-one",
  "trade-off",
  "no-measurable-change",
  "gain-within-noise",
  "clear-gain",
  "no-code-change",
] as const;

export type SwitchKind = (typeof SWITCH_KINDS)[number];
export type Finding = "real-gain" | "real-loss" | "fits-feedback-only" | "none";

/** From one version to another. What the scores cannot yet tell is null. */
export interface Switch {
  from: string;
  to: string;
  feedback: (Change | null)[];
  /** Of the mean of the two feedback sets. */
  meanFeedback: Change | null;
  heldOut: Change | null;
  kind: SwitchKind | null;
  finding: Finding | null;
}

export interface SetRow extends ItemSet {
  /** One run lies within this many points of its version's true rate, 95 times in 100. */
  noiseBand: Figure<number>;
}

/** The JSON of `standin evolve`, from which every other format is made. */
export interface EvolutionReport extends Facts {
  format: 1;
  feedback: SetRow[];
  heldOut: SetRow;
  versions: VersionRow[];
  /** Between neighbours. */
  switches: Switch[];
  /** Null without feedback sets. */
  switchKinds: Record<SwitchKind, number> | null;
  heldOutGain: Figure<Change & { from: string; to: string; finding: Finding | null }>;
  finalGap: Figure<Change & { best: string }>;
  directionAgreement: Figure<{ agreed: number; of: number }>;
}
