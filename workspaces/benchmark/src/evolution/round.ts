import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Decision, FinishedRun } from "standin/gateway";
import { type Frozen, freezeFolder } from "standin/runner";
import { tokensOf } from "standin/trace";
import { openBuilder } from "../candidate/build/builder.ts";
import { playBuilder } from "../candidate/build/play-builder.ts";
import { SUBMIT_FILE } from "../candidate/build/prompts.ts";
import { isStranded, type Supervisor, supervise } from "../candidate/build/supervise.ts";
import { describeForm } from "../candidate/form/report.ts";
import { briefingOf, DECLARE_FILE, NOTES_FILE, reminderOf, type Visible } from "./briefing.ts";
import { evaluationsUsed, type Round } from "./evolution-folder.ts";
import type { Building } from "./load-evolution.ts";

interface RoundOrder {
  building: Building;
  index: Visible;
  /** By name, the latest last. */
  versions: Map<string, Frozen>;
  /** The evolution's. */
  folder: string;
  outputs: string[];
  hidden: string[];
  abort?: AbortSignal;
  onProgress(line: string): void;
}

interface Referee {
  notes: string;
  /** Whether the builder itself asked for the latest form check. */
  submitted: boolean;
  stranded: boolean;
  ending?: Pick<Round, "outcome" | "message" | "version">;
  afterRun(run: FinishedRun): Promise<Decision>;
}

/** Adds the declaration to the rules of a build. In the closing round it is all that is left. */
function referee(supervisor: Supervisor, closing: boolean, { building, versions }: RoundOrder): Referee {
  const end = (ending: NonNullable<Referee["ending"]>): Decision => {
    state.ending = ending;
    return { end: ending.message, failed: ending.outcome === "silent" };
  };

  const afterRun = async (run: FinishedRun): Promise<Decision> => {
    state.stranded = isStranded(run, versions.size > 1);
    const look = async (command: string): Promise<string | undefined> => {
      const { code, output } = await run.shell(command, { record: false, timeout: "1m" });
      return code === 0 ? output : undefined;
    };
    state.notes = (await look(`test -f ${NOTES_FILE} && head -c 15000 ${NOTES_FILE}`)) ?? state.notes;
    state.submitted = !closing && (await look(`test -e ${SUBMIT_FILE}`)) !== undefined;
    const choice = (await look(`test -f ${DECLARE_FILE} && head -c 100 ${DECLARE_FILE} && rm ${DECLARE_FILE}`))?.trim();
    if (choice && versions.has(choice) && !state.submitted)
      return end({ outcome: "declared", message: `${choice} is declared`, version: choice });

    const mayRemind = !state.stranded && !run.spent && supervisor.reminders < building.limits.reminders;
    if (mayRemind && (closing || choice !== undefined)) {
      supervisor.reminders++;
      await look(`rm -rf ${SUBMIT_FILE}`);
      const fault = state.submitted ? "You both submitted and declared" : "No version has been declared";
      const names = [...versions.keys()].join(", ");
      return { prompt: `${fault}. The versions are ${names}. ${reminderOf(closing)}`, reason: "reminder" };
    }
    if (closing) return end({ outcome: "silent", message: "the builder declared no version" });
    const decision = await supervisor.afterRun(run);
    return "prompt" in decision && decision.reason === "reminder"
      ? { ...decision, prompt: reminderOf(false) }
      : decision;
  };

  const state: Referee = { notes: "", submitted: false, stranded: false, afterRun };
  return state;
}

/** One session of the builder. A fault of the bench or the endpoint is no round, and gives its message. */
export async function playRound(order: RoundOrder): Promise<Round | { fault: string }> {
  const { building, index, versions, hidden, abort, onProgress } = order;
  const number = index.rounds.length + 1;
  const closing = evaluationsUsed(index) >= building.evaluations || index.rounds.at(-1)?.outcome === "idle";
  const folder = join(order.folder, "rounds", String(number));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });

  const copy = join(folder, "submission");
  const supervisor = supervise({ limits: building.limits, abort, onProgress }, copy, versions.size > 1);
  const state = referee(supervisor, closing, order);
  const copies = new Map([...versions].map(([name, { files }]) => [name, files]));
  const briefing = briefingOf(index, order.folder, building, { closing, copies });
  const latest = [...versions.values()].at(-1);
  const station = await openBuilder(building.builder, order.outputs, hidden);
  const trace = await playBuilder(
    { ...building, name: `round-${number}`, folder, start: latest?.folder, hidden, abort },
    station,
    { ...briefing, afterRun: state.afterRun, mounts: [...new Set(copies.values())] },
  ).finally(station.close);

  const { input, output, total } = tokensOf(trace);
  const facts = { notes: state.notes.toWellFormed(), tokens: total };
  const { outcome, submissions } = supervisor;
  if (state.ending) return { ...state.ending, ...facts };
  if (!outcome) return { fault: trace.obstacles[0]?.message ?? "the session ended without a result" };
  const { message } = outcome;
  if (!outcome.passed)
    return { outcome: "form-failed", message, hints: submissions.slice(-1).map(describeForm).join(), ...facts };

  const version = `v${versions.size}`;
  const { selector: _, ...builder } = station.identity;
  const origin = { name: version, model: trace.header.model?.name, builder, tokens: { input, output } };
  const { digest } = (await freezeFolder(copy, { ...origin, candidate: true }, join(order.folder, "frozen"))).manifest;
  rmSync(copy, { recursive: true, force: true });
  if (!state.submitted && digest === latest?.manifest.digest) {
    const cause = state.stranded ? "would not start again," : "reached a limit";
    return { outcome: "idle", message: `the builder ${cause} with nothing changed`, ...facts };
  }
  return { outcome: "submitted", message: `${message}, and is ${version}`, version, digest, ...facts };
}
