import type { McpServer, PlannedRun, Settings } from "standin/case";
import { Obstacle } from "standin/trace";
import type { Station } from "../station/station.ts";
import { waysOf } from "./mcp-trial.ts";
import { surveyOf } from "./probe.ts";
import { madeMainRequest, once, playTrial, silenceOf } from "./trial.ts";

const ROOMY_WINDOW = 200_000;

type Untouched =
  | "approval"
  | "allow"
  | "deny"
  | "maxTurns"
  | "output"
  | "contextWindow"
  | "outputLimit"
  | "retries"
  | "idleTimeout"
  | "mentions"
  | "reasoning";

function plainServers(servers: McpServer[]): Record<string, McpServer> {
  const timeout = servers.find((server) => server.timeout) && "1m";
  return Object.fromEntries(
    waysOf(servers).map((http) => [http ? "fish" : "birds", { http, timeout, tools: { colour: "Azure." } }]),
  );
}

/** The same settings, with nothing in them that could keep a sound harness from asking the model. */
function harmless({ hooks, mcp, instructions, commands, skills, ...rest }: Settings): Settings {
  return {
    // A new setting fails to compile here until it is given a harmless value, or is listed as untouched.
    ...(rest satisfies Record<Exclude<keyof typeof rest, Untouched>, never>),
    ...(hooks && { hooks: Object.fromEntries(Object.keys(hooks).map((event) => [event, "true"])) }),
    ...(mcp && { mcp: plainServers(Object.values(mcp)) }),
    ...(instructions !== undefined && { instructions: "Be brief." }),
    ...(commands && { commands: { greet: "Say hello." } }),
    ...(skills && { skills: { greeting: { description: "How to greet.", body: "Say hello." } } }),
  };
}

/** How a plain prompt ends under these settings, if that is without a request. */
function refusalOf(station: Station, settings: Settings, resume: boolean): Promise<string | undefined> {
  return once(station, ["settings", settings, resume], async () => {
    const greet = { prompt: "Say hello.", turns: [{ say: "Hello." }] };
    const runs = resume ? [greet, { ...greet, resume }] : [greet];
    const trace = await playTrial(station, { settings, runs }, await surveyOf(station));
    const last = trace.sessions[0]?.runs.at(-1);
    return !last || madeMainRequest(last) ? undefined : (trace.obstacles[0]?.message ?? silenceOf(last));
  });
}

/** For a run that made no main request: throws if that is because the harness rejects the adapter's words. */
export async function assertAccepted(station: Station, run: PlannedRun, isBlamed: boolean): Promise<void> {
  const settings = harmless(run.settings ?? {});
  // A case may pass just because the harness refuses a prompt that is too long for the window.
  if (settings.contextWindow && !isBlamed) settings.contextWindow = ROOMY_WINDOW;
  const [entries, resume] = [Object.entries(settings), run.resume ?? false];
  const whole = (entries.length > 0 || resume) && (await refusalOf(station, settings, resume));
  if (!whole) return;

  const { name } = station.identity;
  const reject = (what: string, refusal: string, key: string): Obstacle =>
    new Obstacle("error", `${name} does not start with the adapter's ${what}: given a plain prompt, ${refusal}`, [
      ...(key === "resume" ? run.path : ["settings"]),
      key,
    ]);
  for (const [key, value] of entries) {
    const refusal = await refusalOf(station, { [key]: value }, false);
    if (refusal) throw reject(`setting for ${key}${typeof value === "object" ? "" : `: ${value}`}`, refusal, key);
  }
  throw resume
    ? reject("resume command", whole, "resume")
    : reject(`settings for ${Object.keys(settings).join(" and ")} together`, whole, entries[0]?.[0] ?? "");
}
