import type { CaseSpec } from "standin/case";
import { runSession, scriptsFailure, type TimeScale } from "standin/runner";
import { playerFor } from "./player.ts";
import type { Station } from "./station.ts";

const TRIAL: CaseSpec = { title: "The preload is loaded", prompt: "Say hello.", timeout: "2m", turns: [] };

const reachable = new WeakMap<Station, Promise<boolean>>();

/** A harness that does not load the preload would hand it on to its commands, so this is found out apart from any case. */
async function tryPreload(station: Station): Promise<boolean> {
  const harness = station.harness();
  let reached = false;
  await station.withSlot((slot) =>
    runSession({
      ...{ harness, slot, record: () => {} },
      session: { label: "case", spec: TRIAL, positions: {} },
      time: { scale: 1, reachable: true },
      sourceFor: (spec, folders) => playerFor(spec, folders, harness, {}).answer,
      async nextRun() {
        reached = await slot.call("clockReached");
        return undefined;
      },
    }),
  );
  return reached;
}

/** Undefined where a session has no wait to skip, or none was asked to be. */
export async function timeScaleFor(spec: CaseSpec, station: Station): Promise<TimeScale | undefined> {
  const scale = station.timeScale;
  if (!scale || !scriptsFailure(spec)) return undefined;
  // Real time is always right, and whatever broke the trial will show in the case.
  const trial = reachable.get(station) ?? tryPreload(station).catch(() => false);
  reachable.set(station, trial);
  return { scale, reachable: await trial };
}
