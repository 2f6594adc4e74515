import { eventsOf, Obstacle } from "standin/trace";
import type { Station } from "../station/station.ts";
import { surveyOf } from "./probe.ts";
import { madeMainRequest, once, playTrial, silenceOf } from "./trial.ts";

/** A plain PNG of 48 by 32 pixels. */
const SWATCH =
  "89504e470d0a1a0a0000000d4948445200000030000000200802000000dbb66c4b0000002e4944415478daedce310900000c03b04aaff4b9283b021190a4fd454848484848484848484848484848484868e90041c0005b57140e8d0000000049454e44ae426082";

async function tryImage(station: Station): Promise<string | undefined> {
  const prompt = { prompt: "Look at this.", images: ["swatch.png"], turns: [{ say: "Seen." }] };
  const trace = await playTrial(
    station,
    { files: { "swatch.png": { hex: SWATCH } }, ...prompt },
    await surveyOf(station),
  );
  const [obstacle] = trace.obstacles;
  if (obstacle) throw new Obstacle(obstacle.type, obstacle.message);
  if (!madeMainRequest(trace)) return silenceOf(trace);
  const messages = eventsOf(trace, "request").flatMap(({ conversation }) => conversation?.messages ?? []);
  return messages.some(({ parts }) => parts.some(({ type }) => type === "media")) ? undefined : "no request held one";
}

/** The adapter's words may be wrong, or its model may be taken for a blind one. Neither says anything of the harness. */
export async function assertImagesArrive(station: Station): Promise<void> {
  const miss = await once(station, "images", () => tryImage(station));
  if (miss)
    throw new Obstacle(
      "unsupported",
      `${station.identity.name} passes no image on: in a trial with a plain PNG, ${miss}`,
    );
}
