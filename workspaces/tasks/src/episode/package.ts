import { join } from "node:path";
import { gist } from "standin/authoring";
import { replaceFile } from "standin/engine";
import type { Episode } from "./records.ts";

function table(columns: string[], rows: (string | number)[][]): string {
  if (rows.length === 0) return "None.";
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => gist(String(cell), 500).replace(/[\\|<`*[]/g, "\\$&")).join(" | ")} |`;
  return [line(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(line)].join("\n");
}

function quoted(text: string): string {
  return text.trim().replace(/^/gm, "    ");
}

function yesOrNo(value: boolean): string {
  return value ? "yes" : "no";
}

function verificationReport({ title, outcome, verification, agentReport }: Episode): string[] {
  const checksBy = (who: string): string =>
    table(
      ["Step", "Kind", "Method", "Result", "Requirements", "On the final files"],
      verification
        .filter(({ by }) => by === who)
        .map((it) => [it.step, it.kind, gist(it.method), it.result, it.requirements.join(", "), yesOrNo(it.final)]),
    );
  const requirements = outcome.requirements.map(({ id, passed, verified, unproved }) => [
    id,
    unproved ? `unproved: ${unproved}` : yesOrNo(passed),
    yesOrNo(verified),
  ]);
  return [
    `# Verification: ${gist(title)}`,
    ...(outcome.unconfined ? ["The run was unconfined: it had no sandbox."] : []),
    ...["## Requirements", table(["Requirement", "Holds", "Verified by the agent"], requirements)],
    ...["## The agent's checks", checksBy("agent")],
    ...["## The evaluator's checks", checksBy("evaluator")],
    ...(agentReport ? ["## The agent's own report", quoted(agentReport)] : []),
  ];
}

function finalReport(episode: Episode): string[] {
  const { outcome } = episode;
  const { claim, tokens } = outcome;
  const facts = [
    ["Outcome", outcome.label ?? `none: ${outcome.error}`],
    ["Failure type", outcome.failureType ?? "none"],
    ["Claimed success", `${yesOrNo(claim.success)} (${claim.basis})`],
    ["Real success", outcome.label ? yesOrNo(outcome.passed) : "not known"],
    ...outcome.requirements.flatMap(({ id, unproved }) => (unproved ? [["Unproved", `${id}: ${unproved}`]] : [])),
    ["Level", outcome.level ?? "none"],
    ["Harness", outcome.harness],
    ...(outcome.unconfined ? [["Sandbox", "none: the run was unconfined"]] : []),
    ["Model", outcome.model ?? "the case's script"],
    ["Calls", `${outcome.calls}; ${outcome.toolFailures} failed, ${outcome.toolRecoveries} recovered`],
    ["Tokens", `${tokens.input} in, ${tokens.output} out${tokens.estimated ? " (estimated)" : ""}`],
    ...(outcome.omitted.length > 0 ? [["Not in the patch", outcome.omitted.join(", ")]] : []),
  ];
  const failures = episode.attribution.map((it) => [it.failureType, it.observed, it.expected, it.evidence.join("; ")]);
  const entropy = episode.entropy.map(({ severity, kind, path, finding }) => [severity, kind, path, finding]);
  const help = episode.intervention.map((it) => [it.step, it.by, it.help, it.gap ?? "none"]);
  const signs = Object.entries(episode.responsibilities).map(([name, sign]) => [name, sign ?? "none"]);
  return [
    ...[`# ${gist(episode.title)}`, table(["Episode", outcome.id], facts)],
    ...["## Failure attribution", table(["Type", "Observed", "Expected", "Evidence"], failures)],
    ...["## Entropy audit", table(["Severity", "Kind", "Path", "Finding"], entropy)],
    ...["## Interventions", table(["Step", "From", "Help", "Gap"], help)],
    ...["## Responsibilities", table(["Responsibility", "Evidence"], signs)],
    ...["## The agent's last message", episode.lastMessage ? quoted(episode.lastMessage) : "None."],
  ];
}

/** The files of an episode's package, by name. */
export function packageOf(episode: Episode): Record<string, string> {
  const { action, tool, context, verification, attribution, intervention, entropy, responsibilities } = episode;
  const outcome = [{ ...episode.outcome, responsibilities }];
  const traces = { action, tool, context, verification, intervention, entropy, outcome };
  const lines = (records: object[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join("");
  return {
    "patch.diff": episode.patch,
    "verification-report.md": `${verificationReport(episode).join("\n\n")}\n`,
    "final-report.md": `${finalReport(episode).join("\n\n")}\n`,
    "failure-attribution.jsonl": lines(attribution),
    ...Object.fromEntries(Object.entries(traces).map(([name, records]) => [`${name}.jsonl`, lines(records)])),
  };
}

export function writePackage(episode: Episode, folder: string): void {
  for (const [name, text] of Object.entries(packageOf(episode))) replaceFile(join(folder, name), text);
}
