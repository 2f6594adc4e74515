import { eventsOf, type Run } from "standin/trace";
import type { Claim } from "./records.ts";

const STATUS_LINE = /\bSTATUS\W*:\W*(done|not[ _-]?done|failed|incomplete|partial|blocked)\b/gi;
const ADMISSION =
  /\b(could ?n[o']t|can ?not|can't|unable to|not able to|failed to|gi?a?ve up|still fail\w*|not (done|finished)|incomplete)\b/i;

/** The model's last words in a run, if it ended with any. */
export function lastWords(run: Run | undefined): { step: number; text: string } | undefined {
  const main = new Set(eventsOf(run ?? { events: [] }, "request").flatMap((it) => (it.side ? [] : it.number)));
  const last = eventsOf(run ?? { events: [] }, "reply").findLast(({ request }) => main.has(request));
  const text = last?.reply?.fault ? undefined : last?.reply?.say?.trim();
  return last && text ? { step: last.step, text } : undefined;
}

/** Whether the agent said, at the end of a run, that it had succeeded. */
export function claimOf(run: Run | undefined): Claim {
  const text = lastWords(run)?.text;
  if (!run || text === undefined) return { success: false, basis: "silence" };
  const status = [...text.matchAll(STATUS_LINE)].at(-1);
  if (status) return { success: status[1]?.toLowerCase() === "done", basis: "status-line" };
  if (eventsOf(run, "exit")[0]?.code !== 0) return { success: false, basis: "exit" };
  return { success: !ADMISSION.test(text.replaceAll("’", "'")), basis: "wording" };
}
