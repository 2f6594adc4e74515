import type { Agent } from "../agent/agent.ts";
import { absolutePath } from "../files/paths.ts";
import type { JsonObject } from "../json.ts";
import type { Access } from "../permissions/rules.ts";
import type { Schema } from "../schema.ts";

export type Output = { text: string; failed?: boolean /** A data URL. */; image?: string };

export type Tool<Args = JsonObject> = {
  name: string;
  description: string;
  /** The arguments are checked against this before the two functions see them. */
  parameters: Schema;
  checksItsArguments?: true;
  /** What the call would do, for the permission rules to judge. */
  access(args: Args, agent: Agent): Access[] | "unknown";
  /** A thrown error becomes the call's result. */
  run(args: Args, agent: Agent): string | Output | Promise<string | Output>;
};

/** The `access` of a tool that works on its `path`, which defaults to the workspace. */
export function pathAccess(...kinds: ("read" | "write")[]): (args: { path?: string }, agent: Agent) => Access[] {
  return ({ path = "." }, { settings }) => kinds.map((kind) => ({ kind, target: absolutePath(path, settings) }));
}
