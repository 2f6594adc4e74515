import { currentProject, hasWay, selectorVia, UsageError, viaIn, type Way, withoutVia } from "standin/case";
import {
  findAdapter,
  isCandidate,
  openStation,
  projectHarnesses,
  type Station,
  type StationOptions,
} from "standin/engine";
import type { HarnessChoice, SandboxChoice } from "standin/runner";
import { sandboxFor } from "standin/runner";
import { EXTENSION } from "../extension.ts";
import { tellHeldBack } from "../output/held-back.ts";
import { notice } from "../output/terminal.ts";

export interface HarnessOptions {
  harness?: string[];
  /** What followed `--`. */
  command?: string[];
  via?: Way;
  sandbox: SandboxChoice;
}

export function choiceOf(selector: string[]): HarnessChoice {
  const via = viaIn(selector);
  const [flag, ...rest] = withoutVia(selector);
  if (flag !== "--") return { selector, via, adapter: findAdapter(rest[0] ?? "") };
  if (via === "terminal") throw new UsageError("--via terminal needs an adapter, with interactive and screen");
  const takesPrompt = rest.some((word) => word.includes("{{prompt}}"));
  if (via && (takesPrompt || !rest[0]))
    throw new UsageError("over ACP the command after -- takes no prompt, as in: --via acp -- node agent.mjs --acp");
  if (!via && (!rest[0] || !takesPrompt))
    throw new UsageError("the command after -- must take the prompt, as in: -- node agent.mjs --prompt={{prompt}}");
  return { selector, via, command: rest };
}

/** The arguments that choose each harness which the user named. */
export function selectorsOf({ harness = [], command }: Omit<HarnessOptions, "sandbox">): string[][] {
  return [...[...new Set(harness)].map((name) => ["--harness", name]), ...(command ? [["--", ...command]] : [])];
}

/** The harnesses that the user named, or else those of the project file. */
export function orProjects(named: string[][]): string[][] {
  const project = named.length > 0 ? undefined : currentProject();
  return project ? selectorsOf({ harness: projectHarnesses(project) }) : named;
}

export async function stationFor(choice: HarnessChoice, options: StationOptions): Promise<Station> {
  return openStation(choice, { ...options, referee: isCandidate(choice) ? await EXTENSION.referee?.() : undefined });
}

/** For a command that can do nothing with a harness that lacks the way it was asked for. */
export function requireWay(station: Station): Station {
  const { choice, identity } = station;
  if (!choice.via || !("adapter" in choice) || hasWay(choice.adapter, choice.via)) return station;
  throw new UsageError(`the adapter of ${identity.name} has no ${choice.via === "acp" ? "acp" : "screen"}`);
}

let warnedOfNoSandbox = false;

export async function openStations(
  selectors: string[][],
  sandbox: SandboxChoice,
  outputs: string[] = [],
  via?: Way,
): Promise<Station[]> {
  const wanted = (selectors.length > 0 ? selectors : [["--harness", "reference"]]).map((one) => selectorVia(one, via));
  // Earlier failures in two ways may now name the same.
  const choices = (via ? [...new Map(wanted.map((one) => [JSON.stringify(one), one])).values()] : wanted).map(choiceOf);
  // Opening keeps its errors for each case. This one is the whole command's.
  for (const choice of choices) sandboxFor(choice, sandbox);
  const stations = await Promise.all(choices.map((choice) => stationFor(choice, { sandbox, outputs })));
  // Results and traces go by name, so two versions of one harness need two names.
  const namesakes = (): Station[][] => [...Map.groupBy(stations, ({ identity }) => identity.name).values()];
  for (const { identity, choice } of namesakes().flatMap((group) => (group.length > 1 ? group : []))) {
    if ("adapter" in choice && choice.adapter.release) identity.name += `@${choice.adapter.release}`;
  }
  for (const group of namesakes()) {
    for (const [index, { identity }] of group.entries()) if (index > 0) identity.name += `-${index + 1}`;
  }
  if (!warnedOfNoSandbox && sandbox === "auto" && stations.some((station) => station.sandbox === "none")) {
    warnedOfNoSandbox = true;
    notice("notice: bubblewrap is not installed, so harnesses run in plain temporary folders, without isolation");
  }
  tellHeldBack(stations);
  return stations;
}

/** As `openStations`, with the harnesses and the time limit of the project file as defaults. */
export async function openProjectStations(
  named: string[][],
  sandbox: SandboxChoice,
  outputs: string[] = [],
  via?: Way,
): Promise<Station[]> {
  const timeout = currentProject()?.timeout;
  const stations = await openStations(orProjects(named), sandbox, outputs, via);
  for (const station of stations) station.timeout = timeout;
  return stations;
}
