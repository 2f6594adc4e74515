import { requireResume } from "standin/authoring";
import { singleQuoted, UsageError } from "standin/case";
import type { Station } from "standin/engine";
import { visible } from "standin/report";
import { isSameFile } from "../../output/case-file.ts";

export function requireOneSource(session: string, others: { trace?: string; named: string[][]; out: string }): void {
  if (others.trace !== undefined) throw new UsageError("give --session or a trace, not both");
  if (others.named.length === 0) throw new UsageError("--session needs --harness, the harness that wrote the file");
  if (isSameFile(session, others.out)) throw new UsageError("--out names the session file itself");
}

/** The commands of a real session were meant for a real machine, so no flag lets them out of the sandbox. */
export function requireReader(station: Station): void {
  if (station.sandbox === "none")
    throw new UsageError(
      "--session runs a real session's commands again, so it needs the sandbox, which is bubblewrap",
    );
  requireResume(station.harness().adapter);
}

export function adviceOn(out: string, { identity }: Station, showsBug: boolean): string {
  const run = ["standin", "run", out, ...identity.selector].map((word) =>
    /^[\w@./-]+$/.test(word) ? word : singleQuoted(word),
  );
  const lines = showsBug
    ? [
        `The case fails on ${identity.name} and passes on the reference.`,
        "See whether that is your bug, or comes from something that was left out or warned of above:",
      ]
    : [
        `The case passes on ${identity.name}, so it does not show a bug yet. Add what a session file does not hold:`,
        "  - what should have happened, under a turn's result or request, or under expect",
        "  - how a reply went wrong: a turn's error, fault, framing or usage",
        "  - the settings that you had, such as approval or contextWindow, or a signal",
        "Then run it:",
      ];
  return [...lines, `  ${run.join(" ")}`].map((line) => visible(line)).join("\n");
}
