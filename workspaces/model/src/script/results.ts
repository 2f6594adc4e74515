import type { Reply, RequestEvent, ScriptedCall } from "standin/trace";

/** A request, and the reply that it got. */
export interface Round {
  request: RequestEvent;
  reply?: Reply;
}

/** The judge's way to find the report of a call. It gives each spelling of the result's text. */
export type ResultFinder = (call: ScriptedCall, rounds: readonly Round[]) => string[] | undefined;

/** What the harness has reported of a session's calls so far. */
export interface Results {
  note(round: Round): void;
  /** Empty until the call is reported. */
  of(call: ScriptedCall): string[];
}

/** Without a finder it keeps nothing, as every request repeats the history. */
export function openResults(find?: ResultFinder): Results {
  const rounds = new Map<number, Round>();
  return {
    note(round) {
      const { number } = round.request;
      if (find) rounds.set(number, { ...rounds.get(number), ...round });
    },
    of: (call) => find?.(call, [...rounds.values()]) ?? [],
  };
}
