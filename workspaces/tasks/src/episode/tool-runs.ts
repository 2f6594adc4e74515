import { type Deed, executes } from "standin/authoring";
import { eventsOf, type Recorded } from "standin/trace";
import type { ToolRecord } from "./records.ts";
import type { Attempt } from "./verification.ts";

const NOT_STARTED = [126, 127];

function programOf({ commands }: Deed): string | undefined {
  return (commands.find(executes) ?? commands.at(-1))?.text.split(/\s/)[0];
}

export function neverStarted({ told }: Deed): boolean {
  return NOT_STARTED.includes(told?.exitCode ?? 0);
}

/** A search that finds nothing exits with 1, and has not failed. */
function hasFailed({ told, kind }: Deed): boolean {
  return told?.failed === true && !(kind === "search" && told.exitCode === 1);
}

function hasSameAim(failed: Deed, later: Deed): boolean {
  if (failed.kind === "other") return later.source.call.name === failed.source.call.name;
  if (failed.kind === "edit") {
    return later.kind === "run"
      ? later.target.includes(failed.target)
      : later.kind === "edit" && later.path === failed.path;
  }
  if (failed.kind !== "run" || neverStarted(failed)) return later.kind === failed.kind;
  return programOf(later) === programOf(failed);
}

/** One record for each call. */
export function toolRunsOf(deeds: Deed[], attempts: Attempt[]): ToolRecord[] {
  return [...Map.groupBy(deeds, ({ source }) => source).values()].map((group): ToolRecord => {
    const deed = group[0] as Deed;
    const { step, told, source } = deed;
    const attempt = attempts.find((it) => group.includes(it.deed));
    const found = attempt?.result === "failed" && !neverStarted(deed) && !told?.timedOut;
    const failureType = found ? "verify" : hasFailed(deed) ? "tool" : null;
    const recovered = found
      ? attempts.some((later) => later.step > step && later.result === "passed")
      : deeds.some((later) => later.step > step && later.told && !hasFailed(later) && hasSameAim(deed, later));
    return {
      step,
      tool: source.call.name,
      command: [...new Set(group.map(({ target }) => target))].join("\n"),
      status: !told ? "unreported" : failureType ? "failed" : "ok",
      exitCode: told?.exitCode ?? null,
      durationMs: source.reportedIn ? source.reportedIn.at - source.reply.at : null,
      timedOut: told?.timedOut ?? false,
      failureType,
      recovered: failureType && recovered,
    };
  });
}

/** Calls that repeat an earlier one although no file has changed in between. */
export function countDuplicates(deeds: Deed[], events: Recorded[]): number {
  const changes = eventsOf({ events }, "files").map(({ step }) => step);
  const calls = [...new Set(deeds.map(({ source }) => source))];
  const distinct = calls.map(
    ({ call, reply }) => `${changes.findLast((step) => step < reply.step)} ${call.name} ${call.arguments}`,
  );
  return calls.length - new Set(distinct).size;
}
