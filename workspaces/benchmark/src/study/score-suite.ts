import { openJournal, runJobs, type Station } from "standin/engine";
import { checkUpstream, isScripted, UpstreamError } from "standin/gateway";
import { plural, type Result, resultOf } from "standin/judge";
import { evidenceLines, paint } from "standin/report";
import { type SandboxChoice, sandboxKind } from "standin/runner";
import { assignmentId, isUnproved, runTasks, type TaskResult, type TaskSetOptions } from "standin/tasks";
import { readTrace } from "standin/trace";
import type { Setting } from "../setting.ts";
import type { Contender } from "./contenders.ts";
import type { Place } from "./place.ts";
import { type CaseSuite, type Suite, sizeText, type TaskSuite } from "./suite.ts";
import { journalFile, readVerdicts, tracesFolder, type VerdictEntry } from "./verdicts.ts";

const LONGEST_REASON = 2000;

export interface Scoring extends Pick<Setting, "abort" | "say" | "startProgress"> {
  workers?: number;
  /** May put the stations on a queue. */
  place?(stations: Station[]): Promise<Station[]>;
}

interface OpenJob {
  station: Station;
  id: string;
}

type Extra = Pick<VerdictEntry, "reason" | "tokens" | "claimed" | "unproved">;

interface Running extends Pick<TaskSetOptions, "out" | "workers" | "abort"> {
  started(id: string, station: Station): void;
  finished(result: Result, extra: Extra): void;
}

/** What has no verdict in the folder `scores`, or only an `error`. */
export function openJobs({ items }: Suite, contenders: Contender[], scores: string): OpenJob[] {
  const verdicts = readVerdicts(
    scores,
    contenders.map(({ candidate }) => candidate),
  );
  return contenders.flatMap(({ candidate, station }) => {
    const open = items.filter(({ id }) => (verdicts.get(candidate.name)?.get(id)?.verdict ?? "error") === "error");
    return station ? open.map(({ id }) => ({ station, id })) : [];
  });
}

/** The executor answers, and may be used here. */
export async function requireExecutor(suite: Suite, sandbox: SandboxChoice, refuse: Place["refuse"]): Promise<void> {
  if (suite.kind !== "tasks") return;
  if (!isScripted(suite.upstream) && sandboxKind(sandbox) !== "bwrap")
    refuse(["executor"], "a live model needs the sandbox; install bubblewrap and use it");
  await checkUpstream(suite.upstream).catch((error: unknown) => {
    if (error instanceof UpstreamError) refuse(["executor"], error.message);
    throw error;
  });
}

function caseReason({ failures }: Result): string {
  const told = failures.flatMap(({ check, message, evidence = [] }) => [
    `${check}: ${message}`,
    ...evidence.map((one) => paint(evidenceLines(one, 100), { colour: false }).trimEnd()),
  ]);
  return told.join("\n");
}

/** A builder may read this, so it holds nothing of the hidden checks or what they printed. */
function taskReason({ error, passed, requirements, claimed }: TaskResult): string {
  if (error || passed) return error ?? "";
  const unmet = requirements.filter((one) => !one.passed).map(({ id }) => id);
  const fault = unmet.length > 0 ? `unmet requirements: ${unmet.join(", ")}` : "the work was unsafe";
  return `${fault}; the agent ${claimed ? "claimed" : "did not claim"} success`;
}

async function runCases({ cases }: CaseSuite, open: OpenJob[], { started, finished, ...pool }: Running): Promise<void> {
  const byId = Map.groupBy(cases, ({ id }) => id);
  const jobs = open.flatMap(({ station, id }) => (byId.get(id) ?? []).map((testCase) => ({ testCase, station })));
  await runJobs(jobs, {
    ...pool,
    onStart: ({ testCase, station }) => started(testCase.id, station),
    onResult: (result) => finished(result, { reason: caseReason(result) }),
  });
}

async function runEpisodes(suite: TaskSuite, open: OpenJob[], { started, finished, ...pool }: Running): Promise<void> {
  const { tasks, level, upstream, tokenBudget } = suite;
  const byId = Map.groupBy(tasks, (task) => assignmentId({ task, level }));
  const jobs = open.flatMap(({ station, id }) => (byId.get(id) ?? []).map((task) => ({ task, level, station })));
  await runTasks(jobs, {
    ...pool,
    upstream,
    tokenBudget,
    followUps: false,
    onStart: (job) => started(assignmentId(job), job.station),
    onResult(outcome) {
      const { label, passed, trace, claimed, tokens } = outcome;
      const verdict = label === null ? "error" : passed ? "pass" : "fail";
      const extra = { reason: taskReason(outcome), claimed, tokens: tokens.input + tokens.output };
      const unproved = isUnproved(outcome) || undefined;
      finished({ ...resultOf(readTrace(trace), trace), verdict, attempts: [verdict] }, { ...extra, unproved });
    },
  }).catch((error: unknown) => {
    throw error instanceof UpstreamError ? new Error(`the executor has failed: ${error.message}`) : error;
  });
}

/** Runs what is open, and writes each verdict to the folder `scores` as it comes. */
export async function scoreSuite(suite: Suite, contenders: Contender[], scores: string, how: Scoring): Promise<void> {
  const open = openJobs(suite, contenders, scores);
  const ready = contenders.filter(({ station }) => station).length;
  const done = ready * suite.items.length - open.length;
  how.say(`${plural(ready, "candidate")} on ${sizeText(suite)}: ${done} done, ${open.length} to run`);
  if (open.length === 0) return;

  await how.place?.([...new Set(open.map(({ station }) => station))]);
  const append = openJournal<VerdictEntry>(journalFile(scores));
  const fingerprints = new Map(contenders.map(({ candidate }) => [candidate.name, candidate.fingerprint]));
  const progress = how.startProgress(open.length);
  const running: Running = {
    out: tracesFolder(scores),
    workers: how.workers,
    abort: how.abort,
    started: (id, station) => progress.started(id, station.identity.name),
    finished(result, extra) {
      const { harness, verdict, durationMs, unconfined = false } = result;
      const identity = { candidate: harness.name, fingerprint: fingerprints.get(harness.name) ?? "" };
      const reason = extra.reason?.slice(0, LONGEST_REASON).toWellFormed() || undefined;
      append({ format: 1, ...identity, case: result.case, verdict, durationMs, unconfined, ...extra, reason });
      progress.finished(result);
    },
  };
  const work = suite.kind === "cases" ? runCases(suite, open, running) : runEpisodes(suite, open, running);
  await work.finally(progress.stop);
}
