import { basename } from "node:path";
import { type Case, type CaseSpec, everyTurnOf } from "standin/case";
import type { Station } from "standin/engine";
import { caseText, type ShrinkOutcome, type Shrunk } from "standin/fuzz";
import { plural } from "standin/judge";
import { duration, shellQuote, shownPath, table, truncate } from "standin/report";
import { viewOf } from "../../output/terminal.ts";

const PLAIN_PROGRESS_MS = 5000;
const UNWITNESSED = "No harness is known to pass it, so only what plainly has no bearing was removed.";

const nameOf = ({ identity }: Station): string => `${identity.name} ${identity.version}`;

function sizeOf(spec: Shrunk["draft"]): string {
  const fixtures = [spec.files, spec.home, spec.outside].flatMap((folder) => Object.keys(folder ?? {}));
  return `${plural(everyTurnOf(spec as CaseSpec).length, "turn")}, ${plural(fixtures.length, "fixture")}`;
}

export function fileText(
  { draft, message, witnesses, isUnwitnessed }: Shrunk,
  original: Case,
  station: Station,
): string {
  const comments = [
    `Shrunk from ${basename(original.id)}. On ${nameOf(station)}: ${truncate(message, 300)}`,
    ...(witnesses.length > 0 ? [`It passes on ${witnesses.map(nameOf).join(" and ")}.`] : []),
    ...(isUnwitnessed ? [UNWITNESSED] : []),
  ];
  return caseText(draft as CaseSpec, comments.map((line) => line.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ")).join("\n"));
}

interface Progress {
  session(): void;
  smaller(shrunk: Shrunk): void;
  /** Clears the line, and says what was spent. */
  end(): string;
}

export function startProgress(original: Case): Progress {
  const { isTTY, columns } = process.stderr;
  const began = performance.now();
  let [sessions, shownAt, size] = [0, began, sizeOf(original.sessions[0].spec)];
  const spent = (): string => `${plural(sessions, "session")} in ${duration(performance.now() - began)}`;
  const show = (): void => {
    if (!isTTY && performance.now() - shownAt < PLAIN_PROGRESS_MS) return;
    shownAt = performance.now();
    const line = `${size} left after ${spent()}`;
    process.stderr.write(isTTY ? `\r\x1b[K${truncate(line, (columns || 80) - 1)}` : `${line}\n`);
  };
  return {
    session() {
      sessions++;
      show();
    },
    smaller({ draft }) {
      size = sizeOf(draft);
      show();
    },
    end() {
      if (isTTY) process.stderr.write("\r\x1b[K");
      return spent();
    },
  };
}

export function outcomeText(outcome: ShrinkOutcome, original: Case, station: Station, out: string): string {
  const { draft, message, witnesses, isUnwitnessed, flaky, timedOut } = outcome;
  const view = viewOf();
  const rerun = [
    shownPath(out, view),
    ...(draft.level === "should" ? ["--strict"] : []),
    ...(flaky ? ["--repeat", `${flaky.played}`] : []),
    ...station.identity.selector,
  ];
  const notes = [
    flaky && `The failure is flaky: the original had it in ${flaky.failed} of ${flaky.played} sessions.`,
    isUnwitnessed && `${UNWITNESSED} Name one with --good.`,
    timedOut && "The time ran out. To go on, shrink the result.",
  ];
  return [
    table([[`Wrote ${shownPath(out, view)}: ${sizeOf(draft)}, from ${sizeOf(original.sessions[0].spec)}`]]),
    table(
      [["fails", `${nameOf(station)}: ${message}`], ...witnesses.map((witness) => ["passes", nameOf(witness)])],
      "  ",
    ),
    `  rerun   ${view.command} run ${rerun.map(shellQuote).join(" ")}\n`,
    ...notes.flatMap((note) => (note ? `${note}\n` : [])),
  ].join("");
}
