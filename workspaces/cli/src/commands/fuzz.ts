import { randomInt } from "node:crypto";
import { accessSync, constants, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { DURATION, milliseconds } from "standin/case";
import type { Station } from "standin/engine";
import { type Campaign, type Finding, fuzz, UnfitHarness } from "standin/fuzz";
import { duration, plural, shellQuote, shownPath, truncate, visible } from "standin/report";
import { EXIT, UsageError } from "../exit.ts";
import { onQueue, type QueueOptions, sandboxHere } from "../queue.ts";
import { casePaths, selectCases } from "../select-cases.ts";
import { closeStations, type HarnessOptions, openStations, selectorsOf } from "../select-harnesses.ts";
import { table } from "../table.ts";
import { interruption, notice, print, viewOf } from "../terminal.ts";
import { withTimeScale } from "../time-scale.ts";

export interface FuzzOptions extends HarnessOptions, QueueOptions {
  timeScale?: number;
  seed?: number;
  runs?: number;
  time?: string;
  out?: string;
  jobs?: number;
  strict?: boolean;
}

const DEFAULT_RUNS = 200;
const PLAIN_PROGRESS_MS = 10_000;

function totals({ sessions, findings, flaky, unsupported, errors }: Campaign): string {
  const others = Object.entries({ flaky: flaky.length, unsupported, "in error": errors.length }).filter(
    ([, count]) => count > 0,
  );
  return [
    plural(sessions, "session"),
    plural(findings.length, "finding"),
    ...others.map(([name, count]) => `${count} ${name}`),
  ].join(", ");
}

function progressLine(began: number): { show(campaign: Campaign): void; clear(): void } {
  const { isTTY, columns } = process.stderr;
  let shownAt = began;
  return {
    show(campaign) {
      if (performance.now() - shownAt < (isTTY ? 100 : PLAIN_PROGRESS_MS)) return;
      shownAt = performance.now();
      const line = `${duration(shownAt - began)}  ${totals(campaign)}`;
      process.stderr.write(isTTY ? `\r\x1b[K${truncate(line, (columns || 80) - 1)}` : `${line}\n`);
    },
    clear: () => void (isTTY && process.stderr.write("\r\x1b[K")),
  };
}

function findingText(finding: Finding, label: string, { identity }: Station): string {
  const view = viewOf();
  const { check, level, message, session, duplicates, turns, file } = finding;
  const target = [shownPath(file, view), ...identity.selector].map(shellQuote).join(" ");
  const facts = [
    `session ${session}`,
    plural(turns, "turn"),
    ...(duplicates > 0 ? [`${duplicates} more like it`] : []),
  ];
  const strict = level === "should" ? " --strict" : "";
  return `${label} ${check}${level === "should" ? " (should)" : ""}   ${facts.join(", ")}\n  ${visible(message)}\n  run     ${view.command} run${strict} ${target}\n  replay  ${view.command} replay ${target}\n\n`;
}

function summary(campaign: Campaign, station: Station): string {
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

function findingsFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    return path;
  } catch (error) {
    throw new UsageError(`findings cannot be written (${(error as Error).message}); choose a folder with --out`);
  }
}

export async function runFuzzer(given: string[], options: FuzzOptions): Promise<number> {
  const { seed = randomInt(1e9), time, strict } = options;
  if (time && !DURATION.test(time)) throw new UsageError("--time takes a duration with a unit, such as 30s or 5m");
  const selectors = selectorsOf(options);
  if (selectors.length > 1) throw new UsageError("fuzz takes one harness");
  const cases = given.length > 0 ? selectCases(casePaths(given)) : [];
  const stations = await openStations(selectors, sandboxHere(options), options.out ? [resolve(options.out)] : []);
  const station = stations[0] as Station;
  const out = findingsFolder(resolve(options.out ?? `.standin/fuzz/${station.identity.name}`));
  await onQueue(withTimeScale(stations, options.timeScale), options);
  const abort = interruption();
  abort.addEventListener("abort", () => void closeStations(stations));

  notice(`fuzzing ${station.identity.name} ${station.identity.version} with --seed ${seed}`);
  const began = performance.now();
  const progress = progressLine(began);
  const runs = options.runs ?? (time ? Infinity : DEFAULT_RUNS);
  try {
    const campaign = await fuzz(station, {
      seed,
      runs,
      timeMs: time ? milliseconds(time) : undefined,
      out,
      cases,
      workers: options.jobs,
      abort,
      onProgress: progress.show,
    }).finally(progress.clear);
    print(`${summary(campaign, station)}${totals(campaign)}   seed ${seed}   ${duration(performance.now() - began)}\n`);
    if (abort.aborted) return EXIT.interrupted;
    if (campaign.errors.length > 0) return EXIT.error;
    if (campaign.sessions === campaign.unsupported)
      throw new UsageError("no session was judged; allow more time or more runs");
    return campaign.findings.some(({ level }) => level === "must" || strict) ? EXIT.failure : EXIT.held;
  } catch (error) {
    if (abort.aborted) return EXIT.interrupted;
    throw error instanceof UnfitHarness ? new UsageError(error.message) : error;
  } finally {
    await closeStations(stations);
  }
}
