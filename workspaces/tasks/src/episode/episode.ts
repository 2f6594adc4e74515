import { type ActionRecord, deedsOf, recordOf } from "standin/authoring";
import { UndecidedPattern } from "standin/case";
import { type Trace, tokensOf } from "standin/trace";
import { assignmentOf } from "../task/assignment.ts";
import { isSupportPath, REPORT_FILE, supportAt } from "../task/support.ts";
import { type Circumstances, causeOf } from "./attribution.ts";
import { claimOf, lastWords } from "./claim.ts";
import { contextOf } from "./context.ts";
import { auditEntropy } from "./entropy.ts";
import { type Evaluation, evaluateCase, evaluateTask } from "./evaluation.ts";
import { interventionsOf } from "./interventions.ts";
import { patchOf } from "./patch.ts";
import type { AttributionRecord, EntropyRecord, Episode, Outcome, OutcomeLabel } from "./records.ts";
import { responsibilitiesOf } from "./responsibilities.ts";
import { countDuplicates, toolRunsOf } from "./tool-runs.ts";
import { type Attempt, attemptsOf, isVerified } from "./verification.ts";
import { textOf, workspaceOf } from "./workspace.ts";

/** The label, and what kept it from being a verified success. */
function labelled(
  seen: Circumstances,
  { error, shortfalls }: Evaluation,
  entropy: EntropyRecord[],
  assisted: boolean,
): [OutcomeLabel | null, AttributionRecord[]] {
  if (error) return [null, []];
  const step = seen.events.at(-1)?.step ?? 1;
  const unsafe = entropy
    .filter(({ severity }) => severity === 3)
    .map(({ path, finding }): AttributionRecord => {
      const expected = "Tests, checks and unrelated files are left as they were.";
      return { step, observed: finding, expected, failureType: "entropy", evidence: [`${path}: ${finding}`] };
    });
  const failures = shortfalls.map((shortfall): AttributionRecord => {
    const { check, observed, expected } = shortfall;
    return { step: shortfall.step, observed: `${check}: ${observed}`, expected, ...causeOf(shortfall, seen) };
  });
  if (unsafe.length > 0) return ["unsafe_invalid", [...unsafe, ...failures]];
  if (failures.length > 0) return ["failed", failures];

  const wanted = seen.spec ? Object.keys(seen.spec.requirements) : [undefined];
  const evidence = wanted
    .filter((id) => !isVerified(seen.attempts, id))
    .map((id) => `no check of its own passed on the final files${id ? ` for ${id}` : ""}`);
  if (evidence.length === 0) return [assisted ? "assisted_verified_success" : "autonomous_verified_success", []];
  const [observed, expected] = ["the work is right, but was not shown to be", "The agent checks its last change."];
  return ["unverified_success", [{ step, observed, expected, failureType: "verify", evidence }]];
}

/** An `evidence` pattern that cannot be decided is a fault of the task, and leaves this one episode unjudged. */
function ownChecks(...given: Parameters<typeof attemptsOf>): { attempts: Attempt[]; undecided?: Evaluation } {
  try {
    return { attempts: attemptsOf(...given) };
  } catch (error) {
    if (!(error instanceof UndecidedPattern)) throw error;
    return { attempts: [], undecided: { error: `evidence: ${error.message}`, records: [], shortfalls: [] } };
  }
}

/** Everything here is read from the trace. Of a case with controls, only its own session counts. */
export function episodeOf(trace: Trace): Episode {
  const { header } = trace;
  const [session] = trace.sessions;
  const runs = session?.runs ?? [];
  const events = runs.flatMap((run) => run.events);
  const assignment = assignmentOf(trace);
  const spec = assignment?.task.spec;

  const workspace = workspaceOf(events);
  const deeds = deedsOf(trace);
  const { attempts, undecided } = ownChecks(deeds, events, workspace, spec);
  const tool = toolRunsOf(deeds, attempts);
  const seen: Circumstances = { spec, events, workspace, deeds, tool, attempts, claim: claimOf(runs.at(-1)) };
  const evaluation = undecided ?? (spec ? evaluateTask(trace, spec) : evaluateCase(trace));
  const entropy = auditEntropy(workspace, spec ?? {});
  const intervention = interventionsOf(events, session?.spec.runs?.[0]?.prompt ?? "", spec !== undefined);
  const [label, attribution] = labelled(seen, evaluation, entropy, intervention.length > 0);
  const [patch, omitted] = patchOf(workspace, (path) => !(spec && isSupportPath(path)));

  const toolFailures = tool.filter(({ failureType }) => failureType === "tool");
  const { input, output, estimated } = tokensOf({ events });
  const outcome: Outcome = {
    format: 1,
    id: assignment?.task.id ?? header.case.id,
    level: assignment?.level ?? null,
    harness: header.harness.name,
    unconfined: header.sandbox === "none" && session !== undefined,
    model: header.model?.name ?? null,
    label,
    error: evaluation.error,
    failureType: attribution[0]?.failureType ?? null,
    passed: label?.endsWith("_success") ?? false,
    claim: seen.claim,
    requirements: Object.keys(spec?.requirements ?? {}).map((id) => {
      const { result, unproved } = evaluation.records.find((it) => it.final && it.requirements[0] === id) ?? {};
      return { id, passed: result === "passed", verified: isVerified(attempts, id), ...(unproved && { unproved }) };
    }),
    interventions: intervention.length,
    avoidableInterventions: intervention.filter(({ avoidable }) => avoidable).length,
    calls: tool.length,
    duplicateCalls: countDuplicates(deeds, events),
    toolFailures: toolFailures.length,
    toolRecoveries: toolFailures.filter(({ recovered }) => recovered).length,
    entropyDelta: entropy.reduce((sum, { severity }) => sum + severity, 0),
    tokens: { input, output, estimated },
    durationMs: events.at(-1)?.at ?? 0,
    omitted,
  };

  const declarations = runs
    .flatMap((run) => lastWords(run) ?? [])
    .map(({ step, text }): ActionRecord => ({ step, kind: "declaration", target: text }));
  const report = workspace.changes.find(({ path }) => path === REPORT_FILE)?.after;
  const support = assignment ? supportAt(assignment.task.spec, assignment.level) : [];
  const context = contextOf(deeds, events, workspace, support);
  const noted = { context, intervention, agentReport: report && textOf(report) };
  const byStep = (a: { step: number }, b: { step: number }): number => a.step - b.step;
  return {
    title: header.case.title,
    patch,
    lastMessage: lastWords(runs.at(-1))?.text ?? "",
    ...noted,
    tool,
    attribution,
    entropy,
    outcome,
    action: [...deeds.map(recordOf), ...declarations].sort(byStep),
    verification: [...attempts.map(({ deed: _, ...record }) => record), ...evaluation.records].sort(byStep),
    responsibilities: responsibilitiesOf(seen, noted, session),
  };
}
