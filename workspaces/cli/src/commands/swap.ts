import { resolve } from "node:path";
import { compareTrials, SWAP_REPORTERS, type SwapReport, unconfinedIn } from "standin/benchmark";
import { EXIT } from "../exit.ts";
import { onQueue, sandboxHere } from "../queue.ts";
import { chooseReporters, deliver } from "../reporters.ts";
import { closeStations, openStations, selectorsOf } from "../select-harnesses.ts";
import { print } from "../terminal.ts";
import { workIn } from "../work-folder.ts";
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
  return workIn(
    { what: "swap", out: options.out, usual: resolve(".standin/swap"), reporters },
    async ({ folder, outputs, abort }): Promise<SwapReport> => {
      const stations = await openStations(selectorsOf(options), sandboxHere(options), outputs);
      // A harness that cannot start is refused once, before any work.
      for (const station of stations) station.harness();
      const trials = await run(await onQueue(stations, options), folder, abort).finally(() => closeStations(stations));
      const harnesses = stations.map(({ identity }) => identity);
      return { format: 1, ...facts, harnesses, unconfined: unconfinedIn(trials), ...compareTrials(trials), trials };
    },
    (_folder, report) => {
      deliver(reporters, (name, view) => SWAP_REPORTERS[name](report, view));
      return exitCodeOf(report);
    },
  );
}
