import type { Agent } from "../agent/agent.ts";
import type { Audience } from "../agent/events.ts";

export type Frontend = Audience & {
  /** Feeds the agent its input, and returns the exit code. */
  drive(agent: Agent): Promise<number>;
};
