import { realpathSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { compareTrials, lockFolder, SWAP_REPORTERS, type SwapReport } from "standin/benchmark";
import { replaceFile } from "standin/engine";
import { shownPath } from "standin/report";
import { EXIT } from "../exit.ts";
import { onQueue, sandboxHere } from "../queue.ts";
import { chooseReporters } from "../reporters.ts";
import { closeStations, openStations, selectorsOf } from "../select-harnesses.ts";
import { interruption, notice, print, viewOf } from "../terminal.ts";
import { planSwap, type SwapOptions } from "./swap-plan.ts";

function exitCodeOf({ standings, flips }: SwapReport): number {
  if (standings.some(({ unjudged }) => unjudged > 0)) return EXIT.error;
  return flips.some(({ direction, scored }) => scored && direction === "lost") ? EXIT.failure : EXIT.held;
}

export async function swap(paths: string[], options: SwapOptions): Promise<number> {
  const { listing, check, run, ...facts } = planSwap(paths, options);
  if (options.list) {
    print(listing);
    return EXIT.held;
  }
  const reporters = chooseReporters(options.reporter ?? [], SWAP_REPORTERS, "table");
  await check?.();
  const wanted = resolve(options.out ?? ".standin/swap");
  using _lock = lockFolder(wanted);
  if (!options.out) replaceFile(resolve(".standin/.gitignore"), "*\n");
  const folder = realpathSync(wanted);
  const outputs = [folder, ...reporters.flatMap(({ file }) => file ?? [])];
  const stations = await openStations(selectorsOf(options), sandboxHere(options), outputs);
  // A harness that cannot start is refused once, before any work.
  for (const station of stations) station.harness();

  const abort = interruption();
  const trials = await run(await onQueue(stations, options), folder, abort).finally(() => closeStations(stations));
  const harnesses = stations.map(({ identity }) => identity);
  const report: SwapReport = { format: 1, ...facts, harnesses, ...compareTrials(trials), trials };
  for (const { name, file } of abort.aborted ? [] : reporters) {
    if (file) writeFileSync(file, SWAP_REPORTERS[name](report, viewOf()));
    else print(SWAP_REPORTERS[name](report, viewOf(process.stdout)));
  }
  const code = abort.aborted ? EXIT.interrupted : exitCodeOf(report);
  const rest =
    code === EXIT.interrupted || code === EXIT.error ? " It is not finished: the same command goes on from here." : "";
  notice(`The swap is in ${shownPath(folder, viewOf())}.${rest}`);
  return code;
}
