import {
  type Adapter,
  type CaseSpec,
  type Effect,
  listOf,
  milliseconds,
  type Path,
  placeholdersIn,
  runsOf,
  type Settings,
  type Values,
} from "standin/case";
import { mcpProgram } from "./mcp/files.ts";

/** How an adapter spells one setting, with the values for its placeholders. No `effect` means that it cannot. */
export interface Spelling {
  setting: keyof Settings;
  wish: string;
  effect: Effect | undefined;
  values: Values;
}

export function spellingsOf(settings: Settings, adapter: Adapter, home = ""): Spelling[] {
  const known = adapter.settings ?? {};
  const {
    approval = "all",
    output = "text",
    allow = [],
    deny = [],
    idleTimeout,
    mcp = {},
    hooks = {},
    commands = {},
    skills = {},
    ...plain
  } = settings;
  const spellings: Spelling[] = [];
  const add = (setting: keyof Settings, wish: string, effect: Effect | undefined, values: Values = {}): void => {
    spellings.push({ setting, wish, effect, values: { ...values, index: spellings.length } });
  };

  add("approval", `approval: ${approval}`, known.approval?.[approval] ?? (approval === "all" ? {} : undefined));
  add("output", `output: ${output}`, known.output?.[output] ?? (output === "text" ? {} : undefined));
  for (const [setting, rules] of [
    ["allow", allow],
    ["deny", deny],
  ] as const) {
    for (const [kind, value] of rules.flatMap((rule) => Object.entries(rule))) {
      add(setting, `${setting} rules for ${kind}`, known[setting]?.[kind as "shell"], { value });
    }
  }
  for (const name of Object.keys(mcp)) add("mcp", "mcp", known.mcp, { name, value: `${home}/${mcpProgram(name)}` });
  for (const [event, value] of Object.entries(hooks)) {
    add("hooks", `${event} hooks`, known.hooks?.[event as "stop"], { value });
  }
  for (const [name, value] of Object.entries(commands))
    add("commands", "commands", known.commands, {
      name,
      value,
      "value|args": value.replaceAll("$ARGUMENTS", "{{args}}"),
    });
  for (const [name, { description, body }] of Object.entries(skills)) {
    add("skills", "skills", known.skills, { name, description, value: body });
  }
  if (idleTimeout) {
    const value = milliseconds(idleTimeout);
    add("idleTimeout", "idleTimeout", known.idleTimeout, { value, seconds: Math.ceil(value / 1000) });
  }
  for (const [setting, value] of Object.entries(plain) as [keyof typeof plain, string | number][]) {
    add(setting, setting, known[setting], setting === "retries" ? { value, attempts: Number(value) + 1 } : { value });
  }
  return spellings;
}

/** What a case asks of a harness that its adapter does not have, tools aside. */
export function* unmetWishes(spec: CaseSpec, adapter: Adapter): Generator<{ wish: string; path: Path }> {
  for (const need of listOf(spec.needs)) {
    // Whether it streams shows in the session.
    if (need !== "stream" && !adapter.provides?.includes(need))
      yield { wish: `"${need}" under provides`, path: ["needs"] };
  }
  if (!adapter.sessions && placeholdersIn(spec).has("sessions")) yield { wish: "sessions folder", path: ["title"] };
  for (const kind of Object.keys(spec.side ?? {})) {
    const known = kind === "other" || adapter.side?.some((rule) => rule.kind === kind);
    if (!known) yield { wish: `rule for side requests of the kind "${kind}"`, path: ["side", kind] };
  }
  for (const [index, run] of runsOf(spec).entries()) {
    if (run.interactive && !adapter.interactive) {
      yield { wish: "interactive command", path: [...run.path, run.terminal ? "terminal" : "stdin"] };
    }
    if (run.interactive && run.resume) yield { wish: "way to resume without a prompt", path: [...run.path, "resume"] };
    if (run.damage && !adapter.sessions) yield { wish: "sessions folder", path: [...run.path, "damage"] };
    if (run.resume && !adapter.resume) yield { wish: "resume command", path: [...run.path, "resume"] };
    for (const { setting, wish, effect } of spellingsOf(run.settings ?? {}, adapter)) {
      const place = spec.runs?.[index]?.settings?.[setting] === undefined ? [] : run.path;
      if (!effect) yield { wish: `setting for ${wish}`, path: [...place, "settings", setting] };
    }
  }
}
