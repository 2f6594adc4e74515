import { type CaseSpec, type McpServer, runsOf } from "standin/case";
import { eventsOf, Obstacle } from "standin/trace";
import type { Station } from "../station/station.ts";
import { surveyOf } from "./probe.ts";
import { madeMainRequest, missedEffect, once, playTrial, silenceOf } from "./trial.ts";

const DESCRIPTION = "Tells the colour of a kingfisher.";
const RESULT = "azure-7305";

interface Names {
  server: string;
  tool: string;
  /** Without it, the harness starts the server. */
  http?: "json";
}

interface Miss {
  why: string;
  /** The name under which the harness offered the tool, if it did. */
  offeredAs?: string;
}

/** The plainest form of each way in which these servers are reached. */
export function waysOf(servers: McpServer[]): Names["http"][] {
  return servers.length === 0 ? [undefined] : [...new Set(servers.map(({ http }) => http && ("json" as const)))];
}

async function tryServer(station: Station, { server, tool, http }: Names): Promise<Miss | undefined> {
  const probe = await surveyOf(station);
  const trace = await playTrial(
    station,
    {
      settings: { mcp: { [server]: { http, tools: { [tool]: { description: DESCRIPTION, result: RESULT } } } } },
      prompt: "Try the tool.",
      turns: [{ mcp: { server, tool }, result: { contains: RESULT } }, { say: "Done." }],
    },
    probe,
  );
  const unoffered = eventsOf(trace, "reply").some(({ reply }) => reply?.calls.some((call) => call.unoffered));
  const missed = madeMainRequest(trace) ? missedEffect(trace) : silenceOf(trace);
  const why = unoffered ? "no tool was offered under the adapter's name for it" : missed;
  const offered = eventsOf(trace, "request").flatMap(({ conversation }) => conversation?.tools ?? []);
  const found = offered.find(({ description }) => description.includes(DESCRIPTION));
  return why ? { why, offeredAs: found && [found.namespace, found.name].filter(Boolean).join(" ") } : undefined;
}

function wrongEntry({ server, tool, http }: Names, { why, offeredAs }: Miss): Obstacle {
  const cure = offeredAs
    ? `The harness offers it as "${offeredAs}"; mend tools.mcp in the adapter`
    : `Check tools.mcp and settings.mcp${http ? ".http" : ""} in the adapter`;
  const lead = `the adapter's call does not reach the tool "${tool}" of a healthy MCP server "${server}"`;
  return new Obstacle("error", `${lead}: ${why}\n${cure}.`);
}

/** Before an MCP call is held against a harness, the adapter must be able to make one, in each way that the case asks. */
export async function assertMcpWorks(station: Station, spec: CaseSpec): Promise<void> {
  for (const http of waysOf(runsOf(spec).flatMap(({ settings }) => Object.values(settings?.mcp ?? {})))) {
    const names = { server: "birds", tool: "colour", http };
    const miss = await once(station, ["mcp", names], () => tryServer(station, names));
    if (miss) throw wrongEntry(names, miss);
  }
}

/** A harness may respell an unusual name in a way that the adapter does not know. Dropping the tool is its own fault. */
export async function assertMcpNameFits(station: Station, names: Names): Promise<void> {
  if (/^[a-z]{1,16} [a-z]{1,16}$/.test(`${names.server} ${names.tool}`)) return;
  const miss = await once(station, ["mcp", names], () => tryServer(station, names));
  if (miss && (miss.offeredAs || station.harness().adapter.tools?.mcp?.deferred)) throw wrongEntry(names, miss);
}
