import { eventsOf, Obstacle } from "standin/trace";
import type { Station } from "../station/station.ts";
import { surveyOf } from "./probe.ts";
import { madeMainRequest, missedEffect, once, playTrial, silenceOf } from "./trial.ts";

const DESCRIPTION = "Tells the colour of a kingfisher.";
const RESULT = "azure-7305";

interface Names {
  server: string;
  tool: string;
}

interface Miss {
  why: string;
  /** The name under which the harness offered the tool, if it did. */
  offeredAs?: string;
}

async function tryServer(station: Station, { server, tool }: Names): Promise<Miss | undefined> {
  const probe = await surveyOf(station);
  const trace = await playTrial(
    station,
    {
      settings: { mcp: { [server]: { tools: { [tool]: { description: DESCRIPTION, result: RESULT } } } } },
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

function wrongEntry({ server, tool }: Names, { why, offeredAs }: Miss): Obstacle {
  const cure = offeredAs
    ? `The harness offers it as "${offeredAs}"; mend tools.mcp in the adapter`
    : "Check tools.mcp and settings.mcp in the adapter";
  const lead = `the adapter's call does not reach the tool "${tool}" of a healthy MCP server "${server}"`;
  return new Obstacle("error", `${lead}: ${why}\n${cure}.`);
}

/** Before an MCP call is held against a harness, the adapter must be able to make one. */
export async function assertMcpWorks(station: Station): Promise<void> {
  const names = { server: "birds", tool: "colour" };
  const miss = await once(station, ["mcp", names], () => tryServer(station, names));
  if (miss) throw wrongEntry(names, miss);
}

/** A harness may respell an unusual name in a way that the adapter does not know. Dropping the tool is its own fault. */
export async function assertMcpNameFits(station: Station, names: Names): Promise<void> {
  if (/^[a-z]{1,16} [a-z]{1,16}$/.test(`${names.server} ${names.tool}`)) return;
  const miss = await once(station, ["mcp", names], () => tryServer(station, names));
  if (miss && (miss.offeredAs || station.harness().adapter.tools?.mcp?.deferred)) throw wrongEntry(names, miss);
}
