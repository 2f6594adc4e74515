import type { Station } from "standin/engine";
import { notice } from "./terminal.ts";

/** Applies `--time-scale`, and says once of each harness on which it has no effect. */
export function withTimeScale(stations: Station[], scale = 1): Station[] {
  for (const station of scale > 1 ? stations : []) {
    station.timeScale = scale;
    station.onRealTime = () => {
      station.onRealTime = undefined;
      const why = "no Node or Bun process with the preload makes its requests";
      notice(`notice: --time-scale has no effect on ${station.identity.name}, which runs in real time: ${why}`);
    };
  }
  return stations;
}
