import { findAdapter, type HarnessChoice, openStation, type SandboxChoice, type Station } from "standin/engine";
import { sandboxFor } from "standin/runner";
import { UsageError } from "./exit.ts";
import { tellHeldBack } from "./held-back.ts";
import { notice } from "./terminal.ts";

export interface HarnessOptions {
  harness?: string[];
  /** What followed `--`. */
  command?: string[];
  sandbox: SandboxChoice;
}

export function choiceOf(selector: string[]): HarnessChoice {
  const [flag, ...rest] = selector;
  if (flag !== "--") return { selector, adapter: findAdapter(rest[0] ?? "") };
  if (!rest[0] || !rest.some((word) => word.includes("{{prompt}}"))) {
    throw new UsageError("the command after -- must take the prompt, as in: -- node agent.mjs -p {{prompt}}");
  }
  return { selector, command: rest };
}

/** The arguments that choose each harness which the user named. */
export function selectorsOf({ harness = [], command }: Omit<HarnessOptions, "sandbox">): string[][] {
  return [...[...new Set(harness)].map((name) => ["--harness", name]), ...(command ? [["--", ...command]] : [])];
}

let warnedOfNoSandbox = false;

export async function openStations(
  selectors: string[][],
  sandbox: SandboxChoice,
  outputs: string[] = [],
): Promise<Station[]> {
  const choices = (selectors.length > 0 ? selectors : [["--harness", "reference"]]).map(choiceOf);
  // Opening keeps its errors for each case. This one is the whole command's.
  for (const choice of choices) sandboxFor(choice, sandbox);
  const stations = await Promise.all(choices.map((choice) => openStation(choice, { sandbox, outputs })));
  // Results and traces go by name, so two versions of one harness need two names.
  for (const [name, namesakes] of Map.groupBy(stations, ({ identity }) => identity.name)) {
    for (const [index, { identity }] of namesakes.entries()) if (index > 0) identity.name = `${name}-${index + 1}`;
  }
  if (!warnedOfNoSandbox && sandbox === "auto" && stations.some((station) => station.sandbox === "none")) {
    warnedOfNoSandbox = true;
    notice("notice: bubblewrap is not installed, so harnesses run in plain temporary folders, without isolation");
  }
  tellHeldBack(stations);
  return stations;
}

export async function closeStations(stations: Station[]): Promise<void> {
  await Promise.all(stations.map((station) => station.close()));
}
