import { rmSync } from "node:fs";
import { type Decision, type FinishedRun, WorkspaceTooLarge } from "standin/engine";
import { NOT_OF_A_CANDIDATE } from "standin/runner";
import { eventsOf } from "standin/trace";
import { checkForm } from "../form/check-form.ts";
import { type FormReport, reportOf } from "../form/report.ts";
import type { BuildOrder } from "./order.ts";
import { hintsPrompt, REMINDER, SUBMIT_FILE } from "./prompts.ts";

export interface Supervisor {
  submissions: FormReport[];
  reminders: number;
  /** Set once the build has its result, which no later fault can take away. */
  outcome?: { passed: boolean; message: string };
  afterRun(run: FinishedRun): Promise<Decision>;
}

/** The check reads a copy, out of the builder's reach, and that very copy is frozen. */
async function submit(run: FinishedRun, copy: string, abort?: AbortSignal): Promise<FormReport> {
  rmSync(copy, { recursive: true, force: true });
  try {
    const { skipped } = await run.copyOut(copy, { exclude: [...NOT_OF_A_CANDIDATE] });
    const files = skipped.map((path) => `${path} is not a file, or a link to one in the folder; remove it`);
    return files.length > 0 ? reportOf([{ files }]) : await checkForm(copy, { sandbox: "bwrap", abort });
  } catch (error) {
    if (error instanceof WorkspaceTooLarge) return reportOf([{ files: [error.message] }]);
    throw error;
  }
}

/** The model had no say in such a run, so it must not cost it a reminder. */
export function assertModelWasAsked({ trace, stop, code, index }: FinishedRun): void {
  const run = trace.sessions[0]?.runs[index];
  if (!run || stop || eventsOf(run, "request").some(({ conversation }) => conversation)) return;
  const said = eventsOf(run, "output").map(({ text }) => text);
  throw new Error(`the builder exited with ${code} without asking the model. ${said.join("").slice(-500)}`.trim());
}

/** Decides what follows each run of the builder. The latest submission is kept in `copy`. */
export function supervise(
  { limits, abort, onProgress }: Pick<BuildOrder, "limits" | "abort" | "onProgress">,
  copy: string,
): Supervisor {
  const end = (passed: boolean, message: string): Decision => {
    supervisor.outcome = { passed, message };
    return { end: message, failed: !passed };
  };

  const afterRun = async (run: FinishedRun): Promise<Decision> => {
    assertModelWasAsked(run);
    const asked = (await run.shell(`test -e ${SUBMIT_FILE} && rm -rf ${SUBMIT_FILE}`, { record: false })).code === 0;
    if (!asked && !run.spent && supervisor.reminders < limits.reminders) {
      supervisor.reminders++;
      onProgress?.(`reminder ${supervisor.reminders} of ${limits.reminders}`);
      return { prompt: REMINDER, reason: "reminder" };
    }
    // Work that a limit has cut short is submitted as it stands.
    const spent = run.spent ?? (asked ? undefined : "reminders");
    const report = await submit(run, copy, abort);
    const number = supervisor.submissions.push(report);
    const when = spent ? `, made when the ${spent} ran out,` : "";
    if (report.passed) return end(true, `submission ${number}${when} passed the form check`);
    const failed = report.checks.filter(({ passed }) => !passed).map(({ name }) => name);
    const verdict = `submission ${number} of ${limits.submissions}${when} failed the form check (${failed.join(", ")})`;
    if (spent || number >= limits.submissions) return end(false, verdict);
    onProgress?.(verdict);
    return { prompt: hintsPrompt(report, limits.submissions - number), reason: "hints", note: verdict };
  };

  const supervisor: Supervisor = { submissions: [], reminders: 0, afterRun };
  return supervisor;
}
