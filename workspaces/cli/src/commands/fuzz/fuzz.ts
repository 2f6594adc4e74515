import { randomInt } from "node:crypto";
import { accessSync, constants, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { DURATION, milliseconds, UsageError } from "standin/case";
import type { Station } from "standin/engine";
import { casePaths, closeStations, outputFolder, selectCases, storedName, wayOf } from "standin/engine";
import { failsCampaign, fuzz, SEARCH_TIME_SCALE, UnfitHarness } from "standin/fuzz";
import { duration, withWay } from "standin/report";
import { EXIT } from "../../exit.ts";
import { hasScreen, interruption, notice, print } from "../../output/terminal.ts";
import { onQueue, type QueueOptions, sandboxHere } from "../../stations/queue.ts";
import {
  type HarnessOptions,
  openProjectStations,
  orProjects,
  requireWay,
  selectorsOf,
} from "../../stations/select-harnesses.ts";
import { withTimeScale } from "../../stations/time-scale.ts";
import { type BaselineOptions, knownOf, updateBaseline } from "./baseline.ts";
import { fuzzLive } from "./live.ts";
import { campaignText, progressLine, totalsText } from "./text.ts";

interface FuzzOptions extends HarnessOptions, QueueOptions, BaselineOptions {
  timeScale?: number;
  seed?: number;
  runs?: number;
  time?: string;
  out?: string;
  jobs?: number;
  strict?: boolean;
  plain?: boolean;
}

const DEFAULT_RUNS = 200;

function findingsFolder(path: string): string {
  return outputFolder("findings", () => {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    return path;
  });
}

export async function runFuzzer(given: string[], options: FuzzOptions): Promise<number> {
  const { seed = randomInt(1e9), time, baseline, update } = options;
  if (update && !baseline) throw new UsageError("--update needs --baseline");
  if (time && !DURATION.test(time)) throw new UsageError("--time takes a duration with a unit, such as 30s or 5m");
  const selectors = orProjects(selectorsOf(options));
  if (selectors.length > 1) throw new UsageError("fuzz takes one harness; name it with --harness");
  const cases = given.length > 0 ? selectCases(casePaths(given)) : [];
  const stations = await openProjectStations(
    selectors,
    sandboxHere(options),
    options.out ? [resolve(options.out)] : [],
    options.via,
  );
  const station = requireWay(stations[0] as Station);
  const [harness, via] = [station.identity, wayOf(station)];
  const out = findingsFolder(resolve(options.out ?? `.standin/fuzz/${storedName({ harness, via })}`));
  const began = performance.now();
  const known = knownOf(station, options);
  // A finding is repeated in real time, which a queue cannot be asked for.
  if (!options.timeScale && !options.queue) station.timeScale = SEARCH_TIME_SCALE;
  await onQueue(withTimeScale(stations, options.timeScale), options);
  const isLive = hasScreen() && !options.plain && !process.env.CI;
  // The live view takes the signals itself.
  const interrupted = new AbortController();
  const abort = isLive ? interrupted.signal : interruption();
  abort.addEventListener("abort", () => void closeStations(stations));

  notice(`fuzzing ${withWay(`${harness.name} ${harness.version}`, via)} with --seed ${seed}`);
  const runs = options.runs ?? (time ? Infinity : DEFAULT_RUNS);
  const timeMs = time ? milliseconds(time) : undefined;
  const order = { seed, runs, began, timeMs, out, cases, ...known, review: update, workers: options.jobs, abort };
  const progress = progressLine(began);
  try {
    const campaign = isLive
      ? await fuzzLive(station, order, options, () => interrupted.abort())
      : await fuzz(station, { ...order, onProgress: progress.show }).finally(progress.clear);
    print(
      `${campaignText(campaign, station)}${totalsText(campaign)}   seed ${seed}   ${duration(performance.now() - began)}\n`,
    );
    if (abort.aborted) return EXIT.interrupted;
    if (update) updateBaseline(campaign, station);
    if (campaign.errors.length > 0 || campaign.unsound.some(({ verdict }) => verdict === "error")) return EXIT.error;
    if (failsCampaign(campaign, options)) return EXIT.failure;
    if (campaign.sessions > campaign.unsupported.length) return EXIT.held;
    const advice =
      campaign.unsound.length > 0 && campaign.sessions === 0
        ? "a case must pass as written to be fuzzed"
        : "allow more time or more runs";
    throw new UsageError(`no session was judged; ${advice}`);
  } catch (error) {
    if (abort.aborted) return EXIT.interrupted;
    throw error instanceof UnfitHarness ? new UsageError(error.message) : error;
  } finally {
    await closeStations(stations);
  }
}
