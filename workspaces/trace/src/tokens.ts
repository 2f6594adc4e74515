import type { Usage } from "./conversation.ts";
import { eventsOf, type Recorded } from "./trace.ts";

export interface Tokens {
  /** With the cached ones. */
  input: number;
  cached: number;
  output: number;
  /** Input and output: what a budget counts. */
  total: number;
  /** At least one count is an estimate. */
  estimated: boolean;
  /** The replies that were counted. */
  replies: number;
}

export const NO_TOKENS: Tokens = { input: 0, cached: 0, output: 0, total: 0, estimated: false, replies: 0 };

export function addUsage(sum: Tokens, { input = 0, cached = 0, output = 0, estimated = false }: Usage): Tokens {
  return {
    input: sum.input + input,
    cached: sum.cached + cached,
    output: sum.output + output,
    total: sum.total + input + output,
    estimated: sum.estimated || estimated,
    replies: sum.replies + 1,
  };
}

/** Over a trace or one run, side requests included. A scripted reply counts only the `usage` that its turn states. */
export function tokensOf(source: { events: Recorded[] }): Tokens {
  return eventsOf(source, "reply")
    .flatMap(({ reply }) => reply?.usage ?? [])
    .reduce(addUsage, NO_TOKENS);
}
