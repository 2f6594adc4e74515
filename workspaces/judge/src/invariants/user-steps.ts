import { answerOf, awaitedBy, type UserStep } from "standin/case";
import { eventsOf } from "standin/trace";
import { howItEnded, lastWords } from "../circumstances.ts";
import { broken, type Finding } from "../finding.ts";
import type { RunView } from "../views.ts";
import { excerpt } from "../wording.ts";

// Where a conversation left the course that its case lays down.

function describeStep(step: UserStep, index: number, { plan }: RunView): string {
  const words = typeof step === "string" ? step : JSON.stringify(step).replace(/[{}"]/g, "").replaceAll(":", " ");
  const needsQuestion = answerOf(step) || awaitedBy(step) === "question";
  const hint = needsQuestion && !plan.settings?.approval ? " (the case does not set approval: ask)" : "";
  return `the user's step ${index + 1}, ${words}${hint}`;
}

function nameOf({ prompt }: RunView): string {
  return prompt === undefined ? "the prompt" : `prompt ${prompt + 1}`;
}

/** The first step of a prompt that had to be done, and was not. */
function openStep(run: RunView): { index: number; wording: string } | undefined {
  const done = eventsOf(run, "user").map(({ index }) => index);
  const steps = "user" in run.plan ? (run.plan.user as UserStep[]) : [];
  const index = steps.findIndex((step, place) => !done.includes(place) && !(typeof step === "object" && step.optional));
  const step = steps[index];
  return step && { index, wording: describeStep(step, index, run) };
}

/** A harness that is killed on purpose leaves its conversation where it is. */
function wasSignalled(run: RunView): boolean {
  return eventsOf(run, "signal").length > 0;
}

export function undoneUserStep(run: RunView): Finding[] {
  const wasSent = eventsOf(run, "user").some(({ action }) => action === "prompt");
  if (run.prompts.length > 0) {
    const unsent = run.prompts.find(
      (prompt, index) => prompt.events.length === 0 && (index === 0 || run.prompts[index - 1]?.end),
    );
    const isExcused = !unsent || wasSignalled(run);
    return isExcused ? [] : [broken(`${howItEnded(run)} before ${nameOf(unsent)}`, unsent.plan.path, lastWords(run))];
  }
  if (!wasSent || wasSignalled(run)) return [];
  const open = openStep(run);
  if (open)
    return [
      broken(`${howItEnded(run)} before ${open.wording}`, [...run.plan.path, "user", open.index], lastWords(run)),
    ];
  const message = `${howItEnded(run)} before ${nameOf(run)} had ended`;
  const hasLeft = eventsOf(run, "user").some(({ action }) => action === "quit");
  return run.end || run.stop || hasLeft ? [] : [broken(message, [...run.plan.path, "prompt"], lastWords(run))];
}

export function unexpectedQuestion(run: RunView): Finding[] {
  const question = eventsOf(run, "question").at(-1);
  if (run.stop?.reason !== "unexpected-question" || !question) return [];
  const message = `in prompt ${question.prompt + 1} the harness asked a question that no step expects`;
  const path = run.main.at(-1)?.scripted?.path ?? run.prompts[question.prompt]?.plan.path;
  return [{ ...broken(message, path, excerpt("the question", question.text)), step: question.step }];
}

/** What the user was waiting for when time ran out, unless that was the harness's ordinary work. */
export function awaitedInConversation(run: RunView): string | undefined {
  const last = eventsOf(run, "user").at(-1);
  if (last?.action === "quit") return "waiting for the harness to exit after the user had left";
  if (!last)
    return run.plan.resume && eventsOf(run, "protocol").length > 0 ? "waiting for the session to load" : undefined;
  const open = openStep(run);
  if (open) return `waiting at ${open.wording}`;
  return last.action === "cancel" ? `waiting for ${nameOf(run)} to end after the user cancelled it` : undefined;
}
