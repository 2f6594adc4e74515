import { eventsOf, type Recorded } from "standin/trace";
import { RESPONSIBILITIES, type Responsibility } from "../task/schema.ts";
import type { InterventionRecord } from "./records.ts";

/** How a follow-up in a trace names the support whose lack made it necessary. */
export function noteOfGap(gap: string | undefined): string | undefined {
  return gap && `missing: ${gap}`;
}

function gapOf(note: string | undefined): Responsibility | null {
  return RESPONSIBILITIES.find((gap) => note === noteOfGap(gap)) ?? null;
}

/** Outside a task, only a person's prompts are help: the others are the bench's own routine. */
export function interventionsOf(events: Recorded[], opening: string, isTask: boolean): InterventionRecord[] {
  return eventsOf({ events }, "follow-up")
    .filter(({ reason }) => isTask || reason === "person")
    .map(({ step, reason, prompt, note, resume }) => {
      const gap = gapOf(note);
      // A harness that cannot resume is given the first prompt again, and then the help.
      const help = resume ? prompt : prompt.slice(opening.length).trim();
      return { step, by: reason === "person" ? "person" : "task", help, avoidable: gap !== null, gap };
    });
}
