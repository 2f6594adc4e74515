import type { Station } from "standin/engine";
import { notice } from "../output/terminal.ts";

/** Applies `--time-scale`, and says once of each harness on which it has no effect. */
export function withTimeScale(stations: Station[], scale = 1): Station[] {
  for (const station of scale > 1 ? stations : []) {
    station.timeScale = scale;
    station.onRealTime = (why) => {
      station.onRealTime = undefined;
      notice(`notice: --time-scale ${why}`);
    };
  }
  return stations;
}
