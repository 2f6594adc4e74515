import { type CaseSpec, placeholdersIn, type ToolMapping } from "standin/case";
import { SIGNS } from "standin/model";
import { eventsOf, Obstacle } from "standin/trace";
import type { Station } from "../station/station.ts";
import { surveyOf } from "./probe.ts";
import { missedEffect, once, playTrial } from "./trial.ts";

async function tryHost(station: Station, fetch: ToolMapping, host: string): Promise<string | undefined> {
  const probe = await surveyOf(station);
  const { turn, web } = SIGNS.fetch.trial;
  const turns = [{ ...turn, fetch: turn.fetch?.replace("{{web}}", `{{${host}}}`) }, { say: "Done." }];
  const trace = await playTrial(station, { web, prompt: "Try the tool.", turns }, { ...probe, tools: { fetch } });
  const [obstacle] = trace.obstacles;
  if (obstacle?.type === "error") throw new Obstacle("error", obstacle.message);
  const miss = missedEffect(trace);
  if (!miss) return undefined;
  const reached = eventsOf(trace, "request").some(({ side }) => side === "web");
  return reached
    ? `${fetch.name} does not pass a page's text on: in a trial, ${miss}; if it has the model sum the page up, give that request a side rule with echo: true`
    : `${fetch.name} does not reach a page at {{${host}}}, which is plain HTTP on this machine: in a trial, ${miss}`;
}

/** A harness may well refuse local addresses or plain HTTP, so a fetch counts only once a trial has got a page. */
export async function whyNoFetch(station: Station, fetch: ToolMapping, spec: CaseSpec): Promise<string | undefined> {
  for (const host of placeholdersIn(spec).has("webAlias") ? ["web", "webAlias"] : ["web"]) {
    const reason = await once(station, ["fetch", host], () => tryHost(station, fetch, host));
    if (reason) return reason;
  }
  return undefined;
}
