import { table, unconfinedNotes, visible } from "standin/report";
import { RESPONSIBILITIES } from "../task/schema.ts";
import { OUTCOME_LABELS, type Outcome } from "./records.ts";
import type { Figures, Summary } from "./summary.ts";

type Row = [name: string, cell: (figures: Figures) => string | number];

function percent(share: number | null): string {
  return share === null ? "-" : `${(share * 100).toFixed(1)}%`;
}

const UNPROVED: Row = ["  unproved", (it) => it.unprovedSuccesses];
const FIGURES: Row[] = [
  ["episodes", (it) => it.episodes],
  ...OUTCOME_LABELS.map((label): Row => [`  ${label}`, (it) => it.labels[label]]),
  ["not judged", (it) => it.unjudged],
  ["claimed successes", (it) => it.claimedSuccesses],
  ["real successes", (it) => it.realSuccesses],
  UNPROVED,
  ["false claims", (it) => it.falseClaims],
  ["verified success rate", (it) => percent(it.verifiedSuccessRate)],
  ["  autonomous", (it) => percent(it.autonomousVerifiedSuccessRate)],
  ["M-HIR", (it) => it.mHir?.toFixed(2) ?? "-"],
  ["tool recovery rate", (it) => (it.toolFailures ? `${percent(it.toolRecoveryRate)} of ${it.toolFailures}` : "-")],
  ["mean entropy delta", (it) => it.meanEntropyDelta?.toFixed(2) ?? "-"],
  [
    "mean tokens",
    (it) => (it.meanTokens === null ? "-" : `${it.tokens.estimated ? "~" : ""}${Math.round(it.meanTokens)}`),
  ],
];
const EVIDENCE: Row[] = [
  ["episodes with evidence of", () => ""],
  ...RESPONSIBILITIES.map((name): Row => [`  ${name}`, (it) => it.responsibilities[name].episodes]),
];

/** A table for each harness and model, with a column for each level. */
export function summaryText({ groups }: Summary, withEvidence: boolean): string {
  const tables = groups.map(({ harness, model, levels }) => {
    const shown = levels.length === 2 ? levels.slice(0, 1) : levels;
    const heading = [
      model ? `${harness} with ${model}` : harness,
      ...shown.map(({ level }) => level.replace("none", "cases")),
    ];
    const hasUnproved = levels.some(({ unprovedSuccesses }) => unprovedSuccesses > 0);
    const rows = [...FIGURES.filter((row) => row !== UNPROVED || hasUnproved), ...(withEvidence ? EVIDENCE : [])];
    return table([heading, ...rows.map(([name, cell]) => [name, ...shown.map((figures) => `${cell(figures)}`)])]);
  });
  const unconfined = groups.filter((group) => group.unconfined).map(({ harness }) => harness);
  return [...tables, ...unconfinedNotes(unconfined).map((note) => `${visible(note)}\n`)].join("\n");
}

/** The label, and what most needs saying beside it. */
export function outcomeCells(outcome: Omit<Outcome, "format" | "id">): string[] {
  const { label, error, failureType, claim, passed, requirements } = outcome;
  if (!label) return ["not judged", error ?? ""];
  const unmet = requirements.filter((it) => !it.passed).map(({ id }) => id);
  const remarks = [
    failureType && `failure type: ${failureType}`,
    unmet.length > 0 && `fails ${unmet.join(", ")}`,
    ...requirements.map(({ id, unproved }) => unproved && `${id} is unproved: ${unproved}`),
    claim.success && !passed && "claimed success",
  ];
  return [label, remarks.filter(Boolean).join("; ")];
}
