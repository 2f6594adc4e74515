import type { CaseSpec, ToolMap } from "standin/case";
import { outputText } from "standin/judge";
import { matchTools } from "standin/model";
import { runSession } from "standin/runner";
import { eventsOf, type Tool, type Trace } from "standin/trace";
import { playerFor } from "./player.ts";
import { startRecording } from "./recording.ts";
import type { Station } from "./station.ts";

const SPEC: CaseSpec = {
  title: "The harness says hello",
  prompt: "Say hello.",
  turns: [{ say: "Hello." }],
};

/** What a harness shows of itself in the plainest session, under `approval: all`. */
export interface Probe {
  trace: Trace;
  /** Undefined if it made no request to generate. */
  offered?: Tool[];
  /** The adapter's own entries, over those worked out from `offered`. */
  tools: ToolMap;
}

/** A harness that cannot get as far as one request has been set up wrongly, and no case can say anything about it. */
function startFailure(trace: Trace): string | undefined {
  const [exit] = eventsOf(trace, "exit");
  if (!exit?.code || eventsOf(trace, "request").some(({ conversation }) => conversation)) return undefined;
  const output = outputText(trace).trim();
  const said = output ? `It printed:\n${output.slice(-1200)}` : "It printed nothing.";
  return `${trace.header.harness.name} does not start: given a plain prompt, it exited with code ${exit.code} without asking the model. ${said}`;
}

export async function playProbe(station: Station, options?: Parameters<typeof startRecording>[2]): Promise<Trace> {
  const harness = station.harness();
  const { trace, record, finish } = startRecording(
    { id: "probe", title: SPEC.title, level: "must", file: "", source: "" },
    station,
    options,
  );
  await station.withSlot((slot) =>
    runSession({
      session: { label: "case", spec: SPEC, positions: {} },
      harness,
      slot,
      record,
      sourceFor: (spec, folders) => playerFor(spec, folders, harness, {}).answer,
    }),
  );
  finish();
  return trace;
}

async function runProbe(station: Station): Promise<Probe> {
  const harness = station.harness();
  const trace = await (station.remote?.probe() ?? playProbe(station));
  const failure = startFailure(trace);
  if (failure) throw new Error(failure);
  const requests = eventsOf(trace, "request");
  const first = requests.find(({ side }) => side === undefined) ?? requests.find(({ conversation }) => conversation);
  const offered = first?.conversation?.tools;
  return { trace, offered, tools: { ...matchTools(offered ?? []), ...harness.adapter.tools } };
}

export function probeOf(station: Station): Promise<Probe> {
  station.probe ??= runProbe(station);
  return station.probe;
}
