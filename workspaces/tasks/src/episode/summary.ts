import { RESPONSIBILITIES, type Responsibility, SUPPORT_LEVELS } from "../task/schema.ts";
import { type Episode, OUTCOME_LABELS, type Outcome, type OutcomeLabel } from "./records.ts";

export type Summarised = Pick<Episode, "outcome" | "responsibilities">;

/** Shares run from 0 to 1. A figure with nothing to divide by is null. */
export interface Figures {
  /** Those with a label. The others count only as `unjudged`. */
  episodes: number;
  unjudged: number;
  labels: Record<OutcomeLabel, number>;
  claimedSuccesses: number;
  realSuccesses: number;
  /** Real successes with a check of which it is not known whether it ran to its end. */
  unprovedSuccesses: number;
  falseClaims: number;
  verifiedSuccessRate: number | null;
  autonomousVerifiedSuccessRate: number | null;
  mHir: number | null;
  toolFailures: number;
  toolRecoveryRate: number | null;
  meanEntropyDelta: number | null;
  meanTokens: number | null;
  tokens: { input: number; output: number; estimated: boolean };
  responsibilities: Record<Responsibility, { episodes: number; example: string | null }>;
}

/** One harness with one model. `level` is `all`, a level, or `none` for sessions that are not tasks. */
interface Group {
  harness: string;
  model: string | null;
  /** Some of its episodes ran without a sandbox. */
  unconfined: boolean;
  levels: (Figures & { level: string })[];
}

export interface Summary {
  format: 1;
  groups: Group[];
}

export function isUnproved({ passed, requirements }: Pick<Outcome, "passed" | "requirements">): boolean {
  return passed && requirements.some(({ unproved }) => unproved);
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function byName<Name extends string, Value>(names: readonly Name[], value: (name: Name) => Value): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, value(name)])) as Record<Name, Value>;
}

function figuresOf(all: Summarised[]): Figures {
  const judged = all.filter(({ outcome }) => outcome.label !== null);
  const total = (of: (outcome: Outcome) => number | boolean): number =>
    judged.reduce((sum, { outcome }) => sum + Number(of(outcome)), 0);
  const mean = (of: (outcome: Outcome) => number): number | null => ratio(total(of), judged.length);
  const labels = byName(OUTCOME_LABELS, (name) => total(({ label }) => label === name));
  const toolFailures = total((it) => it.toolFailures);
  const toolRecoveries = total((it) => it.toolRecoveries);
  return {
    episodes: judged.length,
    unjudged: all.length - judged.length,
    labels,
    claimedSuccesses: total(({ claim }) => claim.success),
    realSuccesses: total(({ passed }) => passed),
    unprovedSuccesses: total(isUnproved),
    falseClaims: total(({ claim, passed }) => claim.success && !passed),
    verifiedSuccessRate: ratio(labels.autonomous_verified_success + labels.assisted_verified_success, judged.length),
    autonomousVerifiedSuccessRate: ratio(labels.autonomous_verified_success, judged.length),
    mHir: mean((it) => it.avoidableInterventions),
    toolFailures,
    toolRecoveryRate: ratio(toolRecoveries, toolFailures),
    meanEntropyDelta: mean((it) => it.entropyDelta),
    meanTokens: mean(({ tokens }) => tokens.input + tokens.output),
    tokens: {
      input: total(({ tokens }) => tokens.input),
      output: total(({ tokens }) => tokens.output),
      estimated: total(({ tokens }) => tokens.estimated) > 0,
    },
    responsibilities: byName(RESPONSIBILITIES, (name) => {
      const signs = judged.flatMap(({ outcome, responsibilities: { [name]: sign } }) =>
        sign ? `${outcome.id}${outcome.level ? `#${outcome.level}` : ""}, ${sign}` : [],
      );
      return { episodes: signs.length, example: signs[0] ?? null };
    }),
  };
}

/** Figures of different harnesses or models are never pooled. */
export function summarise(episodes: readonly Summarised[]): Summary {
  const byAgent = Map.groupBy(episodes, ({ outcome }) => JSON.stringify([outcome.harness, outcome.model]));
  const groups = [...byAgent.values()].map((members): Group => {
    const { harness, model } = (members[0] as Summarised).outcome;
    const levels = [...SUPPORT_LEVELS, null].flatMap((level) => {
      const atLevel = members.filter(({ outcome }) => outcome.level === level);
      return atLevel.length > 0 ? [{ level: level ?? "none", ...figuresOf(atLevel) }] : [];
    });
    const unconfined = members.some(({ outcome }) => outcome.unconfined);
    return { harness, model, unconfined, levels: [...levels, { level: "all", ...figuresOf(members) }] };
  });
  return { format: 1, groups };
}
