import {
  type Adapter,
  actionsOf,
  type CaseSpec,
  differencesOf,
  type Effect,
  everyTurnOf,
  listOf,
  type McpServer,
  type Path,
  placeholdersIn,
  runsOf,
  SETTINGS,
  type Settings,
  type Values,
} from "standin/case";
import { type McpPlaces, mcpAddress } from "./mcp-servers.ts";

/** How an adapter spells one setting, with the values for its placeholders. No `effect` means that it cannot. */
export interface Spelling {
  setting: keyof Settings;
  wish: string;
  effect: Effect | undefined;
  values: Values;
}

/** A harness gets its arguments in this order, and those of other settings after them, as the case has them. */
const FIRST = [
  "approval",
  "output",
  "allow",
  "deny",
  "mcp",
  "hooks",
  "commands",
  "skills",
  "idleTimeout",
  "reasoning",
] as const;

export function spellingsOf(settings: Settings, adapter: Adapter, places: McpPlaces = { home: "" }): Spelling[] {
  const names = [...FIRST, ...Object.keys(settings), ...Object.keys(SETTINGS)] as (keyof Settings)[];
  const spellings: Spelling[] = [];
  const addressOf = (name: string, server: McpServer): string => mcpAddress(name, server, places);
  for (const setting of new Set(names)) {
    const { usual, uses } = SETTINGS[setting];
    const [given, known] = [settings[setting] ?? usual, adapter.settings?.[setting]];
    if (given === undefined) continue;
    for (const { kind, wish = setting, values } of uses(given as never, addressOf)) {
      const own = kind ? (known as Record<string, Effect> | undefined)?.[kind] : (known as Effect | undefined);
      const effect = own ?? (given === usual ? {} : undefined);
      spellings.push({ setting, wish, effect, values: { ...values, index: spellings.length } });
    }
  }
  return spellings;
}

/** What switches on the tools that a session's script calls. Every run gets it, so that a resume meets the same tools. */
export function enablingEffects(spec: CaseSpec, { approval }: Settings, { tools = {} }: Adapter): Effect[] {
  const called = new Set<string>(everyTurnOf(spec).flatMap(({ turn }) => actionsOf(turn).map(({ name }) => name)));
  if (called.has("write")) called.add("overwrite");
  const effects = Object.entries(tools).flatMap(([action, tool]) => {
    if (!tool?.enable || !called.has(action)) return [];
    const { "read-only": readOnly, ...usual } = tool.enable;
    return (approval === "read-only" && readOnly) || usual;
  });
  // Tools may share one switch, and its lists must not be joined to themselves.
  return [...new Map(effects.map((effect) => [JSON.stringify(effect), effect])).values()];
}

/** No adapter provides these. They show in the session, on the machine, or in the ending of the session files. */
export const PORTABLE_NEEDS = ["stream", "reasoning", "linux", "jsonl"];

/** A way's own setting hides the adapter's, so a line that was added there would do nothing. */
function whereRead(setting: keyof Settings, adapter: Adapter): string {
  const isOwn = adapter.via && differencesOf(adapter, adapter.via).settings?.[setting] !== undefined;
  return isOwn ? ` under ${adapter.via === "acp" ? "acp" : "screen"}.settings` : "";
}

/** What a case asks of a harness that its adapter does not have, tools aside. */
export function* unmetWishes(spec: CaseSpec, adapter: Adapter): Generator<{ wish: string; path: Path }> {
  for (const need of listOf(spec.needs)) {
    if (!PORTABLE_NEEDS.includes(need) && !adapter.provides?.includes(need))
      yield { wish: `"${need}" under provides`, path: ["needs"] };
  }
  if (listOf(spec.needs).includes("jsonl") && !adapter.sessions?.endsWith(".jsonl"))
    yield { wish: "session files of JSON Lines", path: ["needs"] };
  if (!adapter.sessions && placeholdersIn(spec).has("sessions")) yield { wish: "sessions folder", path: ["title"] };
  for (const kind of Object.keys(spec.side ?? {})) {
    const known = kind === "other" || adapter.side?.some((rule) => rule.kind === kind);
    if (!known) yield { wish: `rule for side requests of the kind "${kind}"`, path: ["side", kind] };
  }
  for (const [index, run] of runsOf(spec).entries()) {
    const isRaw = run.interactive && !run.conversation;
    if (isRaw && !adapter.interactive) {
      yield { wish: "interactive command", path: [...run.path, run.terminal ? "terminal" : "stdin"] };
    }
    if (isRaw && run.resume) yield { wish: "way to resume without a prompt", path: [...run.path, "resume"] };
    if (run.images && !adapter.via && !adapter.images)
      yield { wish: "way to attach images", path: [...run.path, "images"] };
    if (run.damage && !adapter.sessions) yield { wish: "sessions folder", path: [...run.path, "damage"] };
    if (run.resume && !adapter.resume)
      yield { wish: adapter.via ? "screen.resume" : "resume command", path: [...run.path, "resume"] };
    for (const { setting, wish, effect } of spellingsOf(run.settings ?? {}, adapter)) {
      const place = spec.runs?.[index]?.settings?.[setting] === undefined ? [] : run.path;
      if (!effect)
        yield { wish: `setting for ${wish}${whereRead(setting, adapter)}`, path: [...place, "settings", setting] };
    }
  }
}
