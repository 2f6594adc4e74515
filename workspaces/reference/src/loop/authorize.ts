import type { Agent } from "../agent/agent.ts";
import { type Decision, decide, isDenied, strictest } from "../permissions/decide.ts";
import { type Access, matchesName, patternsOf } from "../permissions/rules.ts";
import type { Settings } from "../settings/settings.ts";

/** Returns if the call may run, having asked the user where that is needed, and throws if not. */
export async function authorize(agent: Agent, tool: string, needs: Access[] | "unknown"): Promise<void> {
  const { settings, signal } = agent;
  const wholeTool: Access = { kind: "tool", target: tool };
  if (isDenied(wholeTool, settings)) throw new Error(`permission denied: a rule forbids the tool ${tool}`);

  const accesses = needs === "unknown" ? [wholeTool] : needs;
  const decisions = await Promise.all(accesses.map((access) => decideAny(access, settings)));
  const decision = strictest(decisions);
  if (decision === "allow") return;

  const action = accesses
    .filter((_, at) => decisions[at] === decision)
    .map(({ kind, target }) => `${kind} ${target}`)
    .join(", ");
  if (decision === "deny") throw new Error(`permission denied by the user's settings: ${action}`);
  if (patternsOf(settings.allow, "tool").some((pattern) => matchesName(pattern, tool))) return;
  if (!(await agent.approve(action, signal))) throw new Error(`permission denied, for want of approval: ${action}`);
  signal.throwIfAborted();
}

async function decideAny(access: Access, settings: Settings): Promise<Decision> {
  if (access.kind !== "shell") return decide(access, settings);
  if (settings.approval === "all" && settings.deny.length === 0) return "allow";
  return (await import("../permissions/scripts.ts")).decideScript(access.target, settings);
}
