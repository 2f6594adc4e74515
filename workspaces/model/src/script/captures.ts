import {
  actionsOf,
  type Captured,
  type CaseSpec,
  capturedNames,
  firstGroup,
  namesUsedBy,
  type Path,
  type ToolMap,
  type Turn,
  UndecidedPattern,
} from "standin/case";
import { Obstacle, type Reply, type ScriptedCall } from "standin/trace";
import type { Results } from "./results.ts";

/** A pattern, and the calls whose result it is for: a turn with `times` makes several. */
interface Source {
  pattern: string;
  path: Path;
  calls: ScriptedCall[];
  value?: string;
}

/** The values that a session's results have given. Each is looked for when a turn needs it, and then stays. */
export interface Captures {
  note(turn: Turn, path: Path, reply: Reply): void;
  /** The values that this turn uses. One that is missing stays a placeholder. */
  soFar(turn: Turn): Captured;
  /** The same, but throws if one is missing. */
  neededBy(turn: Turn, path?: Path): Captured;
  /** What the adapter's pattern found when the job was started. Throws if it found nothing. */
  ofJob(job: string, field: string): string;
}

const SHOWN_CHARACTERS = 300;

export function openCaptures(spec: CaseSpec, tools: ToolMap, results: Results): Captures {
  const names = capturedNames(spec);
  const sources = new Map<string, Source>();

  const resultsOf = ({ calls }: Source): string[] => calls.flatMap(results.of);
  const find = (key: string): string | undefined => {
    const source = sources.get(key);
    if (!source || source.value !== undefined) return source?.value;
    try {
      for (const text of resultsOf(source)) source.value ??= firstGroup(source.pattern, text);
    } catch (error) {
      throw error instanceof UndecidedPattern ? new Obstacle("error", error.message, source.path) : error;
    }
    return source.value;
  };
  const demand = (key: string, what: string, advice: string, usedAt?: Path): string => {
    const value = find(key);
    if (value !== undefined) return value;
    const source = sources.get(key);
    const [result] = source ? resultsOf(source) : [];
    const unreported = `the call that gives it ${source ? "has no result yet" : "has not been made"}`;
    const shown = JSON.stringify(result?.slice(0, SHOWN_CHARACTERS));
    const reason =
      result === undefined ? unreported : `/${source?.pattern}/ finds nothing in the result ${shown}; ${advice}`;
    throw new Obstacle("error", `${what} has no value: ${reason}`, source?.path ?? usedAt, true);
  };
  const usedBy = (turn: Turn): string[] => (names.size > 0 ? [...namesUsedBy(turn).intersection(names)] : []);

  return {
    note(turn, path, reply) {
      for (const [index, { action, path: inner }] of actionsOf(turn).entries()) {
        const add = (key: string, pattern: string, at: Path): void => {
          const source = sources.get(key) ?? { pattern, path: [...path, ...inner, ...at], calls: [] };
          source.calls.push(...reply.calls.slice(index, index + 1));
          sources.set(key, source);
        };
        for (const [name, pattern] of Object.entries(action.capture ?? {})) add(name, pattern, ["capture", name]);
        for (const [field, pattern] of Object.entries((action.startJob && tools.startJob?.capture) ?? {}))
          add(`${field} of ${action.startJob?.name}`, pattern, ["startJob"]);
      }
    },
    soFar: (turn) => Object.fromEntries(usedBy(turn).map((name) => [name, find(name) ?? `{{${name}}}`])),
    neededBy(turn, path) {
      const advice = "mend the pattern, or if any harness owes this, say so under result";
      return Object.fromEntries(usedBy(turn).map((name) => [name, demand(name, `{{${name}}}`, advice, path)]));
    },
    ofJob(job, field) {
      if (!tools.startJob?.capture?.[field as "id"])
        throw new Obstacle("error", `the adapter uses a job's {{${field}}}, and tools.startJob does not capture it`);
      const advice =
        "the job has ended too soon or was refused, or else tools.startJob.capture in the adapter is wrong";
      return demand(`${field} of ${job}`, `the ${field} of the job "${job}"`, advice);
    },
  };
}
