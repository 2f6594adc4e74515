import type { Agent } from "../agent/agent.ts";
import { absolutePath } from "../paths.ts";
import type { Access } from "../permissions/rules.ts";

/** The `access` of a tool that works on its `path`, which defaults to the workspace. */
export function pathAccess(...kinds: ("read" | "write")[]): (args: { path?: string }, agent: Agent) => Access[] {
  return ({ path = "." }, { settings }) => kinds.map((kind) => ({ kind, target: absolutePath(path, settings) }));
}
