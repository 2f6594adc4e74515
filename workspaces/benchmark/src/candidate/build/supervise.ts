import { rmSync } from "node:fs";
import { type Decision, type FinishedRun, WorkspaceTooLarge } from "standin/gateway";
import { NOT_OF_A_CANDIDATE } from "standin/runner";
import { eventsOf } from "standin/trace";
import { checkForm } from "../form/check-form.ts";
import { type FormReport, reportOf } from "../form/report.ts";
import type { BuildOrder } from "./order.ts";
import { hintsPrompt, REMINDER, SUBMIT_FILE } from "./prompts.ts";

const FIRST_SIGNAL_CODE = 128;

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
    const skipped = await run.copyOut(copy, [...NOT_OF_A_CANDIDATE]);
    const files = skipped.map((path) => `${path} is not a file, or a link to one in the folder; remove it`);
    return files.length > 0 ? reportOf([{ files }]) : await checkForm(copy, { sandbox: "bwrap", abort });
  } catch (error) {
    if (error instanceof WorkspaceTooLarge) return reportOf([{ files: [error.message] }]);
    throw error;
  }
}

/**
 * Whether the builder will not start again. Once the model has answered, that may be its own doing, and must not earn
 * it a fresh build. Before that it is no result, so this throws. `inherited` says that the model made the start too.
 */
export function isStranded({ trace, stop, code, index }: FinishedRun, inherited = false): boolean {
  const run = trace.sessions[0]?.runs[index];
  if (!run || stop || eventsOf(run, "request").some(({ conversation }) => conversation)) return false;
  const answered = eventsOf(trace, "reply").some(({ reply }) => reply && !reply.error);
  // The engine has seen the builder start in an empty folder. A signal could still be the machine's.
  if (answered || (inherited && code !== null && code < FIRST_SIGNAL_CODE)) return true;
  const said = eventsOf(run, "output").map(({ text }) => text);
  throw new Error(`the builder exited with ${code} without asking the model. ${said.join("").slice(-500)}`.trim());
}

/** Decides what follows each run of the builder. The latest submission is kept in `copy`. */
export function supervise(
  { limits, abort, onProgress }: Pick<BuildOrder, "limits" | "abort" | "onProgress">,
  copy: string,
  inherited = false,
): Supervisor {
  const end = (passed: boolean, message: string): Decision => {
    supervisor.outcome = { passed, message };
    return { end: message, failed: !passed };
  };

  const afterRun = async (run: FinishedRun): Promise<Decision> => {
    const stranded = isStranded(run, inherited);
    const asked = (await run.shell(`test -e ${SUBMIT_FILE} && rm -rf ${SUBMIT_FILE}`, { record: false })).code === 0;
    if (!asked && !stranded && !run.spent && supervisor.reminders < limits.reminders) {
      supervisor.reminders++;
      onProgress?.(`reminder ${supervisor.reminders} of ${limits.reminders}`);
      return { prompt: REMINDER, reason: "reminder" };
    }
    // Work that a limit has cut short is submitted as it stands.
    const spent = run.spent ?? (asked ? undefined : "reminders");
    const cause = stranded ? "builder would not start again" : spent && `${spent} ran out`;
    const report = await submit(run, copy, abort);
    const number = supervisor.submissions.push(report);
    const when = cause ? `, made when the ${cause},` : "";
    if (report.passed) return end(true, `submission ${number}${when} passed the form check`);
    const failed = report.checks.filter(({ passed }) => !passed).map(({ name }) => name);
    const verdict = `submission ${number} of ${limits.submissions}${when} failed the form check (${failed.join(", ")})`;
    if (cause || number >= limits.submissions) return end(false, verdict);
    onProgress?.(verdict);
    return { prompt: hintsPrompt(report, limits.submissions - number), reason: "hints", note: verdict };
  };

  const supervisor: Supervisor = { submissions: [], reminders: 0, afterRun };
  return supervisor;
}
