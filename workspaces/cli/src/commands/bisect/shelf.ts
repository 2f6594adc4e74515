import { existsSync, rmSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Adapter, Case, Way } from "standin/case";
import { attemptCase, findAdapter, type Sighting, type Station, wayFor } from "standin/engine";
import { judge } from "standin/judge";
import { installFolder, installHarness } from "standin/runner";
import { notice } from "../../output/terminal.ts";
import { type HarnessOptions, openProjectStations } from "../../stations/select-harnesses.ts";
import { withTimeScale } from "../../stations/time-scale.ts";

export interface ShelfOptions extends HarnessOptions {
  keep?: boolean;
  timeScale?: number;
}

/** The releases of one harness, each installed when it is first played. */
export interface Shelf {
  play(version: string): Promise<Sighting>;
  /** Ends the others, and unless they are to be kept removes those that it has installed. */
  keepOnly(versions: string[]): Promise<void>;
  /** The folders that it has installed, and not removed. */
  folders(): string[];
}

const DISK_IS_FULL = /ENOSPC|No space left/i;

export function openShelf(harness: string, testCase: Case, options: ShelfOptions, abort: AbortSignal): Shelf {
  const installed = new Map<string, string>();
  const stations = new Map<string, Station>();
  let firstWay: { version: string; way?: Way } | undefined;

  /** Gives why it failed, if that is the release's fault. */
  const install = async (version: string): Promise<string | undefined> => {
    const adapter = findAdapter(`${harness}@${version}`) as Adapter & Required<Pick<Adapter, "install">>;
    const folder = installFolder(adapter.install);
    if (!existsSync(folder)) installed.set(version, folder);
    try {
      await installHarness(adapter, options.sandbox, notice);
      return undefined;
    } catch (error) {
      // Ctrl-C reaches npm first, and us only at the next turn of the loop.
      await setImmediate();
      abort.throwIfAborted();
      if (DISK_IS_FULL.test((error as Error).message)) throw error;
      return (error as Error).message;
    }
  };

  return {
    async play(version) {
      abort.throwIfAborted();
      if (!stations.has(version)) {
        const message = await install(version);
        if (message) return { verdict: "not installed", message };
        const opened = await openProjectStations(
          [["--harness", `${harness}@${version}`]],
          options.sandbox,
          [],
          options.via,
        );
        stations.set(version, withTimeScale(opened, options.timeScale)[0] as Station);
      }
      const station = stations.get(version) as Station;
      const way = wayFor(testCase, station);
      firstWay ??= { version, way };
      if (way !== firstWay.way)
        return {
          verdict: "unsupported",
          message: `it is not driven in the way of ${firstWay.version}; choose one with --via`,
        };
      const { verdict, failures } = judge(await attemptCase(testCase, station, { abort }));
      abort.throwIfAborted();
      return { verdict, message: failures[0]?.message ?? "" };
    },
    async keepOnly(versions) {
      for (const version of new Set([...stations.keys(), ...installed.keys()]).difference(new Set(versions))) {
        await stations.get(version)?.close();
        stations.delete(version);
        const folder = installed.get(version);
        if (folder && !options.keep) rmSync(folder, { recursive: true, force: true });
      }
    },
    folders: () => [...installed.values()].filter((folder) => existsSync(folder)),
  };
}
