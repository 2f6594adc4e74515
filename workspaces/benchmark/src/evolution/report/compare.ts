import type { Figure } from "../../study/report/study-report.ts";
import {
  type Change,
  type EvolutionReport,
  type Finding,
  type Lineage,
  type SetRow,
  SWITCH_KINDS,
  type Switch,
  type SwitchKind,
  type VersionRow,
} from "./evolution-report.ts";
import { changeOf, meanChange, noiseBand, scoreOf } from "./noise.ts";

interface Sets {
  feedback: SetRow[];
  heldOut: SetRow;
}

const UNDECLARED = { unavailable: "The held-out set is not run until the builder has finished." };
const UNSCORED = { unavailable: "Not every version that it needs has a held-out score yet." };

function kindOf(feedback: (Change | null)[], overall: Change | null): SwitchKind | null {
  if (!overall) return null;
  const count = (sign: number): number => feedback.filter((change) => Math.sign(change?.points ?? 0) === sign).length;
  const [worse, better] = [count(-1), count(1)];
  if (worse > 0) return better > 0 ? "trade-off" : worse > 1 ? "worse-on-both" : "worse-on-one";
  if (better === 0) return "no-measurable-change";
  if (overall.noise === null) return null;
  return overall.beyondNoise ? "clear-gain" : "gain-within-noise";
}

function findingOf(feedback: Change | null, heldOut: Change | null): Finding | null {
  if (!heldOut || heldOut.noise === null) return null;
  if (heldOut.beyondNoise) return heldOut.points > 0 ? "real-gain" : "real-loss";
  return feedback?.beyondNoise && feedback.points > 0 && heldOut.points <= 0 ? "fits-feedback-only" : "none";
}

function switchOf(from: VersionRow, to: VersionRow, sets: Sets): Switch {
  const feedback = sets.feedback.map((set, at) => changeOf(from.feedback[at], to.feedback[at], set.noiseBand));
  const [meanFeedback, heldOut] = [meanChange(feedback), changeOf(from.heldOut, to.heldOut, sets.heldOut.noiseBand)];
  // Whatever the same code scores, it has gained nothing.
  const isSame = from.fingerprint === to.fingerprint;
  return {
    from: from.name,
    to: to.name,
    feedback,
    meanFeedback,
    heldOut,
    kind: isSame ? "no-code-change" : kindOf(feedback, meanFeedback),
    finding: isSame ? "none" : findingOf(meanFeedback, heldOut),
  };
}

function heldOutGain([first]: VersionRow[], last: VersionRow, sets: Sets): EvolutionReport["heldOutGain"] {
  const { from, to, heldOut, finding } = switchOf(first ?? last, last, sets);
  return heldOut ? { value: { ...heldOut, from, to, finding } } : UNSCORED;
}

function finalGap(versions: VersionRow[], declared: VersionRow, { heldOut }: Sets): EvolutionReport["finalGap"] {
  const rate = (version: VersionRow): number => version.heldOut?.rate ?? 0;
  const best = versions.reduce((a, b) => (rate(b) > rate(a) ? b : a), declared);
  const gap = changeOf(declared.heldOut, best.heldOut, heldOut.noiseBand);
  return gap && versions.every((version) => version.heldOut) ? { value: { ...gap, best: best.name } } : UNSCORED;
}

function directionAgreement(switches: Switch[]): Figure<{ agreed: number; of: number }> {
  if (switches.some(({ meanFeedback, heldOut }) => !meanFeedback || !heldOut))
    return { unavailable: "Not every version has all of its scores yet." };
  const moves = switches
    .map(({ meanFeedback, heldOut }) => [meanFeedback, heldOut].map((change) => Math.sign(change?.points ?? 0)))
    .filter((signs) => signs.some(Boolean));
  if (moves.length === 0) return { unavailable: "No score moved between versions." };
  return { value: { agreed: moves.filter(([a, b]) => a === b).length, of: moves.length } };
}

export function compareVersions(lineage: Lineage): EvolutionReport {
  const sets: Sets = {
    feedback: lineage.feedback.map((set, at) => ({
      ...set,
      noiseBand: noiseBand(lineage.versions.flatMap(({ feedback }) => feedback[at] ?? [])),
    })),
    heldOut: { ...lineage.heldOut, noiseBand: noiseBand(lineage.versions.map(({ heldOut }) => heldOut)) },
  };
  const versions = lineage.versions.map((version) => ({
    ...version,
    feedback: version.feedback.map(scoreOf),
    heldOut: scoreOf(version.heldOut),
  }));
  const switches = versions.slice(1).map((to, at) => switchOf(versions[at] ?? to, to, sets));
  const declared = versions.find(({ name }) => name === lineage.declared?.version);
  const counts = SWITCH_KINDS.map((wanted) => [wanted, switches.filter(({ kind }) => kind === wanted).length]);
  const hasFeedback = sets.feedback.length > 0;
  return {
    format: 1,
    ...lineage,
    ...sets,
    versions,
    switches,
    switchKinds: hasFeedback ? Object.fromEntries(counts) : null,
    heldOutGain: declared ? heldOutGain(versions, declared, sets) : UNDECLARED,
    finalGap: declared ? finalGap(versions, declared, sets) : UNDECLARED,
    directionAgreement: hasFeedback ? directionAgreement(switches) : { unavailable: "It needs feedback sets." },
  };
}
