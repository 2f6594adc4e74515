import { gist } from "standin/authoring";
import { runsOf } from "standin/case";
import { judge } from "standin/judge";
import { eventsOf, type Trace } from "standin/trace";
import { endingRecorded, requirementChecked } from "../task/check-command.ts";
import type { TaskSpec } from "../task/schema.ts";
import type { VerificationRecord } from "./records.ts";

export interface Shortfall {
  step: number;
  /** The id of a requirement, or the name of a case's check. */
  check: string;
  observed: string;
  expected: string;
}

/** What the evaluator found, whatever the agent said. With `error`, it found nothing that may be counted. */
export interface Evaluation {
  error?: string;
  records: VerificationRecord[];
  shortfalls: Shortfall[];
}

function obstacleOf(trace: Trace): string | undefined {
  const unended = trace.complete ? undefined : "the trace has no end";
  return trace.obstacles[0]?.message ?? trace.damage[0] ?? unended;
}

export function evaluateTask(trace: Trace, { requirements }: TaskSpec): Evaluation {
  const runs = trace.sessions[0]?.runs ?? [];
  const checks = runs.flatMap((run) =>
    eventsOf(run, "verify").flatMap((event) => {
      const id = requirementChecked(event.command) ?? "";
      const requirement = requirements[id];
      const [ending] = eventsOf(run, "verify").flatMap((other) => endingRecorded(other, id));
      const holds = event.code === 0 && ending?.finding !== "cut";
      return requirement ? [{ ...event, id, requirement, ending, holds, final: run === runs.at(-1) }] : [];
    }),
  );
  const records = checks.map(({ step, id, requirement, holds, ending, final }): VerificationRecord => {
    const result = holds ? "passed" : "failed";
    return {
      step,
      by: "evaluator",
      kind: "hidden-check",
      method: requirement.check,
      result,
      requirements: [id],
      final,
      ...(ending?.finding === "unproved" && { unproved: ending.why }),
    };
  });
  const shortfalls = checks
    .filter(({ final, holds }) => final && !holds)
    .map(({ step, id, requirement: { text, prints }, code, output, ending }) => ({
      step,
      check: id,
      observed:
        ending?.why ??
        `${code === null || code === 124 ? "timed out" : "failed"}, printing: ${gist(output, 400) || "nothing"}`,
      expected: prints === undefined ? text : `${text} It prints: ${gist(prints, 400)}`,
    }));
  const unchecked = Object.keys(requirements).find((id) => !checks.some((it) => it.final && it.id === id));
  return { error: obstacleOf(trace) ?? (unchecked && `${unchecked} was never checked`), records, shortfalls };
}

/** A case is evaluated by its own verdict. */
export function evaluateCase(trace: Trace): Evaluation {
  const { verdict, checks, failures } = judge(trace);
  const spec = trace.sessions[0]?.spec;
  if (!spec || (verdict !== "pass" && verdict !== "fail")) {
    return { error: `its verdict is ${verdict}: ${failures[0]?.message}`, records: [], shortfalls: [] };
  }
  const records = checks
    .filter(({ session, status }) => session === 0 && (status === "held" || status === "broken"))
    .map(({ step = trace.steps, message, status }): VerificationRecord => {
      const result = status === "held" ? "passed" : "failed";
      return { step, by: "evaluator", kind: "expectation", method: message, result, requirements: [], final: true };
    });
  const shortfalls = failures.map(({ step = trace.steps, check, message }) => {
    return { step, check, observed: message, expected: trace.header.case.title };
  });
  const isOpenEnded = trace.header.model && !runsOf(spec).some(({ expect }) => expect) && !eventsOf(trace, "verify")[0];
  const error = verdict === "pass" && isOpenEnded ? "nothing checked what this session did" : undefined;
  return { error, records, shortfalls };
}
