import {
  type Action,
  actionsOf,
  type CaseSpec,
  matchesPattern,
  placeholdersIn,
  type Turn,
  valueAt,
} from "standin/case";
import { type ReportedCall, resultText } from "standin/judge";

/** In a scripted session, a call may hold a value or a job's id that will differ next time. */
export interface Captures {
  /** The actions that were read from a call, with what its turn captured and used. Calls must come in order. */
  restore(reported: ReportedCall, actions: Action[]): Action[];
  areUsedBy(action: Action): boolean;
}

export function capturesOf(spec: CaseSpec): Captures {
  const [names, jobs] = [new Set<string>(), new Set<string>()];
  return {
    restore({ call, reply, result }, actions) {
      const turn = reply.turn && (valueAt(spec, reply.turn) as Turn | undefined);
      const planned = turn && actionsOf(turn)[reply.reply?.calls.indexOf(call) ?? -1];
      if (!planned || call.raw || call.mangle) return actions;
      const { name, action } = planned;
      const written: Action = { [name]: action[name] };
      if (action.startJob) jobs.add(action.startJob.name);
      const isOfJob = name.endsWith("Job") && jobs.has(action.startJob?.name ?? String(action[name]));
      if (!isOfJob && actions.length !== 1) return actions;
      const used = Object.keys(reply.captured ?? {}).filter((one) => placeholdersIn(written).has(one));
      const isWritten = (isOfJob || used.length > 0) && used.every((one) => names.has(one));
      const fresh = Object.entries(action.capture ?? {}).filter(
        ([one, pattern]) => !names.has(one) && result && matchesPattern(pattern, resultText(result.text)),
      );
      for (const [one] of fresh) names.add(one);
      // A harness that does not give the value is then at fault, as the recorded one gave it.
      const capture = fresh[0] && { result: { matches: fresh[0][1] }, capture: Object.fromEntries(fresh) };
      return (isWritten ? [written] : actions).map((one) => ({ ...one, ...capture }));
    },
    areUsedBy: (action) => !placeholdersIn(action).isDisjointFrom(names),
  };
}
