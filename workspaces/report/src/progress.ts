import type { Result, Verdict } from "standin/judge";
import { isLeftOut } from "./contract.ts";
import { clip, type Line, paint, segment } from "./line.ts";
import { usableWidth, type View } from "./view.ts";
import { padStart, truncate } from "./width.ts";
import { checkMessage, duration, isFailure, styleOf, tally } from "./wording.ts";

interface ProgressStream {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

export interface Progress {
  started(caseId: string, harness: string): void;
  finished(result: Result): void;
  stop(): void;
}

const REDRAW_MS = 100;
const MAX_RUNNING_ROWS = 4;
const BAR_WIDTH = 20;
const MAX_NAME_WIDTH = 200;

export function startProgress(stream: ProgressStream, total: number, view: View): Progress {
  return stream.isTTY ? liveProgress(stream, total, view) : plainProgress(stream, total);
}

function plainProgress(stream: ProgressStream, total: number): Progress {
  let done = 0;
  let hasLeftOut = false;
  return {
    started() {},
    finished(result) {
      if (result.withdrawn) return;
      done++;
      if (isLeftOut(result)) {
        if (!hasLeftOut)
          stream.write("Cases of the contract that a harness does not claim are counted, but not listed.\n");
        hasLeftOut = true;
        return;
      }
      const count = segment(`[${padStart(`${done}`, `${total}`.length)}/${total}] `);
      stream.write(paint([[count, ...resultLine(result)]], { colour: false }));
    },
    stop() {},
  };
}

/** The cursor is never hidden, so a process that is killed leaves the terminal as it was. */
function liveProgress(stream: ProgressStream, total: number, view: View): Progress {
  const began = Date.now();
  const verdicts: Verdict[] = [];
  const running: { caseId: string; harness: string; since: number }[] = [];
  let done = 0;
  let drawnRows = 0;
  let stopped = false;

  const status = (): Line[] => {
    const now = Date.now();
    const filled = Math.min(BAR_WIDTH, Math.floor((BAR_WIDTH * done) / Math.max(1, total)));
    const hidden = running.length - MAX_RUNNING_ROWS;
    return [
      [
        segment("━".repeat(filled), "accent"),
        segment("─".repeat(BAR_WIDTH - filled), "dim"),
        segment(` ${done}/${total}`, "strong"),
        segment(`  ${duration(now - began)}  `, "dim"),
        ...tally(verdicts),
      ],
      ...running
        .slice(0, MAX_RUNNING_ROWS)
        .map(({ caseId, harness, since }) => [
          segment(`${padStart(duration(now - since), 7)} `, "dim"),
          ...names(caseId, harness),
        ]),
      ...(hidden > 0 ? [[segment(`        and ${hidden} more`, "dim")]] : []),
    ];
  };
  const draw = (kept: Line[], live: Line[]): void => {
    if (stopped) return;
    // A row that wrapped would throw off the count of rows to erase.
    const width = (stream.columns || usableWidth(view)) - 1;
    const erase = drawnRows > 0 ? `\r\x1b[${drawnRows}A\x1b[J` : "";
    const lines = [...kept, ...live].map((line) => clip(line, width));
    stream.write(erase + paint(lines, view));
    drawnRows = live.length;
  };
  const timer = setInterval(() => draw([], status()), REDRAW_MS).unref();

  return {
    started(caseId, harness) {
      running.push({ caseId, harness, since: Date.now() });
      draw([], status());
    },
    finished(result) {
      if (result.withdrawn) return;
      const index = running.findIndex(
        ({ caseId, harness }) => caseId === result.case && harness === result.harness.name,
      );
      if (index >= 0) running.splice(index, 1);
      done++;
      if (!isLeftOut(result)) verdicts.push(result.verdict);
      draw(isFailure(result.verdict) || result.verdict === "error" ? [resultLine(result, true)] : [], status());
    },
    stop() {
      clearInterval(timer);
      draw([], []);
      stopped = true;
    },
  };
}

function resultLine(result: Result, withReason = false): Line {
  const { label, tone } = styleOf(result);
  const [first] = result.failures;
  return [
    segment(label.padEnd(8), tone),
    ...names(result.case, result.harness.name),
    segment(`  ${duration(result.durationMs)}${result.level === "should" ? "  (should)" : ""}`, "dim"),
    ...(withReason && first ? [segment(`  ${truncate(checkMessage(first), MAX_NAME_WIDTH)}`)] : []),
  ];
}

function names(caseId: string, harness: string): Line {
  return [segment(truncate(caseId, MAX_NAME_WIDTH)), segment(`  ${truncate(harness, MAX_NAME_WIDTH)}`, "dim")];
}
