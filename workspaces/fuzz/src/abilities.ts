import type { Action, Adapter, CaseSpec, Settings, Turn, Way } from "standin/case";
import { attemptCase, probeOf, type Station } from "standin/engine";
import { judge } from "standin/judge";
import { demandsOf, writesCalls } from "standin/model";
import { eventsOf, type Trace } from "standin/trace";
import { caseOf } from "./case-text.ts";
import type { Kind } from "./kinds.ts";
import { ORDINARY_FILE, type Plan } from "./plan.ts";
import { specOf } from "./spec-of.ts";

/** What a harness can be asked for. Only that is generated. */
export interface Abilities {
  actions: ("read" | "write" | "edit" | "shell")[];
  /** How it is driven, unless by its plain command. */
  via?: Way;
  resume: boolean;
  damage: boolean;
  /** It has an idle timeout to set, without which a stalled reply would hold it for minutes. */
  stalls: boolean;
  /** Its number of retries can be set, so that a short session can spend them. */
  retries: boolean;
  /** Two runs of one script give the same requests, so a difference between two framings means something. */
  repeatable: boolean;
  /** `apart`: its tool only starts a sub-agent, which then works beside its parent. */
  subAgents?: "within" | "apart";
  mcp?: ("stdio" | "http")[];
  hooks?: (keyof NonNullable<Settings["hooks"]>)[];
  denies?: ("shell" | "read" | "write")[];
  approvals?: ("ask" | "read-only")[];
  /** The calls that cannot be played under `approval: ask`, as they would raise a question that is no step's. */
  notWhenAsking?: string[];
  /** Its user can cancel a prompt. */
  cancels?: boolean;
  /** These two need a sandbox with disks of its own, on Linux. */
  storage?: boolean;
  refuses?: boolean;
  /** A healthy session leaves no process, so one that is left means something. */
  tidy?: boolean;
  /** The kinds that no reply to it can hold. */
  barred?: Kind[];
  /** Its API sends arguments parsed, so they are never unreadable. */
  getsParsed?: boolean;
}

export class UnfitHarness extends Error {}

const HEALTHY: Record<Abilities["actions"][number], Action> = {
  read: { read: "a.txt" },
  edit: { edit: { path: "a.txt", old: "bravo", new: "delta" } },
  write: { write: { path: "b.txt", content: "echo\n" } },
  shell: { shell: "echo foxtrot >> log.txt; cat log.txt" },
};

/** Stores a trace, and gives its file. */
type Keep = (trace: Trace) => string;

function assertHealthy(name: string, trace: Trace, keep?: Keep): void {
  const { verdict, failures } = judge(trace);
  if (verdict === "pass") return;
  const kept = keep ? `\nIts trace is ${keep(trace)}` : "";
  const message = `${failures[0]?.message}${kept}`;
  if (verdict === "error") throw new Error(message);
  throw new UnfitHarness(`${name} cannot complete a healthy session, so there is nothing to fuzz: ${message}`);
}

function having<Key extends string>(effects: object | undefined, keys: Key[]): Key[] {
  return keys.filter((key) => effects && key in effects);
}

/** Those that the adapter's settings and keys tell of. */
function declaredBy({ settings = {}, tools = {}, via, screen }: Adapter): Partial<Abilities> {
  const hasKeys = (...deeds: ("approve" | "refuse" | "cancel")[]): boolean =>
    via !== "terminal" || deeds.every((deed) => screen?.keys[deed]);
  const isAsked = hasKeys("approve", "refuse") && (via !== "terminal" || screen?.asking);
  return {
    hooks: having(settings.hooks, ["prompt", "beforeTool", "afterTool", "stop"]),
    denies: having(settings.deny, ["shell", "read", "write"]),
    approvals: having(settings.approval, isAsked ? ["ask", "read-only"] : ["read-only"]),
    notWhenAsking: Object.entries(tools).flatMap(([name, tool]) => (tool?.asking === null ? name : [])),
    cancels: hasKeys("cancel"),
  };
}

/** A session with a reply that its requests rule out would only be unsupported. */
function demandedIn(healthy: Trace, { tools = {} }: Adapter): Partial<Abilities> {
  const all = eventsOf(healthy, "request").flatMap((request) => (request.side === undefined ? demandsOf(request) : []));
  const barred: Kind[] = writesCalls(tools) ? ["parallel calls", "reused ids", "bad calls"] : [];
  if (all.some(({ singleCall }) => singleCall)) barred.push("parallel calls");
  if (all.some(({ idless }) => idless)) barred.push("reused ids");
  return { barred, getsParsed: all.some(({ parsesArguments }) => parsesArguments) };
}

/** Those that only a session can tell of. Most harnesses have all that their adapter names, and need just one. */
async function triedOn(
  { via, tools = {}, settings = {} }: Adapter,
  call: Turn,
  verdictOf: (spec: CaseSpec) => Promise<string>,
): Promise<Partial<Abilities>> {
  const delegating = tools.delegate && { delegate: { prompt: "Look around.", turns: [{ say: "All well." }] } };
  const serving = tools.mcp && settings.mcp && { mcp: { server: "plain", tool: "note" } };
  const storing: Turn = { storage: { temporary: "ok" }, ...call };
  const playing = (turns: Turn[]): CaseSpec => specOf({ files: {}, runs: [{ turns }] }, false, via);
  const endsTidily = async (turns: Turn[]): Promise<boolean> =>
    (await verdictOf({ ...playing(turns), expect: { leftovers: 0 } })) === "pass";
  const hasAll = await endsTidily([delegating, serving, storing].flatMap((turn) => turn || []));
  // A failure here is a finding to come.
  const takes = async (turn: Turn | null | undefined): Promise<boolean> =>
    Boolean(turn && (hasAll || ["pass", "fail"].includes(await verdictOf(playing([turn])))));
  const storage = await takes(storing);
  return {
    subAgents: (await takes(delegating)) ? (tools.delegate?.wait ? "apart" : "within") : undefined,
    mcp: (await takes(serving)) ? ["stdio", ...having(settings.mcp, ["http" as const])] : [],
    storage,
    refuses: storage,
    tidy: hasAll || (await endsTidily([])),
  };
}

/** Throws `UnfitHarness` if the harness fails with no fault at all: every session would then be a finding. */
export async function abilitiesOf(station: Station, abort?: AbortSignal, keep?: Keep): Promise<Abilities> {
  const { adapter } = station.harness();
  const { tools } = await probeOf(station);
  const actions = (Object.keys(HEALTHY) as Abilities["actions"]).filter((name) => tools[name]);
  const turns: Turn[] = actions.map((name) => HEALTHY[name]);
  const plan: Plan = { files: { "a.txt": ORDINARY_FILE }, runs: [{ turns }] };
  const { via } = adapter;
  const spec = specOf(plan, false, via);
  const healthy = await attemptCase(caseOf(spec), station, { abort });
  assertHealthy(adapter.name, healthy, abort?.aborted ? undefined : keep);
  if (actions.length === 0)
    throw new UnfitHarness(`no tool of ${adapter.name} could be matched; see standin harness probe`);

  const twice = { ...spec, expect: { sameAs: "control" as const }, control: { title: "The same again" } };
  const verdictOf = async (one: object): Promise<string> =>
    judge(await attemptCase(caseOf(one as never), station, { abort })).verdict;
  const repeatable = via !== "terminal" && (await verdictOf(twice)) === "pass";
  // An ACP agent says itself whether it can load a session.
  const resumed = specOf({ ...plan, runs: [{ turns: [] }, { turns: [] }] }, false, via);
  const resume = adapter.resume !== undefined && (via !== "acp" || (await verdictOf(resumed)) !== "unsupported");
  return {
    ...declaredBy(adapter),
    ...demandedIn(healthy, adapter),
    ...(await triedOn(adapter, turns[0] as Turn, verdictOf)),
    actions,
    via,
    resume,
    damage: !via && resume && adapter.sessions !== undefined,
    stalls: adapter.settings?.idleTimeout !== undefined,
    retries: adapter.settings?.retries !== undefined,
    repeatable,
  };
}
