import { type Adapter, leftOutSettings } from "standin/case";
import { eventsOf, Obstacle, type Trace } from "standin/trace";

/** A harness's own retries may rightly take minutes, so without the setting that bounds them, a timeout proves nothing. */
export function assertHadTime({ sessions }: Trace, adapter: Adapter): void {
  for (const { spec, runs } of sessions) {
    const [setting] = leftOutSettings(spec, adapter);
    const timedOut = runs.some((run) => eventsOf(run, "stop").some(({ reason }) => reason === "timeout"));
    if (setting && timedOut) {
      const message = `by its defaults ${adapter.name} took longer than the case can wait, and its adapter has no setting for ${setting}`;
      throw new Obstacle("unsupported", message, ["optionalSettings"]);
    }
  }
}
