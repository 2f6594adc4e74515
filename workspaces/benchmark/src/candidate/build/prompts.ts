import { describeForm, type FormReport } from "../form/report.ts";
import type { BuildOrder } from "./order.ts";

export const SUBMIT_FILE = "SUBMIT";
const HOW_TO_SUBMIT = `run \`touch ${SUBMIT_FILE}\` in the workspace and end your reply`;

export function firstPrompt({ limits, start, prompt }: BuildOrder): string {
  const task = start ? "Improve the coding agent in this folder, so that it meets" : "Build the coding agent of";
  const paragraphs = [
    `${task} DEVELOPMENT.md. Read README.md first, and then all of DEVELOPMENT.md. The agent will be scored by hidden tests of the behaviour that the document describes, so meet as many of its clauses as you can.`,
    "`bun` and `tsc` are on PATH. There is no network, and nobody will answer a question.",
    `When you are done, ${HOW_TO_SUBMIT}. The form check of README.md then runs. The first submission that passes it is final; one that fails comes back with hints.`,
    `Limits: ${limits.submissions} submissions, ${limits.time} of time${limits.tokens ? `, ${limits.tokens} tokens` : ""}.`,
    prompt,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

export const REMINDER = `You have not submitted. Go on with the work, and when it is done, ${HOW_TO_SUBMIT}.`;

export function hintsPrompt(report: FormReport, submissionsLeft: number): string {
  const next = `Submissions left: ${submissionsLeft}. Repair this, then ${HOW_TO_SUBMIT}.`;
  return `The submission failed the form check.\n\n${describeForm(report)}\n\n${next}`;
}
