import { posix } from "node:path";
import {
  type Adapter,
  type CaseSpec,
  differencesOf,
  type Effect,
  fill,
  fillText,
  type PlannedRun,
  type Values,
} from "standin/case";
import { DUMMY_KEY, type Place, USUAL_ENVIRONMENT } from "../sandbox/environment.ts";
import type { NewFile } from "../slot/protocol.ts";
import { configFiles, deepMerge } from "./config-files.ts";
import { driverOf } from "./conversation/ways.ts";
import { enablingEffects, spellingsOf } from "./effects.ts";

export interface RunLaunch {
  command: string[];
  prepare?: string[];
  /** Changes to the base environment. */
  env: Record<string, string | null>;
  files: NewFile[];
  /** The session mode to set over ACP. */
  mode?: string;
}

export function withoutUnset(env: RunLaunch["env"]): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== null));
}

function filled(
  { args = [], env = {}, home = {}, files = {} }: Effect,
  values: Values,
): Required<Omit<Effect, "mode">> {
  return {
    args: args.map((word) => fillText(word, values)),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fillText(value, values)])),
    home: fill(home, values),
    files: fill(files, values),
  };
}

/** The prompt and the arguments by which a command is given the run's images. A driver sends them itself. */
function withImages(run: PlannedRun, adapter: Adapter, workspace: string): { prompt: string; args: string[] } {
  const { mention = [], args = [] } = (!adapter.via && adapter.images) || {};
  const forEach = (words: string[]): string[] =>
    (run.images ?? []).flatMap((path) => words.map((word) => fillText(word, { path: posix.join(workspace, path) })));
  return { prompt: [run.prompt, ...forEach([mention].flat())].join(" "), args: forEach(args) };
}

export function launchOf(
  adapter: Adapter,
  spec: CaseSpec,
  run: PlannedRun,
  place: Place & { mcpOrigin?: string },
): RunLaunch {
  const { workspace, home } = place.folders;
  const attached = withImages(run, adapter, workspace);
  const values = {
    root: adapter.root,
    url: place.url,
    key: DUMMY_KEY,
    bun: process.execPath,
    workspace,
    home,
    prompt: attached.prompt,
  };
  const spellings = spellingsOf(run.settings ?? {}, adapter, { home, origin: place.mcpOrigin });
  const effects = [
    ...spellings.map((spelling) => filled(spelling.effect ?? {}, { ...values, ...spelling.values })),
    ...enablingEffects(spec, run.settings ?? {}, adapter).map((effect) => filled(effect, values)),
  ];
  const ofWay = filled(adapter.via ? differencesOf(adapter, adapter.via) : {}, values);
  const effect = [ofWay, ...effects].reduce(
    deepMerge,
    filled({ env: adapter.env ?? USUAL_ENVIRONMENT, home: adapter.home }, values),
  );
  // Several settings may need the same flag, and a harness may refuse it twice.
  const distinctArgs = new Map(effects.map(({ args }) => [JSON.stringify(args), args]));

  const args = [...[...distinctArgs.values()].flat(), ...attached.args, ...(run.args ?? [])];
  const expand = (words: string[]): string[] =>
    words.flatMap((word) => (word === "{{args}}" ? args : fillText(word, values)));
  const template = (run.resume && adapter.resume) || (run.interactive && adapter.interactive) || adapter.command;
  const onTerminal = run.terminal || driverOf(run, adapter) === "terminal";
  return {
    command: expand(template.includes("{{args}}") ? template : [...template, "{{args}}"]),
    prepare: adapter.prepare && expand(adapter.prepare),
    env: { ...(onTerminal && { TERM: "xterm-256color" }), ...effect.env, ...spec.env },
    files: [...configFiles("home", effect.home, spec), ...configFiles("workspace", effect.files, spec)],
    mode: spellings.findLast(({ effect }) => effect?.mode)?.effect?.mode,
  };
}
