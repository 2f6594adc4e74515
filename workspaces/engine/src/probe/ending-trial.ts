import { eventsOf, Obstacle } from "standin/trace";
import type { Station } from "../station/station.ts";
import { surveyOf } from "./probe.ts";
import { once, playTrial } from "./trial.ts";

async function misreadEnding(station: Station): Promise<string | undefined> {
  const answered = { prompt: "Name a colour.", turns: [{ say: "Azure." }] };
  const rejected = { prompt: "Name another.", turns: [{ error: "bad-request", times: "forever" } as const] };
  const conversation = station.harness().adapter.screen?.failed ? [answered, rejected] : [answered];
  const [first, second] = eventsOf(await playTrial(station, { conversation }, await surveyOf(station)), "prompt-end");
  if (first && first.ends !== "done") {
    const key = first.ends === "error" ? "failed" : "cancelled";
    return `screen.${key} is met by a prompt that was simply answered. The screen:\n${first.screen}`;
  }
  if (!second || second.ends === "error") return undefined;
  const fault = second.ends === "done" ? "screen.failed is not met" : "screen.cancelled is met";
  return `${fault} by a prompt whose request was rejected. The screen:\n${second.screen}`;
}

/** At a terminal the adapter's patterns say how a prompt ended, so they must get the plain endings right. */
export async function assertEndingsAreRead(station: Station): Promise<void> {
  const why = await once(station, "endings", () => misreadEnding(station));
  if (why) throw new Obstacle("error", `the adapter's ${why}`);
}
