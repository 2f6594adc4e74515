import type { Station } from "standin/engine";
import type { Campaign, Finding } from "standin/fuzz";
import { plural } from "standin/judge";
import { duration, shellQuote, shownPath, table, truncate, visible } from "standin/report";
import { viewOf } from "../../output/terminal.ts";

const PLAIN_PROGRESS_MS = 10_000;

export function totalsText({ sessions, findings, flaky, unsupported, errors }: Campaign): string {
  const others = Object.entries({ flaky: flaky.length, unsupported, "in error": errors.length }).filter(
    ([, count]) => count > 0,
  );
  return [
    plural(sessions, "session"),
    plural(findings.length, "finding"),
    ...others.map(([name, count]) => `${count} ${name}`),
  ].join(", ");
}

export function progressLine(began: number): { show(campaign: Campaign): void; clear(): void } {
  const { isTTY, columns } = process.stderr;
  let shownAt = began;
  return {
    show(campaign) {
      if (performance.now() - shownAt < (isTTY ? 100 : PLAIN_PROGRESS_MS)) return;
      shownAt = performance.now();
      const line = `${duration(shownAt - began)}  ${totalsText(campaign)}`;
      process.stderr.write(isTTY ? `\r\x1b[K${truncate(line, (columns || 80) - 1)}` : `${line}\n`);
    },
    clear: () => void (isTTY && process.stderr.write("\r\x1b[K")),
  };
}

function findingText(finding: Finding, label: string, { identity }: Station): string {
  const view = viewOf();
  const { check, level, message, session, duplicates, turns, file, trace } = finding;
  const target = [shownPath(file, view), ...identity.selector].map(shellQuote).join(" ");
  const replayed = trace ? shellQuote(shownPath(trace, view)) : target;
  const facts = [
    `session ${session}`,
    plural(turns, "turn"),
    ...(duplicates > 0 ? [`${duplicates} more like it`] : []),
  ];
  const strict = level === "should" ? " --strict" : "";
  return `${label} ${check}${level === "should" ? " (should)" : ""}   ${facts.join(", ")}\n  ${visible(message)}\n  run     ${view.command} run${strict} ${target}\n  replay  ${view.command} replay ${replayed}\n\n`;
}

export function campaignText(campaign: Campaign, station: Station): string {
  const { findings, flaky, disruptions, leftOut, errors, abilities } = campaign;
  const rows = [...disruptions].sort(([a], [b]) => (a < b ? -1 : 1));
  const lacks = {
    resumes: abilities.resume,
    "damaged sessions": abilities.damage,
    stalls: abilities.stalls,
    "comparing two framings": abilities.repeatable,
  };
  const untried = Object.entries(lacks).flatMap(([name, able]) => (able ? [] : name));
  return [
    table([
      ["Disruption", "planned", "fired"],
      ...rows.map(([name, { planned, fired }]) => [`  ${name}`, `${planned}`, `${fired || "never"}`]),
    ]),
    untried.length > 0 ? `Not possible on this harness: ${untried.join(", ")}\n` : "",
    table(leftOut.map(({ id, reason }) => [`Left out: ${id}`, reason])),
    "\n",
    ...flaky.map((finding) => findingText(finding, "FLAKY", station)),
    ...findings.map((finding) => findingText(finding, "FINDING", station)),
    table([...new Set(errors)].map((message) => [`ERROR ${message}`])),
  ].join("");
}
