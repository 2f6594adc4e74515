import { type Adapter, type CaseSpec, type Effect, fill, fillText, type PlannedRun, type Values } from "standin/case";
import { configFiles, deepMerge } from "./config-files.ts";
import { spellingsOf } from "./effects.ts";
import { SYSTEM_PATH } from "./sandbox.ts";
import type { NewFile, SlotCalls } from "./slot/protocol.ts";

export type Place = ReturnType<SlotCalls["open"]>;

export const DUMMY_KEY = "standin-dummy-key";
const BASH = Bun.which("bash", { PATH: SYSTEM_PATH.join(":") });

/** For an adapter without `env`. Each is spelt as its vendor's SDK expects it. */
export const USUAL_ENVIRONMENT = {
  OPENAI_BASE_URL: "{{url}}/v1",
  OPENAI_API_KEY: "{{key}}",
  ANTHROPIC_BASE_URL: "{{url}}",
  ANTHROPIC_API_KEY: "{{key}}",
  GOOGLE_GEMINI_BASE_URL: "{{url}}",
  GEMINI_API_KEY: "{{key}}",
};

export interface RunLaunch {
  command: string[];
  prepare?: string[];
  /** Changes to the base environment. */
  env: Record<string, string | null>;
  files: NewFile[];
}

/** All that a process gets unless its adapter or its case adds to it. Nothing comes from the caller's environment. */
export function baseEnvironment({ folders, temporary }: Place, binFolders: string[]): Record<string, string> {
  return {
    PATH: [...new Set([...binFolders, ...SYSTEM_PATH])].join(":"),
    HOME: folders.home,
    TMPDIR: temporary,
    LANG: "C.UTF-8",
    // Cases are written for bash. Left to guess, a harness may take zsh on a machine that happens to have it.
    ...(BASH && { SHELL: BASH }),
    // Unsandboxed, Python would write its caches into the frozen folder.
    PYTHONDONTWRITEBYTECODE: "1",
  };
}

export function withoutUnset(env: RunLaunch["env"]): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== null));
}

function filled({ args = [], env = {}, home = {}, files = {} }: Effect, values: Values): Required<Effect> {
  return {
    args: args.map((word) => fillText(word, values)),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fillText(value, values)])),
    home: fill(home, values),
    files: fill(files, values),
  };
}

export function launchOf(adapter: Adapter, spec: CaseSpec, run: PlannedRun, place: Place): RunLaunch {
  const { workspace, home } = place.folders;
  const values = {
    root: adapter.root,
    url: place.url,
    key: DUMMY_KEY,
    bun: process.execPath,
    workspace,
    home,
    prompt: run.prompt,
  };
  const effects = spellingsOf(run.settings ?? {}, adapter, home).map((spelling) =>
    filled(spelling.effect ?? {}, { ...values, ...spelling.values }),
  );
  const effect = effects.reduce(
    deepMerge,
    filled({ env: adapter.env ?? USUAL_ENVIRONMENT, home: adapter.home }, values),
  );
  // Several settings may need the same flag, and a harness may refuse it twice.
  const distinctArgs = new Map(effects.map(({ args }) => [JSON.stringify(args), args]));

  const args = [...[...distinctArgs.values()].flat(), ...(run.args ?? [])];
  const expand = (words: string[]): string[] =>
    words.flatMap((word) => (word === "{{args}}" ? args : fillText(word, values)));
  const template = (run.interactive && adapter.interactive) || (run.resume && adapter.resume) || adapter.command;
  return {
    command: expand(template.includes("{{args}}") ? template : [...template, "{{args}}"]),
    prepare: adapter.prepare && expand(adapter.prepare),
    env: { ...(run.terminal && { TERM: "xterm-256color" }), ...effect.env, ...spec.env },
    files: [...configFiles("home", effect.home, spec), ...configFiles("workspace", effect.files, spec)],
  };
}
